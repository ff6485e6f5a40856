//! The sum of many like dice: a power of a polynomial.
//!
//! If `f = p^n` then `p f' = n p' f`, which gives each coefficient of `f` from those before it,
//! with one product for each term of `p`. Multiplying both sides by `(1 - x)^2` cancels the terms
//! inside each run of equal weights, so a fair die of any size needs only three products.

use dashu_base::Gcd;
use dashu_int::IBig;

use super::account::Account;
use super::cost::power::{self as cost, Estimate, Method, RecurrenceSize};
use super::dense::Dense;
use super::integer::{as_weight, bits, pow};
use super::polynomial::Polynomial;
use crate::dice::error::Result;

/// `base`, whose coefficients are positive, to the power `count`.
pub(super) fn power(base: &Polynomial, count: u64, account: &Account) -> Result<Polynomial> {
    match &base.0[..] {
        _ if count == 0 => Ok(Polynomial::one()),
        _ if count == 1 || base.is_zero() => Ok(base.clone()),
        [(exponent, coefficient)] => {
            let bits = if coefficient.is_one() { 0 } else { count * bits(coefficient) };
            account.spend(cost::monomial(bits))?;
            Ok(Polynomial::term(exponent * i128::from(count), pow(as_weight(coefficient), count)?))
        }
        _ => by_cheapest_method(base, count, account),
    }
}

fn by_cheapest_method(base: &Polynomial, count: u64, account: &Account) -> Result<Polynomial> {
    let weight_bits = count * bits(&base.0.iter().map(|term| &term.1).sum::<IBig>());
    let recurrence = Recurrence::new(base, count);
    let estimate = Estimate::new(base.size(), count, weight_bits, recurrence.size());
    account.fit(estimate.room)?;
    let (method, steps) = estimate.cheapest();
    if method == Method::Recurrence {
        account.fit_bytes(estimate.recurrence_bytes())?;
    }
    account.foresee(steps)?;
    match method {
        Method::Recurrence => recurrence.solve(weight_bits, &estimate, account),
        Method::OneByOne => {
            (1..count).try_fold(base.clone(), |total, _| total.times(base, account))
        }
        Method::Squaring => {
            let half = power(base, count / 2, account)?;
            let even = half.times(&half, account)?;
            if count.is_multiple_of(2) { Ok(even) } else { even.times(base, account) }
        }
    }
}

/// The equation `A f' = B f`, for a die moved to start at 0 and shrunk to a stride of 1.
struct Recurrence {
    die: Polynomial,
    count: u64,
    origin: i128,
    stride: i128,
    /// For each distance back `j > 0`, the coefficients `A[j]` and `B[j - 1]`.
    taps: Vec<(usize, IBig, IBig)>,
    is_symmetric: bool,
}

impl Recurrence {
    fn new(base: &Polynomial, count: u64) -> Self {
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

    fn size(&self) -> RecurrenceSize {
        let (span, taps) = (self.die.span(), self.taps.len());
        RecurrenceSize { span, taps, is_symmetric: self.is_symmetric }
    }

    /// No weight of the result has more than `weight_bits`.
    fn solve(
        &self,
        weight_bits: u64,
        estimate: &Estimate,
        account: &Account,
    ) -> Result<Polynomial> {
        let count = i128::from(self.count);
        let (last, first) = ((self.die.highest() * count) as usize, &self.die.0[0].1);
        let mut installments = account.installments(estimate.later_weights(), last as u64)?;
        let mut weights = Vec::<IBig>::with_capacity(last + 1);
        weights.push(pow(as_weight(first), self.count)?.into());
        // The sum is a weight, times the die's first, times a total.
        let mut sum = Dense::zeros(1, weight_bits + self.die.bits() + u64::from(u64::BITS));
        for total in 1..=last {
            installments.pay()?;
            weights.push(if self.is_symmetric && 2 * total > last {
                weights[last - total].clone()
            } else {
                for (back, a, b) in self.taps.iter().take_while(|tap| tap.0 <= total) {
                    sum.add_scaled(&(b - a * (total - back)), [(0, &weights[total - back])]);
                }
                sum.take(0) / (first * total)
            });
        }
        let totals = (0..).map(|place| self.origin * count + place * self.stride);
        Ok(Polynomial(totals.zip(weights).filter(|term| !term.1.is_zero()).collect()))
    }
}

fn taps(a: &Polynomial, b: &Polynomial) -> Vec<(usize, IBig, IBig)> {
    let of_a = a.0[1..].iter().map(|(exponent, own)| (*exponent, own.clone(), IBig::ZERO));
    let of_b = b.0.iter().map(|(exponent, own)| (exponent + 1, IBig::ZERO, own.clone()));
    let mut taps: Vec<_> = of_a.chain(of_b).collect();
    taps.sort_by_key(|tap| tap.0);
    taps.dedup_by(|next, kept| {
        let same = next.0 == kept.0;
        if same {
            kept.2 += &next.2;
        }
        same
    });
    // A tap too far back for a `usize` is never reached.
    taps.into_iter().map(|(back, a, b)| (back.try_into().unwrap_or(usize::MAX), a, b)).collect()
}
