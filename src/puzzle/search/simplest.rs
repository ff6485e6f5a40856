//! The simplest solution for each goal.

use std::sync::Arc;

use super::derivations::{Derivation, derivations};
use super::meet::fill_tables;
use super::operands::part_scan_steps;
use super::parallel;
use super::plan::PartId;
use super::prices::{LOOKUP, pairs};
use super::tables::Tables;
use super::value::Value;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::{Binding, Expression};
use crate::puzzle::solution::Solution;

/// Tries each size of selection, and each stage within it, on the goals that are still unsolved.
pub(super) fn solutions(
    stages: &mut [Tables],
    goals: &[Value],
) -> Result<Vec<Option<Solution>>, PuzzleError> {
    let mut solutions = vec![None; goals.len()];
    for selections in stages[0].plan.selections_by_size() {
        for tables in &mut *stages {
            let open: Vec<usize> = (0..goals.len()).filter(|&i| solutions[i].is_none()).collect();
            if open.is_empty() {
                return Ok(solutions);
            }
            let asked: Vec<Value> = open.iter().map(|&i| goals[i].clone()).collect();
            for (i, solution) in open.into_iter().zip(in_stage(tables, &selections, &asked)?) {
                solutions[i] = solution;
            }
        }
    }
    Ok(solutions)
}

fn in_stage(
    tables: &mut Tables,
    selections: &[PartId],
    goals: &[Value],
) -> Result<Vec<Option<Solution>>, PuzzleError> {
    fill_tables(tables, selections, goals)?;
    let (tables, budget) = (&*tables, tables.budget);
    budget.foresee(LOOKUP * pairs(selections.len(), goals.len()))?;
    let scans = part_scan_steps(tables, selections[0]).saturating_mul(goals.len() as u64);
    parallel::map(goals, scans, budget, |goal| {
        let mut steps = LOOKUP * selections.len() as u64;
        let best = simplest_selection(tables, selections, goal);
        let expression = best.map(|part| rebuild(tables, part, goal, Binding::Sum, &mut steps));
        budget.spend(steps)?;
        Ok(expression.map(Solution))
    })
}

fn simplest_selection(tables: &Tables, selections: &[PartId], goal: &Value) -> Option<PartId> {
    let rate = |&part: &PartId| Some((tables.values[part].get(goal)?.at(Binding::Sum), part));
    selections.iter().filter_map(rate).min_by_key(|&(least, _)| least).map(|(_, part)| part)
}

/// The simplest expression for a value in the part's table, to stand in `place`.
fn rebuild(
    tables: &Tables,
    part: PartId,
    goal: &Value,
    place: Binding,
    steps: &mut u64,
) -> Arc<Expression> {
    let (least, mut scanned) = (tables.values[part][goal].at(place), 0);
    let best = derivations(tables, part, goal, &mut scanned).find(|(_, of)| of.at(place) == least);
    let expression = match best.expect("each entry in a table has a derivation").0 {
        Derivation::Literal(literal) => literal.clone(),
        Derivation::Call(function, operand) => {
            let operand = rebuild(tables, part, &operand, function.place(), steps);
            Expression::Call(function, operand).into()
        }
        Derivation::Binary(split, left, right) => {
            let places = split.operator.places();
            let left = rebuild(tables, split.left, &left, places.0, steps);
            let right = rebuild(tables, split.right, &right, places.1, steps);
            Expression::Binary(split.operator, left, right).into()
        }
    };
    *steps += scanned;
    expression
}
