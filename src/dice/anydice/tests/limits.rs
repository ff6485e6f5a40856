//! What is too much is refused, what is not is answered, and any of it can be stopped.

use std::ops::ControlFlow;

use super::{attempt, chance, outputs, shown};
use crate::dice::anydice::run;
use crate::dice::odds::Account;
use crate::error::ErrorKind;
use crate::work::{Limits, Work};

const DEEP: &str = r#"set "maximum function depth" to 1000000000
    function: down N { if N = 0 { result: 0 } result: 1 + [down N - 1] }"#;
const ENDLESS: [&str; 4] = [
    "S: {1..9999} loop A over S { loop B over S { loop C over S { } } }",
    "S: {1..99999} loop A over S { loop B over S { X: S = B } }",
    "set \"maximum function depth\" to 99 function: f N { result: [f N * 2 / 2 + d2] * [f d{N} + 1] } X: [f 1]",
    "X: d6 S: {1..9999} loop A over S { loop B over S { X: [absolute X - B] } }",
];

#[test]
fn each_limit_is_named() {
    let variables = (0..=5000_u32).map(|number| format!("{number:b}: 1 ")).collect::<String>();
    let variables = variables.replace('0', "A").replace('1', "B").replace(": B", ": 1");
    for (program, limit) in [
        (" ".repeat(1_000_001), "1,000,000 bytes"),
        (format!("output {}1", "(".repeat(101)), "100 brackets"),
        (format!("output {}1", "-".repeat(101)), "100 brackets"),
        ("if 1 {".repeat(102), "100 brackets"),
        (variables, "5,000 variables"),
        (format!("function: {} {{ }}", "A ".repeat(201)), "200 parameters"),
        ("output {0..10000000}".into(), "10,000,000 numbers"),
        ("output {1, 2:9223372036854775807}".into(), "10,000,000 numbers"),
        ("output 1000001d1".into(), "1,000,000 dice"),
        ("output d2000001".into(), "2,000,000 results"),
        ("output 1000000d6".into(), "2,000,000 results"),
        (format!("{DEEP} output [down 100000]"), "100,000 calls"),
        ("loop N over {0..20000} { output 1 }".into(), "20,000 outputs"),
        (format!("output 1 named \"{}\"", "a".repeat(2001)), "2,000 bytes"),
        ("output 2 ^ 63".into(), "64 bits"),
        ("output 9223372036854775808".into(), "64 bits"),
        ("output 3d{0, 2 ^ 62}".into(), "64 bits"),
        ("output {2 ^ 62:2} + 0".into(), "64 bits"),
        ("function: f S:s { result: 1@S * 2@S } output [f 100d100]".into(), "on work"),
    ] {
        let Err(error) = attempt(&program) else { panic!("{limit}") };
        assert!(
            error.kind() == ErrorKind::Limit && error.to_string().contains(limit),
            "{limit}: {error}"
        );
    }
}

#[test]
fn depth_and_length_need_no_stack() {
    assert_eq!(shown(&format!("{DEEP} output [down 99999]")), "99999");
    assert_eq!(shown(&format!("output 0{}", " + 1".repeat(50_000))), "50000");
    assert_eq!(
        shown(&format!("if 0 {{ }}{} else {{ output 1 }}", " else if 0 { }".repeat(20_000))),
        "1"
    );
    assert_eq!(shown(&format!("output {}1{}", "[absolute ".repeat(100), "]".repeat(100))), "1");
}

#[test]
fn sequences_and_dice_count_against_memory() {
    let limits = Limits { odds_bytes: 10_000_000, ..Limits::default() };
    for value in ["{1..100000}", "d10000 + N"] {
        let within = |program: String| run(&program, &Account::new(Work::default().within(limits)));
        assert!(within(format!("loop N over {{1..100}} {{ X: {{N, {value}}} }}")).is_ok());
        let kept = format!(
            "set \"maximum function depth\" to 100
             function: f N {{ X: {} result: [f N + 1] }} output [f 1]",
            value.replace("1..", "N..")
        );
        assert!(within(kept).is_err_and(|error| error.to_string().contains("memory")), "{value}");
    }
}

#[test]
fn endless_work_meets_the_limit_and_can_be_stopped() {
    for program in ENDLESS {
        let limits = Limits { odds_steps: 20_000_000, ..Limits::default() };
        let refused = run(program, &Account::new(Work::default().within(limits)));
        assert!(refused.is_err_and(|error| error.to_string().contains("on work")), "{program}");
        let account = Account::new(Work::default().watched_by(&|_, _| ControlFlow::Break(())));
        assert!(run(program, &account).is_err_and(|error| error.kind() == ErrorKind::Stopped));
        assert!(account.spent() < 30_000_000, "{program}");
    }
}

#[test]
fn a_battle_is_worked_out_once_for_each_state() {
    let battle = "set \"maximum function depth\" to 200
        function: A:n fights B:n { if A <= 0 { result: 0 } result: 1 - [B - d4 fights A] }
        output [40 fights 40]";
    let [(output, odds)] = &outputs(battle)[..] else { panic!() };
    // Whoever strikes first wins by needing no more blows than the other.
    let blows = "set \"maximum function depth\" to 200
        function: fell N:n { if N <= 0 { result: 0 } result: 1 + [fell N - d4] }
        output [fell 40] <= [fell 40]";
    assert!(output.is_exact && output.notes.is_empty());
    assert_eq!(chance(odds, 1), chance(&outputs(blows)[0].1, 1));
}
