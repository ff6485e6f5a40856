//! Rules out goals for up to four numbers under `+ - * /`, eight comparisons at a time.
//!
//! Fractions are kept unreduced, modulo 2^16. If a/b is c/d then ad is cb modulo anything, so no goal
//! that can be made is ruled out, and nothing overflows. What gets through needs exact arithmetic.

use std::array::from_fn;

use wide::u16x8;

use crate::puzzle::expression::Operator;
use crate::puzzle::search::arithmetic::Position;

/// As many as fill the smallest vector register.
pub(in crate::puzzle) const LANES: usize = 8;

/// A numerator and a denominator in each lane.
#[derive(Clone, Copy)]
pub(super) struct Residues(u16x8, u16x8);

impl Residues {
    /// The same fraction in every lane. 0/0 is ruled out nowhere.
    #[inline(always)]
    pub(super) fn of((numerator, denominator): (i64, i64)) -> Self {
        Self(u16x8::splat(numerator as u16), u16x8::splat(denominator as u16))
    }

    /// All that two numbers make. The last two lanes repeat the sum.
    #[inline(always)]
    pub(super) fn of_pair(a: i64, b: i64) -> Self {
        let (a, b) = (u16x8::splat(a as u16), u16x8::splat(b as u16));
        let (lanes, minus) = (u16x8::from_array, u16::MAX);
        let of_a = lanes([1, 1, minus, 0, 1, 0, 1, 1]) + b * lanes([0, 0, 0, 1, 0, 0, 0, 0]);
        let under = a * lanes([0, 0, 0, 0, 0, 1, 0, 0]) + b * lanes([0, 0, 0, 0, 1, 0, 0, 0]);
        Self(
            a * of_a + b * lanes([1, minus, 1, 0, 0, 1, 1, 1]),
            under + lanes([1, 1, 1, 1, 0, 0, 1, 1]),
        )
    }

    /// All that three numbers make.
    #[inline(always)]
    pub(super) fn of_triple(a: i64, b: i64, c: i64) -> [[Self; 6]; 3] {
        let made = |one, other, last| Self::of_pair(one, other).with(Self::of((last, 1)));
        [made(a, b, c), made(a, c, b), made(b, c, a)]
    }

    /// The six results of two values. They are also the six partners of a goal and a known value.
    #[inline(always)]
    pub(super) fn with(self, other: Self) -> [Self; 6] {
        let (left, right, denominator) = (self.0 * other.1, other.0 * self.1, self.1 * other.1);
        [
            Self(left + right, denominator),
            Self(left - right, denominator),
            Self(right - left, denominator),
            Self(self.0 * other.0, denominator),
            Self(left, right),
            Self(right, left),
        ]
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

    #[inline(always)]
    pub(super) fn may_be_among(self, values: &[Self]) -> bool {
        self.among(values).any()
    }

    /// The lanes in which one of `values` may equal this.
    #[inline(always)]
    fn among(self, values: &[Self]) -> u16x8 {
        let mut equal = u16x8::ZERO;
        for value in values {
            equal |= (value.0 * self.1).simd_eq(value.1 * self.0);
        }
        equal
    }
}

/// A bit for each of `LANES` hands of one size, laid end to end, which is clear only if the hand
/// cannot make `target`. Hands of more than four numbers are not tried.
pub(in crate::puzzle) fn may_make(hands: &[i64], target: i64, use_all: bool) -> u32 {
    let size = hands.len() / LANES;
    if size > 4 {
        return u32::MAX;
    }
    let number =
        |place: usize| u16x8::from_array(from_fn(|lane| hands[lane * size + place] as u16));
    let (goal, mut made) = (u16x8::splat(target as u16), u16x8::ZERO);
    let all: usize = (1 << size) - 1;
    for chosen in if use_all { all..=all } else { 1..=all } {
        let mut numbers = [u16x8::ZERO; 4];
        let places = (0..size).filter(|place| chosen >> place & 1 == 1);
        numbers.iter_mut().zip(places).for_each(|(lanes, place)| *lanes = number(place));
        made |= made_of(&numbers[..chosen.count_ones() as usize], goal);
    }
    made.to_bitmask()
}

fn made_of(numbers: &[u16x8], goal: u16x8) -> u16x8 {
    let whole = |lanes| Residues(lanes, u16x8::ONE);
    let (goal, mut made) = (whole(goal), u16x8::ZERO);
    match *numbers {
        [a] => made = goal.among(&[whole(a)]),
        [a, b] => made = goal.among(&whole(a).with(whole(b))),
        [a, b, c] => {
            for [a, b, c] in [[a, b, c], [a, c, b], [b, c, a]] {
                made |= by_last(goal, whole(c), whole(a).with(whole(b)));
            }
        }
        [a, b, c, d] => {
            let orders = [
                [a, b, c, d],
                [a, c, b, d],
                [a, d, b, c],
                [b, c, a, d],
                [b, d, a, c],
                [c, d, a, b],
            ];
            for (order, [a, b, c, d]) in orders.into_iter().enumerate() {
                let (pair, c, d) = (whole(a).with(whole(b)), whole(c), whole(d));
                for (inner, outer) in [(c, d), (d, c)] {
                    made = goal
                        .with(outer)
                        .iter()
                        .fold(made, |made, &it| made | by_last(it, inner, pair));
                }
                // The last three orders have the same two pairs as the first three.
                if order < 3 {
                    made = c.with(d).iter().fold(made, |made, &it| made | by_last(goal, it, pair));
                }
            }
        }
        _ => unreachable!("there are one to four numbers"),
    }
    made
}

/// The lanes in which one of `values` may make `goal` with `known`.
#[inline(always)]
fn by_last(goal: Residues, known: Residues, values: [Residues; 6]) -> u16x8 {
    let [a, b, c, d, e, f] = goal.with(known);
    let among = |partner: Residues| partner.among(&values);
    among(a) | among(b) | among(c) | among(d) | among(e) | among(f)
}
