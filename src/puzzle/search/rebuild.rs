//! Expressions, rebuilt backwards from a goal through tables that hold only values.
//!
//! The ways to make a value always come in one order, and of equal costs the earlier wins. So the
//! simplest solution is the first of all the distinct ones, whatever the threads did.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use super::cost::{Cost, Costs};
use super::effort::GROUPING;
use super::number::Number;
use super::plan::{PartId, Split};
use super::tables::Tables;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::expression::{Binding, Expression, Function, Operator};
use crate::puzzle::fingerprint::Fingerprint;
use crate::puzzle::rules::Steps;

/// The last thing that is done in making a value.
enum Way<'a> {
    Literal(&'a Arc<Expression>),
    Binary(&'a Split, Number, Number),
    Call(Function, Number),
}

impl Tables<'_> {
    /// Each way for a part to make `goal`, with its least costs. The work is added to `steps`.
    fn ways<'a>(
        &'a self,
        part: PartId,
        goal: &'a Number,
        steps: &'a mut u64,
    ) -> impl Iterator<Item = (Way<'a>, Costs)> {
        let literals = self.literals(part).filter(move |(value, _)| value == goal);
        let literals = literals.map(|(_, text)| (Way::Literal(text), Costs::of_literal(text)));
        let operations = self.plan.parts[part].splits.iter().flat_map(move |split| {
            let mut found = Vec::new();
            *steps += self.operands(split, goal, |left, right, costs| {
                found.push((left.clone(), right.clone(), costs));
            });
            *steps += self.split_scan_steps(split) + GROUPING * found.len() as u64;
            found.sort_by_cached_key(|(left, right, _)| Reverse((left.exact(), right.exact())));
            found
                .into_iter()
                .map(move |(left, right, costs)| (Way::Binary(split, left, right), costs))
        });
        let calls = self.rules.functions.iter().filter_map(move |&function| {
            let operand = self.backwards.undo(function, goal)?;
            let cost = self.values[part].get(&operand)?.at(function.place());
            Some((Way::Call(function, operand), Costs::of_call(function, cost)))
        });
        literals.chain(operations).chain(calls)
    }

    /// The simplest expression for a value in the part's table, to stand in `place`.
    pub(super) fn simplest(
        &self,
        part: PartId,
        goal: &Number,
        place: Binding,
        steps: &mut u64,
    ) -> Arc<Expression> {
        let least = self.values[part][goal].at(place);
        let mut scanned = 0;
        let best = self.ways(part, goal, &mut scanned).find(|(_, costs)| costs.at(place) == least);
        let expression = match best.expect("a cost in a table came from some way").0 {
            Way::Literal(literal) => literal.clone(),
            Way::Call(function, operand) => {
                let operand = self.simplest(part, &operand, function.place(), steps);
                Expression::Call(function, operand).into()
            }
            Way::Binary(split, left, right) => {
                let places = split.operator.places();
                let left = self.simplest(split.left, &left, places.0, steps);
                let right = self.simplest(split.right, &right, places.1, steps);
                Expression::Binary(split.operator, left, right).into()
            }
        };
        *steps += scanned;
        expression
    }
}

/// The simplest of a group of expressions that are the same function.
pub(super) struct Member {
    pub(super) fingerprint: Fingerprint,
    pub(super) cost: Cost,
    pub(super) expression: Arc<Expression>,
}

/// The groups that have been found for each kind of steps, part, value and place.
#[derive(Default)]
pub(super) struct Catalogue {
    known: HashMap<(Steps, PartId, Number, Binding), Rc<[Member]>>,
    pub(super) pieces: u64,
}

impl Catalogue {
    /// Every distinct expression for a value in the part's table, simplest first.
    pub(super) fn distinct(
        &mut self,
        tables: &Tables,
        part: PartId,
        goal: &Number,
        place: Binding,
    ) -> Result<Rc<[Member]>, PuzzleError> {
        let key = (tables.forwards.steps, part, goal.clone(), place);
        if let Some(members) = self.known.get(&key) {
            return Ok(members.clone());
        }
        let mut groups = Groups { place, best: HashMap::default(), offers: 0 };
        let mut steps = 0;
        for (way, _) in tables.ways(part, goal, &mut steps) {
            self.follow(tables, (part, goal), way, &mut groups)?;
        }
        tables.budget.spend(steps)?;
        let members = groups.simplest_first();
        self.pieces += members.len() as u64;
        self.known.insert(key, members.clone());
        Ok(members)
    }

    /// Offers every expression that ends in this way.
    fn follow(
        &mut self,
        tables: &Tables,
        (part, goal): (PartId, &Number),
        way: Way,
        groups: &mut Groups,
    ) -> Result<(), PuzzleError> {
        match way {
            Way::Literal(literal) => {
                let (above, below) = goal.parts().expect("a literal fits 64 bits");
                let fingerprint = Fingerprint::of_number(above, below);
                groups.offer(fingerprint, Costs::of_literal(literal), || literal.clone());
            }
            Way::Call(function, operand) => {
                for inner in self.distinct(tables, part, &operand, function.place())?.iter() {
                    let call = || Expression::Call(function, inner.expression.clone()).into();
                    let costs = Costs::of_call(function, inner.cost);
                    groups.offer(inner.fingerprint.call(function), costs, call);
                }
            }
            Way::Binary(split, left, right) => {
                let places = split.operator.places();
                let lefts = self.distinct(tables, split.left, &left, places.0)?;
                let rights = self.distinct(tables, split.right, &right, places.1)?;
                tables.budget.spend(GROUPING * (lefts.len() * rights.len()) as u64)?;
                let (operator, partners) = right_fingerprints(split.operator, &rights);
                for left in lefts.iter() {
                    for (right, &partner) in rights.iter().zip(&partners) {
                        let costs = Costs::of_binary(split.operator, left.cost, right.cost, goal);
                        groups.offer(left.fingerprint.apply(operator, partner), costs, || {
                            let (left, right) = (left.expression.clone(), right.expression.clone());
                            Expression::Binary(split.operator, left, right).into()
                        });
                    }
                    if self.pieces + groups.best.len() as u64
                        > tables.budget.limits().search_expressions
                    {
                        return Err(too_many_pieces(tables.budget.limits().search_expressions));
                    }
                }
            }
        }
        Ok(())
    }
}

pub(super) fn too_many_pieces(limit: u64) -> PuzzleError {
    PuzzleError::limit(limit, "solutions and pieces of solutions")
}

/// The fingerprints of right operands. Divisors are inverted once each, and then multiply.
fn right_fingerprints(operator: Operator, rights: &[Member]) -> (Operator, Vec<Fingerprint>) {
    let mut fingerprints: Vec<_> = rights.iter().map(|right| right.fingerprint).collect();
    if operator != Operator::Divide {
        return (operator, fingerprints);
    }
    Fingerprint::invert_all(&mut fingerprints);
    (Operator::Multiply, fingerprints)
}

/// The best expression so far of each function, with when it was offered.
struct Groups {
    place: Binding,
    best: HashMap<Fingerprint, (Cost, u64, Arc<Expression>)>,
    offers: u64,
}

impl Groups {
    fn offer(
        &mut self,
        fingerprint: Fingerprint,
        costs: Costs,
        expression: impl FnOnce() -> Arc<Expression>,
    ) {
        let cost = costs.at(self.place);
        self.offers += 1;
        match self.best.entry(fingerprint) {
            Entry::Occupied(best) if best.get().0 <= cost => {}
            entry => drop(entry.insert_entry((cost, self.offers, expression()))),
        }
    }

    fn simplest_first(self) -> Rc<[Member]> {
        let mut groups: Vec<_> = self.best.into_iter().collect();
        groups.sort_unstable_by_key(|&(_, (cost, offered, _))| (cost, offered));
        let member =
            |(fingerprint, (cost, _, expression))| Member { fingerprint, cost, expression };
        groups.into_iter().map(member).collect()
    }
}
