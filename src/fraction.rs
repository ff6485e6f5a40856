//! The exact fraction that results are given in. It has any size and keeps its integers out of the
//! public API. The engines compute with the smaller `Ratio`.

use std::fmt;

use dashu_ratio::RBig;

/// An exact fraction of any size, shown in lowest terms: `21/2`, or `7` where it is whole.
///
/// ```
/// use dragonsmoke::Fraction;
///
/// assert_eq!(Fraction::from(7).to_string(), "7");
/// assert_eq!(Fraction::from(7).to_f64(), 7.0);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(crate) RBig);

impl Fraction {
    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }
}

impl From<i64> for Fraction {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}
