//! Expanding a product of powers of series.

use super::counting::multisets;

/// Listing a pair of coefficients to be multiplied.
const LIST_PAIR: f64 = 10.0;
/// Products for each term of a power and degree of the series, besides one for each face.
const PRODUCTS_PER_DEGREE: f64 = 2.0;
/// Products for each term of a power, to scale it and add it in.
const PRODUCTS_PER_TERM: f64 = 4.0;
/// The share of pairs of terms from two factors whose degree is low enough to be kept.
const KEPT_PAIRS_SHARE: f64 = 0.25;
/// The mean size of a power of the constant coefficient, against the largest.
const MEAN_POWER_SHARE: f64 = 0.5;

/// The measures of a polynomial that tell how many terms its powers have.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    pub terms: usize,
    pub span: i128,
}

/// The measures of a power of a series in `y`.
pub struct FactorSize {
    /// The coefficients of `y^0` and `y^1`.
    pub constant: Spread,
    pub linear: Spread,
    pub degree: u64,
    pub exponent: u64,
}

pub fn list_pairs(pairs: usize) -> f64 {
    LIST_PAIR * pairs as f64
}

/// About how many products of integers the first `length` coefficients of an expansion take.
pub(super) fn products(factors: impl Iterator<Item = FactorSize>, length: u64) -> f64 {
    let (mut products, mut terms_so_far) = (0.0, 1.0);
    let (mut all_faces, mut all_degree, mut widest) = (0.0, 0, 0.0_f64);
    for FactorSize { constant, linear, degree, exponent } in factors {
        let (faces, span, count) = (linear.terms as f64, linear.span as f64, exponent as f64);
        let constants = multisets(count, constant.terms as f64, count * constant.span as f64 + 1.0);
        let terms = terms_in_powers(faces, span, (exponent * degree).min(length - 1)) * constants;
        let raising = (faces + PRODUCTS_PER_DEGREE) * degree as f64 + PRODUCTS_PER_TERM;
        products += terms * (raising + KEPT_PAIRS_SHARE * terms_so_far);

        all_faces += faces;
        all_degree += exponent * degree;
        widest = widest.max(span);
        let linear_terms = terms_in_powers(all_faces, widest, all_degree.min(length - 1));
        terms_so_far = linear_terms * constants * MEAN_POWER_SHARE;
    }
    products
}

/// About how many terms there are in all the powers of a polynomial, up to the `highest`.
fn terms_in_powers(terms: f64, span: f64, highest: u64) -> f64 {
    let highest = highest as f64;
    multisets(highest, terms + 1.0, (highest + 1.0) * (highest * span / 2.0 + 1.0))
}
