//! The shape of a search. A part is some of the numbers, with the operators that they must use up,
//! and a split is a last operation that joins two smaller parts. Every rule about order and supply
//! is settled here, so the search itself knows only parts and splits.

use std::cmp::Reverse;
use std::hash::Hash;

use foldhash::HashMap;

use super::literals::{Literal, literals};
use crate::puzzle::Puzzle;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator;
use crate::puzzle::limits::{MAX_SPLITS, within};
use crate::puzzle::rules::{Order, Rules, Steps, Supply};

/// A literal takes about as much memory as this many splits.
const SPLITS_PER_LITERAL: usize = 4;

/// A place in `Plan::parts`.
pub(super) type PartId = usize;

/// Some entries of a list, a bit for each.
type Mask = u16;

pub(super) struct Plan {
    pub(super) parts: Vec<Part>,
    /// The parts that a whole solution may use.
    pub(super) tops: Vec<PartId>,
}

pub(super) struct Part {
    pub(super) numbers: Vec<i64>,
    /// The ways to write all its numbers as one.
    pub(super) literals: Vec<Literal>,
    /// In the order that breaks ties: the longest left side first, then the largest numbers.
    pub(super) splits: Vec<Split>,
    /// No value that `+ - * /` make of it by whole steps is larger in size.
    pub(super) ceiling: u128,
    /// No value that `+ - * /` make of it by any steps has a larger `Number::weight`.
    pub(super) weight: u128,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Split {
    pub(super) operator: Operator,
    pub(super) left: PartId,
    pub(super) right: PartId,
}

impl Part {
    fn new(numbers: Vec<i64>, literals: Vec<Literal>, splits: Vec<Split>, parts: &[Self]) -> Self {
        let (mut ceiling, mut weight) = (0, 0);
        for (value, _) in &literals {
            ceiling = value.wide().map_or(0, i128::unsigned_abs).max(ceiling);
            weight = value.weight().max(weight);
        }
        for split in &splits {
            let (left, right) = (&parts[split.left], &parts[split.right]);
            ceiling = left.ceiling.saturating_add(right.ceiling).max(ceiling);
            ceiling = left.ceiling.saturating_mul(right.ceiling).max(ceiling);
            weight = left.weight.saturating_mul(right.weight).max(weight);
        }
        Self { numbers, literals, splits, ceiling, weight }
    }
}

impl Plan {
    pub(super) fn new(puzzle: &Puzzle) -> Result<Self, PuzzleError> {
        let rules = &puzzle.rules;
        let mut numbers = rules.arrange(&puzzle.numbers);
        if rules.order == Order::Any {
            numbers.sort_unstable_by_key(|&number| Reverse(number));
        }
        let rationed = if rules.supply == Supply::Freely { &[][..] } else { &rules.operators };
        let mut planner = Planner {
            rules,
            numbers: Stock::new(numbers, rules.order != Order::Any),
            operators: Stock::new(rationed.to_vec(), rules.supply == Supply::InOrder),
            ids: HashMap::default(),
            parts: Vec::new(),
            splits: 0,
            may_swap: may_swap(puzzle),
        };
        let mut tops = Vec::new();
        let choices = planner.numbers.choices();
        for &numbers in &choices[if rules.use_all { choices.len() - 1 } else { 1 }..] {
            for operators in planner.operators.choices() {
                tops.extend(planner.part(numbers, operators)?);
            }
        }
        Ok(Self { parts: planner.parts, tops })
    }

    pub(super) fn size(&self, part: PartId) -> usize {
        self.parts[part].numbers.len()
    }

    pub(super) fn parts_of_size(&self, size: usize) -> impl Iterator<Item = PartId> {
        (0..self.parts.len()).filter(move |&part| self.size(part) == size)
    }
}

/// A list to choose from, in which equal choices are known as one.
struct Stock<T> {
    items: Vec<T>,
    ordered: bool,
    /// For each mask, the first that picks the same items.
    first_equal: Vec<Mask>,
}

impl<T: Copy + Eq + Hash> Stock<T> {
    fn new(items: Vec<T>, ordered: bool) -> Self {
        let mut stock = Self { items, ordered, first_equal: Vec::new() };
        let mut firsts = HashMap::default();
        let masks = 0..1 << stock.items.len();
        stock.first_equal =
            masks.map(|mask| *firsts.entry(stock.picked(mask)).or_insert(mask)).collect();
        stock
    }

    fn picked(&self, mask: Mask) -> Vec<T> {
        places(mask).map(|place| self.items[place]).collect()
    }

    /// Each different choice, from nothing to everything.
    fn choices(&self) -> Vec<Mask> {
        (0..).zip(&self.first_equal).filter(|(mask, first)| mask == *first).map(|c| c.0).collect()
    }

    /// The ways to share out `mask` between a left and a right side.
    fn shares(&self, mask: Mask) -> Vec<(Mask, Mask)> {
        let lefts: Vec<Mask> = if self.ordered {
            places(mask).map(|place| mask & ((1 << place) - 1)).chain([mask]).collect()
        } else {
            std::iter::successors(Some(mask), |&left| Some(left.checked_sub(1)? & mask)).collect()
        };
        let first = |mask: Mask| self.first_equal[usize::from(mask)];
        let mut shares: Vec<_> =
            lefts.into_iter().map(|left| (first(left), first(mask ^ left))).collect();
        shares.sort_unstable_by_key(|&(left, _)| rank(left));
        shares.dedup();
        shares
    }
}

/// The longest choice comes first, and then the one with the earliest items.
fn rank(mask: Mask) -> impl Ord {
    (Reverse(mask.count_ones()), mask)
}

fn places(mask: Mask) -> impl Iterator<Item = usize> {
    (0..Mask::BITS as usize).filter(move |place| mask >> place & 1 == 1)
}

/// Whether the terms of every sum and the factors of every product may be put longest first, so
/// that `b + a` need not be tried after `a + b`. A new order must not break a rule, pass the bound
/// or make a step negative.
fn may_swap(Puzzle { numbers, rules }: &Puzzle) -> bool {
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
    ids: HashMap<(Mask, Mask), PartId>,
    parts: Vec<Part>,
    splits: u64,
    may_swap: bool,
}

impl Planner<'_> {
    /// Whether these numbers have the right count of places for these operators.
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
        for (left, right) in self.numbers.shares(numbers) {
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
                }
            }
        }
        self.count(splits.len()).map(|()| splits)
    }

    fn count(&mut self, splits: usize) -> Result<(), PuzzleError> {
        self.splits += splits as u64;
        within(self.splits, MAX_SPLITS, "ways to divide the numbers")
    }

    /// Each operator that may come last, with those that go to its left and its right.
    fn last_operations(&self, operators: Mask) -> Vec<(Operator, Mask, Mask)> {
        if self.rules.supply == Supply::Freely {
            return self.rules.operators.iter().map(|&operator| (operator, 0, 0)).collect();
        }
        let stock = &self.operators;
        let mut operations = Vec::new();
        for place in places(operators) {
            let shares = stock.shares(operators ^ 1 << place).into_iter();
            let before = places(operators).filter(|&other| other < place).count() as u32;
            let allowed = shares.filter(|(left, _)| !stock.ordered || left.count_ones() == before);
            operations.extend(allowed.map(|(left, right)| (stock.items[place], left, right)));
        }
        operations
    }

    fn literals(&mut self, numbers: &[i64]) -> Result<Vec<Literal>, PuzzleError> {
        let mut found = Vec::new();
        for literal in literals(numbers, self.rules) {
            self.count(SPLITS_PER_LITERAL)?;
            found.push(literal);
        }
        Ok(found)
    }
}
