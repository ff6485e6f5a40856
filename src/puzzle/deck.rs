//! The cards or tiles that hands are drawn from, and the targets that go with them.

use std::ops::RangeInclusive;

use super::error::PuzzleError;
use super::hands::{LARGE_TILES, SMALL_TILES, TILES};
use super::kind::Kind;
use super::limits::{MAX_TARGETS, check_top_card, count_targets};
use crate::random::Random;

/// A deal's target is drawn from this many in a row, which one search settles.
const TARGETS_AT_ONCE: i64 = 20;

pub(crate) struct Deck {
    pub(crate) kind: Kind,
    top_card: i64,
    targets: RangeInclusive<i64>,
}

impl Deck {
    pub(crate) fn usual(kind: Kind) -> Self {
        Self { kind, top_card: 13, targets: kind.targets().unwrap_or(100..=999) }
    }

    pub(crate) fn new(
        kind: Kind,
        top_card: Option<i64>,
        targets: Option<RangeInclusive<i64>>,
    ) -> Result<Self, PuzzleError> {
        if top_card.is_some() && kind != Kind::TwentyFour {
            return Err(PuzzleError::new("only 24 has a top card"));
        }
        let usual = Self::usual(kind);
        let (top_card, targets) =
            (top_card.unwrap_or(usual.top_card), targets.unwrap_or(usual.targets));
        check_top_card(top_card)?;
        count_targets(&targets, MAX_TARGETS)?;
        Ok(Self { kind, top_card, targets })
    }

    /// Four cards from a pack, or six tiles of which up to four are large.
    pub(super) fn draw_hand(&self, random: &mut Random) -> Vec<i64> {
        if self.kind == Kind::TwentyFour {
            let mut pack: Vec<i64> = (1..=self.top_card).flat_map(|card| [card; 4]).collect();
            return (0..4).map(|_| take(&mut pack, random)).collect();
        }
        let mut large = LARGE_TILES.to_vec();
        let mut small: Vec<i64> = SMALL_TILES.flat_map(|tile| [tile; 2]).collect();
        let larges = random.below(large.len() as u64 + 1) as usize;
        (0..TILES).map(|i| take(if i < larges { &mut large } else { &mut small }, random)).collect()
    }

    pub(super) fn draw_targets(&self, random: &mut Random) -> RangeInclusive<i64> {
        let (first, last) = self.targets.clone().into_inner();
        let first = match (last - first) / TARGETS_AT_ONCE {
            0 => first,
            later => first + TARGETS_AT_ONCE * random.between(0, later),
        };
        first..=last.min(first.saturating_add(TARGETS_AT_ONCE - 1))
    }
}

pub(super) fn take<T>(pile: &mut Vec<T>, random: &mut Random) -> T {
    pile.swap_remove(random.below(pile.len() as u64) as usize)
}
