//! Kronecker substitution. With the coefficients laid side by side in one integer, far enough
//! apart that none carries into the next, a single fast multiplication multiplies two polynomials.

use dashu_base::Sign;
use dashu_int::{IBig, UBig, Word};

use super::account::Account;
use super::cost::polynomial::{self as cost, Packed};
use super::polynomial::Polynomial;
use crate::dice::error::Result;

/// Whether [`product`] applies, and is cheaper than multiplying term by term.
pub(super) fn pays(a: &Polynomial, b: &Polynomial) -> bool {
    cost::packing_may_pay(a.len(), b.len())
        && a.0.iter().chain(&b.0).all(|term| term.1.sign() == Sign::Positive)
        && packed_size(a, b).product() < cost::term_by_term(a.size(), b.size())
}

/// The multiplication is one call into the library, so it cannot be stopped part way.
pub(super) fn product(a: &Polynomial, b: &Polynomial, account: &Account) -> Result<Polynomial> {
    let size = packed_size(a, b);
    account.fit_bytes(size.bytes())?;
    account.spend(size.product())?;
    let slot = slot_bits(a, b).div_ceil(Word::BITS.into()) as usize;
    let packed = pack(a, slot) * pack(b, slot);
    let coefficients = packed.as_words().chunks(slot).map(|words| UBig::from_words(words).into());
    let terms = (a.lowest() + b.lowest()..).zip(coefficients);
    Ok(Polynomial(terms.filter(|term: &(_, IBig)| !term.1.is_zero()).collect()))
}

fn packed_size(a: &Polynomial, b: &Polynomial) -> Packed {
    Packed::new((a.span() + 1) + (b.span() + 1), slot_bits(a, b))
}

/// Enough for any coefficient of the product.
fn slot_bits(a: &Polynomial, b: &Polynomial) -> u64 {
    a.bits() + b.bits() + u64::from(a.len().min(b.len()).ilog2() + 1)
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
