//! The flags that decide what `play` and `worksheet` deal.

use std::ops::RangeInclusive;

use clap::Args;

use super::rules::RuleFlags;
use crate::cli::arguments::{Seed, choice, range, whole};
use crate::cli::failure::Failure;
use crate::puzzle::{Dealer, Deck, Difficulty, Kind};

#[derive(Args)]
pub(in crate::cli) struct Deals {
    /// How hard to make it
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = choice(&[
        ("easy", Difficulty::Easy),
        ("medium", Difficulty::Medium),
        ("hard", Difficulty::Hard),
    ]))]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    pub(super) seed: Seed,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Deals {
    pub(super) fn dealer(&self, deck: Deck, seed: u64) -> Dealer {
        let rules = self.rules.over(deck.kind);
        Dealer::new(deck, rules, self.difficulty, seed)
    }
}

/// What 24 and Countdown are dealt from.
#[derive(Args)]
pub(super) struct Draws {
    /// The highest card in 24 [default: 13]
    #[arg(long, value_name = "N", value_parser = whole, allow_hyphen_values = true)]
    top: Option<i64>,
    /// The number to make, or a range to draw it from
    #[arg(long, value_name = "T|A..B", value_parser = range, allow_hyphen_values = true)]
    target: Option<RangeInclusive<i64>>,
}

impl Draws {
    pub(super) fn deck(&self, kind: Kind) -> Result<Deck, Failure> {
        Ok(Deck::new(kind, self.top, self.target.clone())?)
    }
}
