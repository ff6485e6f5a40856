//! Finds the simplest solution of a puzzle, or every distinct one.
//!
//! Solutions are sought in the order of their simplicity: the fewest numbers first, and for each
//! count whole steps before fractions. Within such a stage, `cost` decides.
//!
//! `plan` turns the rules into parts and splits. `tables` finds the values of the parts, by
//! `forward` and `backward`. `rebuild` turns values back into expressions, and `nearest` looks
//! around a target that has none, by `window`.

mod arithmetic;
mod backward;
mod cost;
mod effort;
mod forecast;
mod forward;
mod literals;
mod nearest;
mod number;
mod plan;
mod rebuild;
mod sieve;
mod tables;
mod window;

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicU64;

use foldhash::HashSet;

use super::Puzzle;
use super::error::PuzzleError;
use super::expression::Binding;
use super::limits::{MAX_TARGETS, count_targets};
use super::rules::Steps;
use super::solution::Solution;
use crate::budget::Budget;
use forecast::Forecast;
use number::Number;
use plan::{PartId, Plan};
use rebuild::{Catalogue, too_many_pieces};
use tables::{Tables, each};

/// What to find for each target.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted {
    /// Every distinct solution, rather than the simplest.
    pub(crate) all: bool,
    /// The nearest value, where there is no solution.
    pub(crate) nearest: bool,
}

/// What was found for one target.
#[derive(Debug)]
pub(crate) struct Finding {
    pub(crate) target: i64,
    pub(crate) solutions: Vec<Solution>,
    pub(crate) nearest: Option<(i128, Solution)>,
}

impl Puzzle {
    /// A finding for each of the targets, in order.
    pub(crate) fn search(
        &self,
        targets: RangeInclusive<i64>,
        wanted: Wanted,
        budget: &Budget,
    ) -> Result<Vec<Finding>, PuzzleError> {
        count_targets(&targets, MAX_TARGETS)?;
        let plan = Plan::new(self)?;
        budget.spend(
            plan.parts.iter().map(|part| effort::PLANNING * part.splits.len() as u64).sum(),
        )?;
        let kinds = match self.rules.steps {
            Steps::Fractions => &[Steps::Whole, Steps::Fractions][..],
            _ => std::slice::from_ref(&self.rules.steps),
        };
        let stored = AtomicU64::new(0);
        let job = Job { puzzle: self, plan, targets: targets.clone(), wanted, budget, stored };
        let stages = kinds.iter().map(|&steps| Tables::new(&job, steps)).collect();
        let mut search = Search { plan: &job.plan, stages };

        let goals: Vec<Number> = targets.clone().map(Number::from).collect();
        let solutions = if wanted.all {
            search.distinct(&goals)?
        } else {
            search.simplest(&goals)?.into_iter().map(Vec::from_iter).collect()
        };
        let finding = |(target, solutions)| Finding { target, solutions, nearest: None };
        let mut findings: Vec<Finding> = targets.zip(solutions).map(finding).collect();
        if wanted.nearest {
            search.add_nearest(&mut findings)?;
        }
        Ok(findings)
    }
}

/// What the stages of a search share.
struct Job<'a> {
    puzzle: &'a Puzzle,
    plan: Plan,
    targets: RangeInclusive<i64>,
    wanted: Wanted,
    budget: &'a Budget<'a>,
    /// How many values all the tables hold.
    stored: AtomicU64,
}

struct Search<'a> {
    plan: &'a Plan,
    /// Tables for whole steps, and then for fractions where the rules allow them.
    stages: Vec<Tables<'a>>,
}

impl Search<'_> {
    /// The parts that a solution may use, grouped by size, smallest first.
    fn tops_by_size(&self) -> Vec<Vec<PartId>> {
        let mut tops = self.plan.tops.clone();
        tops.sort_by_key(|&top| self.plan.size(top));
        tops.chunk_by(|&a, &b| self.plan.size(a) == self.plan.size(b)).map(Vec::from).collect()
    }

    fn simplest(&mut self, goals: &[Number]) -> Result<Vec<Option<Solution>>, PuzzleError> {
        let mut solutions = vec![None; goals.len()];
        for tops in self.tops_by_size() {
            for tables in &mut self.stages {
                let open: Vec<usize> =
                    (0..goals.len()).filter(|&i| solutions[i].is_none()).collect();
                if open.is_empty() {
                    return Ok(solutions);
                }
                let asked: Vec<Number> = open.iter().map(|&i| goals[i].clone()).collect();
                tables.prepare(&tops, &asked)?;
                tables.budget.spend((tops.len() * asked.len()) as u64)?;
                let steps = tables.scan_steps(tops[0]).saturating_mul(asked.len() as u64);
                let found = each(&asked, steps, |goal| simplest_of(tables, &tops, goal));
                for (i, solution) in open.into_iter().zip(found) {
                    solutions[i] = solution?;
                }
            }
        }
        Ok(solutions)
    }

    fn distinct(&mut self, goals: &[Number]) -> Result<Vec<Vec<Solution>>, PuzzleError> {
        let mut solutions = vec![Vec::new(); goals.len()];
        let mut seen = HashSet::default();
        let mut catalogue = Catalogue::default();
        let mut forecast = Forecast::default();
        let limit = self.stages[0].budget.limits().search_expressions;
        let levels = self.tops_by_size();
        let choices: Vec<u64> = levels.iter().map(|tops| tops.len() as u64).collect();
        for (level, tops) in levels.iter().enumerate() {
            for tables in &mut self.stages {
                tables.prepare(tops, goals)?;
                tables.budget.spend((tops.len() * goals.len()) as u64)?;
                for (i, goal) in goals.iter().enumerate() {
                    let makers = tops.iter().filter(|&&top| tables.values[top].contains_key(goal));
                    let lists =
                        makers.map(|&top| catalogue.distinct(tables, top, goal, Binding::Sum));
                    let lists = lists.collect::<Result<Vec<_>, _>>()?;
                    let mut members: Vec<_> = lists.iter().flat_map(|list| list.iter()).collect();
                    members.sort_by_key(|member| member.cost);
                    members.retain(|member| seen.insert((i, member.fingerprint)));
                    solutions[i].extend(members.iter().map(|one| Solution(one.expression.clone())));
                }
            }
            if forecast.is_hopeless_after(catalogue.pieces, &choices[level..], limit) {
                return Err(too_many_pieces(limit));
            }
        }
        Ok(solutions)
    }
}

fn simplest_of(
    tables: &Tables,
    tops: &[PartId],
    goal: &Number,
) -> Result<Option<Solution>, PuzzleError> {
    let cost = |&top: &PartId| Some((tables.values[top].get(goal)?.at(Binding::Sum), top));
    let Some((_, top)) = tops.iter().filter_map(cost).min_by_key(|&(cost, _)| cost) else {
        return Ok(None);
    };
    tables.budget.check()?;
    let mut steps = 0;
    let expression = tables.simplest(top, goal, Binding::Sum, &mut steps);
    tables.budget.spend(steps)?;
    Ok(Some(Solution(expression)))
}
