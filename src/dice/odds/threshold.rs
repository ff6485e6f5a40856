//! Keeping or dropping the best `k` dice of any pool, by conditioning on the `k`-th best face.
//!
//! Draw a line between two neighbouring faces, and let `y` mark each die above it. The pool's
//! generating function is then a product of one short series for each starting die. If `a < k`
//! dice are above the line, the `k`-th best is the face just below it or worse; so add that case
//! with `k - a` copies of the face just below, and take it away with copies of the face just
//! above. Summed over all lines, each roll cancels everywhere but at its true `k`-th best face.
//!
//! Marking with `y (1 - x)` instead shrinks a fair die's faces above the line to two terms, and
//! running sums undo it at the end. Keeping `k` dice of `s` sides then takes `k² s` products.

use std::collections::BTreeSet;

use dashu_int::UBig;

use super::budget::{Account, Pace, product_cost, table_bytes, words};
use super::dense::Dense;
use super::hands::{Source, pool_size, pool_words};
use super::polynomial::{Polynomial, Sum};
use super::power::power;
use super::ranking::Ranking;
use super::series::{self, Expansion, Factor, Series};
use crate::dice::error::Result;

/// What happens to the best dice. Dropping needs each die to be worth one plain number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Keep,
    Drop,
}

/// Whether to count the few dice that are dropped, rather than the many that are kept.
pub(super) fn dropping_is_cheaper(
    sources: &[Source],
    ranking: &Ranking,
    dropped: usize,
    kept: usize,
) -> bool {
    let runs = |source: &Source| source.0.entries.chunk_by(|a, b| a.1 == b.1).count();
    let runs = sources.iter().map(runs).max().unwrap_or(1) as f64;
    dropped < kept && dropped as f64 * (ranking.dice.len() as f64) < kept as f64 * runs * runs
}

/// The weights of the totals when the best `best` dice are kept or dropped.
pub(super) fn total(
    sources: &[Source],
    ranking: &Ranking,
    side: Side,
    best: usize,
    budget: &Account,
) -> Result<Polynomial> {
    let words = pool_words(sources) + words(&ranking.scale) * best as f64;
    budget.spend(4.0 * product_cost(words, words))?;
    if best == 0 {
        let mass = sources.iter().map(|(hands, count)| hands.mass().pow(*count));
        return Ok(Polynomial::term(0, mass.product::<UBig>()));
    }
    let is_differenced = side == Side::Keep && differencing_pays(sources, ranking);
    let job = Threshold { sources, ranking, side, best, is_differenced, words, budget };
    let (lines, products) = job.lines()?;
    job.add_up(lines, products)
}

fn differencing_pays(sources: &[Source], ranking: &Ranking) -> bool {
    let faces = ranking.worths.iter().flat_map(|worth| &worth.0).map(|term| term.0);
    let faces: BTreeSet<i128> = faces.collect();
    let runs = faces.iter().filter(|&&face| !faces.contains(&(face + 1))).count();
    let width = faces.last().zip(faces.first()).map_or(0, |(last, first)| last - first);
    let is_level = |(hands, _): &Source| {
        let steps = hands.entries.chunk_by(|a, b| a.1 == b.1).count();
        hands.outcomes().all(|hand| hand.len() == 1) && 2 * steps < hands.entries.len()
    };
    2 * runs < faces.len() && width < 4 * faces.len() as i128 && sources.iter().all(is_level)
}

struct Threshold<'a> {
    sources: &'a [Source],
    ranking: &'a Ranking,
    side: Side,
    best: usize,
    is_differenced: bool,
    /// The size of the final weights.
    words: f64,
    budget: &'a Account<'a>,
}

/// The number of faces above a line, and the pool's generating function there.
type Line = (usize, Vec<Factor>);

impl Threshold<'_> {
    /// Lowers the line face by face, mending only the hands that hold the face that it passes.
    /// Also gives the number of products to come.
    fn lines(&self) -> Result<(Vec<Line>, f64)> {
        let mut factors: Vec<Factor> = Vec::new();
        let mut holders = vec![Vec::new(); self.ranking.dice.len()];
        for (source, (hands, count)) in self.sources.iter().enumerate() {
            let mut stay = Vec::new();
            for (place, (hand, _)) in hands.entries.iter().enumerate() {
                for alike in hand.chunk_by(PartialEq::eq) {
                    holders[self.ranking.rank(&alike[0])].push((source, place));
                }
                stay.extend(self.marked(source, place, 0)?.1.0);
            }
            factors.push((vec![Polynomial::default().plus(Polynomial(stay))], *count));
        }
        let (mut lines, mut products, mut held) = (Vec::new(), 0.0, self.budget.hold(0.0)?);
        for line in 0..=holders.len() {
            if factors.iter().all(|factor| factor.0.iter().any(|term| !term.is_zero())) {
                let bytes: f64 = factors.iter().map(|factor| series::bytes(&factor.0)).sum();
                held.add(2.0 * bytes)?;
                self.budget.spend(3.0 * bytes)?;
                products += series::products(&factors, self.best);
                self.budget
                    .foresee(products * product_cost(self.words, self.words / 16.0) / 2.0)?;
                lines.push((line, factors.clone()));
            }
            for &(source, place) in holders.get(line).into_iter().flatten() {
                let (above, old) = self.marked(source, place, line)?;
                self.mend(&mut factors[source].0, above, old.negated())?;
                let (above, new) = self.marked(source, place, line + 1)?;
                self.mend(&mut factors[source].0, above, new)?;
            }
        }
        Ok((lines, products))
    }

    /// How many dice of a hand are above a line, and the hand's term in the generating function.
    fn marked(&self, source: usize, place: usize, line: usize) -> Result<(usize, Polynomial)> {
        let (hand, weight) = &self.sources[source].0.entries[place];
        self.budget.spend(200.0 + 50.0 * hand.len() as f64)?;
        let ranks: Vec<usize> = hand.iter().map(|die| self.ranking.rank(die)).collect();
        let above = ranks.iter().filter(|&&rank| rank < line).count();
        let mut term = Polynomial::term(0, weight.clone());
        let counts =
            |rank: &&usize| above < self.best && (**rank < line) == (self.side == Side::Keep);
        for &rank in ranks.iter().filter(counts) {
            term = term.times(&self.ranking.worths[rank], self.budget)?;
            if self.is_differenced {
                term = term.differenced();
            }
        }
        Ok((above, term))
    }

    fn mend(&self, series: &mut Series, above: usize, change: Polynomial) -> Result<()> {
        if above < self.best {
            series.resize(series.len().max(above + 1), Polynomial::default());
            self.budget.spend(100.0 + 20.0 * series[above].size())?;
            series[above] = std::mem::take(&mut series[above]).plus(change);
        }
        Ok(())
    }

    fn add_up(&self, lines: Vec<Line>, products: f64) -> Result<Polynomial> {
        let budget = self.budget;
        let mut sum = self.empty_sum(products)?;
        let mut held = budget.hold(0.0)?;
        if let Sum::Dense(_, weights) = &sum {
            held.add(table_bytes(weights.len() as f64, self.words))?;
        }
        let mut expansions = Vec::new();
        for (line, factors) in lines {
            let expansion = Expansion::new(factors, self.best, budget)?;
            held.add(expansion.bytes())?;
            expansions.push((line, expansion));
        }
        let mut pace = Pace::new(budget, self.best as f64);
        for above in 0..self.best {
            // Horner's rule brings every power of `1 - x` up to the last.
            self.pass(&mut sum, Dense::difference)?;
            let mut growth = budget.hold(0.0)?;
            for (line, expansion) in &mut expansions {
                if let Some((factor, term)) = expansion.next(above, budget)? {
                    growth.add(term.bytes())?;
                    let copies = self.copies_at(*line, self.best - above)?;
                    sum.add_product(&factor.times(&copies, budget)?, term, budget)?;
                }
            }
            pace.step()?;
        }
        for _ in 1..self.best {
            self.pass(&mut sum, Dense::accumulate)?;
        }
        Ok(sum.finish())
    }

    /// With room for every exponent that can arise.
    fn empty_sum(&self, products: f64) -> Result<Sum> {
        let (lowest, highest) = self.ranking.bounds().into_inner();
        let best = self.best as i128;
        if self.is_differenced {
            let length = (highest + 1 - lowest) * best + 1;
            self.budget.fit(length as f64, 2.0 * self.words)?;
            self.budget.foresee(2.0 * self.best as f64 * self.pass_cost(length as usize))?;
            return Ok(Sum::Dense(lowest * best, Dense::zeros(length as usize, self.words)));
        }
        // A pool that can grow may hold fewer dice than are to be kept.
        let (lowest, highest) = (lowest.min(0), highest.max(0));
        let range = match self.side {
            Side::Keep => lowest * best..=highest * best,
            Side::Drop => {
                let dice = pool_size(self.sources, usize::max) as i128;
                lowest * dice - highest * best..=highest * dice - lowest * best
            }
        };
        Sum::new(range, products, self.words, self.budget)
    }

    /// Runs over the weights, where they are being differenced.
    fn pass(&self, sum: &mut Sum, run: fn(&mut Dense)) -> Result<()> {
        if let (true, Sum::Dense(_, weights)) = (self.is_differenced, sum) {
            self.budget.spend(self.pass_cost(weights.len()))?;
            run(weights);
        }
        Ok(())
    }

    fn pass_cost(&self, length: usize) -> f64 {
        length as f64 * (4.0 + self.words)
    }

    /// Copies of the face just below a line, less copies of the face just above it.
    fn copies_at(&self, line: usize, count: usize) -> Result<Polynomial> {
        let copies = |rank: usize| match (self.ranking.worths.get(rank), self.side) {
            (Some(worth), Side::Keep) => power(worth, count, self.budget),
            (Some(worth), Side::Drop) => Ok(Polynomial::term(-worth.lowest() * count as i128, 1)),
            // Below the worst face, the pool has run out of dice.
            (None, _) => Ok(Polynomial::term(0, self.ranking.scale.pow(count))),
        };
        self.budget.spend(500.0)?;
        let just_above = line.checked_sub(1).map(copies).transpose()?.unwrap_or_default();
        Ok(copies(line)?.plus(just_above.negated()))
    }
}
