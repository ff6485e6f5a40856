//! The nearest values to targets that cannot be made.
//!
//! With positive whole steps, a window around the targets goes back through an operation as one
//! value does, and it widens until it holds something. Other rules need every value of the puzzle.

use std::rc::Rc;

use foldhash::HashMap;

use super::arithmetic::Side;
use super::plan::PartId;
use super::tables::Tables;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator;
use crate::puzzle::rules::Steps;

/// How much wider each window is than the last.
const WIDENING: i128 = 8;
/// The steps that it takes to look for a window in a sorted list.
const SEEKING: u64 = 2;

/// The first and last of some whole numbers.
type Window = (i128, i128);

/// For each of the ascending `targets`, the nearest whole value that can be made, or the lower of
/// two. The list is empty if no whole value can be made at all.
pub(super) fn nearest(tables: &mut Tables, targets: &[i64]) -> Result<Vec<i128>, PuzzleError> {
    let plan = tables.plan;
    let highest = plan.tops.iter().map(|&top| plan.parts[top].ceiling).max().unwrap_or(0);
    let all_positive = plan.parts.iter().flat_map(|part| &part.numbers).all(|&number| number > 0);
    let narrow = tables.forwards.steps == Steps::Positive
        && all_positive
        && !tables.forwards.bounded
        && highest < 1 << 120;
    let size = plan.tops.iter().map(|&top| plan.size(top)).max().unwrap_or(0);
    tables.raise_to(if narrow { size.div_ceil(2) + usize::from(size > 7) } else { size })?;

    let clamp = |target: i64| match i128::from(target) {
        target if narrow => target.min(highest as i128).max(1),
        target => target,
    };
    let (first, last) = (clamp(targets[0]), clamp(targets[targets.len() - 1]));
    let mut finder = Finder { tables, sorted: HashMap::default(), found: HashMap::default() };
    let mut reach = if narrow { WIDENING } else { 1 << 125 };
    loop {
        let mut values = Vec::new();
        for &top in &plan.tops {
            finder.collect(top, (first - reach, last + reach), &mut values)?;
        }
        values.sort_unstable();
        values.dedup();
        let closest = |&target: &i64| closest(&values, clamp(target), reach);
        let closest: Option<Vec<i128>> = targets.iter().map(closest).collect();
        if closest.is_some() || !narrow || reach > highest as i128 {
            return Ok(closest.unwrap_or_default());
        }
        finder.found.clear();
        reach *= WIDENING;
    }
}

fn closest(sorted: &[i128], target: i128, reach: i128) -> Option<i128> {
    let above = sorted.partition_point(|&value| value < target);
    let neighbours = &sorted[above.saturating_sub(1)..sorted.len().min(above + 1)];
    let closest = neighbours.iter().copied().min_by_key(|value| value.abs_diff(target));
    closest.filter(|value| value.abs_diff(target) <= reach.unsigned_abs())
}

struct Finder<'a> {
    tables: &'a Tables<'a>,
    /// The whole values of complete parts.
    sorted: HashMap<PartId, Rc<[i128]>>,
    /// The values of other parts, in the windows that were tried.
    found: HashMap<(PartId, Window), Rc<[i128]>>,
}

impl Finder<'_> {
    fn sorted(&mut self, part: PartId) -> Rc<[i128]> {
        let sorted = self.sorted.entry(part).or_insert_with(|| {
            let table = &self.tables.values[part];
            let mut values: Vec<i128> = table.keys().filter_map(|value| value.wide()).collect();
            values.sort_unstable();
            values.into()
        });
        sorted.clone()
    }

    /// Adds the part's values in the window to `values`.
    fn collect(
        &mut self,
        part: PartId,
        window: Window,
        values: &mut Vec<i128>,
    ) -> Result<(), PuzzleError> {
        if self.tables.complete[part] {
            values.extend(inside(&self.sorted(part), window));
            return Ok(());
        }
        let window = (window.0.max(1), window.1.min(self.tables.plan.parts[part].ceiling as i128));
        if window.0 <= window.1 {
            if !self.found.contains_key(&(part, window)) {
                let made = self.made(part, window)?;
                self.found.insert((part, window), made.into());
            }
            values.extend(self.found[&(part, window)].iter());
        }
        Ok(())
    }

    fn made(&mut self, part: PartId, window: Window) -> Result<Vec<i128>, PuzzleError> {
        let tables = self.tables;
        let mut values: Vec<i128> = tables.literals(part).filter_map(|(n, _)| n.wide()).collect();
        let mut partners = Vec::new();
        let mut steps = SEEKING * tables.scan_steps(part);
        for split in &tables.plan.parts[part].splits {
            let (side, smaller, larger) = tables.sides(split);
            let complete = tables.complete[larger].then(|| self.sorted(larger));
            for &known in self.sorted(smaller).iter() {
                let wanted = partner_window(split.operator, side, known, window);
                partners.clear();
                match &complete {
                    _ if wanted.0 > wanted.1 || wanted.1 < 1 => continue,
                    Some(sorted) => partners.extend(inside(sorted, wanted)),
                    None => self.collect(larger, wanted, &mut partners)?,
                }
                steps += SEEKING * partners.len() as u64;
                values.extend(partners.iter().filter_map(|&other| match side {
                    Side::Left => result(split.operator, known, other),
                    Side::Right => result(split.operator, other, known),
                }));
            }
        }
        values.retain(|value| (window.0..=window.1).contains(value));
        tables.budget.spend(steps + 20 * values.len() as u64)?;
        values.sort_unstable();
        values.dedup();
        tables.store(values.len() + 1).map(|()| values)
    }
}

fn inside(sorted: &[i128], (first, last): Window) -> impl Iterator<Item = i128> {
    let start = match sorted.last() {
        Some(&highest) if highest >= first => sorted.partition_point(|&value| value < first),
        _ => sorted.len(),
    };
    sorted[start..].iter().copied().take_while(move |&value| value <= last)
}

/// Where the other operand lies, if `known` on `side` is to make something in the window.
fn partner_window(operator: Operator, side: Side, known: i128, (first, last): Window) -> Window {
    match (operator, side) {
        (Operator::Add, _) => (first - known, last - known),
        (Operator::Subtract, Side::Left) => (known - last, known - first),
        (Operator::Subtract, Side::Right) => (first + known, last + known),
        (Operator::Multiply, _) => ((first + known - 1) / known, last / known),
        (_, Side::Left) => ((known + last - 1) / last, known / first),
        (_, Side::Right) => (first.saturating_mul(known), last.saturating_mul(known)),
    }
}

fn result(operator: Operator, left: i128, right: i128) -> Option<i128> {
    match operator {
        Operator::Add => Some(left + right),
        Operator::Subtract => Some(left - right),
        Operator::Multiply => Some(left * right),
        _ => (left % right == 0).then(|| left / right),
    }
}
