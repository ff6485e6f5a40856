//! One dealt puzzle, with what the player has made of it. A hand of 24 or Countdown has one target,
//! and the Digit Factory has one for each digit that can be made.

use std::ops::RangeInclusive;

use crate::document::{RoundEvent, Shown, Slot, SlotState, Verdict};
use crate::error::Error;
use crate::puzzle::{Answer, Deal, Preset, Puzzle, Solution};
use crate::whole::Whole;

pub(super) struct Round {
    preset: &'static Preset,
    puzzle: Puzzle,
    /// The targets that the rules name, with any that cannot be made.
    targets: RangeInclusive<i64>,
    tasks: Vec<Task>,
}

/// A target that can be made.
struct Task {
    target: i64,
    simplest: Solution,
    state: SlotState,
    hints: usize,
}

impl Round {
    pub(super) fn new(preset: &'static Preset, Deal { puzzle, targets, solved }: Deal) -> Self {
        let task = |(target, simplest)| Task { target, simplest, state: SlotState::Open, hints: 0 };
        Self { preset, puzzle, targets, tasks: solved.into_iter().map(task).collect() }
    }

    /// Whether its targets stand on a board, to be made in any order.
    pub(super) fn has_board(&self) -> bool {
        !self.preset.deals_hands()
    }

    pub(super) fn size(&self) -> u64 {
        self.tasks.len() as u64
    }

    pub(super) fn targets_in(&self, state: SlotState) -> Vec<i64> {
        self.tasks.iter().filter(|task| task.state == state).map(|task| task.target).collect()
    }

    pub(super) fn rules(&self) -> RoundEvent {
        let rules = self.puzzle.reading();
        if !self.has_board() {
            return RoundEvent::Rules { rules };
        }
        let is_gap = |target: &i64| self.tasks.iter().all(|task| task.target != *target);
        RoundEvent::RulesForEveryTarget {
            title: self.preset.title,
            numbers: self.numbers(),
            rules,
            first: Whole(*self.targets.start()),
            last: Whole(*self.targets.end()),
            gaps: self.targets.clone().filter(is_gap).map(Whole).collect(),
            is_bounded: self.puzzle.rules.is_bounded(),
        }
    }

    /// What there is to make.
    pub(super) fn position(&self) -> RoundEvent {
        if !self.has_board() {
            return RoundEvent::ToMake {
                target: Whole(self.tasks[0].target),
                numbers: self.numbers(),
            };
        }
        let slot = |task: &Task| Slot { target: Whole(task.target), state: task.state };
        RoundEvent::Board { slots: self.tasks.iter().map(slot).collect() }
    }

    pub(super) fn answer(&mut self, answer: &Answer) -> Result<Vec<RoundEvent>, Error> {
        let judgement = self.puzzle.judge(answer, &self.targets)?;
        let verdict = Verdict::on(answer, &judgement, &self.puzzle, self.preset);
        let Some(made) = judgement.whole().filter(|_| verdict.valid) else {
            let away = judgement.near_miss(*self.targets.start());
            let away = away.filter(|_| self.preset.has_near_misses).map(Whole);
            return Ok(vec![RoundEvent::Wrong { verdict, away }]);
        };
        // A player may pass the bound of the search, and make a target that it could not.
        let Some(place) = self.tasks.iter().position(|task| task.target == made) else {
            return Ok(vec![RoundEvent::NotLeft { target: Whole(made) }]);
        };
        let was_done = self.tasks[place].state != SlotState::Open;
        if !was_done {
            self.tasks[place].state = SlotState::Made;
        }
        let next = if self.has_board() { self.position() } else { self.simplest(place) };
        Ok(vec![RoundEvent::Right { verdict, was_done }, next])
    }

    pub(super) fn hint(&mut self, targets: &[i64]) -> Vec<RoundEvent> {
        self.for_each_open(targets, |round, place| {
            let task = &mut round.tasks[place];
            task.hints += 1;
            let working = task.simplest.working();
            let untold = working.len().saturating_sub(task.hints);
            let steps = working.into_iter().skip(untold).map(Shown).collect();
            RoundEvent::Hint { target: Whole(task.target), steps }
        })
    }

    pub(super) fn give_up(&mut self, targets: &[i64]) -> Vec<RoundEvent> {
        let mut has_changed = false;
        let mut events = self.for_each_open(targets, |round, place| {
            (round.tasks[place].state, has_changed) = (SlotState::GivenUp, true);
            round.simplest(place)
        });
        events.extend((has_changed && self.has_board()).then(|| self.position()));
        events
    }

    /// What `act` does to the task of each target, or that the target is not open.
    fn for_each_open(
        &mut self,
        targets: &[i64],
        mut act: impl FnMut(&mut Self, usize) -> RoundEvent,
    ) -> Vec<RoundEvent> {
        let event = |&target: &i64| {
            let is_it = |task: &Task| task.target == target && task.state == SlotState::Open;
            match self.tasks.iter().position(is_it) {
                Some(place) => act(self, place),
                None => RoundEvent::NotLeft { target: Whole(target) },
            }
        };
        targets.iter().map(event).collect()
    }

    fn simplest(&self, place: usize) -> RoundEvent {
        let Task { target, simplest, .. } = &self.tasks[place];
        let working = if self.preset.shows_working { simplest.working() } else { Vec::new() };
        RoundEvent::Simplest {
            target: Whole(*target),
            solution: Shown(simplest.clone()),
            working: working.into_iter().map(Shown).collect(),
        }
    }

    fn numbers(&self) -> Vec<Whole> {
        self.puzzle.arranged().into_iter().map(Whole).collect()
    }
}
