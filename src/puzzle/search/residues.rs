//! Rules out goals for two to four numbers under `+ - * /`, eight comparisons at a time.
//!
//! Fractions are kept unreduced, modulo 2^16. If a/b is c/d then ad is cb modulo anything, so no goal
//! that can be made is ruled out, and nothing overflows. What gets through needs exact arithmetic.

use std::array::from_fn;

use super::arithmetic::Position;
use crate::puzzle::expression::Operator;

/// As many as fill the smallest vector register.
type Lanes = [u16; 8];

/// A numerator and a denominator.
#[derive(Clone, Copy)]
pub(super) struct Residue(u16, u16);

/// Eight fractions, of which the last two repeat the first.
#[derive(Clone, Copy)]
pub(super) struct Residues(Lanes, Lanes);

impl Residue {
    /// One that is ruled out nowhere.
    pub(super) const ANY: Self = Self(0, 0);

    pub(super) fn of((numerator, denominator): (i64, i64)) -> Self {
        Self(numerator as u16, denominator as u16)
    }

    /// What makes this goal together with `known`, which stands at `position`.
    #[inline(always)]
    pub(super) fn partner(self, operator: Operator, position: Position, known: Self) -> Self {
        let [sum, difference, reversed, product, quotient, inverse] = self.with(known);
        match (operator, position) {
            (Operator::Add, _) => difference,
            (Operator::Subtract, Position::Left) => reversed,
            (Operator::Subtract, Position::Right) => sum,
            (Operator::Multiply, _) => quotient,
            (_, Position::Left) => inverse,
            (_, Position::Right) => product,
        }
    }

    /// The six results of two values. They are also the six partners of a goal and a known value.
    #[inline(always)]
    fn with(self, other: Self) -> [Self; 6] {
        let (left, right) = (self.0.wrapping_mul(other.1), other.0.wrapping_mul(self.1));
        let denominator = self.1.wrapping_mul(other.1);
        [
            Self(left.wrapping_add(right), denominator),
            Self(left.wrapping_sub(right), denominator),
            Self(right.wrapping_sub(left), denominator),
            Self(self.0.wrapping_mul(other.0), denominator),
            Self(left, right),
            Self(right, left),
        ]
    }

    #[inline(always)]
    pub(super) fn may_be_among(self, values: &[Residues]) -> bool {
        let mut equal: Lanes = [0; 8];
        for Residues(numerators, denominators) in values {
            equal = from_fn(|i| {
                let is_equal =
                    numerators[i].wrapping_mul(self.1) == denominators[i].wrapping_mul(self.0);
                equal[i] | u16::from(is_equal).wrapping_neg()
            });
        }
        equal != [0; 8]
    }
}

impl Residues {
    #[inline(always)]
    fn from_fn(lane: impl Fn(usize) -> Residue) -> Self {
        Self(from_fn(|i| lane(i).0), from_fn(|i| lane(i).1))
    }

    pub(super) fn of_one(number: i64) -> Self {
        Self::from_fn(|_| whole(number))
    }

    #[inline(always)]
    pub(super) fn of_pair(a: i64, b: i64) -> Self {
        let results = whole(a).with(whole(b));
        Self::from_fn(|i| results[if i < 6 { i } else { 0 }])
    }

    #[inline(always)]
    pub(super) fn of_triple(a: i64, b: i64, c: i64) -> [[Self; 6]; 3] {
        let last = |pair: Self, number| pair.with(whole(number));
        [last(Self::of_pair(a, b), c), last(Self::of_pair(a, c), b), last(Self::of_pair(b, c), a)]
    }

    /// `Residue::with`, for each lane.
    #[inline(always)]
    fn with(self, other: Residue) -> [Self; 6] {
        let times =
            |lanes: Lanes, factor: u16| -> Lanes { from_fn(|i| lanes[i].wrapping_mul(factor)) };
        let (left, right) = (times(self.0, other.1), times(self.1, other.0));
        let denominator = times(self.1, other.1);
        [
            Self(from_fn(|i| left[i].wrapping_add(right[i])), denominator),
            Self(from_fn(|i| left[i].wrapping_sub(right[i])), denominator),
            Self(from_fn(|i| right[i].wrapping_sub(left[i])), denominator),
            Self(times(self.0, other.0), denominator),
            Self(left, right),
            Self(right, left),
        ]
    }
}

#[inline(always)]
fn whole(number: i64) -> Residue {
    Residue::of((number, 1))
}

/// False only if all of `numbers` cannot make `target`. More than four are not tried.
pub(super) fn may_make(numbers: &[i64], target: i64) -> bool {
    let goal = whole(target);
    let by_one = |[a, b, c, last]: [i64; 4]| {
        let values = Residues::of_triple(a, b, c);
        goal.with(whole(last)).iter().any(|partner| partner.may_be_among(values.as_flattened()))
    };
    let by_two = |[a, b, c, d]: [i64; 4]| {
        let partners = Residues::of_pair(a, b).with(goal);
        whole(c).with(whole(d)).iter().any(|value| value.may_be_among(&partners))
    };
    match *numbers {
        [a] => a == target,
        [a, b] => goal.may_be_among(&[Residues::of_pair(a, b)]),
        [a, b, c] => goal.may_be_among(Residues::of_triple(a, b, c).as_flattened()),
        [a, b, c, d] => {
            [[a, b, c, d], [a, b, d, c], [a, c, d, b], [b, c, d, a]].into_iter().any(by_one)
                || [[a, b, c, d], [a, c, b, d], [a, d, b, c]].into_iter().any(by_two)
        }
        _ => true,
    }
}
