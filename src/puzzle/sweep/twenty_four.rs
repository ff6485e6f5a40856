//! The sweep of 24. The distinct expressions in each group of up to three cards are worked out
//! once, so a hand needs only its last operation.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::card_expressions::{CardExpression, distinct};
use super::groups::Groups;
use super::progress::{BATCH, Progress};
use super::totals::{Hand, Sweep, add_up};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::hands::{CARDS, card_stock};
use crate::puzzle::limits::{MAX_SWEPT_TARGETS, MAX_TOP_CARD, check_top_card, count_targets};
use crate::work::Work;

/// Sweeps the hands of four cards from 1 to `top`.
pub(crate) fn twenty_four(
    top: i64,
    targets: RangeInclusive<i64>,
    work: Work,
) -> Result<Sweep, PuzzleError> {
    let count = count_targets(&targets, MAX_SWEPT_TARGETS)?;
    check_top_card(top)?;
    let stock = card_stock(top);
    let mut hands = Hand::every(&stock, CARDS);

    crate::threads::prepare();
    let progress = Progress::new(work);
    progress.expect(hands.len());
    let groups = Groups::new(&stock, CARDS - 1, &progress, |groups, cards| match *cards {
        [card] => vec![CardExpression::of_card(card)],
        _ => distinct(groups, cards, |_| true),
    })?;
    let totals = hands.par_chunks_mut(BATCH).map(|hands| {
        let mut totals = vec![0; count];
        hands.iter_mut().for_each(|hand| solve(&groups, hand, &targets, &mut totals));
        progress.advance(hands.len()).map(|()| totals)
    });
    let totals = totals.try_reduce(|| vec![0; count], |one, other| Ok(add_up(one, other)))?;
    Ok(Sweep { hands, by_target: targets.zip(totals.into_iter().map(u64::from)).collect() })
}

/// Fills in a hand's counts, and adds one to the total of each target that it makes.
fn solve(
    groups: &Groups<Vec<CardExpression>>,
    hand: &mut Hand,
    targets: &RangeInclusive<i64>,
    totals: &mut [u32],
) {
    let solutions = solutions(groups, &hand.numbers, targets);
    for same_target in solutions.chunk_by(|one, other| one.whole() == other.whole()) {
        totals[same_target[0].whole().abs_diff(*targets.start()) as usize] += 1;
        hand.solvable += 1;
        hand.solutions += same_target.len() as u64;
        hand.need_fractions += u64::from(same_target.iter().all(|one| one.has_fraction));
    }
}

/// A hand's distinct solutions, in the order of their targets.
fn solutions(
    groups: &Groups<Vec<CardExpression>>,
    cards: &[i64],
    targets: &RangeInclusive<i64>,
) -> Vec<CardExpression> {
    // No value is larger in magnitude than the product of four top cards.
    let reach = MAX_TOP_CARD.pow(CARDS as u32) + 1;
    let [first, last] = [targets.start(), targets.end()].map(|&end| end.clamp(-reach, reach));
    let mut solutions = distinct(groups, cards, |(numerator, denominator)| {
        // A value under `first` becomes a huge unsigned number, so one comparison tests both ends.
        (numerator - first * denominator) as u64 <= ((last - first) * denominator) as u64
            && numerator % denominator == 0
    });
    solutions.sort_by_cached_key(CardExpression::whole);
    solutions
}
