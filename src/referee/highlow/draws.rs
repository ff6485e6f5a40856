//! Tells which games are independent draws.
//!
//! A program that seeds from the clock gives the same secret for a whole second, so its games may
//! be counted only when their secret differs from every other of that second. Any program may
//! repeat itself for a moment, so a game never counts if it may have had the last game's secret.
//! Both tests can only undercount.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::game::{Game, Reading, overlap};
use crate::referee::program::CLOCK_LAG;

/// Launches running that must agree with the one before, in one second, to show a slow seed.
const REPEATS: usize = 5;

/// How fast new launches bring new secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Pace {
    #[default]
    Unknown,
    /// One a second at best.
    Clock,
    Free,
}

impl Pace {
    /// The pace, once one more batch has been seen.
    pub(super) fn after(self, batch: &[Game]) -> Self {
        let launches = batch.iter().filter(|game| game.is_first && is_usable(game));
        let launches: Vec<_> = launches.map(|game| (seconds(game), game.possible())).collect();
        let ticks: BTreeSet<u64> = launches.iter().flat_map(|(when, _)| when.clone()).collect();
        let mut secrets: Vec<_> = launches.iter().map(|(_, numbers)| numbers).collect();
        secrets.sort_by_key(|numbers| *numbers.end());
        secrets.dedup_by(|later, earlier| later.start() <= earlier.end());
        let together =
            launches.windows(2).filter(|pair| !overlap(&pair[0].0, &pair[1].0).is_empty());
        match self {
            _ if secrets.len() > ticks.len() => Self::Free,
            Self::Unknown if together.count() >= REPEATS => Self::Clock,
            _ => self,
        }
    }
}

/// The seconds that the clock may have shown when the game's secret was chosen.
pub(super) fn seconds(game: &Game) -> RangeInclusive<u64> {
    game.chosen.start().saturating_sub(CLOCK_LAG).as_secs()..=game.chosen.end().as_secs()
}

/// Whether the game was played to its end, and tells something of its secret.
pub(super) fn is_usable(game: &Game) -> bool {
    let is_whole = game.turns().last().is_some_and(|last| last.reading != Reading::OutOfTime);
    is_whole && !game.possible().is_empty()
}

/// The independent draws among `games`, of which those from `free_from` on came at a free pace.
pub(super) fn independent(games: &[Game], free_from: usize) -> Vec<&Game> {
    let mut draws = Vec::new();
    let mut recent: Vec<(RangeInclusive<u64>, RangeInclusive<i64>)> = Vec::new();
    for (place, game) in games.iter().enumerate() {
        if !game.is_search || !is_usable(game) {
            continue;
        }
        let (when, numbers, is_free) = (seconds(game), game.possible(), place >= free_from);
        let is_repeat = recent.iter().any(|(other_when, other_numbers)| {
            (is_free || !overlap(&when, other_when).is_empty())
                && !overlap(&numbers, other_numbers).is_empty()
        });
        // Launches side by side end out of order, so a second is remembered for a while.
        recent.retain(|(other, _)| !is_free && other.end() + 60 >= *when.start());
        if is_free || !is_repeat {
            recent.push((when, numbers));
        }
        draws.extend((!is_repeat).then_some(game));
    }
    draws
}
