//! The coach, who follows a game of High/Low from either side.

use std::ops::RangeInclusive;

use crate::document::{BestPlayReport, GuessEvent};
use crate::guess::{Guesser, HighLow};
use crate::whole::Whole;

pub(super) struct Coach {
    range: RangeInclusive<i64>,
    possible: RangeInclusive<i64>,
    wasted: u64,
}

impl Coach {
    pub(super) fn new(range: RangeInclusive<i64>) -> Self {
        Self { possible: range.clone(), range, wasted: 0 }
    }

    /// Shows what is `possible` now.
    pub(super) fn after_a_miss(&mut self, possible: RangeInclusive<i64>) -> Vec<GuessEvent> {
        let is_wasted = possible == self.possible;
        self.wasted += u64::from(is_wasted);
        let ends = [self.range.start(), self.range.end(), possible.start(), possible.end()];
        let [min, max, first, last] = ends.map(|&end| Whole(end));
        self.possible = possible;
        let warning = is_wasted.then_some(GuessEvent::GuessWasted);
        warning.into_iter().chain([GuessEvent::StillPossible { min, max, first, last }]).collect()
    }

    /// Compares a finished game with best play.
    pub(super) fn review(&self, game: &HighLow) -> GuessEvent {
        let path = Guesser::new(self.range.clone()).guesses_for(game.secret());
        GuessEvent::Review {
            best: BestPlayReport::over(self.range.clone()),
            path: path.into_iter().map(Whole).collect(),
            guesses: game.guesses(),
            wasted: self.wasted,
        }
    }
}
