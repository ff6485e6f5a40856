//! Tells which games are independent draws.
//!
//! A program that seeds from the clock gives the same number for a whole second, so its games may
//! be counted only when their number differs from every other of that second. Any program may
//! repeat itself for a moment, so a game never counts if it may have had the last game's number.
//! Both tests can only undercount.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::game::{Game, overlap};
use super::program::CLOCK_LAG;

#[derive(Default)]
pub(super) struct Seeding {
    /// Launches have shown more numbers than the clock has had seconds.
    pub(super) outruns_clock: bool,
    /// The seconds and the possible numbers of the games that were counted of late.
    recent: Vec<(RangeInclusive<u64>, RangeInclusive<i64>)>,
}

/// The seconds that the clock may have shown when the game's number was chosen.
pub(super) fn seconds(game: &Game) -> RangeInclusive<u64> {
    game.chosen.start().saturating_sub(CLOCK_LAG).as_secs()..=game.chosen.end().as_secs()
}

impl Seeding {
    /// Takes in a batch of games, before any of them is counted.
    pub(super) fn observe(&mut self, games: &[Game]) {
        let launches = games.iter().filter(|game| game.is_first && !game.possible().is_empty());
        let ticks: BTreeSet<u64> = launches.clone().flat_map(seconds).collect();
        let mut possible: Vec<_> = launches.map(Game::possible).collect();
        possible.sort_by_key(|numbers| *numbers.end());
        possible.dedup_by(|later, earlier| later.start() <= earlier.end());
        self.outruns_clock |= possible.len() > ticks.len();
        if let Some(now) = ticks.first() {
            self.recent.retain(|(seconds, _)| seconds.end() + 1 >= *now);
        }
    }

    pub(super) fn is_new_draw(&mut self, game: &Game) -> bool {
        let (when, numbers) = (seconds(game), game.possible());
        let repeats = |(other_when, other_numbers): &(_, _)| {
            let may_share_a_seed = self.outruns_clock || !overlap(&when, other_when).is_empty();
            may_share_a_seed && !overlap(&numbers, other_numbers).is_empty()
        };
        let is_new = !numbers.is_empty() && !self.recent.iter().any(repeats);
        if self.outruns_clock {
            self.recent.clear();
        }
        if is_new || self.outruns_clock {
            self.recent.push((when, numbers));
        }
        is_new
    }
}
