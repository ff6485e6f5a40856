//! Generating functions: the weight of the total `n` is the coefficient of `x^n`, so that adding
//! dice multiplies polynomials.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use dashu_base::{BitTest, Sign};
use dashu_int::{IBig, UBig};
use foldhash::HashMap;

use super::budget::{Account, product_cost, table_bytes};
use super::dense::Dense;
use super::kronecker;
use crate::dice::error::Result;

/// Terms in rising order of exponent, none of them 0. Exponents may be negative.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Polynomial(pub Vec<(i128, IBig)>);

impl Polynomial {
    pub(super) fn term(exponent: i128, coefficient: impl Into<IBig>) -> Self {
        let coefficient = coefficient.into();
        Self(if coefficient.is_zero() { Vec::new() } else { vec![(exponent, coefficient)] })
    }

    pub(super) fn one() -> Self {
        Self::term(0, 1)
    }

    pub(super) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn size(&self) -> f64 {
        self.0.len() as f64
    }

    pub(super) fn lowest(&self) -> i128 {
        self.0.first().map_or(0, |term| term.0)
    }

    pub(super) fn highest(&self) -> i128 {
        self.0.last().map_or(0, |term| term.0)
    }

    pub(super) fn span(&self) -> f64 {
        (self.highest() - self.lowest()) as f64
    }

    /// The words in the largest coefficient.
    pub(super) fn words(&self) -> f64 {
        self.0.iter().map(|term| term.1.bit_len()).max().unwrap_or(0) as f64 / 64.0
    }

    pub(super) fn bytes(&self) -> f64 {
        table_bytes(self.size() + 1.0, self.words())
    }

    pub(super) fn scaled(&self, factor: &IBig) -> Self {
        let terms = self.0.iter().map(|(exponent, own)| (*exponent, own * factor));
        Self(terms.filter(|term| !term.1.is_zero()).collect())
    }

    pub(super) fn plus(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self.0.sort_by_key(|term| term.0);
        self.0.dedup_by(|next, kept| {
            if next.0 == kept.0 {
                kept.1 += &next.1;
            }
            next.0 == kept.0
        });
        self.0.retain(|term| !term.1.is_zero());
        self
    }

    pub(super) fn negated(mut self) -> Self {
        self.0.iter_mut().for_each(|term| term.1 *= Sign::Negative);
        self
    }

    /// This times `1 - x`, which leaves two terms of each run of equal weights.
    pub(super) fn differenced(&self) -> Self {
        let shifted = self.0.iter().map(|(exponent, own)| (exponent + 1, -own));
        self.clone().plus(Self(shifted.collect()))
    }

    pub(super) fn times(&self, other: &Self, budget: &Account) -> Result<Self> {
        if let ([(shift, factor)], terms) | (terms, [(shift, factor)]) = (&self.0[..], &other.0[..])
        {
            budget.spend(100.0 + 50.0 * terms.len() as f64 + term_by_term_cost(self, other))?;
            budget.hold(table_bytes(terms.len() as f64, self.words() + other.words()))?;
            return Ok(Self(terms.iter().map(|term| (term.0 + shift, &term.1 * factor)).collect()));
        }
        Self::sum_of_products(&[(self, other)], budget)
    }

    pub(super) fn sum_of_products(pairs: &[(&Self, &Self)], budget: &Account) -> Result<Self> {
        let pairs: Vec<_> = pairs.iter().filter(|(a, b)| !a.is_zero() && !b.is_zero()).collect();
        if let [(a, b)] = pairs[..]
            && kronecker::cost(a, b).is_some_and(|cost| cost < term_by_term_cost(a, b))
        {
            return kronecker::product(a, b, budget);
        }
        let lowest = pairs.iter().map(|(a, b)| a.lowest() + b.lowest()).min().unwrap_or(0);
        let highest = pairs.iter().map(|(a, b)| a.highest() + b.highest()).max().unwrap_or(0);
        let terms: f64 = pairs.iter().map(|(a, b)| a.size() * b.size()).sum();
        let words = pairs.iter().map(|(a, b)| a.words() + b.words()).fold(0.0, f64::max);
        let carries = f64::from((terms as u64 + 1).ilog2() + 1) / 64.0;
        let mut sum = Sum::new(lowest..=highest, terms, words + carries, budget)?;
        for (a, b) in pairs {
            sum.add_product(a, b, budget)?;
        }
        Ok(sum.finish())
    }

    /// For each state, the sum of the products that arrive at it.
    pub(super) fn gather<State: Ord>(
        arrivals: BTreeMap<State, Vec<(&Self, Self)>>,
        budget: &Account,
    ) -> Result<BTreeMap<State, Self>> {
        let mut held = budget.hold(0.0)?;
        let sum = |(state, ways_in): (State, Vec<(&Self, Self)>)| {
            let pairs: Vec<_> = ways_in.iter().map(|(totals, step)| (*totals, step)).collect();
            let totals = Self::sum_of_products(&pairs, budget)?;
            held.add(totals.bytes()).map(|()| (state, totals))
        };
        arrivals.into_iter().map(sum).collect()
    }
}

fn term_by_term_cost(a: &Polynomial, b: &Polynomial) -> f64 {
    a.size() * b.size() * product_cost(a.words(), b.words())
}

/// A polynomial that is being added up.
pub(super) enum Sum {
    /// Every coefficient from this exponent on.
    Dense(i128, Dense),
    /// For faces like `d{1,1000000}`.
    Sparse(HashMap<i128, IBig>),
}

impl Sum {
    /// With room for about `terms` products, their exponents in `range`, and sums of so many words.
    pub(super) fn new(
        range: RangeInclusive<i128>,
        terms: f64,
        words: f64,
        budget: &Account,
    ) -> Result<Self> {
        let length = (range.end() - range.start() + 1) as f64;
        if length > (4.0 * terms + 16.0).min(8e6) {
            return Ok(Self::Sparse(HashMap::default()));
        }
        budget.spend(200.0 + length * (40.0 + 6.0 * words))?;
        budget.hold(table_bytes(length, 2.0 * words))?;
        Ok(Self::Dense(*range.start(), Dense::zeros(length as usize, words)))
    }

    pub(super) fn add_product(
        &mut self,
        a: &Polynomial,
        b: &Polynomial,
        budget: &Account,
    ) -> Result<()> {
        let (a, b) = if a.size() < b.size() { (a, b) } else { (b, a) };
        budget.spend(term_by_term_cost(a, b))?;
        match self {
            Self::Dense(lowest, sums) => {
                for (shift, factor) in &a.0 {
                    let place = |exponent| (exponent + shift - *lowest) as usize;
                    sums.add_scaled(factor, b.0.iter().map(|term| (place(term.0), &term.1)));
                }
            }
            Self::Sparse(sums) => {
                // A large table misses the cache on nearly every term.
                let each = if sums.len() < 50_000 { 150.0 } else { 900.0 };
                budget.spend(200.0 + each * a.size() * b.size())?;
                let words = a.words() + b.words() + 8.0;
                for (shift, factor) in &a.0 {
                    budget.fit((sums.len() as f64).max(b.size()), words)?;
                    for (exponent, own) in &b.0 {
                        *sums.entry(shift + exponent).or_default() += factor * own;
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Polynomial {
        let is_term = |term: &(i128, IBig)| !term.1.is_zero();
        match self {
            Self::Dense(lowest, mut sums) => {
                let sums = (0..sums.len()).map(|place| sums.take(place));
                Polynomial((lowest..).zip(sums).filter(is_term).collect())
            }
            Self::Sparse(sums) => {
                let mut terms: Vec<_> = sums.into_iter().filter(is_term).collect();
                terms.sort_unstable_by_key(|term| term.0);
                Polynomial(terms)
            }
        }
    }
}

/// The ways to choose none of `count` things, then one, and so on up to all.
pub(super) fn binomials(count: usize) -> impl Iterator<Item = IBig> {
    (0..=count).scan(UBig::ONE, move |ways, chosen| {
        let next = &*ways * (count - chosen) / (chosen + 1);
        Some(std::mem::replace(ways, next).into())
    })
}
