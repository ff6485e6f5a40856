//! Solves and rates many small puzzles under the same plain rules, with nothing to get ready.
//!
//! Hands that repeat their numbers in the same places share a plan. The target is taken back through
//! it with no tables, `residues` rules out nearly every partner, and the few derivations that are
//! left give both the ease and the simplest solution, just as `ease` and `simplest` find them.

mod derivations;
mod parts;
mod residues;

use std::cmp::Reverse;
use std::sync::OnceLock;

use self::derivations::{Declined, Derivations, Made};
use self::parts::Parts;
pub(in crate::puzzle) use self::residues::{LANES, may_make};
use super::arithmetic::Arithmetic;
use super::plan::Plan;
use super::planner::{Shape, plan};
use super::weights::Ease;
use crate::puzzle::definition::Puzzle;
use crate::puzzle::expression::Binding;
use crate::puzzle::limits::search_budget;
use crate::puzzle::rules::{Order, Rules, Supply};
use crate::puzzle::solution::Solution;
use crate::work::Work;

const MOST_NUMBERS: usize = 6;
const STEPS_FOR_A_PART: u64 = 10;

pub(in crate::puzzle) struct SmallSearch {
    rules: Rules,
    /// By the size of a descending hand, and which of its numbers equal the one before.
    plans: [OnceLock<Plan>; 1 << MOST_NUMBERS],
}

impl SmallSearch {
    pub(in crate::puzzle) fn under(rules: &Rules) -> Option<Self> {
        let is_free = rules.order == Order::Any && rules.supply == Supply::Freely;
        (rules.is_plain() && is_free && !rules.prefer_order)
            .then(|| Self { rules: rules.clone(), plans: std::array::from_fn(|_| OnceLock::new()) })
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
        let parts = Parts::new(plan, |stand_in| hand[MOST_NUMBERS - stand_in as usize], arithmetic);
        let mut found = Derivations::new(&parts);
        let (mut ease, mut simplest) = (0, None);
        for &part in &plan.selections {
            let Some(made) = found.derive(part, &target.into())? else { continue };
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
