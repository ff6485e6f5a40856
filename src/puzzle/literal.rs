//! Numbers as they are written: `-3`, `44`, `4.4`, and `.1(6)`, whose bracketed digits recur.

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::rules::Rules;

pub(super) fn value(literal: &str) -> RBig {
    let number =
        |text: &str| -> IBig { text.replace(['.', '(', ')'], "").parse().unwrap_or(IBig::ZERO) };
    let scale = |text: &str| {
        let decimals = text.split_once('.').map_or("", |(_, after)| after);
        UBig::from(10u8).pow(digits(decimals).len())
    };
    match literal.split_once('(') {
        None => RBig::from_parts(number(literal), scale(literal)),
        Some((fixed, _)) => {
            RBig::from_parts(number(literal) - number(fixed), scale(literal) - scale(fixed))
        }
    }
}

pub(super) fn digits(literal: &str) -> Vec<i64> {
    literal.chars().filter_map(|c| c.to_digit(10).map(i64::from)).collect()
}

/// `02` has one, and `0` and `0.2` have none.
pub(super) fn has_leading_zero(literal: &str) -> bool {
    matches!(literal.as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// What keeps a literal from being made of a puzzle's single digits, if anything does.
pub(super) fn forbidden_by(rules: &Rules, literal: &str) -> Option<&'static str> {
    let recurs = literal.contains('(');
    let needs = [
        (recurs && !rules.recurring, "a recurring decimal"),
        (!recurs && literal.contains('.') && !rules.point, "a decimal point"),
        (literal.bytes().filter(u8::is_ascii_digit).count() > 1 && !rules.join, "joined digits"),
        (has_leading_zero(literal) && !rules.leading_zeros, "a leading zero"),
    ];
    needs.into_iter().find_map(|(is_forbidden, what)| is_forbidden.then_some(what))
}
