//! What a round is worth: the targets that were made, or in Countdown how near the player came.

use super::round::Round;
use crate::document::{RoundEvent, SlotState, Standing};
use crate::error::Error;
use crate::puzzle::{Judgement, Tile};

/// How a round went.
pub(super) struct Outcome {
    pub(super) made: u64,
    pub(super) tried: u64,
    pub(super) hints: usize,
    /// `None` in a puzzle that has no points.
    pub(super) points: Option<u64>,
    /// What was scored.
    pub(super) standing: Option<Standing>,
}

impl Round {
    pub(super) fn outcome(&self) -> Outcome {
        let made = self.targets_in(SlotState::Made).len() as u64;
        let standing = self.standing().filter(|_| made > 0 || self.is_declared);
        Outcome {
            made,
            tried: self.tasks.len() as u64,
            hints: self.tasks.iter().map(|task| task.hints).sum(),
            points: self.preset.has_near_misses.then(|| standing.map_or(0, |it| it.points)),
            standing,
        }
    }

    pub(super) fn standing(&self) -> Option<Standing> {
        self.nearest.map(|value| Standing::new(value, *self.targets.start()))
    }

    pub(super) fn would_score(&self, tile: &Tile) -> bool {
        let value = self.judge(&tile.answer()).ok().and_then(|it| self.scoring_value(&it));
        value.is_some_and(|value| Standing::new(value, *self.targets.start()).points > 0)
    }

    /// Keeps the value of an answer, if it is the nearest yet.
    pub(super) fn note(&mut self, judgement: &Judgement) {
        let values = self.nearest.into_iter().chain(self.scoring_value(judgement));
        self.nearest = values.min_by_key(|value| value.abs_diff(*self.targets.start()));
    }

    fn scoring_value(&self, judgement: &Judgement) -> Option<i64> {
        judgement.whole().filter(|_| self.preset.has_near_misses && judgement.obeys_the_rules())
    }

    /// Ends the round with the nearest value that was made.
    pub(super) fn declare(&mut self) -> Result<Vec<RoundEvent>, Error> {
        if !self.preset.has_near_misses {
            let why = "only an exact answer counts in this puzzle. To see one, give up";
            return Err(Error::input(why));
        }
        Ok(self.settle())
    }

    pub(super) fn run_out_of_time(&mut self) -> Vec<RoundEvent> {
        [RoundEvent::OutOfTime].into_iter().chain(self.settle()).collect()
    }

    fn settle(&mut self) -> Vec<RoundEvent> {
        self.is_declared = true;
        let events = self.give_up(&self.targets_in(SlotState::Open));
        // The target may be a tile of a player's own hand.
        if self.nearest == Some(self.tasks[0].target) {
            self.tasks[0].state = SlotState::Made;
        }
        events
    }
}
