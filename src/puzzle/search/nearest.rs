//! The nearest values to targets that cannot be made. A gap between two solved targets has its
//! answer at hand, so only the gaps at the ends of a range need a search.

use std::collections::BTreeMap;

use super::number::Number;
use super::{Finding, Search, window};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::solution::Solution;

/// Values that can be made, with their simplest solutions.
type Made = BTreeMap<i128, Solution>;

impl Search<'_> {
    /// Gives each gap among `findings`, whose targets come in a row, the nearest value.
    pub(super) fn add_nearest(&mut self, findings: &mut [Finding]) -> Result<(), PuzzleError> {
        let solved =
            |found: &Finding| Some((found.target.into(), found.solutions.first()?.clone()));
        let mut made: Made = findings.iter().filter_map(solved).collect();
        let is_gap = |finding: &&Finding| finding.solutions.is_empty();
        let (leading, rest) = findings.split_at(findings.iter().take_while(is_gap).count());
        let trailing = &rest[rest.len() - rest.iter().rev().take_while(is_gap).count()..];

        // Values crowd too thickly around 1 for a window, but nothing positive is below it.
        let starts_below_all = self.stages[0].are_all_positive() && findings[0].target <= 1;
        if starts_below_all && made.is_empty() {
            self.add_solutions(&[1], &mut made)?;
        }
        if !starts_below_all || made.is_empty() {
            self.look_around(leading, &mut made)?;
        }
        self.look_around(trailing, &mut made)?;

        for gap in findings.iter_mut().filter(|finding| finding.solutions.is_empty()) {
            let target = i128::from(gap.target);
            let neighbours =
                made.range(..target).next_back().into_iter().chain(made.range(target..).next());
            let nearest = neighbours.min_by_key(|(value, _)| value.abs_diff(target));
            gap.nearest = nearest.map(|(&value, solution)| (value, solution.clone()));
        }
        Ok(())
    }

    fn look_around(&mut self, gaps: &[Finding], made: &mut Made) -> Result<(), PuzzleError> {
        if gaps.is_empty() {
            return Ok(());
        }
        let targets: Vec<i64> = gaps.iter().map(|gap| gap.target).collect();
        let last_stage = self.stages.last_mut().expect("a search has a stage");
        let mut values = window::nearest(last_stage, &targets)?;
        values.dedup();
        values.retain(|value| !made.contains_key(value));
        self.add_solutions(&values, made)
    }

    fn add_solutions(&mut self, values: &[i128], made: &mut Made) -> Result<(), PuzzleError> {
        let goals: Vec<Number> = values.iter().map(|&value| Number::ratio(value, 1)).collect();
        let solutions = values.iter().zip(self.simplest(&goals)?);
        made.extend(solutions.filter_map(|(&value, solution)| Some((value, solution?))));
        Ok(())
    }
}
