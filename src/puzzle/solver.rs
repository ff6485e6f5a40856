//! Solves and rates one puzzle after another under the same rules.

use super::definition::Puzzle;
use super::error::PuzzleError;
use super::limits::search_budget;
use super::rating::Rating;
use super::rules::Rules;
use super::search::{Finding, SmallSearch, Wanted, may_make};
use crate::work::Work;

pub(crate) struct Solver {
    pub(crate) rules: Rules,
    small: Option<SmallSearch>,
}

impl Solver {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { small: SmallSearch::under(&rules), rules }
    }

    /// A bit for each of `LANES` hands, laid end to end, which is clear only if the hand has no
    /// solution. Where most have none, it saves solving them.
    pub(super) fn may_solve(&self, hands: &[i64], target: i64) -> u32 {
        if self.rules.is_plain() { may_make(hands, target, self.rules.use_all) } else { u32::MAX }
    }

    /// The simplest solution, or `all`, with the rating. The work is added to `steps`.
    pub(crate) fn solve(
        &self,
        numbers: &[i64],
        target: i64,
        all: bool,
        work: Work,
        steps: &mut u64,
    ) -> Result<(Finding, Option<Rating>), PuzzleError> {
        let small = self.small.as_ref().filter(|_| !all);
        if let Some(Ok(solved)) = small.map(|small| small.solve(numbers, target, steps)) {
            let (solution, ease) = solved.unzip();
            let finding = Finding { solutions: Vec::from_iter(solution), ..Finding::new(target) };
            return Ok((finding, ease.map(|ease| Rating::new(ease, numbers.len(), &self.rules))));
        }
        let (puzzle, budget) = (Puzzle::new(numbers, self.rules.clone())?, search_budget(work));
        let wanted = Wanted { all, nearest: false };
        let finding = puzzle.search(target..=target, wanted, &budget)?.swap_remove(0);
        *steps += budget.spent();
        let ratings = match finding.solutions.is_empty() {
            true => Vec::new(),
            false => puzzle.affordable_ratings(target..=target, work, steps)?,
        };
        Ok((finding, ratings.first().copied().flatten()))
    }
}
