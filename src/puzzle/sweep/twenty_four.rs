//! The sweep of 24. The distinct expressions in each group of up to three cards are worked out
//! once, so a hand needs only its last operation. Fractions are never reduced: the cards are small,
//! and a common divisor is slow to find.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::groups::Groups;
use super::{Hand, Sweep, add_up};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator::{self, Add, Divide, Multiply, Subtract};
use crate::puzzle::fingerprint::Fingerprint;
use crate::puzzle::hands::{CARDS, SUITS};
use crate::puzzle::limits::{MAX_SWEPT_TARGETS, MAX_TOP_CARD, check_top_card, count_targets};
use crate::work::Work;

const HANDS_AT_ONCE: usize = 128;

/// A numerator and a denominator.
type Quotient<T> = (T, T);

/// An expression in some of the cards.
#[derive(Clone, Copy)]
struct Term {
    /// Its denominator is positive.
    value: Quotient<i64>,
    /// Its denominator is 1, except while a division is put off.
    function: Quotient<Fingerprint>,
    has_fraction: bool,
}

/// Sweeps the hands of four cards from 1 to `top`.
pub(crate) fn twenty_four(
    top: i64,
    targets: RangeInclusive<i64>,
    work: Work,
) -> Result<Sweep, PuzzleError> {
    let count = count_targets(&targets, MAX_SWEPT_TARGETS)?;
    check_top_card(top)?;
    crate::threads::prepare();
    let cards: Vec<_> = (1..=top).map(|card| (card, SUITS)).collect();
    let groups = Groups::new(&cards, CARDS - 1, |groups, cards| match *cards {
        [card] => vec![Term::of_card(card)],
        _ => distinct_terms(groups, cards, |_| true),
    });
    let mut hands = Hand::every(&cards, CARDS);
    work.report(0, hands.len() as u64)?;
    let totals = hands.par_chunks_mut(HANDS_AT_ONCE).map(|hands| {
        let mut totals = vec![0; count];
        for hand in &mut *hands {
            let solutions = solutions(&groups, &hand.numbers, &targets);
            for same_target in solutions.chunk_by(|one, other| one.whole() == other.whole()) {
                totals[same_target[0].whole().abs_diff(*targets.start()) as usize] += 1;
                hand.solvable += 1;
                hand.solutions += same_target.len() as u64;
                hand.need_fractions += u64::from(same_target.iter().all(|term| term.has_fraction));
            }
        }
        totals
    });
    let totals = totals.reduce_with(add_up).unwrap_or_default();
    Ok(Sweep { hands, by_target: targets.zip(totals.into_iter().map(u64::from)).collect() })
}

/// A hand's distinct solutions, in the order of their targets.
fn solutions(
    groups: &Groups<Vec<Term>>,
    cards: &[i64],
    targets: &RangeInclusive<i64>,
) -> Vec<Term> {
    // No value is larger in size than the product of four top cards.
    let reach = MAX_TOP_CARD.pow(CARDS as u32) + 1;
    let [first, last] = [targets.start(), targets.end()].map(|&end| end.clamp(-reach, reach));
    let mut solutions = distinct_terms(groups, cards, |(above, below)| {
        // A value under `first` becomes a huge unsigned number, so one comparison tests both ends.
        (above - first * below) as u64 <= ((last - first) * below) as u64 && above % below == 0
    });
    solutions.sort_by_cached_key(Term::whole);
    solutions
}

/// One expression of each function whose value is wanted, with no fraction if that can be.
#[inline(always)]
fn distinct_terms(
    groups: &Groups<Vec<Term>>,
    cards: &[i64],
    is_wanted: impl Fn(Quotient<i64>) -> bool,
) -> Vec<Term> {
    let mut terms = Vec::new();
    for (smaller, larger) in (1..=cards.len() / 2).flat_map(|size| groups.splits(cards, size)) {
        for one in smaller {
            for other in larger {
                each_operation(one, other, |operator, left, right, value| {
                    if is_wanted(value) {
                        terms.push(left.combine(operator, right, value));
                    }
                });
            }
        }
    }
    let mut inverses: Vec<_> = terms.iter().map(|term| term.function.1).collect();
    Fingerprint::invert_all(&mut inverses);
    for (term, inverse) in terms.iter_mut().zip(inverses) {
        term.function = (term.function.0.times(inverse), Fingerprint::ONE);
    }
    terms.sort_unstable_by_key(|term| (term.function.0, term.has_fraction));
    terms.dedup_by_key(|term| term.function.0);
    terms
}

/// Visits each operator that joins two terms, with its left and right operand and its value.
#[inline(always)]
fn each_operation(
    one: &Term,
    other: &Term,
    mut visit: impl FnMut(Operator, &Term, &Term, Quotient<i64>),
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

impl Term {
    fn of_card(card: i64) -> Self {
        let function = (Fingerprint::of_number(card, 1), Fingerprint::ONE);
        Self { value: (card, 1), function, has_fraction: false }
    }

    /// The term for an operation whose `value` is known. Its fingerprint's division is put off.
    #[inline(never)]
    fn combine(&self, operator: Operator, right: &Self, value: Quotient<i64>) -> Self {
        let (one, other) = (self.function.0, right.function.0);
        let function = match operator {
            Divide => (one, other),
            _ => (one.apply(operator, other), Fingerprint::ONE),
        };
        let has_fraction = self.has_fraction || right.has_fraction || value.0 % value.1 != 0;
        Self { value, function, has_fraction }
    }

    fn whole(&self) -> i64 {
        self.value.0 / self.value.1
    }
}
