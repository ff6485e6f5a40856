//! `anydice`, and the manual's page on it.

use serde_json::{Value, json};

use super::{assert_has_lines, call};
use crate::pipes::{Ran, run_with};

const MANUAL: &str = include_str!("../../../docs/anydice.md");
const ROUNDED: &str = "D: d{0, 1, 1} loop N over {1..40} { D: D = D } output D named \"fixed\"";

fn run(program: &str, flags: &[&str]) -> Ran {
    run_with(&[&["anydice", "-"], flags].concat(), program)
}

fn results(ran: &Ran) -> Vec<Value> {
    let mut document: Value = serde_json::from_str(&ran.out).unwrap();
    serde_json::from_value(document["results"].take()).unwrap()
}

#[test]
fn the_manual_is_true() {
    let block = |kind: &str| MANUAL.split_once(kind).unwrap().1.split_once("```").unwrap().0;
    assert_eq!(run(block("```anydice\n"), &[]).out, block("```text\n"));
    let quirks = MANUAL.split_once("| Because |\n").unwrap().1.lines().skip(1);
    let quirks = Vec::from_iter(quirks.take_while(|row| !row.is_empty()));
    assert!(quirks.len() > 10);
    for row in quirks {
        let (expression, rest) = row["| `".len()..].split_once("` | ").unwrap();
        let ran = run(&format!("output {}", expression.replace("\\|", "|")), &["--json"]);
        assert_eq!(results(&ran)[0]["mean"], rest.split_once(' ').unwrap().0, "{row}");
    }
}

#[test]
fn json_is_that_of_odds_with_a_name() {
    let ours = results(&call(&["odds", "4d6kh3", "3d6", "--json"]));
    let ran = run("output [highest 3 of 4d6] named \"best\" output 3d6", &["--json"]);
    for ((mut output, mut dice), name) in
        results(&ran).into_iter().zip(ours).zip(["best", "output 2"])
    {
        let fields = output.as_object_mut().unwrap();
        assert_eq!(
            [fields.remove("name"), fields.remove("exact")],
            [Some(json!(name)), Some(json!(true))]
        );
        for words in ["expression", "reading"] {
            dice[words] = output[words].clone();
        }
        assert_eq!(output, dice);
    }
    assert_eq!(results(&run("output [explode d6]", &["--json"]))[0]["cut"], Value::Null);
}

#[test]
fn rounding_is_told_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let chart = folder.path().join("chart.svg");
    for (flags, mark) in [
        (&["--svg", chart.to_str().unwrap()][..], "fixed (rounded)"),
        (&["--all"], "fixed (rounded)"),
        (&["--json"], "\"exact\":false"),
        (&["--csv"], ",fixed,false"),
    ] {
        let ran = run(ROUNDED, flags);
        assert!(ran.out.contains(mark) && ran.err.starts_with("note: rounded"), "{ran:?}");
    }
    assert!(std::fs::read_to_string(chart).unwrap().contains("fixed (rounded)"));
}

#[test]
fn empty_dice_many_outputs_and_none_have_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let chart = folder.path().join("chart.svg");
    for (program, said, drawn) in [
        ("X: 1", "no output", "no output"),
        ("output d{}", "This is the empty die", "This is the empty die"),
        ("output d6 output {} output d2 > 1", "B is the empty die", "B is the empty die"),
        ("loop N over {1..703} { output d2 + N }", "AAA  output 703", "first 100 of 703"),
    ] {
        let ran = run(program, &["--svg", chart.to_str().unwrap()]);
        assert!(ran.status == 0 && ran.out.contains(said), "{ran:?}");
        assert!(std::fs::read_to_string(&chart).unwrap().contains(drawn), "{program}");
        for format in ["--all", "--json", "--csv"] {
            assert_eq!(run(program, &[format]).status, 0, "{program} {format}");
        }
    }
    let empty = &results(&run("output d{}", &["--json"]))[0];
    assert_eq!([&empty["outcomes"], &empty["mean"]], [&json!([]), &Value::Null]);
}

#[test]
fn several_questions_get_a_line_each() {
    let ran = run("loop N over {1..2} { output [count 6 in Nd6] > 0 named \"[N] dice\" }", &[]);
    assert_has_lines(&ran, &["Output Chance", "1 dice 16.67% (1/6)", "2 dice 30.56% (11/36)"]);
}

#[test]
fn a_name_stays_text() {
    let program = "output d2 named \"=1+<b>\x1b[2J\"";
    assert!(run(program, &["--csv"]).out.contains(",'=1+<b>"));
    for flags in [&[][..], &["--all"]] {
        assert!(run(program, flags).out.starts_with(r"=1+<b>\u{1b}[2J: d2"));
    }
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("roll.txt");
    let wide = "\u{feff}output\u{a0}2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"\xef\xbb\xbfoutput 2\r\n".to_vec(), b"\\ caf\xe9 \\ output 2".to_vec(), wide] {
        std::fs::write(&file, bytes).unwrap();
        assert_has_lines(&call(&["anydice", file.to_str().unwrap()]), &["2 100% 100%"]);
    }
}

#[test]
fn an_error_shows_its_line() {
    let ran = run("X: 1\r\n\r\n\toutput X + Y\r\noutput 2", &[]);
    assert!(ran.status == 2 && ran.out.is_empty(), "{ran:?}");
    assert!(ran.err.contains("\n3 | output X + Y\n  |            ^\n"), "{}", ran.err);
}

#[test]
fn the_wrong_command_points_to_the_right_one() {
    for arguments in [
        &["odds", "output 3d6"][..],
        &["odds", "output", "3d6"],
        &["roll", "output", "3d6"],
        &["odds", "[highest 3 of 4d6]"],
        &["anydice", "output 3d6"],
    ] {
        let ran = call(arguments);
        assert!(ran.status == 2 && ran.err.contains("dragonsmoke anydice"), "{ran:?}");
    }
}
