//! The shape of a search. A part is some of the numbers, with the operators that they must use up,
//! and a split is a last operation that joins two smaller parts. Every rule about order and supply
//! is settled here, so the search itself knows only parts and splits.

use std::cmp::Reverse;
use std::hash::Hash;
use std::sync::Arc;

use foldhash::HashMap;

use super::number::Number;
use crate::puzzle::Puzzle;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::evaluate::decimal;
use crate::puzzle::expression::{Expression, Operator};
use crate::puzzle::limits::{MAX_SPLITS, within};
use crate::puzzle::rules::{Order, Rules, Supply};
use crate::puzzle::tally::is_well_formed;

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
    pub(super) literals: Vec<(Number, Arc<Expression>)>,
    /// In the order that breaks ties: the longest left side first, then the largest numbers.
    pub(super) splits: Vec<Split>,
    /// No value that `+ - * /` make of it by whole steps is larger in size.
    pub(super) ceiling: u128,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Split {
    pub(super) operator: Operator,
    pub(super) left: PartId,
    pub(super) right: PartId,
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
        shares.sort_unstable_by_key(|&(left, _)| (Reverse(left.count_ones()), left));
        shares.dedup();
        shares
    }
}

fn places(mask: Mask) -> impl Iterator<Item = usize> {
    (0..Mask::BITS as usize).filter(move |place| mask >> place & 1 == 1)
}

struct Planner<'a> {
    rules: &'a Rules,
    numbers: Stock<i64>,
    /// Empty where operators may be used freely.
    operators: Stock<Operator>,
    ids: HashMap<(Mask, Mask), PartId>,
    parts: Vec<Part>,
    splits: u64,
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
        let written = literals.iter().filter_map(|(value, _)| value.wide()).map(i128::unsigned_abs);
        let made = splits.iter().map(|split| {
            let (left, right) = (self.parts[split.left].ceiling, self.parts[split.right].ceiling);
            left.saturating_add(right).max(left.saturating_mul(right))
        });
        let ceiling = written.chain(made).max().unwrap_or(0);
        self.parts.push(Part { numbers: picked, literals, splits, ceiling });
        self.ids.insert((numbers, operators), self.parts.len() - 1);
        Ok(Some(self.parts.len() - 1))
    }

    fn splits(&mut self, numbers: Mask, operators: Mask) -> Result<Vec<Split>, PuzzleError> {
        let last_operations = self.last_operations(operators);
        let mut splits = Vec::new();
        for (left, right) in self.numbers.shares(numbers) {
            for &(operator, before, after) in &last_operations {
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

    fn literals(&mut self, numbers: &[i64]) -> Result<Vec<(Number, Arc<Expression>)>, PuzzleError> {
        let mut literals = Vec::new();
        if let [number] = *numbers {
            literals.push((number.into(), Expression::whole(number).into()));
        }
        if !self.rules.join && numbers.len() > 1 || numbers.iter().any(|n| !(0..=9).contains(n)) {
            return Ok(literals);
        }
        let mut digits: Vec<u8> = numbers.iter().map(|&digit| b'0' + digit as u8).collect();
        loop {
            // A literal takes about as much memory as this many splits.
            self.count(4 * if self.rules.point { digits.len() + 1 } else { 1 })?;
            let text = String::from_utf8_lossy(&digits);
            let points = (0..text.len()).filter(|_| self.rules.point);
            let pointed = points.map(|place| format!("{}.{}", &text[..place], &text[place..]));
            let joined = (text.len() > 1).then(|| text.to_string());
            for text in joined.into_iter().chain(pointed).filter(|text| is_well_formed(text)) {
                literals.push((decimal(&text).into(), Expression::Literal(text).into()));
            }
            if self.numbers.ordered || !previous_permutation(&mut digits) {
                return Ok(literals);
            }
        }
    }
}

/// Steps to the next smaller arrangement, and tells whether there was one.
fn previous_permutation(digits: &mut [u8]) -> bool {
    let Some(pivot) = digits.windows(2).rposition(|pair| pair[0] > pair[1]) else { return false };
    let smaller = digits.iter().rposition(|&digit| digit < digits[pivot]).unwrap_or(pivot);
    digits.swap(pivot, smaller);
    digits[pivot + 1..].reverse();
    true
}
