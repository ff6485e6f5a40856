//! Power series in `y` whose coefficients are polynomials in `x`, cut off after a few terms.

use dashu_int::IBig;

use super::budget::{Account, multisets};
use super::polynomial::{Polynomial, binomials};
use super::power::power;
use crate::dice::error::Result;

/// The coefficients of `y^0`, `y^1` and so on. There is always the first.
pub(super) type Series = Vec<Polynomial>;

/// A series, and the power that it is raised to.
pub(super) type Factor = (Series, usize);

/// A product of powers of series, which gives up its coefficients in turn, each as two factors.
pub(super) enum Expansion {
    /// `(stay + y rise)^count`. Its terms are made as they are needed, to save memory.
    Binomial {
        stay: Polynomial,
        rise: Polynomial,
        count: usize,
        ways: Box<dyn Iterator<Item = IBig>>,
        risen: Polynomial,
    },
    Listed(Series),
}

impl Expansion {
    pub(super) fn new(mut factors: Vec<Factor>, terms: usize, budget: &Account) -> Result<Self> {
        if let [(series, count)] = &mut factors[..]
            && series.len() <= 2
        {
            let rise = if series.len() == 2 { series.remove(1) } else { Polynomial::default() };
            let (stay, count, risen) = (series.remove(0), *count, Polynomial::one());
            return Ok(Self::Binomial {
                stay,
                rise,
                count,
                ways: Box::new(binomials(count)),
                risen,
            });
        }
        let mut product = vec![Polynomial::one()];
        for (series, count) in &factors {
            let _held = budget.hold(bytes(&product))?;
            product = times(&product, &raised(series, *count, terms, budget)?, terms, budget)?;
        }
        Ok(Self::Listed(product))
    }

    /// The coefficient of `y^place`, for places asked for in order from 0.
    pub(super) fn next(
        &mut self,
        place: usize,
        budget: &Account,
    ) -> Result<Option<(Polynomial, &Polynomial)>> {
        match self {
            Self::Listed(series) => Ok(series.get(place).map(|term| (Polynomial::one(), term))),
            Self::Binomial { stay, rise, count, ways, risen } => {
                let Some(ways) = ways.next() else { return Ok(None) };
                if place > 0 {
                    *risen = risen.times(rise, budget)?;
                }
                Ok(Some((power(stay, *count - place, budget)?.scaled(&ways), risen)))
            }
        }
    }

    pub(super) fn bytes(&self) -> f64 {
        match self {
            Self::Listed(series) => bytes(series),
            Self::Binomial { stay, rise, risen, .. } => stay.bytes() + rise.bytes() + risen.bytes(),
        }
    }
}

pub(super) fn bytes(series: &Series) -> f64 {
    series.iter().map(Polynomial::bytes).sum()
}

fn times(a: &Series, b: &Series, terms: usize, budget: &Account) -> Result<Series> {
    let mut held = budget.hold(bytes(b))?;
    let coefficient = |place: usize| {
        let places = place.saturating_sub(b.len() - 1)..=place.min(a.len() - 1);
        let pairs: Vec<_> = places.map(|mine| (&a[mine], &b[place - mine])).collect();
        budget.spend(10.0 * pairs.len() as f64)?;
        let sum = Polynomial::sum_of_products(&pairs, budget)?;
        held.add(sum.bytes()).map(|()| sum)
    };
    (0..terms.min(a.len() + b.len() - 1)).map(coefficient).collect()
}

/// By the binomial theorem, splitting off the term without `y`: few powers of the rest survive.
fn raised(series: &Series, count: usize, terms: usize, budget: &Account) -> Result<Series> {
    let mut rest = series.clone();
    let stay = std::mem::take(&mut rest[0]);
    let (mut sum, mut risen) = (Series::new(), vec![Polynomial::one()]);
    for (chosen, ways) in binomials(count).take(terms).enumerate() {
        let _held = budget.hold(bytes(&sum))?;
        if chosen > 0 {
            risen = times(&risen, &rest, terms, budget)?;
        }
        if risen.iter().all(Polynomial::is_zero) {
            break;
        }
        let stayed = power(&stay, count - chosen, budget)?.scaled(&ways);
        sum.resize(risen.len(), Polynomial::default());
        for (total, part) in sum.iter_mut().zip(&risen).filter(|pair| !pair.1.is_zero()) {
            *total = std::mem::take(total).plus(part.times(&stayed, budget)?);
        }
    }
    Ok(sum)
}

/// About how many products of coefficients the first `terms` terms of an expansion take.
pub(super) fn products(factors: &[Factor], terms: usize) -> f64 {
    let (mut products, mut so_far) = (0.0, 1.0);
    let (mut all_sorts, mut all_reach, mut widest) = (0.0, 0, 0.0_f64);
    for (series, count) in factors {
        let (sorts, width) = series.get(1).map_or((0.0, 0.0), |rise| (rise.size(), rise.span()));
        let reach = count * (series.len() - 1);
        let stayed =
            multisets(*count as f64, series[0].size(), *count as f64 * series[0].span() + 1.0);
        let own = size(sorts, width, reach.min(terms - 1)) * stayed;
        products += own * ((sorts + 2.0) * (series.len() - 1) as f64 + 4.0 + so_far / 4.0);
        (all_sorts, all_reach, widest) = (all_sorts + sorts, all_reach + reach, widest.max(width));
        so_far = size(all_sorts, widest, all_reach.min(terms - 1)) * stayed / 2.0;
    }
    products
}

/// About how many terms there are in all the powers, up to `reach`, of a polynomial.
fn size(sorts: f64, width: f64, reach: usize) -> f64 {
    let reach = reach as f64;
    multisets(reach, sorts + 1.0, (reach + 1.0) * (reach * width / 2.0 + 1.0))
}
