//! Which values each part can make, and at what least cost. No expressions are stored.
//!
//! The search meets in the middle. From below, small parts get complete tables. From above, a goal
//! is taken back through each last operation: every value of the smaller side asks the larger side
//! for just one value. Whichever end is cheaper moves next, until the two meet.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use foldhash::HashMap;
use rayon::prelude::*;

use super::Job;
use super::arithmetic::Arithmetic;
use super::backward::Questions;
use super::cost::Costs;
use super::effort::Effort;
use super::number::Number;
use super::plan::{PartId, Plan};
use super::sieve::Sieve;
use crate::budget::Budget;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator;
use crate::puzzle::limits::within;
use crate::puzzle::rules::{Rules, Steps, Supply};

/// Less work than this is done sooner on one thread.
const WORTH_SHARING: u64 = 200_000;

pub(super) type Table = HashMap<Number, Costs>;

pub(super) struct Tables<'a> {
    pub(super) plan: &'a Plan,
    pub(super) rules: &'a Rules,
    pub(super) budget: &'a Budget<'a>,
    pub(super) forwards: Arithmetic,
    /// As `forwards`, but it admits the puzzle's own numbers too.
    pub(super) backwards: Arithmetic,
    pub(super) effort: Effort,
    /// Whether `0 * x` need only be tried with `x` a plain product, which nothing is simpler than.
    pub(super) products_suffice: bool,
    pub(super) values: Vec<Table>,
    /// Each is made when its table is first asked for a value.
    sieves: Vec<OnceLock<Sieve>>,
    /// Whether a part's table has all its values, rather than those that were asked for.
    pub(super) complete: Vec<bool>,
    /// Every part of up to this many numbers is complete.
    height: usize,
    stored: &'a AtomicU64,
}

impl<'a> Tables<'a> {
    pub(super) fn new(job: &'a Job<'a>, steps: Steps) -> Self {
        let Job { puzzle, plan, budget, stored, .. } = job;
        let rules = &puzzle.rules;
        let forwards = Arithmetic { steps, bounded: rules.is_bounded() };
        let all_positive = puzzle.numbers.iter().all(|&number| number > 0);
        let operands = if steps == Steps::Positive && !all_positive { Steps::Whole } else { steps };
        let free_products = rules.supply == Supply::Freely
            && rules.operators.contains(&Operator::Multiply)
            && !(rules.join || rules.point || rules.is_bounded());
        Self {
            plan,
            rules,
            budget,
            forwards,
            backwards: Arithmetic { steps: operands, ..forwards },
            effort: Effort::new(puzzle, &job.targets, steps),
            products_suffice: !job.wanted.all && free_products,
            values: vec![Table::default(); plan.parts.len()],
            sieves: plan.parts.iter().map(|_| OnceLock::new()).collect(),
            complete: vec![false; plan.parts.len()],
            height: 0,
            stored,
        }
    }

    /// Fills in the tables that tell how `tops`, which are all of one size, make `goals`.
    pub(super) fn prepare(&mut self, tops: &[PartId], goals: &[Number]) -> Result<(), PuzzleError> {
        let Some(mut size) = tops.first().map(|&top| self.plan.size(top)) else { return Ok(()) };
        self.forget_answers();
        self.raise_to((size / 2).max(1))?;
        let scans: u64 = tops.iter().map(|&top| self.scan_steps(top)).sum();
        self.raise_while_cheaper(size, scans.saturating_mul(goals.len() as u64))?;
        if self.is_complete_up_to(size) {
            return Ok(());
        }
        within(
            (tops.len() * goals.len()) as u64,
            self.budget.limits().search_values,
            "values in a search",
        )?;
        let ask = |&top: &PartId| (top, self.worth_asking(top, goals.iter().cloned().collect()));
        let mut levels: Vec<Vec<Questions>> = vec![tops.iter().map(ask).collect()];
        while let Some(level) = levels.last() {
            let steps = level.iter().map(|asked| self.answer_steps(asked)).sum();
            self.raise_while_cheaper(size, steps)?;
            if self.is_complete_up_to(size) {
                break;
            }
            self.budget.reserve(steps)?;
            size -= 1;
            if self.is_complete_up_to(size) {
                break;
            }
            let next = self.pass_down(&levels, size)?;
            levels.push(next);
        }
        for mut level in levels.into_iter().rev() {
            level.retain(|(part, _)| !self.complete[*part]);
            let steps = level.iter().map(|asked| self.answer_steps(asked)).sum();
            for (part, table) in each(&level, steps, |asked| (asked.0, self.answer(asked))) {
                let table = table?;
                self.store(table.len())?;
                self.replace(part, table);
            }
        }
        Ok(())
    }

    /// Completes the tables of all parts of up to `size` numbers.
    pub(super) fn raise_to(&mut self, size: usize) -> Result<(), PuzzleError> {
        while self.height < size {
            self.build(&self.next_level())?;
            self.height += 1;
        }
        Ok(())
    }

    /// Whether the numbers and all that is made of them are positive whole numbers.
    pub(super) fn are_all_positive(&self) -> bool {
        self.backwards.steps == Steps::Positive
    }

    pub(super) fn is_complete_up_to(&self, size: usize) -> bool {
        self.height >= size
    }

    /// Completes parts of up to `size` numbers, for as long as the next size takes at most `steps`.
    pub(super) fn raise_while_cheaper(
        &mut self,
        size: usize,
        steps: u64,
    ) -> Result<(), PuzzleError> {
        while self.height < size && self.build_steps(&self.next_level()) <= steps {
            self.raise_to(self.height + 1)?;
        }
        Ok(())
    }

    fn next_level(&self) -> Vec<PartId> {
        self.plan.parts_of_size(self.height + 1).filter(|&part| !self.complete[part]).collect()
    }

    fn forget_answers(&mut self) {
        for part in 0..self.values.len() {
            if !self.complete[part] {
                self.replace(part, Table::default());
            }
        }
    }

    /// Gives a part a new table, whose values `store` has counted.
    pub(super) fn replace(&mut self, part: PartId, table: Table) {
        let old = std::mem::replace(&mut self.values[part], table);
        self.stored.fetch_sub(old.len() as u64, Relaxed);
        self.sieves[part].take();
    }

    #[inline]
    pub(super) fn sieve(&self, part: PartId) -> &Sieve {
        self.sieves[part].get_or_init(|| Sieve::new(self.values[part].keys()))
    }

    pub(super) fn store(&self, values: usize) -> Result<(), PuzzleError> {
        let stored = self.stored.fetch_add(values as u64, Relaxed) + values as u64;
        within(stored, self.budget.limits().search_values, "values in a search")
    }
}

/// Does `job` for each item, on all threads if the `steps` are worth sharing.
pub(super) fn each<T: Sync, R: Send>(
    items: &[T],
    steps: u64,
    job: impl Fn(&T) -> R + Send + Sync,
) -> Vec<R> {
    if steps < WORTH_SHARING {
        items.iter().map(job).collect()
    } else {
        crate::threads::prepare();
        items.par_iter().map(job).collect()
    }
}
