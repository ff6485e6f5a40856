use dashu_base::Abs;
use dashu_int::UBig;
use dashu_ratio::RBig;

use super::{chance, outputs};
use crate::dice::anydice::run::run_with;
use crate::dice::limits::ROUNDING_ERROR;
use crate::dice::odds::Account;
use crate::dice::odds::arbitrary::Precision;
use crate::work::Work;

const SQUARED: &str = "function: A:n with B:n { if A * B < 0 { result: 0 } result: A }
    D: d{-1:2, 0:3, 1:4}";

#[test]
fn what_is_affordable_is_exact() {
    for program in ["output 1000d6", "output 30@100d100", "output 60d20 > 200d6"] {
        let (output, _) = &outputs(program)[0];
        assert!(output.is_exact && output.notes.is_empty(), "{program}");
    }
}

#[test]
fn weights_that_double_in_length_are_rounded_and_only_those() {
    let all = outputs(&format!(
        "{SQUARED} loop N over {{1..200}} {{ D: [D with D] }} output D output 2d6"
    ));
    let [(rounded, odds), (exact, _)] = &all[..] else { panic!() };
    assert!(!rounded.is_exact && rounded.notes[0].starts_with("rounded") && exact.is_exact);
    // Opposite signs cancel in pairs, so the difference of their chances stays 2/9.
    let error = chance(odds, 1) - RBig::from_parts(2.into(), 9_u8.into());
    assert!(error.abs() * UBig::from(ROUNDING_ERROR) < RBig::ONE);
    assert_eq!(Vec::from_iter(odds.weights().map(|it| it.0)), [-1, 0, 1]);
}

/// With no allowance, and the coarsest precision that its own bound accepts.
#[test]
fn the_bound_on_error_holds() {
    let precisions = Vec::from_iter((41..200).map(|bits| Precision { bits, exact_steps: 0 }));
    let rare = "function: rare N:n { if N < 150 { result: N } }";
    for program in [
        format!("{SQUARED} loop N over {{1..9}} {{ D: [D with D] }} output D"),
        format!("{rare} output [rare 70d3 + 70d{{0, 1}}]"),
        "output 7d((150d{1, 2, 2} + 150d{1, 2, 2}) / 50)".into(),
        "output (200d2 / 9) * (190d{0, 1} / 20)".into(),
        "output (200d{0, 1} / 30)d(100d3 / 50)".into(),
        "output [explode (90d{0, 1, 1} + 90d2) / 90]".into(),
        "output {1, 3}@4d(120d3 / 60)".into(),
        "output [highest 2 of 5d(120d3 / 60) and d4]".into(),
        "function: f S:s { result: 1@S - 3@S } output [f 3d(120d3 / 60)]".into(),
        "function: f N:n { result: dN > 9 } output [f d300]".into(),
    ] {
        let account = Account::new(Work::default());
        let (output, rounded) = &run_with(&program, &precisions, false, &account).unwrap()[0];
        let (other, exact) = &outputs(&program)[0];
        assert!(!output.is_exact && other.is_exact, "{program}");
        assert!(rounded.weights().map(|it| it.0).eq(exact.weights().map(|it| it.0)), "{program}");
        let errors = rounded.outcomes().zip(exact.outcomes()).map(|(a, b)| (a.1.0 - b.1.0).abs());
        let error = errors.fold(RBig::ZERO, |sum, next| sum + next);
        assert!(error * UBig::from(ROUNDING_ERROR) < RBig::ONE, "{program}");
    }
}

#[test]
fn what_cannot_be_rounded_closely_is_refused() {
    let program = format!("{SQUARED} loop N over {{1..99}} {{ D: [D with D] }} output D");
    let precisions = [Precision { bits: 64, exact_steps: 0 }];
    let refused = run_with(&program, &precisions, false, &Account::new(Work::default()));
    assert!(refused.is_err_and(|error| error.to_string().contains("cannot be rounded")));
}
