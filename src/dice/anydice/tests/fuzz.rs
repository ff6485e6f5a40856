//! Random programs. `FUZZ_CASES` sets how many.

use super::written;
use crate::dice::anydice::run::run_with;
use crate::dice::odds::Account;
use crate::dice::odds::arbitrary::PRECISIONS;
use crate::error::ErrorKind;
use crate::random::Random;
use crate::work::{Limits, Work};

/// Each of these letters stands for one of its rules. The first two of each come to an end.
const GRAMMAR: [(char, &str); 8] = [
    ('V', "X; Y; Z; W"),
    ('R', "5; 40; 1000; 4611686018427387904; 9223372036854775807"),
    ('T', "; :n; :n; :s; :d"),
    (
        'N',
        "1; 2; 3; 0; -1; N + N; #(E); N * N; [maximum of E]; (#V > N); N@{E}; ({E} > N); {E} / 2",
    ),
    (
        'E',
        "V; (d3); V; V; (N); (2d2); (d{}); {E, N}; {N..N:N}; (E + E); (E - E); (E * E); (E / E); (E ^ E); \
         (E < E); (E = E); (E & E); (E | E); (-(E)); (!(E)); ((N)@E); ({N, N}@E); ((E)d(E)); ((N)d(E)); \
         [f (E) and (E)]; [f (E) and (E)]; [g E]; [g E]; [h]; [absolute E]; [E contains E]; [count E in E]; \
         [explode E]; [highest (E) of E]; [middle (E) of E]; [lowest (E) of (E) and E]; \
         [lowest of (E) and E]; [reverse E]; [sort E]; (E + R)",
    ),
    (
        'S',
        "V: E; ; V: E S; V: E S; if N { S } S; if N { S result: E } S; \
         if N { S } else if N { S result: E } else { S }; loop V over {E} { S } S",
    ),
    (
        'F',
        "; ; function: f VT and VT { S result: E }; function: g VT { S result: E }; \
         set \"maximum function depth\" to 4; set \"position order\" to \"lowest first\"",
    ),
    (
        'P',
        "output [f (E) and (E)] S output [g E] F output [f d6 and 2d3] S output [g d3] F output [g d3]; \
         loop V over {1..3} { output [g d3] + [h] named \"[V]\" F }",
    ),
];
const START: &str = "set \"maximum function depth\" to 3 X: 1 Y: d2 Z: {2, 1} W: 3
    function: f VT and VT { S result: E } function: g VT { S result: E } function: h { S result: E } P";

fn grown(rule: &str, depth: u32, random: &mut Random) -> String {
    let grow = |letter: char| {
        let Some((_, rules)) = GRAMMAR.iter().find(|rules| rules.0 == letter) else {
            return letter.to_string();
        };
        let rules = Vec::from_iter(rules.split(';').map(str::trim));
        let choices = if depth == 0 && !"VT".contains(letter) { 2 } else { rules.len() };
        grown(rules[random.below(choices as u64) as usize], depth.saturating_sub(1), random)
    };
    rule.chars().map(grow).collect()
}

fn cases() -> std::ops::Range<u64> {
    0..std::env::var("FUZZ_CASES").map_or(1500, |cases| cases.parse().unwrap())
}

/// The outputs or the error, unless it passes a limit or is rounded.
fn ending(program: &str, is_plain: bool) -> Option<Result<String, String>> {
    let limits = Limits { odds_steps: 5_000_000, ..Limits::default() };
    match run_with(program, &PRECISIONS, is_plain, &Account::new(Work::default().within(limits))) {
        Ok(all) if all.iter().all(|it| it.0.is_exact) => {
            let said = all.iter().map(|it| format!(" {} {:?}", it.0.name, it.0.notes));
            Some(Ok(written(&all) + &String::from_iter(said)))
        }
        Err(error) if error.kind() != ErrorKind::Limit => {
            Some(Err(error.in_text(program).with_line().to_string()))
        }
        _ => None,
    }
}

#[test]
fn remembering_and_merging_rolls_change_no_result() {
    let mut answered = 0;
    for seed in cases() {
        let program = grown(START, 3 + seed as u32 % 2, &mut Random::from_seed(seed));
        if let (Some(fast), Some(plain)) = (ending(&program, false), ending(&program, true)) {
            assert_eq!(fast, plain, "{program}");
            answered += u64::from(fast.is_ok());
        }
    }
    assert!(2 * answered > cases().end, "only {answered} were answered");
}

#[test]
fn damaged_programs_get_an_answer_or_a_line() {
    let scraps = Vec::from_iter(
        "\\ \" “ ” é ( ) [ ] { } : , . … d 0 A _ # - ? \n \0 else result legacy".split(' '),
    );
    for seed in cases() {
        let random = &mut Random::from_seed(seed);
        let mut program = grown(START, 2, random);
        for _ in 0..random.between(1, 3) {
            let start =
                program.floor_char_boundary(random.below(program.len() as u64 + 1) as usize);
            let length = [0, 0, 1, 3, 1000][random.below(5) as usize];
            let scrap = scraps[random.below(scraps.len() as u64) as usize];
            program.replace_range(start..program.floor_char_boundary(start + length), scrap);
        }
        if let Some(Err(message)) = ending(&program, false) {
            assert!(message.starts_with("line "), "{program}: {message}");
        }
    }
}
