//! The operators and reserved words. In each table a token comes before any that is a prefix of
//! it, so the longest wins.

use crate::dice::number::{Comparison, Operator};

pub(super) const COMPARISONS: [(&str, Comparison); 10] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("≠", Comparison::Unequal),
    ("<=", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
    ("=", Comparison::Equal),
];
pub(super) const SUMS: [(&str, Operator); 2] = [("+", Operator::Add), ("-", Operator::Subtract)];
pub(super) const PRODUCTS: [(&str, Operator); 3] =
    [("*", Operator::Multiply), ("//", Operator::DivideDown), ("/", Operator::Divide)];
pub(super) const KEYWORDS: [&str; 4] = ["let", "if", "then", "else"];
pub(super) const FUNCTIONS: [&str; 5] = ["min", "max", "abs", "floor", "ceil"];

/// The comparisons that can test a single die: all but the first three, which are for totals only.
pub(super) const TESTS: &[(&str, Comparison)] = COMPARISONS.split_at(3).1;
