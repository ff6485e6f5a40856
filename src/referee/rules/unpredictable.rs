//! `unpredictable`: the program does not choose the same number at every launch.
//!
//! Only launches in different seconds count, so a seed from the clock is never charged. Games
//! played again within a launch do not count at all: they differ even with no seed.

use std::ops::RangeInclusive;

use crate::referee::game::{Game, Side, overlap, size};
use crate::referee::manner::Manner;
use crate::referee::report::Finding;
use crate::referee::seeding::seconds;
use crate::referee::transcript::Line;

/// A fair program repeats itself for long enough to be charged at most once in this many times.
const ODDS: u64 = 100_000;
/// The fewest seconds, however wide the range: some generators change slowly with their seed.
const SECONDS: u32 = 5;
/// The fewest numbers that a range which is not stated is taken to hold.
const UNSTATED_SIZE: u64 = 5;

#[derive(Default)]
pub(super) struct Unpredictable {
    /// The numbers that fit every launch so far.
    common: Option<RangeInclusive<i64>>,
    /// Won launches that share no second, and the last second of those.
    wins: u32,
    last_second: Option<u64>,
    /// A fair program gets this far once in so many times.
    odds: u64,
    transcript: Vec<Line>,
}

impl Unpredictable {
    pub(super) fn add(&mut self, game: &Game, manner: &Manner) {
        let possible = game.possible();
        if !game.is_first || possible.is_empty() {
            return;
        }
        let is_firm =
            |side| game.closest(side).is_none_or(|place| game.is_firm(place, &manner.wording));
        if game.secret().is_some() || Side::BOTH.into_iter().all(is_firm) {
            self.common = Some(overlap(self.common.as_ref().unwrap_or(&possible), &possible));
        }
        let when = seconds(game);
        if game.secret().is_none() || self.last_second >= Some(*when.start()) {
            return;
        }
        let choices = manner.range(&game.opening).map_or(UNSTATED_SIZE, |range| size(&range));
        self.odds = if self.wins == 0 { 1 } else { self.odds.saturating_mul(choices) };
        self.wins += 1;
        self.last_second = Some(*when.end());
        if self.wins <= 2 {
            self.transcript.extend(game.start_and_end());
        }
    }

    pub(super) fn has_varied(&self) -> bool {
        self.common.as_ref().is_some_and(RangeInclusive::is_empty)
    }

    pub(super) fn wants_more(&self) -> bool {
        let is_one_number = self.wins > 1 && self.odds == 1;
        self.wins > 0 && !self.has_varied() && !is_one_number
    }

    pub(super) fn finding(&self) -> Finding {
        match &self.common {
            _ if self.has_varied() => {
                Finding::pass("Its number differs from one launch to another.")
            }
            Some(common) if self.wins >= SECONDS && self.odds >= ODDS => Finding::fail(
                format!(
                    "Your number was {} at every launch, in {} different seconds.",
                    common.start(),
                    self.wins
                ),
                "The generator is never seeded (srand in C, Randomize in Pascal), or the seed or the number is fixed.",
                self.transcript.clone(),
            ),
            _ => Finding::unsure("Too few games were won to tell. A larger --budget gives more."),
        }
    }
}
