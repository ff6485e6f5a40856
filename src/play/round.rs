//! One dealt puzzle, with what the player has made of it. A hand of 24 or Countdown has one target,
//! and the Digit Factory has one for each digit that can be made.

use std::ops::RangeInclusive;

use crate::document::{RoundEvent, Shown, Slot, SlotState, Standing, Verdict};
use crate::error::Error;
use crate::puzzle::{Answer, Deal, Judgement, Level, Preset, Puzzle, Solution, Table, Tile};
use crate::whole::Whole;

pub(super) struct Round {
    preset: &'static Preset,
    pub(super) puzzle: Puzzle,
    pub(super) table: Table,
    /// The targets that the rules name, with any that cannot be made.
    targets: RangeInclusive<i64>,
    tasks: Vec<Task>,
    level: Option<Level>,
    /// The nearest value that has been made by the rules, even if it was then taken back.
    nearest: Option<i64>,
    /// Whether the player has settled for that value, or had to.
    is_declared: bool,
}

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

/// A target that can be made, or come near.
struct Task {
    target: i64,
    /// What `simplest` makes, which is the target unless that cannot be made.
    value: i128,
    simplest: Solution,
    state: SlotState,
    hints: usize,
}

impl Round {
    pub(super) fn new(preset: &'static Preset, deal: Deal) -> Self {
        let level = preset.deals_hands().then(|| deal.level()).flatten();
        let Deal { puzzle, targets, solved, nearest } = deal;
        let task = |target, value, simplest| Task {
            target,
            value,
            simplest,
            state: SlotState::Open,
            hints: 0,
        };
        let exact = solved.into_iter().map(|(target, how)| task(target, target.into(), how));
        let tasks =
            exact.chain(nearest.map(|(value, how)| task(*targets.start(), value, how))).collect();
        let table = Table::new(&puzzle);
        let mut round = Self {
            preset,
            puzzle,
            table,
            targets,
            tasks,
            level,
            nearest: None,
            is_declared: false,
        };
        // As on television, a tile by itself is a value that may be declared.
        let tiles =
            Vec::from_iter(round.table.tiles().filter_map(|it| round.judge(&it.answer()).ok()));
        tiles.iter().for_each(|judgement| round.note(judgement));
        round
    }

    /// That there is nothing to play for, if that is so.
    pub(super) fn impossible(&self) -> Option<RoundEvent> {
        self.tasks.is_empty().then(|| RoundEvent::Impossible {
            target: Whole(*self.targets.start()),
            numbers: self.numbers(),
            is_bounded: self.puzzle.rules.is_bounded(),
        })
    }

    /// Whether its targets stand on a board, to be made in any order.
    pub(super) fn has_board(&self) -> bool {
        !self.preset.deals_hands()
    }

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

    pub(super) fn judge(&self, answer: &Answer) -> Result<Judgement, Error> {
        Ok(self.puzzle.judge(answer, &self.targets)?)
    }

    pub(super) fn help(&self) -> Vec<RoundEvent> {
        let tiles = (!self.table.is_as_dealt()).then(|| self.tiles(true));
        [self.rules(), self.position()].into_iter().chain(tiles).collect()
    }

    pub(super) fn targets_in(&self, state: SlotState) -> Vec<i64> {
        self.tasks.iter().filter(|task| task.state == state).map(|task| task.target).collect()
    }

    pub(super) fn rules(&self) -> RoundEvent {
        let rules = self.puzzle.reading();
        if !self.has_board() {
            return RoundEvent::Rules { rules, has_points: self.preset.has_near_misses };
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
                level: self.level.map(Level::number),
            };
        }
        let slot = |task: &Task| Slot { target: Whole(task.target), state: task.state };
        RoundEvent::Board { slots: self.tasks.iter().map(slot).collect() }
    }

    pub(super) fn answer(&mut self, answer: &Answer) -> Result<Vec<RoundEvent>, Error> {
        let judgement = self.judge(answer)?;
        if answer.claim.is_none_or(|claim| Some(claim) == judgement.whole()) {
            self.note(&judgement);
        }
        let verdict = Verdict::on(answer, &judgement, &self.puzzle, self.preset);
        let Some(made) = judgement.whole().filter(|_| verdict.valid) else {
            let away = judgement.near_miss(*self.targets.start());
            let away = away.filter(|_| self.preset.has_near_misses).map(Whole);
            return Ok(vec![RoundEvent::Wrong { verdict, away }]);
        };
        let cleared = (self.has_board() && self.table.reset()).then(|| self.tiles(false));
        // A player may pass the bound of the search, and make a target that it could not.
        let Some(place) = self.tasks.iter().position(|task| task.target == made) else {
            return Ok([RoundEvent::NotLeft { target: Whole(made) }]
                .into_iter()
                .chain(cleared)
                .collect());
        };
        let was_done = self.tasks[place].state != SlotState::Open;
        if !was_done {
            self.tasks[place].state = SlotState::Made;
        }
        let next = if self.has_board() { self.position() } else { self.simplest(place) };
        Ok([RoundEvent::Right { verdict, was_done }, next].into_iter().chain(cleared).collect())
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

    pub(super) fn hint(&mut self, targets: &[i64]) -> Vec<RoundEvent> {
        self.for_each_open(targets, |round, place| {
            let task = &mut round.tasks[place];
            let working = task.simplest.working();
            task.hints = working.len().min(task.hints + 1);
            let untold = working.len().saturating_sub(task.hints);
            let steps = working.into_iter().skip(untold).map(Shown).collect();
            RoundEvent::Hint { target: Whole(task.value), steps }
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
        let Task { target, value, simplest, .. } = &self.tasks[place];
        let working = if self.preset.shows_working { simplest.working() } else { Vec::new() };
        let (solution, working) =
            (Shown(simplest.clone()), working.into_iter().map(Shown).collect());
        if *value == i128::from(*target) {
            return RoundEvent::Simplest { target: Whole(*target), solution, working };
        }
        RoundEvent::Nearest { target: Whole(*target), value: Whole(*value), solution, working }
    }

    fn numbers(&self) -> Vec<Whole> {
        self.puzzle.arranged().into_iter().map(Whole).collect()
    }
}
