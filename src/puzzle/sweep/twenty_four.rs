//! The sweep of 24. Four cards have only a few thousand expressions, so all are worked out, as
//! fractions that are never reduced: the cards are small, and a common divisor is slow to find.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::{Hand, Sweep, add_up, hands};
use crate::progress::Progress;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator::{self, Add, Divide, Multiply, Subtract};
use crate::puzzle::fingerprint::Fingerprint;
use crate::puzzle::limits::{MAX_SWEPT_TARGETS, MAX_TOP_CARD, count_targets, within};

/// The ways to divide the cards of each subset, a bit for each card, with each pair of sides once.
fn splits(cards: usize) -> impl Iterator<Item = (usize, usize)> {
    let subsets = (1..cards).filter(move |left| left & cards == *left);
    subsets.map(move |left| (left, cards ^ left)).filter(|(left, right)| left < right)
}

/// An expression in some of the cards.
#[derive(Clone, Copy)]
struct Term {
    value: Quotient<i64>,
    function: Quotient<Fingerprint>,
    whole_steps: bool,
}

/// A numerator and a denominator.
type Quotient<T> = (T, T);

/// A whole expression that makes a target.
struct Hit {
    target: i64,
    function: Quotient<Fingerprint>,
    whole_steps: bool,
}

/// Sweeps the hands of four cards from 1 to `top`.
pub(crate) fn twenty_four(
    top: i64,
    targets: RangeInclusive<i64>,
    progress: &Progress,
) -> Result<Sweep, PuzzleError> {
    let count = count_targets(&targets, MAX_SWEPT_TARGETS)?;
    if top < 1 {
        return Err(PuzzleError::new("the top card must be at least 1"));
    }
    within(top as u64, MAX_TOP_CARD as u64, "for the top card")?;
    let cards: Vec<_> = (1..=top).map(|card| (card, 4)).collect();
    let hand = |numbers| Hand { numbers, ..Hand::default() };
    let mut hands: Vec<Hand> = hands(&cards, 4).into_iter().map(hand).collect();
    progress.expect(hands.len() as u64);
    let totals = hands.par_chunks_mut(128).map(|hands| {
        let (mut totals, mut terms) = (vec![0; count], Default::default());
        for hand in &mut *hands {
            for target in score(hand, hits(&hand.numbers, &targets, &mut terms)) {
                totals[target.abs_diff(*targets.start()) as usize] += 1;
            }
        }
        progress.advance(hands.len() as u64);
        totals
    });
    let totals = totals.reduce_with(add_up).unwrap_or_default();
    Ok(Sweep { hands, by_target: targets.zip(totals).collect() })
}

/// Fills in a hand's counts, and gives the targets that it makes.
fn score(hand: &mut Hand, hits: Vec<Hit>) -> Vec<i64> {
    let mut inverses: Vec<_> = hits.iter().map(|hit| hit.function.1).collect();
    Fingerprint::invert_all(&mut inverses);
    let solution =
        |(hit, inverse): (&Hit, _)| (hit.target, hit.function.0.times(inverse), hit.whole_steps);
    let mut solutions: Vec<_> = hits.iter().zip(inverses).map(solution).collect();
    solutions.sort_unstable();
    let mut made = Vec::new();
    for same_target in solutions.chunk_by(|a, b| a.0 == b.0) {
        made.push(same_target[0].0);
        hand.solvable += 1;
        hand.solutions += same_target.chunk_by(|a, b| a.1 == b.1).count() as u64;
        hand.need_fractions += u64::from(same_target.iter().all(|&(.., whole)| !whole));
    }
    made
}

/// `terms` is room for the expressions in each subset of the cards.
fn hits(cards: &[i64], targets: &RangeInclusive<i64>, terms: &mut [Vec<Term>; 15]) -> Vec<Hit> {
    for subset in 1..terms.len() {
        let (smaller, [made, ..]) = terms.split_at_mut(subset) else { unreachable!() };
        made.clear();
        if subset.is_power_of_two() {
            let card = cards[subset.ilog2() as usize];
            let function = (Fingerprint::of_number(card, 1), Fingerprint::ONE);
            made.push(Term { value: (card, 1), function, whole_steps: true });
        }
        each_expression(smaller, subset, |operator, left, right, value| {
            let whole_steps = left.whole_steps && right.whole_steps && value.0 % value.1 == 0;
            made.push(Term { value, function: function(operator, left, right), whole_steps });
        });
    }
    // No value is larger in size than the product of the cards, if each counts as at least 2.
    let reach = MAX_TOP_CARD.pow(4) + 1;
    let [first, last] = [targets.start(), targets.end()].map(|&end| end.clamp(-reach, reach));
    let mut hits = Vec::new();
    each_expression(terms, terms.len(), |operator, left, right, (above, below)| {
        // The signs differ, or one is 0, exactly where the value lies from `first` to `last`.
        let (past_first, past_last) = (above - first * below, above - last * below);
        if i128::from(past_first) * i128::from(past_last) <= 0 && above % below == 0 {
            let whole_steps = left.whole_steps && right.whole_steps;
            let function = function(operator, left, right);
            hits.push(Hit { target: above / below, function, whole_steps });
        }
    });
    hits
}

/// Visits the last operation, the operands and the value of each expression in `subset`.
#[inline(always)]
fn each_expression(
    terms: &[Vec<Term>],
    subset: usize,
    mut visit: impl FnMut(Operator, &Term, &Term, Quotient<i64>),
) {
    for (ones, others) in splits(subset) {
        for one in &terms[ones] {
            for other in &terms[others] {
                let ((a, b), (c, d)) = (one.value, other.value);
                visit(Add, one, other, (a * d + c * b, b * d));
                visit(Subtract, one, other, (a * d - c * b, b * d));
                visit(Subtract, other, one, (c * b - a * d, b * d));
                visit(Multiply, one, other, (a * c, b * d));
                if c != 0 {
                    visit(Divide, one, other, (a * d, b * c));
                }
                if a != 0 {
                    visit(Divide, other, one, (b * c, a * d));
                }
            }
        }
    }
}

/// The fingerprint of an operation, with its division put off.
#[inline(always)]
fn function(operator: Operator, left: &Term, right: &Term) -> Quotient<Fingerprint> {
    let ((a, b), (c, d)) = (left.function, right.function);
    match operator {
        Multiply => (a.times(c), b.times(d)),
        Divide => (a.times(d), b.times(c)),
        _ => (a.times(d).apply(operator, c.times(b)), b.times(d)),
    }
}
