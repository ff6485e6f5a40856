//! Dropping a few dice from both ends of a pool that can grow, such as `10d6!dl1dh1`.
//!
//! The starting dice are rolled in turn. The state is just the dice that would be dropped if the
//! rolling ended there. Any other die is safe for good, and goes into a generating function.

use std::collections::BTreeMap;

use super::account::Account;
use super::cost::trim as cost;
use super::hand::{Hands, LikeDice, starting_dice};
use super::polynomial::Polynomial;
use super::product::Arrivals;
use super::ranking::Ranking;
use super::selection::Dropped;
use crate::dice::error::Result;

/// The totals of the safe dice, by the ranks of the others.
type States = BTreeMap<Vec<usize>, Polynomial>;

/// The weights of the totals without the `dropped` dice. Each die is worth one plain number.
pub(super) fn total(
    pool: &[LikeDice],
    ranking: &Ranking,
    dropped: Dropped,
    account: &Account,
) -> Result<Polynomial> {
    let mut states = States::from([(Vec::new(), Polynomial::one())]);
    let mut forecast = account.forecast(starting_dice(pool));
    for (hands, count) in pool {
        for _ in 0..*count {
            states = roll(&states, hands, ranking, dropped, account)?;
            forecast.end_turn()?;
        }
    }
    let one = Polynomial::one();
    let all: Vec<_> = states.values().map(|totals| (totals, &one)).collect();
    Polynomial::sum_of_products(&all, account)
}

fn roll(
    states: &States,
    hands: &Hands,
    ranking: &Ranking,
    dropped: Dropped,
    account: &Account,
) -> Result<States> {
    let (size, ends) = (hands.size(), dropped.highest + dropped.lowest);
    let moves = states.len() as u64 * hands.entries.len() as u64;
    let mut installments = account.installments(cost::roll(states.len(), size, ends), moves)?;
    let mut held = account.hold(states.values().map(Polynomial::bytes).sum())?;
    held.add(cost::moves_bytes(states.len(), size, ends))?;
    let mut arrivals = Arrivals::new();
    for (at_risk, totals) in states {
        for (hand, weight) in &hands.entries {
            installments.pay()?;
            let mut ranks: Vec<usize> = hand.iter().map(|die| ranking.rank(die)).collect();
            ranks.extend(at_risk);
            let safe = take_safe(&mut ranks, dropped).map(|rank| ranking.worths[rank].lowest());
            let gain = Polynomial::term(safe.sum(), weight.clone());
            arrivals.entry(ranks).or_default().push((totals, gain));
        }
    }
    Polynomial::gather(arrivals, account)
}

/// Sorts `ranks`, and takes out those that are not at either end.
fn take_safe(ranks: &mut Vec<usize>, dropped: Dropped) -> impl Iterator<Item = usize> {
    ranks.sort_unstable();
    let end = (ranks.len() as u64).saturating_sub(dropped.lowest);
    ranks.drain(dropped.highest.min(end) as usize..end as usize)
}
