//! Kronecker substitution. With the coefficients laid side by side in one integer, far enough
//! apart that none carries into the next, a single fast multiplication multiplies two polynomials.

use dashu_base::Sign;
use dashu_int::{UBig, Word};

use super::budget::Account;
use super::polynomial::Polynomial;
use crate::dice::error::Result;

/// The steps that [`product`] would take, or `None` where it does not apply.
pub(super) fn cost(a: &Polynomial, b: &Polynomial) -> Option<f64> {
    let applies = a.size().min(b.size()) > 16.0
        && a.0.iter().chain(&b.0).all(|term| term.1.sign() == Sign::Positive);
    applies.then(|| steps(a, b))
}

fn steps(a: &Polynomial, b: &Polynomial) -> f64 {
    let words = packed_words(a, b);
    words * (100.0 + 1.5 * words.sqrt()).min(450.0)
}

fn packed_words(a: &Polynomial, b: &Polynomial) -> f64 {
    (a.span() + b.span() + 2.0) * (slot_bits(a, b) / 64.0).ceil()
}

fn slot_bits(a: &Polynomial, b: &Polynomial) -> f64 {
    64.0 * (a.words() + b.words()) + f64::from(a.0.len().min(b.0.len()).ilog2() + 1)
}

pub(super) fn product(a: &Polynomial, b: &Polynomial, budget: &Account) -> Result<Polynomial> {
    // The factors, the product and the transform's scratch space are all in memory together.
    budget.hold(64.0 * packed_words(a, b))?;
    budget.spend(steps(a, b))?;
    let slot = (slot_bits(a, b) as usize).div_ceil(Word::BITS as usize);
    let packed = pack(a, slot) * pack(b, slot);
    let coefficients = packed.as_words().chunks(slot).map(|words| UBig::from_words(words).into());
    let terms = (a.lowest() + b.lowest()..).zip(coefficients);
    Ok(Polynomial(terms.filter(|term: &(_, dashu_int::IBig)| !term.1.is_zero()).collect()))
}

fn pack(polynomial: &Polynomial, slot: usize) -> UBig {
    let mut packed = vec![0; (polynomial.span() as usize + 1) * slot];
    for (exponent, coefficient) in &polynomial.0 {
        let (_, words) = coefficient.as_sign_words();
        let start = (exponent - polynomial.lowest()) as usize * slot;
        packed[start..start + words.len()].copy_from_slice(words);
    }
    UBig::from_words(&packed)
}
