//! The search from above: whether a part makes a goal, asked of its splits one value at a time.

use foldhash::HashSet;

use super::arithmetic::{Partner, Side};
use super::cost::Costs;
use super::forward::offer;
use super::number::Number;
use super::plan::{Part, PartId, Split};
use super::sieve::Formula;
use super::tables::{Table, Tables, each};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator;
use crate::puzzle::limits::within;
use crate::puzzle::rules::Steps;

/// The work that gets past the sieve is paid for after this many goals.
const GOALS_AT_ONCE: usize = 256;

/// About one in this many of the partners that a part is asked for is new and worth asking.
const REPEATS: u64 = 4;

/// A part, and the values that it is asked for.
pub(super) type Questions = (PartId, Vec<Number>);

impl Tables<'_> {
    /// The side of a split with fewer numbers, its part, and the other part.
    pub(super) fn sides(&self, split: &Split) -> (Side, PartId, PartId) {
        if self.plan.size(split.left) < self.plan.size(split.right) {
            (Side::Left, split.left, split.right)
        } else {
            (Side::Right, split.right, split.left)
        }
    }

    /// The steps that it takes to ask a part for one value.
    pub(super) fn scan_steps(&self, part: PartId) -> u64 {
        self.plan.parts[part].splits.iter().map(|split| self.split_scan_steps(split)).sum()
    }

    pub(super) fn split_scan_steps(&self, split: &Split) -> u64 {
        self.values[self.sides(split).1].len() as u64 * self.effort.asking
    }

    pub(super) fn answer_steps(&self, (part, goals): &Questions) -> u64 {
        if goals.is_empty() { 0 } else { self.scan_steps(*part) * goals.len() as u64 }
    }

    /// The goals that the rules admit and the part could reach, and the operands that would make
    /// them.
    pub(super) fn worth_asking(&self, part: PartId, mut goals: HashSet<Number>) -> Vec<Number> {
        let Part { ceiling, weight, .. } = self.plan.parts[part];
        goals.retain(|goal| match self.forwards.steps {
            _ if !self.backwards.admits(goal) => false,
            _ if self.forwards.bounded => true,
            Steps::Fractions => goal.weight() <= weight,
            _ => goal.wide().is_none_or(|goal| goal.unsigned_abs() <= ceiling),
        });
        let mut asked: Vec<Number> = goals.iter().cloned().collect();
        let mut next = 0;
        while let Some(goal) = asked.get(next).cloned() {
            let operands =
                self.rules.functions.iter().filter_map(|&f| self.backwards.undo(f, &goal));
            asked.extend(operands.filter(|operand| goals.insert(operand.clone())));
            next += 1;
        }
        asked
    }

    /// What the questions in `levels` ask of the parts of `size` numbers. That is nothing, where it
    /// is cheaper to complete those parts.
    pub(super) fn pass_down(
        &mut self,
        levels: &[Vec<Questions>],
        size: usize,
    ) -> Result<Vec<Questions>, PuzzleError> {
        let plan = self.plan;
        let mut askers = vec![Vec::new(); plan.parts.len()];
        let mut partners = vec![0; plan.parts.len()];
        for (part, goals) in levels.iter().flatten().filter(|(_, goals)| !goals.is_empty()) {
            for split in &plan.parts[*part].splits {
                let (_, smaller, larger) = self.sides(split);
                if plan.size(larger) == size && !self.complete[larger] {
                    askers[larger].push((split, &goals[..]));
                    partners[larger] += (self.values[smaller].len() * goals.len()) as u64;
                }
            }
        }
        let parts: Vec<PartId> = plan.parts_of_size(size).collect();
        let scans = parts.iter().map(|&part| partners[part] / REPEATS * self.scan_steps(part));
        let (scans, partners): (u64, u64) = (scans.sum(), partners.iter().sum());
        let steps = partners * self.effort.operation;
        self.raise_while_cheaper(size, steps + scans)?;
        if self.is_complete_up_to(size) {
            return Ok(Vec::new());
        }
        within(partners / REPEATS, self.budget.limits().search_values, "values in a search")?;
        self.budget.spend(steps)?;
        let asked = each(&parts, steps, |&part| self.partners_wanted(part, &askers[part]));
        let mut level = Vec::new();
        for (part, goals) in parts.into_iter().zip(asked) {
            match goals {
                Some(goals) => level.push((part, goals)),
                None => self.build_early(part)?,
            }
        }
        Ok(level)
    }

    /// The values that some splits need of `part`, or `None` if they need them all.
    fn partners_wanted(&self, part: PartId, askers: &[(&Split, &[Number])]) -> Option<Vec<Number>> {
        let mut wanted = HashSet::default();
        for &(split, goals) in askers {
            let (side, smaller, _) = self.sides(split);
            for known in self.values[smaller].keys() {
                for goal in goals {
                    match self.partner(split, side, known, goal) {
                        Partner::None => {}
                        Partner::Exactly(partner) => wanted.extend([partner]),
                        Partner::Among(partners) => wanted.extend(partners),
                        Partner::Any => return None,
                    }
                }
            }
        }
        Some(self.worth_asking(part, wanted))
    }

    #[inline(always)]
    fn partner(&self, split: &Split, side: Side, known: &Number, goal: &Number) -> Partner {
        match self.backwards.partner(split.operator, side, known, goal) {
            Partner::Any if self.products_suffice => self.product_partner(split),
            partner => partner,
        }
    }

    #[cold]
    fn product_partner(&self, split: &Split) -> Partner {
        let factors = self.plan.parts[self.sides(split).2].numbers.iter().map(|&n| Number::from(n));
        let product = factors.reduce(|product, next| product.combine(Operator::Multiply, &next));
        Partner::Among(product.into_iter().collect())
    }

    /// Those of the values asked for that the part can make.
    pub(super) fn answer(&self, (part, goals): &Questions) -> Result<Table, PuzzleError> {
        let mut table = Table::default();
        if goals.is_empty() {
            return Ok(table);
        }
        for (value, literal) in self.literals(*part) {
            offer(&mut table, value.clone(), Costs::of_literal(literal));
        }
        // One split at a time keeps its two tables in the cache.
        for split in &self.plan.parts[*part].splits {
            for goals in goals.chunks(GOALS_AT_ONCE) {
                let ask = |goal| {
                    self.operands(split, goal, |_, _, costs| offer(&mut table, goal.clone(), costs))
                };
                self.budget.spend(goals.iter().map(ask).sum())?;
            }
            self.budget.finish(self.split_scan_steps(split) * goals.len() as u64)?;
        }
        self.apply_functions(&mut table);
        Ok(table)
    }

    /// Visits each left and right value with which a split makes `goal`, and gives the steps that
    /// the exact arithmetic took.
    #[inline]
    pub(super) fn operands(
        &self,
        split: &Split,
        goal: &Number,
        mut visit: impl FnMut(&Number, &Number, Costs),
    ) -> u64 {
        let (side, smaller, larger) = self.sides(split);
        if self.values[larger].is_empty() || !self.forwards.admits(goal) {
            return 0;
        }
        let (sieve, formula) = (self.sieve(larger), Formula::new(split.operator, side, goal));
        let candidates =
            self.values[smaller].iter().filter(|known| !sieve.lacks(&formula, known.0));
        let tries: u64 = candidates.map(|known| self.pair_up(split, known, goal, &mut visit)).sum();
        tries * self.effort.operation
    }

    /// Visits each way to make `goal` with one `known` value of the smaller side, and gives the
    /// count of operations that were tried.
    #[inline(never)]
    fn pair_up(
        &self,
        split: &Split,
        known: (&Number, &Costs),
        goal: &Number,
        visit: &mut impl FnMut(&Number, &Number, Costs),
    ) -> u64 {
        let (side, _, larger) = self.sides(split);
        let (operator, others) = (split.operator, &self.values[larger]);
        let mut tries = 1;
        let consider = |other: (&Number, &Costs)| {
            tries += 1;
            let (left, right) = if side == Side::Left { (known, other) } else { (other, known) };
            if self.forwards.apply(operator, left.0, right.0).as_ref() == Some(goal) {
                let places = operator.places();
                let operands = (left.1.at(places.0), right.1.at(places.1));
                visit(left.0, right.0, Costs::of_binary(operator, operands.0, operands.1, goal));
            }
        };
        match self.partner(split, side, known.0, goal) {
            Partner::None => {}
            Partner::Exactly(one) => others.get_key_value(&one).into_iter().for_each(consider),
            Partner::Among(partners) => {
                partners.iter().filter_map(|one| others.get_key_value(one)).for_each(consider);
            }
            Partner::Any => others.iter().for_each(consider),
        }
        tries
    }
}
