//! Keeping a slice from the middle of a pool, by one pass over the faces from best to worst.
//!
//! The state is how many dice of each sort have shown a better face, with the generating function
//! of those that fell inside the slice. Each face takes any number of the dice that are left, in a
//! binomial number of ways. Once the slice is full, the rest may show anything worse.

use std::collections::BTreeMap;
use std::ops::Range;

use dashu_int::IBig;

use super::budget::{Budget, multisets, product_cost, words};
use super::hands::Source;
use super::polynomial::{Polynomial, binomials};
use super::pool::Ranking;
use super::power::power;
use crate::dice::error::Result;

/// For each way that so many dice of each source can have been placed, the totals so far.
type States = BTreeMap<Vec<usize>, Polynomial>;

/// The next state, or `None` once the slice is full; the dice that it adds to the slice; its weight.
type Move = (Option<Vec<usize>>, usize, IBig);

/// The weights of the totals of the dice at `places`, counted from the best. Each hand of each
/// source is one die.
pub(super) fn total(
    sources: &[Source],
    ranking: &Ranking,
    places: Range<usize>,
    budget: &Budget,
) -> Result<Polynomial> {
    let mut faces = Vec::new();
    for (source, (hands, _)) in sources.iter().enumerate() {
        faces.extend(
            hands.entries.iter().map(|(hand, weight)| (ranking.rank(&hand[0]), source, weight)),
        );
    }
    faces.sort();
    budget.foresee(estimate(sources, ranking, &places))?;
    let unseen = sources.iter().map(|source| source.0.mass().into()).collect();
    let mut sweep = Sweep { sources, places, unseen, finished: Polynomial::default(), budget };
    let mut states = States::from([(vec![0; sources.len()], Polynomial::one())]);
    for (rank, source, weight) in faces {
        states = sweep.show(&states, source, weight.as_ibig(), &ranking.worths[rank])?;
    }
    Ok(sweep.finished)
}

fn estimate(sources: &[Source], ranking: &Ranking, places: &Range<usize>) -> f64 {
    let counts = || sources.iter().map(|source| source.1 as f64);
    let (kept, dice) = (places.len() as f64, counts().sum::<f64>());
    let states = counts().map(|count| count + 1.0).product::<f64>() * places.end as f64 / dice;
    let moves: f64 = sources.iter().map(|(hands, count)| hands.size() * *count as f64 / 3.0).sum();
    let lowest = ranking.worths.iter().map(Polynomial::lowest).min().unwrap_or(0);
    let highest = ranking.worths.iter().map(Polynomial::highest).max().unwrap_or(0);
    let totals = multisets(
        kept / 3.0,
        ranking.dice.len() as f64 / 2.0,
        kept * (highest - lowest) as f64 / 16.0,
    );
    let size: f64 =
        sources.iter().map(|(hands, count)| words(&hands.denominator) * *count as f64).sum();
    states * moves * (200.0 + totals * product_cost(size / 2.0, size / 8.0))
}

struct Sweep<'a> {
    sources: &'a [Source],
    places: Range<usize>,
    /// For each source, the weight of the faces still to come.
    unseen: Vec<IBig>,
    finished: Polynomial,
    budget: &'a Budget<'a>,
}

impl Sweep<'_> {
    /// Lets any number of the dice of `source` show the next face.
    fn show(
        &mut self,
        states: &States,
        source: usize,
        weight: &IBig,
        worth: &Polynomial,
    ) -> Result<States> {
        let budget = self.budget;
        let mut held = budget.hold(states.values().map(Polynomial::bytes).sum())?;
        self.unseen[source] -= weight;
        let powers = (0..=self.places.len()).map(|count| power(worth, count, budget));
        let powers = powers.collect::<Result<Vec<_>>>()?;
        let mut arrivals = BTreeMap::<Option<Vec<usize>>, Vec<(&Polynomial, Polynomial)>>::new();
        for (state, totals) in states {
            for (next, inside, ways) in self.moves(state, source, weight)? {
                let step = powers[inside].scaled(&ways);
                held.add(step.bytes() + 8.0 * state.len() as f64)?;
                arrivals.entry(next).or_default().push((totals, step));
            }
        }
        let mut after = States::new();
        for (state, ways_in) in arrivals {
            let pairs: Vec<_> = ways_in.iter().map(|(totals, step)| (*totals, step)).collect();
            let totals = Polynomial::sum_of_products(&pairs, budget)?;
            held.add(totals.bytes())?;
            match state {
                Some(state) => drop(after.insert(state, totals)),
                None => self.finished = std::mem::take(&mut self.finished).plus(totals),
            }
        }
        Ok(after)
    }

    fn moves(&self, state: &[usize], source: usize, weight: &IBig) -> Result<Vec<Move>> {
        let (placed, left) = (state.iter().sum::<usize>(), self.sources[source].1 - state[source]);
        let inside = |until: usize| until.saturating_sub(placed.max(self.places.start));
        let unseen = &self.unseen[source];
        // The cases that fill the slice are all the cases, less those that do not.
        let mut filling = (weight + unseen).pow(left);
        let size = filling.as_sign_words().1.len() as f64;
        let mut moves = Vec::new();
        for (shown, ways) in binomials(left).take(self.places.end - placed).enumerate() {
            self.budget.spend(700.0 + 2.0 * product_cost(size, size / 2.0))?;
            let ways = ways * weight.pow(shown);
            filling -= &ways * unseen.pow(left - shown);
            // After a source's last face, none of its dice can be left over.
            if shown == left || !unseen.is_zero() {
                let mut next = state.to_vec();
                next[source] += shown;
                moves.push((Some(next), inside(placed + shown), ways));
            }
        }
        for other in (0..state.len()).filter(|&other| other != source) {
            filling *= self.unseen[other].pow(self.sources[other].1 - state[other]);
        }
        moves.push((None, inside(self.places.end), filling));
        Ok(moves)
    }
}
