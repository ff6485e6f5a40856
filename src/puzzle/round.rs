//! One round of a puzzle game, as a state machine from a move to a reply. A round of 24 or
//! Countdown has one target, and the Digit Factory has one for each digit that can be made.

use std::ops::RangeInclusive;

use super::Puzzle;
use super::check::Judgement;
use super::error::PuzzleError;
use super::evaluate::Step;
use super::parse::Answer;
use super::solution::Solution;

#[derive(Debug)]
pub(crate) struct Round {
    pub(crate) puzzle: Puzzle,
    /// The targets that the rules name, with any that cannot be made.
    pub(crate) targets: RangeInclusive<i64>,
    pub(crate) tasks: Vec<Task>,
}

/// A target that can be made.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub(crate) target: i64,
    pub(crate) simplest: Solution,
    pub(crate) state: TaskState,
    hints: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaskState {
    Open,
    Made,
    GivenUp,
}

pub(crate) enum Move {
    Answer(Answer),
    /// About one target, or else the first that is open.
    Hint(Option<i64>),
    /// On one target, or else on all that are open.
    GiveUp(Option<i64>),
    /// Gives up on the first target that is open.
    Skip,
}

pub(crate) enum Reply {
    /// A right answer, and the task as it stood before.
    Right(Task),
    Wrong(Judgement),
    /// The end of the simplest solution's working: one step more with each hint.
    Hint {
        target: i64,
        steps: Vec<Step>,
    },
    Revealed(Vec<Task>),
    /// The player named a target that is not, or no longer, to be made.
    NotOpen(i64),
}

impl Task {
    pub(super) fn new(target: i64, simplest: Solution) -> Self {
        Self { target, simplest, state: TaskState::Open, hints: 0 }
    }
}

impl Round {
    pub(crate) fn count(&self, state: TaskState) -> usize {
        self.tasks.iter().filter(|task| task.state == state).count()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.count(TaskState::Open) == 0
    }

    pub(crate) fn play(&mut self, played: &Move) -> Result<Reply, PuzzleError> {
        Ok(match *played {
            Move::Answer(ref answer) => self.answer(self.puzzle.judge(answer, &self.targets)?),
            Move::Hint(Some(target)) | Move::GiveUp(Some(target))
                if self.open(Some(target)).next().is_none() =>
            {
                Reply::NotOpen(target)
            }
            Move::Hint(target) => self.open(target).next().map_or(Reply::Revealed(vec![]), hint),
            Move::GiveUp(target) => Reply::Revealed(self.open(target).map(give_up).collect()),
            Move::Skip => Reply::Revealed(self.open(None).take(1).map(give_up).collect()),
        })
    }

    fn open(&mut self, target: Option<i64>) -> impl Iterator<Item = &mut Task> {
        let tasks = self.tasks.iter_mut().filter(|task| task.state == TaskState::Open);
        tasks.filter(move |task| target.is_none_or(|target| target == task.target))
    }

    fn answer(&mut self, judgement: Judgement) -> Reply {
        let made = judgement.whole().filter(|_| judgement.is_valid());
        let Some(task) = self.tasks.iter_mut().find(|task| Some(task.target) == made) else {
            // A player may pass the bound of the search, and make a target that it could not.
            return made.map_or(Reply::Wrong(judgement), Reply::NotOpen);
        };
        let before = task.clone();
        if task.state == TaskState::Open {
            task.state = TaskState::Made;
        }
        Reply::Right(before)
    }
}

fn hint(task: &mut Task) -> Reply {
    task.hints += 1;
    let mut steps = task.simplest.working();
    steps.drain(..steps.len().saturating_sub(task.hints));
    Reply::Hint { target: task.target, steps }
}

fn give_up(task: &mut Task) -> Task {
    task.state = TaskState::GivenUp;
    task.clone()
}
