//! A puzzle that has been set to play, with its solutions.

use std::ops::RangeInclusive;

use super::definition::Puzzle;
use super::error::PuzzleError;
use super::expression::Expression;
use super::rating::{Level, Rating};
use super::search::Wanted;
use super::solution::Solution;
use crate::budget::Budget;
use crate::work::Work;

#[derive(Debug)]
pub(crate) struct Deal {
    pub(crate) puzzle: Puzzle,
    /// The targets that the rules name, with any that cannot be made.
    pub(crate) targets: RangeInclusive<i64>,
    /// Each target that can be made, with its simplest solution.
    pub(crate) solved: Vec<(i64, Solution)>,
    /// The nearest value, where a player's own hand cannot make its target.
    pub(crate) nearest: Option<(i128, Solution)>,
}

impl Deal {
    /// The targets that cannot be made.
    pub(crate) fn gaps(&self) -> Vec<i64> {
        let is_gap = |target: &i64| self.solved.iter().all(|(solved, _)| solved != target);
        self.targets.clone().filter(is_gap).collect()
    }

    /// That of its first target. A game goes on without one that would take long to find.
    pub(crate) fn level(&self) -> Option<Level> {
        let target = self.solved.first()?.0;
        let ratings = self.puzzle.affordable_ratings(target..=target, Work::default(), &mut 0);
        ratings.ok()?.pop()?.map(Rating::level)
    }
}

/// It does not, where the target is simply one of the numbers.
pub(super) fn needs_a_step(solution: &Solution) -> bool {
    !matches!(*solution.0, Expression::Literal(_))
}

pub(super) fn solve(
    puzzle: Puzzle,
    targets: RangeInclusive<i64>,
    budget: &Budget,
) -> Result<Deal, PuzzleError> {
    let findings = puzzle.search(targets.clone(), Wanted::default(), budget)?.into_iter();
    let solved = findings.filter_map(|mut found| Some((found.target, found.solutions.pop()?)));
    Ok(Deal { puzzle, targets, solved: solved.collect(), nearest: None })
}
