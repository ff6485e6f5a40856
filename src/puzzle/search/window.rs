//! The search for any values near a target, rather than for the target itself.
//!
//! With positive whole steps, a window around the targets goes back through an operation as one
//! value does, and it widens until it holds something. Other rules need every value of the puzzle.

use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use super::arithmetic::Side;
use super::effort::SEEKING;
use super::number::Number;
use super::plan::{PartId, Split};
use super::tables::{Table, Tables, each};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator;

/// Windows stay far enough inside 128 bits that their ends can be added.
const HIGHEST: u128 = 1 << 120;
/// How far the first window reaches past the targets.
const FIRST_REACH: i128 = 4;
/// How much wider each window is than the last.
const WIDENING: i128 = 16;

/// The first and last of some whole numbers.
type Window = (i128, i128);
/// Whole numbers in ascending order.
type Values = Arc<[i128]>;

/// For each of the ascending `targets`, the nearest whole value that can be made, or the lower of
/// two. The list is empty if no whole value can be made at all.
pub(super) fn nearest(tables: &mut Tables, targets: &[i64]) -> Result<Vec<i128>, PuzzleError> {
    let plan = tables.plan;
    let highest = plan.tops.iter().map(|&top| plan.parts[top].ceiling).max().unwrap_or(0);
    let narrow = tables.are_all_positive() && !tables.forwards.bounded && highest < HIGHEST;
    let size = plan.tops.iter().map(|&top| plan.size(top)).max().unwrap_or(0);
    // A window is slower to pass down than a value, so many numbers meet one size past the middle.
    let middle = size.div_ceil(2) + usize::from(size > 7);
    tables.raise_to(if narrow { middle } else { size })?;

    let clamp = |target: i64| match i128::from(target) {
        target if narrow => target.min(highest as i128).max(1),
        target => target,
    };
    let (first, last) = (clamp(targets[0]), clamp(targets[targets.len() - 1]));
    let sorted = &sorted_values(tables);
    let mut reach = if narrow { FIRST_REACH } else { HIGHEST as i128 };
    loop {
        let finder = Finder { tables, sorted, found: Mutex::default() };
        let values = finder.in_window((first - reach, last + reach))?;
        let closest = |&target: &i64| closest(&values, clamp(target), reach);
        let closest: Option<Vec<i128>> = targets.iter().map(closest).collect();
        if closest.is_some() || !narrow || reach > highest as i128 {
            return Ok(closest.unwrap_or_default());
        }
        reach *= WIDENING;
    }
}

fn closest(sorted: &[i128], target: i128, reach: i128) -> Option<i128> {
    let above = sorted.partition_point(|&value| value < target);
    let neighbours = &sorted[above.saturating_sub(1)..sorted.len().min(above + 1)];
    let closest = neighbours.iter().copied().min_by_key(|value| value.abs_diff(target));
    closest.filter(|value| value.abs_diff(target) <= reach.unsigned_abs())
}

/// The whole values of each complete part, in ascending order.
fn sorted_values(tables: &Tables) -> Vec<Vec<i128>> {
    let parts: Vec<PartId> = (0..tables.values.len()).collect();
    let values: usize = tables.values.iter().map(Table::len).sum();
    each(&parts, SEEKING * values as u64, |&part| {
        let values = tables.values[part].keys().filter(|_| tables.complete[part]);
        let mut values: Vec<i128> = values.filter_map(Number::wide).collect();
        values.sort_unstable();
        values
    })
}

struct Finder<'a> {
    tables: &'a Tables<'a>,
    sorted: &'a [Vec<i128>],
    /// The values of parts that are not complete, in the windows that were tried.
    found: Mutex<HashMap<(PartId, Window), Values>>,
}

impl Finder<'_> {
    /// The values of the whole puzzle in the window, in ascending order.
    fn in_window(&self, window: Window) -> Result<Vec<i128>, PuzzleError> {
        let mut values = Vec::new();
        for &top in &self.tables.plan.tops {
            self.visit(top, window, |value| values.push(value))?;
        }
        values.sort_unstable();
        values.dedup();
        Ok(values)
    }

    /// Visits the part's values in the window.
    #[inline(always)]
    fn visit(
        &self,
        part: PartId,
        (first, last): Window,
        visit: impl FnMut(i128),
    ) -> Result<(), PuzzleError> {
        if self.tables.complete[part] {
            let sorted = &self.sorted[part];
            if first <= last && sorted.last() >= Some(&first) && sorted[0] <= last {
                let rest = &sorted[sorted.partition_point(|&value| value < first)..];
                rest.iter().copied().take_while(|&value| value <= last).for_each(visit);
            }
            return Ok(());
        }
        let window = (first.max(1), last.min(self.tables.plan.parts[part].ceiling as i128));
        if window.0 <= window.1 {
            self.remembered(part, window)?.iter().copied().for_each(visit);
        }
        Ok(())
    }

    fn remembered(&self, part: PartId, window: Window) -> Result<Values, PuzzleError> {
        let found = || self.found.lock().expect("no thread has panicked");
        if let Some(values) = found().get(&(part, window)) {
            return Ok(values.clone());
        }
        let (tables, splits) = (self.tables, &self.tables.plan.parts[part].splits);
        let mut values: Vec<i128> = tables.literals(part).filter_map(|(n, _)| n.wide()).collect();
        let mut steps = SEEKING * splits.len() as u64;
        let sharing = SEEKING * tables.scan_steps(part);
        for made in each(splits, sharing, |split| self.made_by(split, window)) {
            let (made, work) = made?;
            values.extend(made);
            steps += work;
        }
        values.retain(|value| (window.0..=window.1).contains(value));
        values.sort_unstable();
        values.dedup();
        tables.budget.spend(steps)?;
        tables.store(values.len() + 1)?;
        Ok(found().entry((part, window)).or_insert(values.into()).clone())
    }

    /// What a split makes in the window, and the steps that it took to find.
    fn made_by(&self, split: &Split, window: Window) -> Result<(Vec<i128>, u64), PuzzleError> {
        let (mut values, mut operations) = (Vec::new(), 0);
        let ceiling = |part: PartId| self.tables.plan.parts[part].ceiling as i128;
        let highest = match split.operator {
            Operator::Add => ceiling(split.left) + ceiling(split.right),
            Operator::Multiply => ceiling(split.left) * ceiling(split.right),
            _ => ceiling(split.left),
        };
        if highest < window.0 {
            return Ok((values, 0));
        }
        let (side, smaller, larger) = self.tables.sides(split);
        for &known in &self.sorted[smaller] {
            self.visit(larger, partner_window(split.operator, side, known, window), |other| {
                let (left, right) =
                    if side == Side::Left { (known, other) } else { (other, known) };
                values.extend(result(split.operator, left, right));
                operations += 1;
            })?;
        }
        let seeks = self.sorted[smaller].len() as u64;
        Ok((values, SEEKING * seeks + self.tables.effort.operation * operations))
    }
}

/// Where the other operand lies, if `known` on `side` is to make something in the window.
fn partner_window(operator: Operator, side: Side, known: i128, (first, last): Window) -> Window {
    match (operator, side) {
        (Operator::Add, _) => (first - known, last - known),
        (Operator::Subtract, Side::Left) => (known - last, known - first),
        (Operator::Subtract, Side::Right) => (first + known, last + known),
        (Operator::Multiply, _) => (quotient(first + known - 1, known), quotient(last, known)),
        (_, Side::Left) => (quotient(known + last - 1, last), quotient(known, first)),
        (_, Side::Right) => (first.saturating_mul(known), last.saturating_mul(known)),
    }
}

fn result(operator: Operator, left: i128, right: i128) -> Option<i128> {
    match operator {
        Operator::Add => Some(left + right),
        Operator::Subtract => Some(left - right),
        Operator::Multiply => Some(left * right),
        _ => Some(quotient(left, right)).filter(|quotient| quotient * right == left),
    }
}

/// The quotient of positive numbers, rounded down. Most fit 64 bits, where dividing is far quicker.
#[inline]
fn quotient(above: i128, below: i128) -> i128 {
    match (u64::try_from(above), u64::try_from(below)) {
        (Ok(above), Ok(below)) => (above / below).into(),
        _ => above / below,
    }
}
