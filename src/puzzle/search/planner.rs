//! Turns a puzzle into a plan. Every rule about order and supply is settled here, so the search
//! itself knows only parts and splits.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::literals::{Literal, literals};
use super::meter::Meter;
use super::plan::{Part, PartId, Plan, Split};
use super::prices::PLANNING;
use super::stock::{Mask, Stock, indices, rank};
use crate::budget::Budget;
use crate::puzzle::definition::Puzzle;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator;
use crate::puzzle::limits::{MAX_SPLITS, within};
use crate::puzzle::rules::{Order, Rules, Steps, Supply};
use crate::sort;

/// A literal takes about as much memory and time as this many splits.
const SPLITS_PER_LITERAL: u64 = 4;

pub(super) fn plan(puzzle: &Puzzle, budget: &Budget) -> Result<Plan, PuzzleError> {
    let mut planner = Planner::new(puzzle, budget);
    let (numbers, operators) = (planner.numbers.choices(), planner.operators.choices());
    let mut selections = Vec::new();
    for &numbers in &numbers[if puzzle.rules.use_all { numbers.len() - 1 } else { 1 }..] {
        for &operators in &operators {
            selections.extend(planner.part(numbers, operators)?);
        }
    }
    planner.split_meter.flush()?;
    Ok(Plan { parts: planner.parts, selections })
}

/// Whether the terms of every sum and the factors of every product may be put longest first, so
/// that `b + a` need not be tried after `a + b`. A new order must not break a rule, pass the bound
/// or make an intermediate result negative.
pub(super) fn may_swap(Puzzle { numbers, rules }: &Puzzle) -> bool {
    rules.order == Order::Any
        && rules.supply != Supply::InOrder
        && !rules.is_bounded()
        && (rules.steps != Steps::Positive || numbers.iter().all(|&number| number > 0))
}

struct Planner<'a> {
    rules: &'a Rules,
    numbers: Stock<i64>,
    /// Empty where operators may be used freely.
    operators: Stock<Operator>,
    may_swap: bool,
    ids: HashMap<(Mask, Mask), PartId>,
    parts: Vec<Part>,
    /// How large the plan is so far, in splits.
    size: u64,
    split_meter: Meter<'a>,
    literal_meter: Meter<'a>,
}

impl<'a> Planner<'a> {
    fn new(puzzle: &'a Puzzle, budget: &'a Budget<'a>) -> Self {
        let rules = &puzzle.rules;
        let mut numbers = rules.arrange(&puzzle.numbers);
        if rules.order == Order::Any {
            sort::unstable_by_key(&mut numbers, |&number| Reverse(number));
        }
        let rationed = if rules.supply == Supply::Freely { &[][..] } else { &rules.operators };
        Self {
            rules,
            numbers: Stock::new(numbers, rules.order != Order::Any),
            operators: Stock::new(rationed.to_vec(), rules.supply == Supply::InOrder),
            may_swap: may_swap(puzzle),
            ids: HashMap::default(),
            parts: Vec::new(),
            size: 0,
            split_meter: Meter::spending(budget),
            literal_meter: Meter::unpaid(budget),
        }
    }

    /// Whether these numbers have the right count of gaps for these operators.
    fn fits(&self, numbers: Mask, operators: Mask) -> bool {
        let may_be_fewer = self.rules.join || self.rules.supply == Supply::Freely;
        let needed = operators.count_ones() + 1;
        needed == numbers.count_ones() || may_be_fewer && needed < numbers.count_ones()
    }

    fn part(&mut self, numbers: Mask, operators: Mask) -> Result<Option<PartId>, PuzzleError> {
        if !self.fits(numbers, operators) {
            return Ok(None);
        }
        if let Some(&id) = self.ids.get(&(numbers, operators)) {
            return Ok(Some(id));
        }
        let splits = self.splits(numbers, operators)?;
        let picked = self.numbers.picked(numbers);
        let literals = if operators == 0 { self.literals(&picked)? } else { Vec::new() };
        self.parts.push(Part::new(picked, literals, splits, &self.parts));
        self.ids.insert((numbers, operators), self.parts.len() - 1);
        Ok(Some(self.parts.len() - 1))
    }

    fn splits(&mut self, numbers: Mask, operators: Mask) -> Result<Vec<Split>, PuzzleError> {
        let last_operations = self.last_operations(operators);
        let mut splits = Vec::new();
        for (left, right) in self.numbers.partitions(numbers) {
            let is_mirrored = self.may_swap && rank(left) > rank(right);
            for &(operator, before, after) in &last_operations {
                if is_mirrored && matches!(operator, Operator::Add | Operator::Multiply) {
                    continue;
                }
                if self.fits(left, before)
                    && self.fits(right, after)
                    && let Some(left) = self.part(left, before)?
                    && let Some(right) = self.part(right, after)?
                {
                    splits.push(Split { operator, left, right });
                    self.split_meter.add(PLANNING)?;
                }
            }
        }
        self.grow(splits.len() as u64).map(|()| splits)
    }

    fn grow(&mut self, splits: u64) -> Result<(), PuzzleError> {
        self.size += splits;
        within(self.size, MAX_SPLITS, "splits, or ways to divide the numbers")
    }

    /// Each operator that may come last, with those that go to its left and its right.
    fn last_operations(&self, operators: Mask) -> Vec<(Operator, Mask, Mask)> {
        if self.rules.supply == Supply::Freely {
            return self.rules.operators.iter().map(|&operator| (operator, 0, 0)).collect();
        }
        let stock = &self.operators;
        let mut operations = Vec::new();
        for (before, index) in (0..).zip(indices(operators)) {
            let others = stock.partitions(operators ^ 1 << index).into_iter();
            let allowed = others.filter(|(left, _)| !stock.ordered || left.count_ones() == before);
            operations.extend(allowed.map(|(left, right)| (stock.items[index], left, right)));
        }
        operations
    }

    fn literals(&mut self, numbers: &[i64]) -> Result<Vec<Literal>, PuzzleError> {
        let mut found = Vec::new();
        for literal in literals(numbers, self.rules) {
            self.grow(SPLITS_PER_LITERAL)?;
            self.literal_meter.add(SPLITS_PER_LITERAL * PLANNING)?;
            found.push(literal);
        }
        Ok(found)
    }
}
