//! Each method for dice must give what a function gives that goes through every roll, and that must
//! give what rolling each die by itself does.

use super::{shown, written};
use crate::dice::anydice::run::run_with;
use crate::dice::odds::Account;
use crate::dice::odds::arbitrary::PRECISIONS;
use crate::random::Random;
use crate::work::Work;

#[track_caller]
fn shown_plainly(program: &str) -> String {
    written(&run_with(program, &PRECISIONS, true, &Account::new(Work::default())).unwrap())
}

fn list(random: &mut Random, length: i64, lowest: i64, highest: i64) -> String {
    let numbers =
        (0..random.between(1, length)).map(|_| random.between(lowest, highest).to_string());
    format!("{{{}}}", Vec::from_iter(numbers).join(", "))
}

#[test]
fn methods_agree_with_expansion() {
    const HIGHEST: &str = r#"set "position order" to "highest first""#;
    let pairs = [
        ("P", "P:s", "P + 0"),
        ("S@P", "P:s", "S@P"),
        ("N@P", "P:s", "N@P"),
        ("{N..N + 2}@P", "P:s", "{N..N + 2}@P"),
        ("[highest N of P]", "P:s", "{1..N}@P"),
        ("[lowest N of P]", "P:s", "{1..N}@[reverse P]"),
        ("[middle N of P]", "P:s", "{1 + (#P - N) / 2..(#P - N) / 2 + N}@P"),
        ("[highest N of P and Q]", "P:s Q:s", "{1..N}@[sort {P, Q}]"),
        ("[lowest N of P and S and Q]", "P:s Q:s", "{1..N}@[reverse [sort {P, S, Q}]]"),
        ("[highest Q of P]", "P:s Q:n", "{1..Q}@P"),
        ("[count S in P]", "P:s", "[count S in P]"),
        ("[count P in Q]", "P:s Q:s", "[count P in Q]"),
        ("[P contains N]", "P:s", "(P = N) > 0"),
        ("[P contains Q]", "P:s Q:n", "(P = Q) > 0"),
        ("[S contains P]", "P:n", "(S = P) > 0"),
        ("[highest of P and Q]", "P:n Q:n", "P + (Q > P) * (Q - P)"),
        ("[lowest of P and Q]", "P:n Q:n", "P + (Q < P) * (Q - P)"),
        ("P - Q", "P:n Q:n", "P - Q"),
        ("P / Q", "P:n Q:n", "P / Q"),
        ("P >= Q", "P:n Q:n", "P >= Q"),
        ("P & Q", "P:n Q:n", "P & Q"),
        ("Q d P", "Q:n", "Q d (P + 0)"),
    ];
    let random = &mut Random::from_seed(13);
    for _ in 0..40 {
        let [p, q] =
            [6, 2].map(|most| format!("{}d{}", random.between(1, most), list(random, 5, -2, 4)));
        let (n, s) = (random.between(0, 6), list(random, 4, 0, 6));
        for (fast, parameters, plain) in pairs {
            let is_at = fast.contains('@') && random.between(0, 1) == 0;
            let order = if is_at { HIGHEST.replace("highest", "lowest") } else { HIGHEST.into() };
            let given = format!("{order} P: {p} Q: {q} N: {n} S: {s}");
            let arguments = parameters.replace(":s", "").replace(":n", "");
            let plain =
                format!("function: f {parameters} {{ result: {plain} }} output [f {arguments}]");
            let [fast, plain] = [format!("output {fast}"), plain].map(|it| format!("{given} {it}"));
            assert_eq!(shown(&fast), shown_plainly(&plain), "{fast}");
        }
    }
}

#[test]
fn sorted_rolls_agree_with_single_dice() {
    let random = &mut Random::from_seed(14);
    for order in ["highest", "lowest"].repeat(30) {
        let (count, faces) = (random.between(2, 5) as usize, list(random, 6, 1, 4));
        let names = &["A", "B", "C", "E", "F"][..count];
        let program = |last: String| {
            format!(
                "set \"position order\" to \"{order} first\" D: d{faces}
                 function: digits S:s {{ R: 0 loop N over S {{ R: 10 * R + N }} result: R }} {last}"
            )
        };
        let singly = format!(
            "function: {}:n {{ result: [digits [sort {{{}}}]] }} output [{}]",
            names.join(":n "),
            names.join(", "),
            vec!["D"; count].join(" "),
        );
        assert_eq!(shown(&program(format!("output [digits {count}dD]"))), shown(&program(singly)));
    }
}

#[test]
fn explosions_agree_with_recursion() {
    let random = &mut Random::from_seed(15);
    for depth in (1..=4).flat_map(|depth| [depth; 8]) {
        let die = format!("D: {}d{}", random.between(1, 2), list(random, 4, -3, 3));
        let fast = format!("{die} set \"explode depth\" to {depth} output [explode D]");
        let plain = format!(
            "{die} function: N:n again L {{
               if L & N = [maximum of D] {{ result: N + [D again L - 1] }} result: N
             }} output [D again {depth}]"
        );
        assert_eq!(shown(&fast), shown_plainly(&plain), "{fast}");
    }
}

#[test]
fn many_different_dice_are_mixed_in_parts() {
    let many = "function: f N:n { if N > 1 { result: 2 * N + d300 } } output [f d1001]";
    assert_eq!(shown(many), shown("output 2 * d{2..1001} + d300"));
}

#[test]
fn totals_of_fair_dice_agree_with_their_pairs() {
    let random = &mut Random::from_seed(16);
    for _ in 0..60 {
        let mut term = |most| {
            let [count, sides, times] = [most, 8, 3].map(|most| random.between(1, most));
            format!("({count}d{sides} - 4) * {}", times * [1, -1][random.below(2) as usize])
        };
        let given = format!("A: {} + d{{0, 1, 1}} B: 7 - {} + {}", term(30), term(12), term(3));
        let plain = format!("{given} function: X:n plus Y:n {{ result: X + Y }} output [A plus B]");
        assert_eq!(shown(&format!("{given} output A + B")), shown_plainly(&plain), "{given}");
    }
}

#[test]
fn merged_rolls_agree_with_every_roll() {
    const QUESTIONS: [&str; 20] = [
        "(X >= 3)",
        "(K < X)",
        "(X = 1)",
        "[count {2, 4, 4} in X]",
        "[count X in L]",
        "[X contains K]",
        "[L contains X]",
        "#X",
        "!X",
        "2@X",
        "(X + 0 > 7)",
        "(X > {3, 2})",
        "X / 3",
        "[lent]",
        "(X > B)",
        "(X > T)",
        "(X >= K * 2 - 1)",
        "[count {K..5, L:K} in X]",
        "(X > B - 1)",
        "({K..3}@X + (X < T + 1))",
    ];
    let random = &mut Random::from_seed(17);
    for _ in 0..300 {
        let mut ask = |name: &str| {
            let mut one = || QUESTIONS[random.below(20) as usize].replace('X', name);
            format!("{} + 5 * {}", one(), one())
        };
        let (first, second) = (ask("A"), ask("B"));
        let [a, b] = [(); 2].map(|()| ["n", "s", "s"][random.below(3) as usize]);
        let [p, q] =
            [(); 2].map(|()| format!("{}d{}", random.between(1, 3), list(random, 9, 0, 5)));
        let program = format!(
            "L: {{1, 3}} function: lent {{ result: A + 0 }}
             function: A:{a} B:{b} K {{ T: 1 + (B = 2) result: {first} + 30 * ({second}) }}
             output [{p} ({q}) 2] L: 4 output [{p} ({q}) 3]"
        );
        assert_eq!(shown(&program), shown_plainly(&program), "{program}");
    }
}

#[test]
fn pools_that_are_only_counted_may_be_large() {
    let counted = "function: hits R:s { result: [count {T + 1..10} in R] + (R = 10) } T: 7 output [hits 60d10]";
    assert_eq!(shown(counted), shown("output 60d{0:7, 1:2, 2}"));
    let compared = "function: A:s vs B:s { result: 1@A - 1@B } output [6d12 vs 7d12]";
    assert_eq!(shown(compared), shown("output 1@6d12 - 1@7d12"));
}
