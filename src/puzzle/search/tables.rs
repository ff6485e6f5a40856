//! Which values each part can make, and at what least cost. No expressions are stored.
//!
//! The search meets in the middle. From below, small parts get complete tables. From above, a goal
//! is taken back through each last operation: every value of the smaller side asks the larger side
//! for just one value. Whichever end is cheaper moves next, until the two meet.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use foldhash::HashMap;
use rayon::prelude::*;

use super::arithmetic::Arithmetic;
use super::backward::Questions;
use super::cost::Costs;
use super::number::Number;
use super::plan::{PartId, Plan};
use crate::puzzle::Puzzle;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator;
use crate::puzzle::limits::{Budget, MAX_VALUES, within};
use crate::puzzle::rules::{Rules, Steps, Supply};

/// Less work than this is done sooner on one thread.
const WORTH_SHARING: u64 = 50_000;

pub(super) type Table = HashMap<Number, Costs>;

pub(super) struct Tables<'a> {
    pub(super) plan: &'a Plan,
    pub(super) rules: &'a Rules,
    pub(super) budget: &'a Budget<'a>,
    pub(super) forwards: Arithmetic,
    /// As `forwards`, but it admits the puzzle's own numbers too.
    pub(super) backwards: Arithmetic,
    /// The steps that one operation counts as.
    pub(super) effort: u64,
    /// Whether `0 * x` need only be tried with `x` a plain product, which nothing is simpler than.
    pub(super) products_suffice: bool,
    pub(super) values: Vec<Table>,
    /// Whether a part's table has all its values, rather than those that were asked for.
    pub(super) complete: Vec<bool>,
    /// Every part of up to this many numbers is complete.
    height: usize,
    /// The values in all the tables of a search.
    stored: &'a AtomicU64,
}

impl<'a> Tables<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        plan: &'a Plan,
        steps: Steps,
        only_simplest: bool,
        (budget, stored): (&'a Budget<'a>, &'a AtomicU64),
    ) -> Self {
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
            effort: effort(puzzle, steps),
            products_suffice: only_simplest && free_products,
            values: vec![Table::default(); plan.parts.len()],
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
        if self.height >= size {
            return Ok(());
        }
        within((tops.len() * goals.len()) as u64, MAX_VALUES, "values in a search")?;
        let ask = |&top: &PartId| (top, self.worth_asking(top, goals.iter().cloned().collect()));
        let mut levels: Vec<Vec<Questions>> = vec![tops.iter().map(ask).collect()];
        while let Some(level) = levels.last() {
            let steps = level.iter().map(|asked| self.answer_steps(asked)).sum();
            self.raise_while_cheaper(size, steps)?;
            if self.height >= size {
                break;
            }
            self.budget.reserve(steps)?;
            size -= 1;
            if self.height == size {
                break;
            }
            let next = self.pass_down(&levels, size)?;
            levels.push(next);
        }
        for mut level in levels.into_iter().rev() {
            level.retain(|(part, _)| !self.complete[*part]);
            let steps = level.iter().map(|asked| self.answer_steps(asked)).sum();
            for (part, table) in each(&level, steps, |asked| (asked.0, self.answer(asked))) {
                self.store(table.len())?;
                self.values[part] = table;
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

    fn raise_while_cheaper(&mut self, size: usize, steps: u64) -> Result<(), PuzzleError> {
        while self.height < size && self.build_steps(&self.next_level()) <= steps {
            self.raise_to(self.height + 1)?;
        }
        Ok(())
    }

    fn next_level(&self) -> Vec<PartId> {
        self.plan.parts_of_size(self.height + 1).filter(|&part| !self.complete[part]).collect()
    }

    fn forget_answers(&mut self) {
        for (table, _) in self.values.iter_mut().zip(&self.complete).filter(|(_, done)| !**done) {
            self.stored.fetch_sub(std::mem::take(table).len() as u64, Relaxed);
        }
    }

    pub(super) fn store(&self, values: usize) -> Result<(), PuzzleError> {
        let stored = self.stored.fetch_add(values as u64, Relaxed) + values as u64;
        within(stored, MAX_VALUES, "values in a search")
    }
}

/// How many steps an operation counts as: fractions take longer, and big integers far longer.
fn effort(puzzle: &Puzzle, steps: Steps) -> u64 {
    let bits: u32 = puzzle.numbers.iter().map(|number| number.unsigned_abs().max(1).ilog2()).sum();
    let kind = if steps == Steps::Fractions { 4 } else { 1 };
    kind * match bits {
        _ if puzzle.rules.is_bounded() => 2,
        0..64 => 1,
        64..96 => 4,
        _ => 12,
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
        items.par_iter().map(job).collect()
    }
}
