//! Keeping a slice from the middle of a pool, by one pass over the faces from one end to the other.
//!
//! The state is the dice that have not yet shown their face, with the generating function of those
//! that fell inside the slice. Each face takes any number of the waiting dice, in a binomial number
//! of ways. Once the slice is full, the rest may show anything.
//!
//! A waiting die is only the faces that it has left. From the top, a d20 that has passed 13 is a
//! d12, so a pool of the usual dice has hardly more states than a pool of one sort.

use std::collections::BTreeMap;
use std::ops::Range;

use dashu_int::IBig;

use super::budget::{Account, multisets, product_cost, words};
use super::hands::{Source, pool_words};
use super::polynomial::{Polynomial, Sum, binomials};
use super::power::power;
use super::ranking::Ranking;
use crate::dice::error::Result;
use crate::dice::expression::End;

/// The faces that a die has left: the next to come, and a link to the others.
struct Remnant<'a> {
    /// When the next face comes in the pass.
    turn: usize,
    weight: &'a IBig,
    worth: &'a Polynomial,
    rest: Option<usize>,
    /// The weight of all the faces.
    mass: IBig,
}

/// How many dice wait with each remnant, never 0.
type Waiting = BTreeMap<usize, usize>;

/// The totals so far, for each way that dice can be waiting. None wait once the slice is full.
type States = BTreeMap<Waiting, Polynomial>;

/// The dice that go on waiting, how many join the slice, and the weight of that.
type Move = (Waiting, usize, IBig);

struct Sweep<'a> {
    sources: &'a [Source],
    ranking: &'a Ranking,
    remnants: Vec<Remnant<'a>>,
    start: Waiting,
    dice: usize,
    /// The places in the slice, counted from where the pass starts.
    slice: Range<usize>,
}

/// The weights of the totals without the highest `above` dice and the lowest `below`. Each hand of
/// each source is one die.
pub(super) fn total(
    sources: &[Source],
    ranking: &Ranking,
    (above, below): (usize, usize),
    budget: &Account,
) -> Result<Polynomial> {
    budget.spend(sources.iter().map(|source| 10.0 * source.0.cost()).sum())?;
    let _held = budget.hold(sources.iter().map(|source| 3.0 * source.0.bytes()).sum())?;
    let down = Sweep::new(sources, ranking, End::Highest, above, below);
    let up = Sweep::new(sources, ranking, End::Lowest, below, above);
    let sweep = if down.cost() <= up.cost() { down } else { up };
    budget.foresee(sweep.cost())?;
    sweep.run(budget)
}

impl<'a> Sweep<'a> {
    fn new(
        sources: &'a [Source],
        ranking: &'a Ranking,
        from: End,
        before: usize,
        after: usize,
    ) -> Self {
        let (mut remnants, mut known) = (Vec::<Remnant>::new(), BTreeMap::new());
        let mut start = Waiting::new();
        for (hands, count) in sources {
            let mut last_first: Vec<_> = hands.entries.iter().collect();
            if from == End::Lowest {
                last_first.reverse();
            }
            let mut rest: Option<usize> = None;
            for (hand, weight) in last_first {
                let (rank, weight) = (ranking.rank(&hand[0]), weight.as_ibig());
                let turn = if from == End::Highest { rank } else { ranking.dice.len() - rank };
                rest = Some(*known.entry((turn, weight, rest)).or_insert_with(|| {
                    let mass = rest.map_or(weight.clone(), |rest| weight + &remnants[rest].mass);
                    let worth = &ranking.worths[rank];
                    remnants.push(Remnant { turn, weight, worth, rest, mass });
                    remnants.len() - 1
                }));
            }
            wait(&mut start, rest, *count);
        }
        let dice = start.values().sum();
        Self { sources, ranking, remnants, start, dice, slice: before..dice - after }
    }

    fn run(&self, budget: &Account) -> Result<Polynomial> {
        let kept = self.slice.len();
        let (lowest, highest) = self.ranking.bounds().into_inner();
        let size = pool_words(self.sources) + words(&self.ranking.scale) * kept as f64;
        let terms = multisets(kept as f64, self.ranking.dice.len() as f64, f64::MAX);
        let mut sum =
            Sum::new(lowest * kept as i128..=highest * kept as i128, terms, size, budget)?;
        let mut states = States::from([(self.start.clone(), Polynomial::one())]);
        for remnant in self.order() {
            states = self.show(&states, remnant, budget)?;
            if let Some(finished) = states.remove(&Waiting::new()) {
                sum.add_product(&finished, &Polynomial::one(), budget)?;
            }
        }
        Ok(sum.finish())
    }

    fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.remnants.len()).collect();
        order.sort_by_key(|&remnant| self.remnants[remnant].turn);
        order
    }

    /// About how many steps the pass takes.
    fn cost(&self) -> f64 {
        // `most` dice can wait with each remnant; any number of them, once some have had a turn.
        let (mut most, mut uncertain) = (self.start.clone(), BTreeMap::new());
        let (mut states, mut moves) = (1.0, 0.0);
        for remnant in self.order() {
            let (dice, rest) = (most.remove(&remnant).unwrap_or(0), self.remnants[remnant].rest);
            moves += states * (dice as f64 / 3.0 + 1.0);
            states /= uncertain.remove(&remnant).unwrap_or(1.0);
            wait(&mut most, rest, dice);
            if let Some(rest) = rest {
                let counts = most[&rest] as f64 + 1.0;
                states *= counts / uncertain.insert(rest, counts).unwrap_or(1.0);
            }
        }
        let (kept, faces) = (self.slice.len() as f64, self.ranking.dice.len() as f64);
        let totals = multisets(kept / 3.0, faces / 2.0, kept * self.ranking.span() / 12.0);
        // A die that is rolled again after it is kept adds a whole distribution, not one number.
        let spread = self.ranking.worths.iter().map(Polynomial::size).sum::<f64>() / faces;
        let step = 1.0 + (spread - 1.0).max(0.0) * kept / 4.0;
        let size = pool_words(self.sources);
        let each = 1500.0 + totals * step * product_cost(size / 2.0, size / 8.0);
        moves * self.slice.end as f64 / self.dice as f64 * each
    }

    /// Lets any number of the dice that wait with `remnant` show its next face.
    fn show(&self, states: &States, remnant: usize, budget: &Account) -> Result<States> {
        let mut held = budget.hold(states.values().map(Polynomial::bytes).sum())?;
        let worth = self.remnants[remnant].worth;
        let powers = (0..=self.slice.len()).map(|count| power(worth, count, budget));
        let powers = powers.collect::<Result<Vec<_>>>()?;
        let mut arrivals = BTreeMap::<Waiting, Vec<(&Polynomial, Polynomial)>>::new();
        for (waiting, totals) in states {
            for (next, joined, ways) in self.moves(waiting, remnant, budget)? {
                let step = powers[joined].times(&Polynomial::term(0, ways), budget)?;
                held.add(step.bytes() + 32.0 * next.len() as f64)?;
                arrivals.entry(next).or_default().push((totals, step));
            }
        }
        Polynomial::gather(arrivals, budget)
    }

    fn moves(&self, waiting: &Waiting, remnant: usize, budget: &Account) -> Result<Vec<Move>> {
        let Remnant { weight, rest, ref mass, .. } = self.remnants[remnant];
        let placed = self.dice - waiting.values().sum::<usize>();
        let joined = |until: usize| until.saturating_sub(placed.max(self.slice.start));
        let mut others = waiting.clone();
        let dice = others.remove(&remnant).unwrap_or(0);
        // The cases that fill the slice are all the cases, less those that do not.
        let (mut filling, later) = (mass.pow(dice), mass - weight);
        let size = filling.as_sign_words().1.len() as f64;
        let mut moves = Vec::new();
        for (shown, ways) in binomials(dice).take(self.slice.end - placed).enumerate() {
            let copying = 500.0 * (others.len() as f64 + 2.0);
            budget.spend(copying + 2.0 * product_cost(size, size / 2.0))?;
            let ways = ways * weight.pow(shown);
            filling -= &ways * later.pow(dice - shown);
            // After its last face, a die cannot go on waiting.
            if shown == dice || rest.is_some() {
                let mut next = others.clone();
                wait(&mut next, rest, dice - shown);
                moves.push((next, joined(placed + shown), ways));
            }
        }
        if !filling.is_zero() {
            let free = others.iter().map(|(&other, &dice)| self.remnants[other].mass.pow(dice));
            moves.push((Waiting::new(), joined(self.slice.end), filling * free.product::<IBig>()));
        }
        Ok(moves)
    }
}

fn wait(waiting: &mut Waiting, remnant: Option<usize>, dice: usize) {
    if let Some(remnant) = remnant.filter(|_| dice > 0) {
        *waiting.entry(remnant).or_default() += dice;
    }
}
