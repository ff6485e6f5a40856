//! Keeping a slice from the middle of a pool, by one pass over the faces from one end to the other.
//!
//! The state is the dice that have not yet shown their face, with the generating function of those
//! that fell inside the slice. Each face takes any number of the waiting dice, in a binomial number
//! of ways. Once the slice is full, the rest may show anything.
//!
//! A waiting die is only the suffix of its faces that is still to come. From the top, a d20 that
//! has passed 13 is a d12, so a pool of the usual dice has hardly more states than one of one sort.

use std::collections::BTreeMap;
use std::ops::Range;

use dashu_int::{IBig, UBig};

use super::account::Account;
use super::accumulator::Accumulator;
use super::cost::middle::{self as cost, PassSize};
use super::hand::{LikeDice, pool_bits, starting_dice};
use super::integer::{binomials, bits, pow};
use super::polynomial::Polynomial;
use super::power::power;
use super::product::Arrivals;
use super::ranking::Ranking;
use super::selection::Dropped;
use crate::dice::error::Result;
use crate::dice::expression::End;

/// The faces that a die has left: the next to come, and a link to the others.
struct Suffix<'a> {
    /// When the next face comes in the pass.
    turn: usize,
    weight: &'a UBig,
    worth: &'a Polynomial,
    rest: Option<usize>,
    /// The weight of all the faces.
    mass: UBig,
}

/// How many dice wait with each suffix, never 0.
type Waiting = BTreeMap<usize, u64>;

/// The totals so far, for each way that dice can be waiting. None wait once the slice is full.
type States = BTreeMap<Waiting, Polynomial>;

/// Some of the waiting dice show a face.
struct Move {
    still_waiting: Waiting,
    /// How many of them fall inside the slice.
    kept: u64,
    weight: IBig,
}

struct Pass<'a> {
    pool: &'a [LikeDice],
    ranking: &'a Ranking,
    suffixes: Vec<Suffix<'a>>,
    start: Waiting,
    dice: u64,
    /// The places in the slice, counted from where the pass starts.
    slice: Range<u64>,
}

/// The weights of the totals without the `dropped` dice. Each hand in the pool is one die.
pub(super) fn total(
    pool: &[LikeDice],
    ranking: &Ranking,
    dropped: Dropped,
    account: &Account,
) -> Result<Polynomial> {
    let sizes = || pool.iter().map(|(hands, _)| hands.size());
    account.spend(cost::suffixes(sizes()))?;
    let _held = account.hold(cost::suffixes_bytes(sizes()))?;
    let dice = starting_dice(pool);
    let down = Pass::new(pool, ranking, End::Highest, dropped.highest..dice - dropped.lowest);
    let up = Pass::new(pool, ranking, End::Lowest, dropped.lowest..dice - dropped.highest);
    let pass = if down.cost() <= up.cost() { down } else { up };
    account.foresee(pass.cost())?;
    pass.run(account)
}

impl<'a> Pass<'a> {
    fn new(pool: &'a [LikeDice], ranking: &'a Ranking, from: End, slice: Range<u64>) -> Self {
        let (mut suffixes, mut known) = (Vec::<Suffix>::new(), BTreeMap::new());
        let mut start = Waiting::new();
        for (hands, count) in pool {
            let mut last_first: Vec<_> = hands.entries.iter().collect();
            if from == End::Lowest {
                last_first.reverse();
            }
            let mut rest: Option<usize> = None;
            for (hand, weight) in last_first {
                let rank = ranking.rank(&hand[0]);
                let turn = if from == End::Highest { rank } else { ranking.dice.len() - rank };
                rest = Some(*known.entry((turn, weight, rest)).or_insert_with(|| {
                    let mass = rest.map_or(weight.clone(), |rest| weight + &suffixes[rest].mass);
                    let worth = &ranking.worths[rank];
                    suffixes.push(Suffix { turn, weight, worth, rest, mass });
                    suffixes.len() - 1
                }));
            }
            wait(&mut start, rest, *count);
        }
        Self { pool, ranking, suffixes, start, dice: starting_dice(pool), slice }
    }

    fn run(&self, account: &Account) -> Result<Polynomial> {
        let mut sum = self.accumulator(account)?;
        let mut states = States::from([(self.start.clone(), Polynomial::one())]);
        for suffix in self.order() {
            states = self.show(&states, suffix, account)?;
            if let Some(finished) = states.remove(&Waiting::new()) {
                sum.add_product(&finished, &Polynomial::one(), account)?;
            }
        }
        Ok(sum.finish())
    }

    fn kept(&self) -> u64 {
        self.slice.end - self.slice.start
    }

    fn accumulator(&self, account: &Account) -> Result<Accumulator> {
        let (kept, (lowest, highest)) = (self.kept(), self.ranking.bounds().into_inner());
        let totals = lowest * i128::from(kept)..=highest * i128::from(kept);
        let bits = pool_bits(self.pool) + bits(&self.ranking.denominator) * kept;
        Accumulator::new(totals, cost::totals(kept, self.ranking.dice.len()), bits, account)
    }

    fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.suffixes.len()).collect();
        order.sort_by_key(|&suffix| self.suffixes[suffix].turn);
        order
    }

    /// Lets any number of the dice that wait with `suffix` show its next face.
    fn show(&self, states: &States, suffix: usize, account: &Account) -> Result<States> {
        let mut held = account.hold(states.values().map(Polynomial::bytes).sum())?;
        let worth = self.suffixes[suffix].worth;
        let powers = (0..=self.kept()).map(|count| power(worth, count, account));
        let powers = powers.collect::<Result<Vec<_>>>()?;
        let mut arrivals = Arrivals::new();
        for (waiting, totals) in states {
            for Move { still_waiting, kept, weight } in self.moves(waiting, suffix, account)? {
                let gain = powers[kept as usize].times(&Polynomial::term(0, weight), account)?;
                held.add(cost::move_bytes(gain.size(), still_waiting.len()))?;
                arrivals.entry(still_waiting).or_default().push((totals, gain));
            }
        }
        Polynomial::gather(arrivals, account)
    }

    fn moves(&self, waiting: &Waiting, suffix: usize, account: &Account) -> Result<Vec<Move>> {
        let Suffix { weight, rest, ref mass, .. } = self.suffixes[suffix];
        let placed = self.dice - waiting.values().sum::<u64>();
        let kept = |until: u64| until.saturating_sub(placed.max(self.slice.start));
        let mut others = waiting.clone();
        let dice = others.remove(&suffix).unwrap_or(0);
        // The cases that fill the slice are all the cases, less those that do not.
        let (mut filling, later) = (pow(mass, dice)?, mass - weight);
        let move_cost = cost::one_move(others.len(), bits(&filling));
        let mut moves = Vec::new();
        for (shown, ways) in (0..self.slice.end - placed).zip(binomials(dice)) {
            account.spend(move_cost)?;
            let ways = ways * pow(weight, shown)?;
            filling -= &ways * pow(&later, dice - shown)?;
            // After its last face, a die cannot go on waiting.
            if shown == dice || rest.is_some() {
                let mut still_waiting = others.clone();
                wait(&mut still_waiting, rest, dice - shown);
                moves.push(Move { still_waiting, kept: kept(placed + shown), weight: ways.into() });
            }
        }
        if !filling.is_zero() {
            let weight = (filling * self.mass(&others)?).into();
            moves.push(Move { still_waiting: Waiting::new(), kept: kept(self.slice.end), weight });
        }
        Ok(moves)
    }

    /// The weight of all that these dice can show.
    fn mass(&self, waiting: &Waiting) -> Result<UBig> {
        waiting.iter().map(|(&suffix, &dice)| pow(&self.suffixes[suffix].mass, dice)).product()
    }

    fn cost(&self) -> f64 {
        let links = self.order().into_iter().map(|suffix| (suffix, self.suffixes[suffix].rest));
        let size = PassSize {
            dice: self.dice,
            slice: self.slice.clone(),
            faces: self.ranking.dice.len(),
            span: self.ranking.span(),
            worth_terms: self.ranking.worths.iter().map(Polynomial::len).sum(),
            bits: pool_bits(self.pool),
        };
        cost::pass(size, cost::moves(self.start.clone(), links))
    }
}

fn wait(waiting: &mut Waiting, suffix: Option<usize>, dice: u64) {
    if let Some(suffix) = suffix.filter(|_| dice > 0) {
        *waiting.entry(suffix).or_default() += dice;
    }
}
