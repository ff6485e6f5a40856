//! Dropping a few dice from both ends of a pool that can grow, such as `10d6!dl1dh1`.
//!
//! The starting dice are rolled in turn. The state is just the dice that would be dropped if the
//! rolling ended there. Any other die is safe for good, and goes into a generating function.

use std::collections::BTreeMap;

use super::budget::{Account, Pace};
use super::hands::{Hands, Source};
use super::polynomial::Polynomial;
use super::ranking::Ranking;
use crate::dice::error::Result;

/// The totals of the safe dice, by the ranks of the others.
type States = BTreeMap<Vec<usize>, Polynomial>;

/// The weights of the totals without the highest `above` dice and the lowest `below`. Each die is
/// worth one plain number.
pub(super) fn total(
    sources: &[Source],
    ranking: &Ranking,
    ends: (usize, usize),
    budget: &Account,
) -> Result<Polynomial> {
    let mut states = States::from([(Vec::new(), Polynomial::one())]);
    let mut pace = Pace::new(budget, sources.iter().map(|source| source.1 as f64).sum());
    for (hands, count) in sources {
        for _ in 0..*count {
            states = roll(&states, hands, ranking, ends, budget)?;
            pace.step()?;
        }
    }
    let one = Polynomial::one();
    let all: Vec<_> = states.values().map(|totals| (totals, &one)).collect();
    Polynomial::sum_of_products(&all, budget)
}

fn roll(
    states: &States,
    hands: &Hands,
    ranking: &Ranking,
    (above, below): (usize, usize),
    budget: &Account,
) -> Result<States> {
    let moves = states.len() as f64 * hands.size();
    budget.spend(moves * (600.0 + 20.0 * (hands.words() + (above + below) as f64)))?;
    let totals: f64 = states.values().map(Polynomial::bytes).sum();
    let _held = budget.hold(totals + moves * (200.0 + 8.0 * (above + below) as f64))?;
    let mut arrivals = BTreeMap::<Vec<usize>, Vec<(&Polynomial, Polynomial)>>::new();
    for (at_risk, totals) in states {
        for (hand, weight) in &hands.entries {
            let mut ranks: Vec<usize> = hand.iter().map(|die| ranking.rank(die)).collect();
            ranks.extend(at_risk);
            ranks.sort_unstable();
            let end = ranks.len().saturating_sub(below);
            let safe = ranks.drain(above.min(end)..end).map(|rank| ranking.worths[rank].lowest());
            let step = Polynomial::term(safe.sum(), weight.clone());
            arrivals.entry(ranks).or_default().push((totals, step));
        }
    }
    Polynomial::gather(arrivals, budget)
}
