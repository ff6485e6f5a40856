//! Solves and rates many small puzzles under the same plain rules, with nothing to get ready.
//!
//! Hands that repeat their numbers in the same places share a plan. The target is taken back through
//! it with no tables, `residues` rules out nearly every partner, and the few derivations that are
//! left give both the ease and the simplest solution, just as `ease` and `simplest` find them.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::arithmetic::{Arithmetic, Partner};
use super::complexity::{Complexities, Complexity};
use super::plan::{PartId, Plan, Sides, Split};
use super::planner::{Shape, plan};
use super::residues::{Residues, may_make};
use super::value::Value;
use super::weights::{CERTAIN, Ease, Weight};
use crate::puzzle::definition::Puzzle;
use crate::puzzle::expression::{Binding, Expression};
use crate::puzzle::limits::search_budget;
use crate::puzzle::rules::{Order, Rules, Supply};
use crate::puzzle::solution::Solution;
use crate::work::Work;

const MOST_NUMBERS: usize = 6;
/// Parts of up to this many numbers have residues.
const SIEVED: usize = 3;

pub(in crate::puzzle) struct SmallSearch {
    rules: Rules,
    /// By the size of a descending hand, and which of its numbers equal the one before.
    plans: [OnceLock<Plan>; 1 << MOST_NUMBERS],
}

/// The search of a goal that any partner would make, as `0*x` makes 0. It needs tables.
pub(in crate::puzzle) struct Declined;

impl SmallSearch {
    pub(in crate::puzzle) fn under(rules: &Rules) -> Option<Self> {
        let is_free = rules.order == Order::Any && rules.supply == Supply::Freely;
        (rules.is_plain() && is_free && !rules.prefer_order)
            .then(|| Self { rules: rules.clone(), plans: std::array::from_fn(|_| OnceLock::new()) })
    }

    /// As [`may_make`]. It is far quicker than `solve`.
    pub(in crate::puzzle) fn may_solve(&self, hands: &[i64], target: i64) -> u32 {
        may_make(hands, target, self.rules.use_all)
    }

    /// The simplest solution and the ease, if there is a solution. The work is added to `steps`.
    pub(in crate::puzzle) fn solve(
        &self,
        numbers: &[i64],
        target: i64,
        steps: &mut u64,
    ) -> Result<Option<(Solution, Ease)>, Declined> {
        let arithmetic = Arithmetic::new(&self.rules);
        let is_low = |&number: &i64| number < arithmetic.lowest.max(0);
        if !(1..=MOST_NUMBERS).contains(&numbers.len()) || numbers.iter().any(is_low) {
            return Err(Declined);
        }
        let mut hand = [0; MOST_NUMBERS];
        hand[..numbers.len()].copy_from_slice(numbers);
        hand[..numbers.len()].sort_unstable_by_key(|&number| Reverse(number));
        let plan = self.plan(&hand[..numbers.len()]);
        let parts = Parts::new(plan, &hand, arithmetic);
        let mut found = Found::default();
        let (mut ease, mut simplest) = (0, None);
        for &part in &plan.selections {
            let Some(made) = found.derive(&parts, part, &target.into())? else { continue };
            let Made { whole, any, .. } = found.made[made];
            let least = whole.unwrap_or(any).at(Binding::Sum);
            let simplicity = (plan.size(part), whole.is_none(), least);
            if simplest.is_none_or(|(best, _)| simplicity < best) {
                simplest = Some((simplicity, made));
            }
            ease = found.made[made].ease.saturating_add(ease);
        }
        *steps += found.steps + plan.parts.len() as u64 * STEPS_FOR_A_PART;
        let rebuilt = |((_, fractions, _), made)| found.rebuild(made, fractions, Binding::Sum);
        Ok(simplest.map(|simplest| (Solution(rebuilt(simplest)), ease)))
    }

    /// In the plan, a number is `MOST_NUMBERS` less its first place in the hand.
    fn plan(&self, hand: &[i64]) -> &Plan {
        let pattern =
            hand.windows(2).fold(1, |bits, pair| 2 * bits + usize::from(pair[0] == pair[1]));
        self.plans[pattern].get_or_init(|| {
            let stand_in = |number| (MOST_NUMBERS - hand.partition_point(|it| it > number)) as i64;
            let numbers = hand.iter().map(stand_in).collect();
            let puzzle = Puzzle { numbers, rules: self.rules.clone() };
            plan(&puzzle, Shape::Full, &search_budget(Work::default())).expect("it is small")
        })
    }
}

const STEPS_FOR_A_PART: u64 = 10;
const STEPS_FOR_A_PARTNER: u64 = 2;
const STEPS_FOR_A_DERIVATION: u64 = 15;

/// What the smallest parts of one hand make.
struct Parts<'a> {
    plan: &'a Plan,
    arithmetic: Arithmetic,
    /// For each part, where its values and its residues are. Only a smaller side has values.
    places: Vec<(Range<usize>, Range<usize>)>,
    values: Vec<(Value, Residues)>,
    residues: Vec<Residues>,
}

impl<'a> Parts<'a> {
    fn new(plan: &'a Plan, hand: &[i64; MOST_NUMBERS], arithmetic: Arithmetic) -> Self {
        let mut places: Vec<(Range<usize>, _)> = Vec::with_capacity(plan.parts.len());
        let (mut values, mut residues) = (Vec::with_capacity(40), Vec::with_capacity(82));
        // A part comes after those that it splits into.
        for part in &plan.parts {
            let (first_value, first_residue) = (values.len(), residues.len());
            let own = |stand_in: i64| hand[MOST_NUMBERS - stand_in as usize];
            match part.numbers[..] {
                [a] => {
                    values.push(with_residue(own(a).into()));
                    residues.push(Residues::of((own(a), 1)));
                }
                [a, b] => residues.push(Residues::of_pair(own(a), own(b))),
                [a, b, c] => {
                    residues.extend(Residues::of_triple(own(a), own(b), own(c)).as_flattened())
                }
                _ => {}
            }
            for split in part.splits.iter().filter(|_| part.numbers.len() <= plan.scanned_size) {
                for left in places[split.left].0.clone() {
                    for right in places[split.right].0.clone() {
                        let new =
                            arithmetic.apply(split.operator, &values[left].0, &values[right].0);
                        let is_new =
                            |new: &Value| values[first_value..].iter().all(|it| it.0 != *new);
                        values.extend(new.filter(is_new).map(with_residue));
                    }
                }
            }
            places.push((first_value..values.len(), first_residue..residues.len()));
        }
        Self { plan, arithmetic, places, values, residues }
    }
}

fn with_residue(value: Value) -> (Value, Residues) {
    let residue = residue(&value);
    (value, residue)
}

fn residue(value: &Value) -> Residues {
    Residues::of(value.parts().unwrap_or((0, 0)))
}

/// A value that a part makes.
struct Made {
    value: Value,
    ease: Ease,
    /// The least complexities with no fraction in any step, and with any steps.
    whole: Option<Complexities>,
    any: Complexities,
    /// The last of its derivations. A number has none.
    last: Option<usize>,
}

struct Derivation<'a> {
    split: &'a Split,
    operands: [usize; 2],
    earlier: Option<usize>,
}

#[derive(Default)]
struct Found<'a> {
    made: Vec<Made>,
    derivations: Vec<Derivation<'a>>,
    steps: u64,
}

impl<'a> Found<'a> {
    /// Finds every derivation of `goal` from a part, and gives its place in `made` if there is one.
    fn derive(
        &mut self,
        parts: &Parts<'a>,
        part: PartId,
        goal: &Value,
    ) -> Result<Option<usize>, Declined> {
        let Parts { plan, arithmetic, places, values, residues } = parts;
        let (wanted, mut made) = (residue(goal), None);
        if plan.size(part) == 1 && values[places[part].0.start].0 == *goal {
            let any = Complexities::new(0, Binding::Atom);
            let value = goal.clone();
            made = Some(Made { value, ease: CERTAIN, whole: Some(any), any, last: None });
        }
        for split in &plan.parts[part].splits {
            let Sides { smaller, larger, position } = plan.sides(split);
            let (knowns, sieve) = (&values[places[smaller].0.clone()], places[larger].1.clone());
            self.steps += STEPS_FOR_A_PARTNER * knowns.len() as u64;
            for (known, residue) in knowns {
                let partner = wanted.partner(split.operator, position, *residue);
                if plan.size(larger) <= SIEVED && !partner.may_be_among(&residues[sieve.clone()]) {
                    continue;
                }
                let partner = match arithmetic.partner(split.operator, position, known, goal) {
                    Partner::None => continue,
                    Partner::Exactly(partner) => partner,
                    Partner::Among(_) | Partner::Any => return Err(Declined),
                };
                let Some(of_partner) = self.derive(parts, larger, &partner)? else { continue };
                let (left, right) = position.arrange(known, &partner);
                if arithmetic.apply(split.operator, left, right).as_ref() == Some(goal)
                    && let Some(of_known) = self.derive(parts, smaller, known)?
                {
                    let operands = position.arrange(of_known, of_partner).into();
                    made = Some(self.add(made, plan, split, operands, goal));
                }
            }
        }
        Ok(made.map(|made| {
            self.made.push(made);
            self.made.len() - 1
        }))
    }

    /// What is known of `goal`, with one more derivation.
    fn add(
        &mut self,
        before: Option<Made>,
        plan: &Plan,
        split: &'a Split,
        operands: [usize; 2],
        goal: &Value,
    ) -> Made {
        let [left, right] = operands.map(|operand| &self.made[operand]);
        let sizes = [plan.size(split.left), plan.size(split.right)];
        let weight = Weight::of(split.operator, sizes, split.left != split.right);
        let ease = weight.step((&left.value, left.ease), (&right.value, right.ease), goal);
        let earlier = before.as_ref().and_then(|before| before.last);
        let derivation = Derivation { split, operands, earlier };
        let [whole, any] = [false, true].map(|it| self.complexities(&derivation, goal, it));
        let (any, last) = (any.expect("any step will do"), Some(self.derivations.len()));
        self.derivations.push(derivation);
        self.steps += STEPS_FOR_A_DERIVATION;
        let Some(before) = before else {
            return Made { value: goal.clone(), ease, whole, any, last };
        };
        Made {
            ease: before.ease.saturating_add(ease),
            whole: before.whole.into_iter().chain(whole).reduce(Complexities::least),
            any: before.any.least(any),
            last,
            ..before
        }
    }

    fn complexities(
        &self,
        how: &Derivation,
        goal: &Value,
        fractions: bool,
    ) -> Option<Complexities> {
        let of = |operand: usize, place| -> Option<Complexity> {
            let Made { whole, any, .. } = self.made[operand];
            Some(if fractions { any } else { whole.filter(|_| !goal.is_fraction())? }.at(place))
        };
        let (operator, [left, right]) = (how.split.operator, how.operands);
        let (left, right) = (of(left, operator.places().0)?, of(right, operator.places().1)?);
        Some(Complexities::of_binary(operator, left, right, goal))
    }

    /// The simplest expression for what was made, to stand in `place`. Ties go to the first split,
    /// and then to the largest operands.
    fn rebuild(&self, made: usize, fractions: bool, place: Binding) -> Arc<Expression> {
        let Made { value, last, .. } = &self.made[made];
        let all = std::iter::successors(*last, |&at| self.derivations[at].earlier);
        let rated = all
            .map(|at| &self.derivations[at])
            .filter_map(|how| Some((self.complexities(how, value, fractions)?.at(place), how)));
        let values =
            |how: &Derivation| how.operands.map(|operand| self.made[operand].value.exact());
        let best = rated.min_by(|(least, one), (other_least, other)| {
            let order = |how: &Derivation| std::ptr::from_ref(how.split);
            let by_split = (least, order(one)).cmp(&(other_least, order(other)));
            by_split.then_with(|| values(other).cmp(&values(one)))
        });
        let Some((_, &Derivation { split, operands: [left, right], .. })) = best else {
            return Expression::whole(value.whole().expect("it is one of the numbers")).into();
        };
        let places = split.operator.places();
        let left = self.rebuild(left, fractions, places.0);
        Expression::Binary(split.operator, left, self.rebuild(right, fractions, places.1)).into()
    }
}
