//! Each method for dice must give what a function gives that goes through every roll, and that must
//! give what rolling each die by itself does.

use super::shown;
use crate::random::Random;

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
            assert_eq!(shown(&fast), shown(&plain), "{fast}");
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
        assert_eq!(shown(&fast), shown(&plain), "{fast}");
    }
}

#[test]
fn many_different_dice_are_mixed_in_parts() {
    let many = "function: f N:n { if N > 1 { result: 2 * N + d300 } } output [f d1001]";
    assert_eq!(shown(many), shown("output 2 * d{2..1001} + d300"));
}
