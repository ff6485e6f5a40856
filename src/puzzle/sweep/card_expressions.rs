//! The distinct expressions in a few cards, from those of their splits.
//!
//! Values are never reduced, which is why they are not `Ratio`s: four cards cannot overflow, and a
//! common divisor takes longer to find than all the rest. Fingerprints put off division likewise,
//! until all those of a group can be inverted together.

use super::groups::Groups;
use crate::puzzle::expression::Operator::{self, Add, Divide, Multiply, Subtract};
use crate::puzzle::fingerprint::Fingerprint;

/// A numerator and a denominator.
type Unreduced<T> = (T, T);

/// All that a sweep needs to know of an expression.
#[derive(Clone, Copy)]
pub(super) struct CardExpression {
    /// Its denominator is positive.
    value: Unreduced<i64>,
    /// Its denominator is 1, except while a division is put off.
    fingerprint: Unreduced<Fingerprint>,
    pub(super) has_fraction: bool,
}

/// One expression of each function whose value is wanted, with no fraction if that can be.
#[inline(always)]
pub(super) fn distinct(
    groups: &Groups<Vec<CardExpression>>,
    cards: &[i64],
    is_wanted: impl Fn(Unreduced<i64>) -> bool,
) -> Vec<CardExpression> {
    let mut found = Vec::new();
    for (smaller, larger) in (1..=cards.len() / 2).flat_map(|size| groups.splits(cards, size)) {
        for one in smaller {
            for other in larger {
                each_operation(one, other, |operator, left, right, value| {
                    if is_wanted(value) {
                        found.push(left.combine(operator, right, value));
                    }
                });
            }
        }
    }
    let mut inverses: Vec<_> = found.iter().map(|one| one.fingerprint.1).collect();
    Fingerprint::invert_all(&mut inverses);
    for (one, inverse) in found.iter_mut().zip(inverses) {
        one.fingerprint = (one.fingerprint.0.times(inverse), Fingerprint::ONE);
    }
    found.sort_unstable_by_key(|one| (one.fingerprint.0, one.has_fraction));
    found.dedup_by_key(|one| one.fingerprint.0);
    found
}

/// Visits each operator that joins two expressions, with its left and right operand and its value.
#[inline(always)]
fn each_operation(
    one: &CardExpression,
    other: &CardExpression,
    mut visit: impl FnMut(Operator, &CardExpression, &CardExpression, Unreduced<i64>),
) {
    let ((a, b), (c, d)) = (one.value, other.value);
    visit(Add, one, other, (a * d + c * b, b * d));
    visit(Subtract, one, other, (a * d - c * b, b * d));
    visit(Subtract, other, one, (c * b - a * d, b * d));
    visit(Multiply, one, other, (a * c, b * d));
    if c != 0 {
        visit(Divide, one, other, (a * d * c.signum(), b * c.abs()));
    }
    if a != 0 {
        visit(Divide, other, one, (b * c * a.signum(), a.abs() * d));
    }
}

impl CardExpression {
    pub(super) fn of_card(card: i64) -> Self {
        let fingerprint = (Fingerprint::of_number(card, 1), Fingerprint::ONE);
        Self { value: (card, 1), fingerprint, has_fraction: false }
    }

    /// The result of an operation whose `value` is known. Its fingerprint's division is put off.
    #[inline(never)]
    fn combine(&self, operator: Operator, right: &Self, value: Unreduced<i64>) -> Self {
        let (one, other) = (self.fingerprint.0, right.fingerprint.0);
        let fingerprint = match operator {
            Divide => (one, other),
            _ => (one.apply(operator, other), Fingerprint::ONE),
        };
        let has_fraction = self.has_fraction || right.has_fraction || value.0 % value.1 != 0;
        Self { value, fingerprint, has_fraction }
    }

    /// The value, where it is known to be whole.
    pub(super) fn whole(&self) -> i64 {
        self.value.0 / self.value.1
    }
}
