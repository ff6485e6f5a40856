//! A search from start to end.

use std::ops::RangeInclusive;

use super::context::Context;
use super::finding::{Finding, Wanted};
use super::tables::Tables;
use super::value::Value;
use super::{distinct, nearest, planner, simplest};
use crate::budget::Budget;
use crate::puzzle::definition::Puzzle;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::limits::{MAX_TARGETS, count_targets};
use crate::puzzle::rules::Steps;

impl Puzzle {
    /// A finding for each of the targets, in order.
    pub(crate) fn search(
        &self,
        targets: RangeInclusive<i64>,
        wanted: Wanted,
        budget: &Budget,
    ) -> Result<Vec<Finding>, PuzzleError> {
        count_targets(&targets, MAX_TARGETS)?;
        let plan = planner::plan(self, budget)?;
        let context = Context::new(self, plan, targets.clone(), wanted, budget);
        let stages = match self.rules.steps {
            Steps::Fractions => &[Steps::Whole, Steps::Fractions][..],
            _ => std::slice::from_ref(&self.rules.steps),
        };
        let mut stages: Vec<_> = stages.iter().map(|&steps| Tables::new(&context, steps)).collect();

        let goals: Vec<Value> = targets.clone().map(Value::from).collect();
        let solutions = if wanted.all {
            distinct::solutions(&mut stages, &goals)?
        } else {
            simplest::solutions(&mut stages, &goals)?.into_iter().map(Vec::from_iter).collect()
        };
        let finding = |(target, solutions)| Finding { target, solutions, nearest: None };
        let mut findings: Vec<Finding> = targets.zip(solutions).map(finding).collect();
        if wanted.nearest {
            nearest::fill_gaps(&mut stages, &mut findings)?;
        }
        Ok(findings)
    }
}
