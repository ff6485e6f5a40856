//! The search from the targets: a part's goals give goals to the larger sides of its splits, and
//! once those are answered its own can be.

use foldhash::HashSet;

use super::arithmetic::Partner;
use super::meter::{Meter, STEPS_AT_ONCE};
use super::operands::{part_scan_steps, partner, scan, scan_steps};
use super::plan::{Part, PartId, Plan, Sides, Split};
use super::prices::{pairs, total};
use super::tables::{Tables, ValueTable, offer};
use super::value::Value;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::rules::Steps;

/// The most goals between two looks at a meter, which bounds the work that gets through a filter.
const GOALS_AT_ONCE: u64 = 256;

/// A part, and the values that it is asked for.
pub(super) struct Query {
    pub(super) part: PartId,
    goals: Vec<Value>,
}

/// A split of a part that has been queried, with that part's goals.
pub(super) type Demand<'a> = (&'a Split, &'a [Value]);

impl Query {
    /// Asks for the goals that the rules admit and the part could reach, and for the operands of
    /// the roots and factorials that would make them.
    pub(super) fn new(tables: &Tables, part: PartId, mut goals: HashSet<Value>) -> Self {
        let Part { max_magnitude, max_norm, .. } = tables.plan.parts[part];
        goals.retain(|goal| match tables.forwards.steps {
            _ if !tables.backwards.admits(goal) => false,
            _ if tables.forwards.bounded => true,
            Steps::Fractions => goal.norm() <= max_norm,
            _ => goal.wide().is_none_or(|goal| goal.unsigned_abs() <= max_magnitude),
        });
        let mut asked: Vec<Value> = goals.iter().cloned().collect();
        let mut next = 0;
        while let Some(goal) = asked.get(next).cloned() {
            let operands = tables.functions.iter().filter_map(|&f| tables.backwards.undo(f, &goal));
            asked.extend(operands.filter(|operand| goals.insert(operand.clone())));
            next += 1;
        }
        Self { part, goals: asked }
    }

    /// Asks `part` for the partners that `demands` need, or gives `None` if they need every value
    /// that it has. An operation for each of their `partner_count` must have been reserved.
    pub(super) fn for_partners(
        tables: &Tables,
        part: PartId,
        demands: &[Demand],
    ) -> Result<Option<Self>, PuzzleError> {
        let (mut wanted, mut meter) = (HashSet::default(), Meter::finishing(tables.budget));
        for &(split, goals) in demands {
            let Sides { smaller, position, .. } = tables.plan.sides(split);
            let row_steps = goals.len() as u64 * tables.prices.operation;
            for known in tables.values[smaller].keys() {
                for goal in goals {
                    match partner(tables, split, position, known, goal) {
                        Partner::None => {}
                        Partner::Exactly(partner) => wanted.extend([partner]),
                        Partner::Among(partners) => wanted.extend(partners),
                        Partner::Any => return Ok(None),
                    }
                }
                meter.add(row_steps)?;
            }
        }
        meter.flush()?;
        Ok(Some(Self::new(tables, part, wanted)))
    }

    pub(super) fn demands<'a>(&'a self, plan: &'a Plan) -> impl Iterator<Item = Demand<'a>> {
        let splits = if self.goals.is_empty() { &[] } else { &*plan.parts[self.part].splits };
        splits.iter().map(|split| (split, &self.goals[..]))
    }

    /// The steps that must be reserved for `answer`.
    pub(super) fn steps(&self, tables: &Tables) -> u64 {
        match self.goals.len() as u64 {
            0 => 0,
            goals => part_scan_steps(tables, self.part).saturating_mul(goals),
        }
    }

    /// A table with those of the goals that the part can make.
    pub(super) fn answer(&self, tables: &Tables) -> Result<ValueTable, PuzzleError> {
        if self.goals.is_empty() {
            return Ok(ValueTable::default());
        }
        let mut table = tables.table_of_literals(self.part);
        let (mut scans, mut operations) =
            (Meter::finishing(tables.budget), Meter::spending(tables.budget));
        // One split at a time keeps its two tables in the cache.
        for split in &tables.plan.parts[self.part].splits {
            let per_goal = scan_steps(tables, split);
            let at_once = (STEPS_AT_ONCE / per_goal.max(1)).clamp(1, GOALS_AT_ONCE);
            for goals in self.goals.chunks(at_once as usize) {
                let ask = |goal| {
                    scan(tables, split, goal, |_, _, found| offer(&mut table, goal.clone(), found))
                };
                operations.add(goals.iter().map(ask).sum())?;
                scans.add(per_goal * goals.len() as u64)?;
            }
        }
        operations.flush()?;
        scans.flush()?;
        tables.apply_functions(&mut table);
        Ok(table)
    }
}

/// How many partners some demands name, repeats included.
pub(super) fn partner_count(tables: &Tables, demands: &[Demand]) -> u64 {
    let known = |split| tables.values[tables.plan.sides(split).smaller].len();
    total(demands.iter().map(|&(split, goals)| pairs(known(split), goals.len())))
}
