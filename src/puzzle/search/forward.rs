//! The search from below: all the values of a part, from all the values of its splits.

use super::cost::Costs;
use super::literals::Literal;
use super::number::Number;
use super::plan::{PartId, Split};
use super::tables::{Table, Tables, each};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::rules::Steps;

/// A growing table is counted against the limit each time that it gains this many values.
const COUNTED_AT_ONCE: usize = 10_000;

impl Tables<'_> {
    /// Completes the tables of `parts`, whose splits must be complete already.
    pub(super) fn build(&mut self, parts: &[PartId]) -> Result<(), PuzzleError> {
        let steps = self.build_steps(parts);
        self.budget.reserve(steps)?;
        let tables = each(parts, steps, |&part| self.all_values(part));
        for (&part, table) in parts.iter().zip(tables) {
            self.replace(part, table?);
            self.complete[part] = true;
        }
        Ok(())
    }

    /// Completes one table ahead of the others of its size.
    pub(super) fn build_early(&mut self, part: PartId) -> Result<(), PuzzleError> {
        if self.complete[part] {
            return Ok(());
        }
        for split in &self.plan.parts[part].splits {
            self.build_early(split.left)?;
            self.build_early(split.right)?;
        }
        self.build(&[part])
    }

    pub(super) fn build_steps(&self, parts: &[PartId]) -> u64 {
        let splits = parts.iter().flat_map(|&part| &self.plan.parts[part].splits);
        splits.map(|split| self.split_steps(split)).fold(0, u64::saturating_add)
    }

    fn split_steps(&self, split: &Split) -> u64 {
        let count = |part: PartId| self.values[part].len() as u64;
        count(split.left) * count(split.right) * self.effort.operation
    }

    fn all_values(&self, part: PartId) -> Result<Table, PuzzleError> {
        let mut table = Table::default();
        for (value, literal) in self.literals(part) {
            offer(&mut table, value.clone(), Costs::of_literal(literal));
        }
        let mut counted = 0;
        for split in &self.plan.parts[part].splits {
            let (operator, places) = (split.operator, split.operator.places());
            for (left, left_costs) in &self.values[split.left] {
                for (right, right_costs) in &self.values[split.right] {
                    if let Some(value) = self.forwards.apply(operator, left, right) {
                        let (left, right) = (left_costs.at(places.0), right_costs.at(places.1));
                        let costs = Costs::of_binary(operator, left, right, &value);
                        offer(&mut table, value, costs);
                    }
                }
                if table.len() - counted > COUNTED_AT_ONCE {
                    self.store(table.len() - std::mem::replace(&mut counted, table.len()))?;
                }
            }
            self.budget.finish(self.split_steps(split))?;
        }
        self.apply_functions(&mut table);
        self.store(table.len() - counted).map(|()| table)
    }

    /// The literals of a part, without the decimals that whole steps forbid.
    pub(super) fn literals(&self, part: PartId) -> impl Iterator<Item = &Literal> {
        let fractions = self.forwards.steps == Steps::Fractions;
        let literals = self.plan.parts[part].literals.iter();
        literals.filter(move |(value, _)| fractions || value.whole().is_some())
    }

    /// Adds the roots and factorials of a table's values, and of those in turn.
    pub(super) fn apply_functions(&self, table: &mut Table) {
        let functions = &self.rules.functions;
        let has_result =
            |value: &&Number| functions.iter().any(|&f| self.forwards.call(f, value).is_some());
        let mut waiting: Vec<Number> = table.keys().filter(has_result).cloned().collect();
        while let Some(operand) = waiting.pop() {
            for &function in functions {
                let Some(result) = self.forwards.call(function, &operand) else { continue };
                let costs = Costs::of_call(function, table[&operand].at(function.place()));
                offer(table, result.clone(), costs);
                waiting.push(result);
            }
        }
    }
}

#[inline]
pub(super) fn offer(table: &mut Table, value: Number, costs: Costs) {
    table.entry(value).and_modify(|best| *best = best.least(costs)).or_insert(costs);
}
