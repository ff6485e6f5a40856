//! Solving `p f' = n p' f + r'` for the coefficients of `f`, where `p` is a die.
//!
//! Each comes from those before it, with one product for each term of `p`. Multiplying both sides
//! by `(1 - x)^2` cancels the terms inside each run of equal weights, so a fair die of any size
//! needs only three products. With no `r`, the solutions are the multiples of `p^n`. The runs of an
//! exploding die repeat, lighter each time, and one more factor cancels all but the first and last.

use dashu_base::Gcd;
use dashu_int::{IBig, UBig};

use super::account::Account;
use super::cost::polynomial::{dense, dense_room};
use super::cost::power::{self as cost, RecurrenceSize};
use super::dense::Dense;
use super::integer::{as_weight, bits, pow};
use super::polynomial::Polynomial;
use crate::dice::error::Result;
use crate::sort;

/// The equation as `A f' = B f`, for a die moved to start at 0 and shrunk to a stride of 1.
pub(super) struct Recurrence {
    die: Polynomial,
    count: u64,
    origin: i128,
    stride: i128,
    /// `A` and `B`.
    sides: [Polynomial; 2],
    /// For each distance back `j > 0`, the coefficients `A[j]` and `B[j - 1]`.
    taps: Vec<(usize, IBig, IBig)>,
    is_differenced: bool,
    is_symmetric: bool,
}

impl Recurrence {
    /// For `count` of a `die` that has at least one face.
    pub(super) fn new(die: &[(i128, IBig)], count: u64) -> Self {
        let origin = die[0].0;
        let gaps = die[1..].iter().map(|term| (term.0 - origin) as u128);
        let stride = gaps.reduce(Gcd::gcd).unwrap_or(1) as i128;
        let shrunk = die.iter().map(|(exponent, own)| ((exponent - origin) / stride, own.clone()));
        let die = Polynomial(shrunk.collect());
        let mut mirrored = die.0.iter().zip(die.0.iter().rev());
        let is_symmetric = mirrored.all(|(a, b)| a.0 + b.0 == die.highest() && a.1 == b.1);

        let slope =
            die.0[1..].iter().map(|(exponent, own)| (exponent - 1, own * *exponent * count));
        let slope = Polynomial(slope.collect());
        let plain = [die.clone(), slope];
        let cancelled = plain.each_ref().map(|side| side.differenced().differenced());
        let [plain, cancelled] = [plain, cancelled].map(|[a, b]| (taps(&a, &b), [a, b]));
        let is_differenced = cancelled.0.len() < plain.0.len();
        let (taps, sides) = if is_differenced { cancelled } else { plain };
        Self { die, count, origin, stride, sides, taps, is_differenced, is_symmetric }
    }

    /// The same with fewer taps, if the die's runs repeat. It cannot be [`Self::driven`].
    pub(super) fn without_repeats(mut self) -> Self {
        let runs: Vec<_> = self.die.0.chunk_by(|a, b| a.1 == b.1).map(|run| &run[0]).collect();
        if runs.len() < cost::REPEATED_RUNS {
            return self;
        }
        let [(start, heavy), (next, light)] = [runs[runs.len() / 2 - 1], runs[runs.len() / 2]];
        let ratio = heavy / light;
        if &ratio * light != *heavy {
            return self;
        }
        let cancel = |polynomial: &Polynomial| {
            let later = polynomial.0.iter().map(|term| (term.0 + next - start, -&term.1));
            polynomial.scaled(&ratio).plus(Polynomial(later.collect()))
        };
        let [a, b] = self.sides.each_ref().map(|side| cancel(&cancel(side)));
        let taps = taps(&a, &b);
        if taps.len() < self.taps.len() {
            (self.taps, self.sides) = (taps, [a, b]);
        }
        self
    }

    pub(super) fn size(&self) -> RecurrenceSize {
        let (span, taps, die_bits) = (self.die.span(), self.taps.len(), self.die.bits());
        RecurrenceSize { span, taps, die_bits, is_symmetric: self.is_symmetric }
    }

    /// `scale` times the power, in which no weight has more than `weight_bits`.
    pub(super) fn power(
        &self,
        scale: UBig,
        weight_bits: u64,
        account: &Account,
    ) -> Result<Polynomial> {
        let length = (self.die.highest() * i128::from(self.count)) as usize + 1;
        let first = scale * pow(as_weight(&self.die.0[0].1), self.count)?;
        let computed = if self.is_symmetric { length.div_ceil(2) } else { length };
        let sum = Dense::zeros(1, self.sum_bits(weight_bits));
        let mut weights = self.solve(first, computed, sum, weight_bits, account)?;
        account.spend(cost::mirror((length - computed) as f64, weight_bits))?;
        weights.extend_from_within(..length - computed);
        weights[computed..].reverse();
        Ok(self.stretched(weights, self.origin * i128::from(self.count)))
    }

    /// The solution that starts with the `first` weight, where `r` is `plus - minus`. It is a
    /// polynomial from the same `lowest` exponent as `r`, and ends before `plus` does.
    pub(super) fn driven(
        &self,
        (lowest, first): (i128, UBig),
        [plus, minus]: [&Polynomial; 2],
        weight_bits: u64,
        account: &Account,
    ) -> Result<Polynomial> {
        let place = |exponent: i128| ((exponent - lowest) / self.stride) as usize;
        let (slots, bits) = (place(plus.highest()) + 1, self.sum_bits(weight_bits));
        account.fit(dense_room(slots as i128, bits))?;
        account.spend(dense(slots, bits) + cost::drive(slots as f64, bits))?;
        let mut sums = Dense::zeros(slots, bits);
        for (terms, sign) in [(plus, 1), (minus, -1)] {
            for (exponent, own) in &terms.0 {
                let place = place(*exponent);
                sums.add_scaled(&IBig::from(sign * place as i64), [(place, own)]);
            }
        }
        if self.is_differenced {
            sums.difference();
            sums.difference();
        }
        Ok(self.stretched(self.solve(first, slots, sums, weight_bits, account)?, lowest))
    }

    /// A sum is a weight, times the first of `A`, times a total.
    fn sum_bits(&self, weight_bits: u64) -> u64 {
        weight_bits + bits(&self.sides[0].0[0].1) + u64::from(u32::BITS)
    }

    /// So many weights. `sums` has the part that `r` brings to each, or else a single 0.
    fn solve(
        &self,
        first: UBig,
        length: usize,
        mut sums: Dense,
        weight_bits: u64,
        account: &Account,
    ) -> Result<Vec<IBig>> {
        let steps = cost::solve(&self.size(), (length - 1) as f64, weight_bits);
        let mut installments = account.installments(steps, length as u64 - 1)?;
        let mut weights = Vec::<IBig>::with_capacity(length);
        weights.push(first.into());
        // The factor of a tap is `B - A (total - back)`, which falls by `A` at each total.
        let mut taps = self.taps.clone();
        let (mut divisor, last_sum) = (IBig::ZERO, sums.len() - 1);
        for total in 1..length {
            installments.pay()?;
            let place = total.min(last_sum);
            for (back, a, factor) in taps.iter_mut().take_while(|tap| tap.0 <= total) {
                sums.add_scaled(factor, [(place, &weights[total - *back])]);
                *factor -= &*a;
            }
            divisor += &self.sides[0].0[0].1;
            weights.push(sums.take_quotient(place, as_weight(&divisor)).into());
        }
        Ok(weights)
    }

    fn stretched(&self, weights: Vec<IBig>, lowest: i128) -> Polynomial {
        let totals = (0..).map(|place| lowest + place * self.stride);
        let mut terms = Vec::with_capacity(weights.len());
        terms.extend(totals.zip(weights).filter(|term| !term.1.is_zero()));
        terms.shrink_to_fit();
        Polynomial(terms)
    }
}

fn taps(a: &Polynomial, b: &Polynomial) -> Vec<(usize, IBig, IBig)> {
    let of_a = a.0[1..].iter().map(|(exponent, own)| (*exponent, own.clone(), IBig::ZERO));
    let of_b = b.0.iter().map(|(exponent, own)| (exponent + 1, IBig::ZERO, own.clone()));
    let mut taps: Vec<_> = of_a.chain(of_b).collect();
    sort::by_key(&mut taps, |tap| tap.0);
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
