//! The hands and targets that a data set is drawn from.

use std::ops::RangeInclusive;

use super::numbering::Numbering;
use crate::puzzle::deck::DeckKind;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::hands::{CARDS, TILE_TARGETS, TOP_CARD};
use crate::puzzle::limits::{MAX_KINDS, MAX_NUMBERS, MAX_TARGETS, count_targets, within};
use crate::puzzle::preset::{Dealing, Preset};
use crate::puzzle::rules::{Order, Rules};
use crate::range::size;

/// What a puzzle with no deck and no numbers of its own draws from.
const USUAL_NUMBERS: RangeInclusive<i64> = 1..=100;

pub(crate) struct DataShape {
    pub(super) sizes: RangeInclusive<usize>,
    pub(super) targets: RangeInclusive<i64>,
    source: Source,
}

enum Source {
    /// One hand.
    Hand(Vec<i64>),
    /// Each number as often as it comes.
    Range(RangeInclusive<i64>),
    /// Each card with its copies, and whether the target takes one of them too.
    Deck(Vec<(i64, usize)>, bool),
}

impl DataShape {
    /// What is not chosen is as the puzzle is played: its deck, or else its own numbers.
    pub(crate) fn new(
        preset: &Preset,
        hand: &[i64],
        sizes: Option<RangeInclusive<i64>>,
        from: Option<RangeInclusive<i64>>,
        targets: Option<RangeInclusive<i64>>,
    ) -> Result<Self, PuzzleError> {
        let is_shaped = sizes.is_some() || from.is_some();
        if is_shaped && !hand.is_empty() {
            return Err(PuzzleError::new(
                "give either the numbers, or a size and a range to draw from",
            ));
        }
        let own = preset.puzzle(hand, Rules::standard()).map(|puzzle| puzzle.numbers);
        let (source, usual_size) = match (own, preset.dealing) {
            (own, _) if !hand.is_empty() || !is_shaped && preset.takes_a_year() => one_hand(own?),
            (Ok(own), _) if !is_shaped => one_hand(own),
            (_, Some(Dealing::Hands(kind))) => {
                let (stock, size) = kind.stock(TOP_CARD);
                (Source::Deck(stock, kind == DeckKind::Krypto && targets.is_none()), size)
            }
            (Ok(own), _) => (Source::Range(1..=9), own.len()),
            (Err(_), _) if preset.takes_a_year() => (Source::Range(0..=9), CARDS),
            (Err(_), _) => (Source::Range(USUAL_NUMBERS), CARDS),
        };
        if let Some(from) = &from {
            let kinds = size(from).try_into().unwrap_or(u64::MAX);
            within(kinds, MAX_KINDS, "numbers to draw from")?;
        }
        let (least, most) =
            sizes.map_or((usual_size as i64, usual_size as i64), |it| it.into_inner());
        if least < 1 {
            return Err(PuzzleError::new("a hand has at least one number"));
        }
        within(most as u64, MAX_NUMBERS as u64, "numbers in a search")?;
        let targets = targets.or(preset.targets.clone()).unwrap_or(TILE_TARGETS);
        count_targets(&targets, MAX_TARGETS)?;
        let source = from.map_or(source, Source::Range);
        Ok(Self { sizes: least as usize..=most as usize, targets, source })
    }

    pub(super) fn numbering(&self, size: usize, order: Order) -> Result<Numbering, PuzzleError> {
        let kinds = match &self.source {
            Source::Hand(_) => 1,
            Source::Range(numbers) => crate::range::size(numbers) as usize,
            Source::Deck(stock, _) => stock.len(),
        };
        Numbering::new(kinds, size, order == Order::Given)
    }

    /// Puts the hand with this `number` in `hand`, and tells whether the deck has the cards for it.
    #[inline]
    pub(super) fn fill(
        &self,
        hands: &Numbering,
        number: u128,
        target: i64,
        hand: &mut [i64],
    ) -> bool {
        match &self.source {
            Source::Hand(own) => hand.copy_from_slice(own),
            Source::Range(numbers) => {
                hands.fill(hand, number, |kind| numbers.start() + kind as i64)
            }
            Source::Deck(stock, turns_up_target) => {
                hands.fill(hand, number, |kind| stock[kind].0);
                return stock.iter().all(|&(card, copies)| {
                    let held = hand.iter().filter(|&&held| held == card).count();
                    held + usize::from(*turns_up_target && card == target) <= copies
                });
            }
        }
        true
    }

    /// Whether a dealt hand keeps the order in which it was given.
    pub(super) fn is_one_hand(&self) -> bool {
        matches!(self.source, Source::Hand(_))
    }
}

fn one_hand(hand: Vec<i64>) -> (Source, usize) {
    let size = hand.len();
    (Source::Hand(hand), size)
}
