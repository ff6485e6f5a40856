//! The sum of many like dice: a power of a polynomial.
//!
//! If `f = p^n` then `p f' = n p' f`, which gives each coefficient of `f` from those before it,
//! with one product for each term of `p`. Multiplying both sides by `(1 - x)^2` cancels the terms
//! inside each run of equal weights, so a fair die of any size needs only three products.

use std::collections::BTreeMap;

use dashu_base::{BitTest, Gcd};
use dashu_int::IBig;

use super::budget::{Account, multisets, product_cost};
use super::dense::Dense;
use super::polynomial::Polynomial;
use crate::dice::error::Result;

/// `base`, whose coefficients are positive, to the power `count`.
pub(super) fn power(base: &Polynomial, count: usize, budget: &Account) -> Result<Polynomial> {
    let times = count as f64;
    let words = || times * base.0.iter().map(|term| &term.1).sum::<IBig>().bit_len() as f64 / 64.0;
    match &base.0[..] {
        _ if count == 0 => return Ok(Polynomial::one()),
        _ if count == 1 || base.is_zero() => return Ok(base.clone()),
        [(exponent, coefficient)] => {
            let half = if coefficient.is_one() { 0.0 } else { words() / 2.0 };
            budget.spend(100.0 + 2.0 * product_cost(half, half))?;
            return Ok(Polynomial::term(exponent * count as i128, coefficient.pow(count)));
        }
        _ => {}
    }
    let (words, recurrence) = (words(), Recurrence::new(base, count));
    let length = times * recurrence.die.span() + 1.0;
    let outcomes = multisets(times, base.size(), length);
    budget.fit(outcomes, 0.75 * words)?;
    let each = product_cost(words, base.words());
    let by_recurrence = recurrence.cost(length, each, words);
    let one_by_one = outcomes * (times / base.size()).max(1.0) * base.size() * (each + 150.0);
    let by_squaring = length * (words + 1.0) * 700.0;
    if by_recurrence <= by_squaring.min(one_by_one) {
        budget.hold(40.0 * length)?;
        budget.foresee(by_recurrence)?;
        recurrence.solve(by_recurrence / length, words + base.words(), budget)
    } else if one_by_one < by_squaring {
        budget.foresee(one_by_one)?;
        (1..count).try_fold(base.clone(), |total, _| total.times(base, budget))
    } else {
        budget.foresee(by_squaring / 2.0)?;
        let half = power(base, count / 2, budget)?;
        let even = half.times(&half, budget)?;
        if count.is_multiple_of(2) { Ok(even) } else { even.times(base, budget) }
    }
}

/// The equation `A f' = B f`, for a die moved to start at 0 and shrunk to steps of 1.
struct Recurrence {
    die: Polynomial,
    count: usize,
    origin: i128,
    stride: i128,
    /// For each distance back `j > 0`, the coefficients `A[j]` and `B[j - 1]`.
    taps: Vec<(usize, IBig, IBig)>,
    is_symmetric: bool,
}

impl Recurrence {
    fn new(base: &Polynomial, count: usize) -> Self {
        let origin = base.lowest();
        let gaps = base.0[1..].iter().map(|term| (term.0 - origin) as u128);
        let stride = gaps.reduce(Gcd::gcd).unwrap_or(1) as i128;
        let shrunk =
            base.0.iter().map(|(exponent, own)| ((exponent - origin) / stride, own.clone()));
        let die = Polynomial(shrunk.collect());
        let mut mirrored = die.0.iter().zip(die.0.iter().rev());
        let is_symmetric = mirrored.all(|(a, b)| a.0 + b.0 == die.highest() && a.1 == b.1);

        let slope =
            die.0[1..].iter().map(|(exponent, own)| (exponent - 1, own * *exponent * count));
        let slope = Polynomial(slope.collect());
        let plain = taps(&die, &slope);
        let twice = |polynomial: &Polynomial| polynomial.differenced().differenced();
        let cancelled = taps(&twice(&die), &twice(&slope));
        let taps = if cancelled.len() < plain.len() { cancelled } else { plain };
        Self { die, count, origin, stride, taps, is_symmetric }
    }

    fn cost(&self, length: f64, product: f64, words: f64) -> f64 {
        let computed = if self.is_symmetric { length / 2.0 } else { length };
        computed * (self.taps.len() as f64 + 3.0) * (product + 20.0) + length * 4.0 * words
    }

    /// `words` is enough for any weight times the die's first.
    fn solve(&self, cost_of_each: f64, words: f64, budget: &Account) -> Result<Polynomial> {
        let (last, first) = (self.die.highest() as usize * self.count, &self.die.0[0].1);
        let mut weights = Vec::with_capacity(last + 1);
        weights.push(first.pow(self.count));
        let mut sum = Dense::zeros(1, words + 1.0);
        for total in 1..=last {
            budget.spend(cost_of_each)?;
            weights.push(if self.is_symmetric && 2 * total > last {
                weights[last - total].clone()
            } else {
                for (back, a, b) in self.taps.iter().take_while(|tap| tap.0 <= total) {
                    sum.add_scaled(&(b - a * (total - back)), [(0, &weights[total - back])]);
                }
                sum.take(0) / (first * total)
            });
        }
        let totals = (0..).map(|step| self.origin * self.count as i128 + step * self.stride);
        Ok(Polynomial(totals.zip(weights).filter(|term| !term.1.is_zero()).collect()))
    }
}

fn taps(a: &Polynomial, b: &Polynomial) -> Vec<(usize, IBig, IBig)> {
    let mut taps = BTreeMap::<i128, (IBig, IBig)>::new();
    for (exponent, coefficient) in &a.0[1..] {
        taps.entry(*exponent).or_default().0 = coefficient.clone();
    }
    for (exponent, coefficient) in &b.0 {
        taps.entry(exponent + 1).or_default().1 = coefficient.clone();
    }
    taps.into_iter().map(|(back, (a, b))| (back.try_into().unwrap_or(usize::MAX), a, b)).collect()
}
