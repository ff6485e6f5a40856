//! What hands and their targets are drawn from.

use std::ops::RangeInclusive;

use super::error::PuzzleError;
use super::hands::{
    CARDS, KRYPTO_CARDS, LARGE_TILES, TILE_TARGETS, TILES, TOP_CARD, card_stock, hands,
    krypto_stock, one_by_one, small_tiles, tile_stock,
};
use super::limits::{MAX_TARGETS, check_top_card, count_targets};
use crate::random::Random;

/// The most targets in a block, which one search settles.
const BLOCK: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeckKind {
    /// Four cards from four suits.
    Cards,
    /// Six tiles, of which none to four are large.
    Tiles,
    /// Five cards, and a sixth for the target.
    Krypto,
}

impl DeckKind {
    /// Each card or tile with its copies, and how many make a hand.
    pub(super) fn stock(self, top_card: i64) -> (Vec<(i64, usize)>, usize) {
        match self {
            Self::Cards => (card_stock(top_card), CARDS),
            Self::Tiles => (tile_stock(&LARGE_TILES), TILES),
            Self::Krypto => (krypto_stock(), KRYPTO_CARDS),
        }
    }
}

pub(super) struct Deck {
    pub(super) kind: DeckKind,
    top_card: i64,
    /// How many tiles are large, unless that is left to chance.
    large: Option<usize>,
    first_target: i64,
    targets: u64,
    /// Whether the target is the next card, rather than any of the range.
    pub(super) turns_up_targets: bool,
}

impl Deck {
    pub(super) fn new(
        kind: DeckKind,
        top_card: Option<i64>,
        chosen: Option<RangeInclusive<i64>>,
        usual: Option<RangeInclusive<i64>>,
    ) -> Result<Self, PuzzleError> {
        let turns_up_targets = kind == DeckKind::Krypto && chosen.is_none();
        let (top_card, targets) =
            (top_card.unwrap_or(TOP_CARD), chosen.or(usual).unwrap_or(TILE_TARGETS));
        check_top_card(top_card)?;
        let count = count_targets(&targets, MAX_TARGETS)? as u64;
        Ok(Self {
            kind,
            top_card,
            large: None,
            first_target: *targets.start(),
            targets: count,
            turns_up_targets,
        })
    }

    pub(super) fn choose_large(&mut self, count: i64) -> Result<(), PuzzleError> {
        let most = LARGE_TILES.len();
        let large = usize::try_from(count).ok().filter(|&large| large <= most);
        let refusal =
            || PuzzleError::new(format!("a hand has 0 to {most} large tiles, not {count}"));
        self.large = Some(large.ok_or_else(refusal)?);
        Ok(())
    }

    pub(super) fn draw_hand(&self, random: &mut Random) -> Vec<i64> {
        if self.kind != DeckKind::Tiles {
            let (stock, size) = self.kind.stock(self.top_card);
            let mut cards: Vec<i64> = one_by_one(&stock).collect();
            return (0..size).map(|_| take(&mut cards, random)).collect();
        }
        let mut large = LARGE_TILES.to_vec();
        let mut small: Vec<i64> = small_tiles().collect();
        let larges = self.large.unwrap_or_else(|| random.below(large.len() as u64 + 1) as usize);
        (0..TILES).map(|i| take(if i < larges { &mut large } else { &mut small }, random)).collect()
    }

    /// The block that holds a target drawn evenly from them all, or else the card after `hand`.
    pub(super) fn draw_block(&self, hand: &[i64], random: &mut Random) -> RangeInclusive<i64> {
        if self.turns_up_targets {
            let mut stock = self.kind.stock(self.top_card).0;
            for (card, copies) in &mut stock {
                *copies -= hand.iter().filter(|&held| held == card).count();
            }
            let target = take(&mut one_by_one(&stock).collect(), random);
            return target..=target;
        }
        match self.block_count() {
            1 => self.block(0),
            blocks => self.block(random.below(self.targets) * blocks / self.targets),
        }
    }

    /// Each hand once, in ascending order.
    pub(super) fn hands(&self) -> Vec<Vec<i64>> {
        let (stock, size) = self.kind.stock(self.top_card);
        let large = |hand: &[i64]| hand.iter().filter(|it| LARGE_TILES.contains(it)).count();
        let mut hands = hands(&stock, size);
        hands.retain(|hand| self.large.is_none_or(|wanted| large(hand) == wanted));
        hands
    }

    pub(super) fn block_count(&self) -> u64 {
        self.targets.div_ceil(BLOCK)
    }

    /// Blocks differ in length by one at most. In a short one, a target would have few rivals.
    pub(super) fn block(&self, place: u64) -> RangeInclusive<i64> {
        let offset = |place: u64| (place * self.targets).div_ceil(self.block_count()) as i64;
        self.first_target + offset(place)..=self.first_target + (offset(place + 1) - 1)
    }
}

pub(super) fn take<T>(pile: &mut Vec<T>, random: &mut Random) -> T {
    pile.swap_remove(random.below(pile.len() as u64) as usize)
}

/// Each different order of an ascending hand.
pub(super) fn permutations(hand: &[i64]) -> Vec<Vec<i64>> {
    if hand.is_empty() {
        return vec![Vec::new()];
    }
    let firsts = (0..hand.len()).filter(|&place| place == 0 || hand[place] != hand[place - 1]);
    let starting_with = |place: usize| {
        let rest = permutations(&[&hand[..place], &hand[place + 1..]].concat());
        rest.into_iter().map(move |rest| [vec![hand[place]], rest].concat())
    };
    firsts.flat_map(starting_with).collect()
}
