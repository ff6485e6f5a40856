//! The search from above: whether a part makes a goal, asked of its splits one value at a time.

use foldhash::HashSet;

use super::arithmetic::{Partner, Side};
use super::cost::Costs;
use super::forward::offer;
use super::number::Number;
use super::plan::{PartId, Split};
use super::tables::{Table, Tables, each};
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::Operator;
use crate::puzzle::limits::{MAX_VALUES, within};
use crate::puzzle::rules::Steps;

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
        self.values[self.sides(split).1].len() as u64 * self.effort
    }

    pub(super) fn answer_steps(&self, (part, goals): &Questions) -> u64 {
        if goals.is_empty() { 0 } else { self.scan_steps(*part) * goals.len() as u64 }
    }

    /// The goals that are not too large for the part, and the operands that would make them.
    pub(super) fn worth_asking(&self, part: PartId, mut goals: HashSet<Number>) -> Vec<Number> {
        if self.forwards.steps != Steps::Fractions && !self.forwards.bounded {
            let ceiling = self.plan.parts[part].ceiling;
            goals.retain(|goal| goal.wide().is_none_or(|goal| goal.unsigned_abs() <= ceiling));
        }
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

    /// What the questions in `levels` ask of the parts of `size` numbers.
    pub(super) fn pass_down(
        &mut self,
        levels: &[Vec<Questions>],
        size: usize,
    ) -> Result<Vec<Questions>, PuzzleError> {
        let mut askers = vec![Vec::new(); self.plan.parts.len()];
        let mut steps = 0;
        for (part, goals) in levels.iter().flatten().filter(|(_, goals)| !goals.is_empty()) {
            for split in &self.plan.parts[*part].splits {
                let larger = self.sides(split).2;
                if self.plan.size(larger) == size && !self.complete[larger] {
                    askers[larger].push((split, &goals[..]));
                    steps += self.split_scan_steps(split) * goals.len() as u64;
                }
            }
        }
        within(steps / self.effort / 2, MAX_VALUES, "values in a search")?;
        let parts: Vec<PartId> = self.plan.parts_of_size(size).collect();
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
    pub(super) fn answer(&self, (part, goals): &Questions) -> Table {
        let mut table = Table::default();
        if goals.is_empty() {
            return table;
        }
        for (value, literal) in self.literals(*part) {
            offer(&mut table, value.clone(), Costs::of_literal(literal));
        }
        // One split at a time keeps its two tables in the cache.
        for split in &self.plan.parts[*part].splits {
            for goal in goals {
                self.operands(split, goal, |_, _, costs| offer(&mut table, goal.clone(), costs));
            }
            self.budget.finish(self.split_scan_steps(split) * goals.len() as u64);
        }
        self.apply_functions(&mut table);
        table
    }

    /// Visits each left and right value with which a split makes `goal`.
    #[inline]
    pub(super) fn operands(
        &self,
        split: &Split,
        goal: &Number,
        mut visit: impl FnMut(&Number, &Number, Costs),
    ) {
        let (side, smaller, larger) = self.sides(split);
        let (operator, places, others) =
            (split.operator, split.operator.places(), &self.values[larger]);
        if others.is_empty() || !self.forwards.admits(goal) {
            return;
        }
        for known in &self.values[smaller] {
            let mut consider = |other: (&Number, &Costs)| {
                let (left, right) =
                    if side == Side::Left { (known, other) } else { (other, known) };
                if self.forwards.apply(operator, left.0, right.0).as_ref() == Some(goal) {
                    let costs =
                        Costs::of_binary(operator, left.1.at(places.0), right.1.at(places.1));
                    visit(left.0, right.0, costs);
                }
            };
            match self.partner(split, side, known.0, goal) {
                Partner::None => {}
                Partner::Exactly(partner) => {
                    if let Some(other) = others.get_key_value(&partner) {
                        consider(other);
                    }
                }
                Partner::Among(partners) => {
                    partners.iter().filter_map(|one| others.get_key_value(one)).for_each(consider);
                }
                Partner::Any => others.iter().for_each(consider),
            }
        }
    }
}
