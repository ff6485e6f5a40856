//! The Number Game: a series of High/Low games that grows from a "gene".

use std::ops::RangeInclusive;

use super::high_low::HighLow;
use crate::random::Random;

#[derive(Clone, Debug)]
pub(crate) struct NumberGame(Random);

impl NumberGame {
    pub(crate) const GENES: RangeInclusive<i64> = 1..=65535;
    pub(crate) const NUMBERS: RangeInclusive<i64> = 1..=999;
    /// A guess above this leaves the game.
    pub(crate) const LARGEST_GUESS: i128 = 1000;

    pub(crate) fn from_gene(gene: i128) -> Option<Self> {
        let gene = i64::try_from(gene).ok().filter(|gene| Self::GENES.contains(gene))?;
        Some(Self(Random::from_seed(gene.unsigned_abs())))
    }

    pub(crate) fn next_game(&mut self) -> HighLow {
        HighLow::new(Self::NUMBERS, &mut self.0).expect("the range is not empty")
    }
}
