//! What each part of the language means. The dice are small enough to count by hand.

use super::{outputs, shown};
use crate::dice::anydice::is_program;

#[track_caller]
fn assert_values(cases: &[(&str, &str)]) {
    for (expression, faces) in cases {
        assert_eq!(shown(&format!("output {expression}")), *faces, "{expression}");
    }
}

#[test]
fn numbers() {
    assert_values(&[
        ("1 + 2 * 3 - 4", "3"),
        ("-7 / 2", "-3"),
        ("7 / 0", "0"),
        ("2 ^ 3 ^ 2", "64"),
        ("-3 ^ 2", "9"),
        ("2 ^ -1", "0"),
        ("-1 ^ -3", "-1"),
        ("0 ^ 0", "1"),
        ("1 ^ 9000000000000", "1"),
        ("1 | 1 & 0", "0"),
        ("3 > 2 > 1", "0"),
        ("!5 + !0", "1"),
        ("#-907", "3"),
        ("#0", "1"),
        ("2@-907 + 1@-907", "-9"),
        ("{1, 3, 3, 4}@582", "9"),
        ("6 × 4 ÷ 3 − 1 ≥ 7", "1"),
    ]);
}

#[test]
fn sequences() {
    assert_values(&[
        ("{3, 1..2:2, {5, 6}:0, 4..3, 7:-1}", "1:2 2:2 3"),
        ("{2d2, 9}", "2 3 4 9"),
        ("{1 . . 2}", "1 2"),
        ("{}", ""),
        ("{4, 5} + {1}", "10"),
        ("-{4, 5}", "-9"),
        ("+{4, 5}", "4 5"),
        ("{1..5} >= 4", "2"),
        ("4 > {1..5}", "3"),
        ("{1, 9} < {2}", "1"),
        ("{1, 2} = {1, 2}", "1"),
        ("{1, 2} = d3", "0:2 1"),
        ("d4 <= {1, 2}", "0 1:3"),
        ("{0, 2, 2, 9}@{5, 7}", "14"),
        ("#{1..4:3}", "12"),
    ]);
}

#[test]
fn dice() {
    assert_values(&[
        ("2d2", "2 3:2 4"),
        ("d-3", "-3 -2 -1"),
        ("d0 + 0d6", "0"),
        ("-2d2", "-4 -3:2 -2"),
        ("d{1, 1, 5}", "1:2 5"),
        ("2d(2d{0, 1})", "0 1:4 2:6 3:4 4"),
        ("d2d2", "1:2 2:3 3:2 4"),
        ("dd2", "1 2"),
        ("(d2 * 2 - 3)d2", "-2 -1 1 2"),
        ("{1, 1}d2", "2 3:2 4"),
        ("d2 * d3", "1 2:2 3 4 6"),
        ("d2 - d2", "-1 0:2 1"),
        ("d3 / (d2 - 1)", "0:3 1 2 3"),
        ("!(2d{0, 1})", "0:3 1"),
        ("1@2d2", "1 2:3"),
        ("3@2d2", "0"),
        ("1@-(2d2)", "-2 -1:3"),
        ("#(3d6) + #(1d(4d6)) + #(3d6 + 0)", "8"),
        ("#20d1", "2"),
    ]);
}

#[test]
fn the_empty_die() {
    assert_values(&[
        ("d{} + 5", "5"),
        ("d{} - 2d2", "-4 -3:2 -2"),
        ("d{} | 5", "1"),
        ("d{} + d{}", ""),
        ("d{} * 5", ""),
        ("d6 > d{}", ""),
        ("3d{}", ""),
        ("#(3d{})", "0"),
        ("#(d2d{})", "1"),
        ("1@(d2d{})", ""),
        ("2@(d2d{})", "0"),
        ("[maximum of d{}]", "0"),
        ("[highest of 3 and d{}]", ""),
    ]);
}

#[test]
fn built_in_functions() {
    assert_values(&[
        ("[absolute d3 - 3]", "0 1 2"),
        ("[{4, 5} contains 5]", "1"),
        ("[count {1, 2, 2} in {2, 1, 2}]", "5"),
        ("[count {1..20} in {11..40, 11}]", "11"),
        ("[explode d2]", "1:4 3:2 5 6"),
        ("[highest 2 of 3d2]", "2 3:3 4:4"),
        ("[middle 1 of 2d2]", "1 2:3"),
        ("[lowest 2 of d2 and 2d{2, 3}]", "3:3 4:4 5"),
        ("[highest 2 of {1, 5} and d2 and 0]", "6 7"),
        ("[lowest of 2 and d3]", "1 2:2"),
        ("[maximum of 3d6]", "18"),
        ("1@[reverse {4, 9}]", "9"),
        ("1@[sort {4, 9, 5}]", "9"),
    ]);
}

#[test]
fn settings() {
    let lowest = r#"set "position order" to "lowest first""#;
    let places = "output 1@2d2 output 1@49 output 1@[sort {7, 3}] output [highest 1 of 2d2]";
    let both = format!("{places} {lowest} {places}");
    assert_eq!(shown(&both), "1 2:3 | 4 | 7 | 1 2:3 | 1:3 2 | 9 | 3 | 1 2:3");
    let twice = r#"output [explode d2] set "explode depth" to 2 - 1 output [explode d2]"#;
    assert_eq!(shown(twice), "1:4 3:2 5 6 | 1:2 3 4");
}

#[test]
fn conditions_and_loops() {
    let program = r"S: {1..3} \ the loop keeps its own sequence \
        loop N over S { S: {} if N = 1 { output 10 } else if N = 2 { output 20 } else { output N } }
        loop M over S { output 0 }
        output N";
    assert_eq!(shown(program), "10 | 20 | 3 | 3");
}

#[test]
fn parameters_convert_and_expand() {
    for (function, call, faces) in [
        ("f X { result: #X }", "f 3d6", "3"),
        ("f X:? { result: X }", "f {4, 5}", "4 5"),
        ("f X:n { result: X }", "f {4, 5}", "9"),
        ("f X:s { result: #X }", "f 123", "1"),
        ("f X:d { result: 2dX }", "f {4, 5}", "18"),
        ("f X:n { result: X * X }", "f 2d2", "4 9:2 16"),
        ("f X:s { result: 10 * 1@X + 2@X }", "f 2d2", "11 21:2 22"),
        ("f X:n { result: {X, X} }", "f d2", "2 4"),
        ("f X:n { result: dX }", "f d2", "1:3 2"),
        ("f X:n { if X > 1 { result: X } }", "f d3", "2 3"),
        ("f X:n { result: 1 }", "f d{}", ""),
        ("X:n or X:n { result: X }", "d2 or 7", "1 2"),
        ("absolute X { result: 7 }", "absolute -1", "7"),
        ("if X then output { result: X }", "if 3 then output", "3"),
    ] {
        assert_eq!(shown(&format!("function: {function} output [{call}]")), faces, "{function}");
    }
}

#[test]
fn a_function_sees_its_callers_variables_and_changes_only_its_own() {
    let program = "function: inner { X: X + 1 result: X }
        function: outer X { result: 10 * [inner] + X }
        X: 7 output [outer 2] output [inner] output X";
    assert_eq!(shown(program), "32 | 8 | 7");
}

#[test]
fn variables_last_through_an_expansion_but_parameters_do_not() {
    let turns =
        "T: 0 function: A:n and B:s { T: T + 1 result: 1000 * T + 100 * A + 10 * 1@B + 2@B }";
    assert_eq!(shown(&format!("{turns} output [d2 and 2d2]")), "1122 2222 3121:2 4221:2 5111 6211");
    assert_eq!(
        shown("function: A:n plus B:n { B: B + A result: B } output [d3 plus 10]"),
        "11 12 13"
    );
}

#[test]
fn a_definition_holds_from_where_it_is_reached() {
    let program = "function: g X:n { result: [f] }
        loop N over {1, 2, 1} {
          if N = 1 { function: f { result: 1 } } else { function: f { result: 2 } }
          output [g d6]
        }";
    assert_eq!(shown(program), "1 | 2 | 1");
}

#[test]
fn the_depth_of_recursion_gives_the_empty_die_and_a_note() {
    let program = r#"function: again N:n { if N = 2 { result: 1 + [again d2] } result: 0 }
        output 1 set "maximum function depth" to 3 output [again d2] output d2 output [again d2]"#;
    assert_eq!(shown(program), "1 | 0:4 1:2 2 3 | 1 2 | 0:4 1:2 2 3");
    let notes = Vec::from_iter(outputs(program).into_iter().map(|it| it.0.notes.concat()));
    assert_eq!(
        Vec::from_iter(notes.iter().map(|it| it.contains("depth of 3"))),
        [false, true, false, true]
    );
}

#[test]
fn the_note_on_depth_names_the_line_of_an_earlier_call() {
    let all = outputs("function: again { result: 1 + [again] }\nX: [again]\noutput X");
    assert!(all[0].0.notes[0].starts_with("calls from line 2 went past"));
}

#[test]
fn names_show_their_variables() {
    let program = "N: -4 P: 2d6 F: d{-1..1} W: d{1, 1, 2} S: {1} output 1
        output 1 named \"[N] [P] [F] [W] [S] [[N]] [n] [] [N\" output  d6\n + 1 named “é”";
    let all = outputs(program);
    let names = Vec::from_iter(all.iter().map(|it| &*it.0.name));
    assert_eq!(names, ["output 1", "-4 2d6 d{-1..1} d{?} {?} [-4] [n] [] [N", "é"]);
    assert_eq!(all[2].0.expression, "d6 + 1");
}

#[test]
fn programs_are_told_from_dice() {
    for program in [
        "output 3d6",
        "outputd6",
        "  HIT : d20 > 5",
        "\\ a comment",
        "d6\nfunction : f {",
        "loop N over {1..3} {",
        "set \"explode depth\" to 3",
        "Output 3d6",
    ] {
        assert!(is_program(program), "{program}");
    }
    for dice in ["", "3d6\n4d6kh3", "2d6 # output", "let output = d6; output", "sets(5d6", "d{1:2"]
    {
        assert!(!is_program(dice), "{dice}");
    }
}
