//! The exact fractions that a search works with: two machine words where those will do, and big
//! integers where not, so that nothing overflows.

use std::hash::{Hash, Hasher};
use std::num::NonZeroI64;
use std::sync::Arc;

use dashu_base::Gcd;
use dashu_ratio::RBig;

use crate::puzzle::expression::Operator;

const ONE: NonZeroI64 = NonZeroI64::new(1).unwrap();

/// Always in lowest terms, and `Small` whenever it fits, so that each value has one form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Number {
    Small(i64, NonZeroI64),
    Big(Arc<RBig>),
}

impl Number {
    pub(super) const ZERO: Self = Self::Small(0, ONE);

    /// The quotient of two whole numbers, of which the second must not be 0.
    #[inline]
    pub(super) fn ratio(above: i128, below: i128) -> Self {
        let (above, below) = if below < 0 { (-above, -below) } else { (above, below) };
        let (Ok(above), Ok(below)) = (i64::try_from(above), i64::try_from(below)) else {
            return RBig::from_parts(above.into(), below.unsigned_abs().into()).into();
        };
        let common = above.unsigned_abs().gcd(below.unsigned_abs()) as i64;
        let (above, below) =
            if common == 1 { (above, below) } else { (above / common, below / common) };
        Self::Small(above, NonZeroI64::new(below).expect("the divisor is not 0"))
    }

    /// The numerator and the denominator, if both fit 64 bits.
    #[inline]
    pub(super) fn parts(&self) -> Option<(i64, i64)> {
        match self {
            Self::Small(above, below) => Some((*above, below.get())),
            Self::Big(_) => None,
        }
    }

    /// The value, if it is whole and fits 64 bits.
    #[inline]
    pub(super) fn whole(&self) -> Option<i64> {
        self.parts().filter(|&(_, below)| below == 1).map(|(above, _)| above)
    }

    #[inline]
    pub(super) fn is_negative(&self) -> bool {
        match self {
            Self::Small(above, _) => *above < 0,
            Self::Big(big) => **big < RBig::ZERO,
        }
    }

    /// The value, if it is whole and fits 128 bits.
    pub(super) fn wide(&self) -> Option<i128> {
        match self {
            Self::Small(..) => self.whole().map(i128::from),
            Self::Big(big) => big.numerator().try_into().ok().filter(|_| big.is_int()),
        }
    }

    /// The size of the numerator plus the denominator, or for a big value just the least that it
    /// can be. An operation gives at most the product of its operands' weights.
    pub(super) fn weight(&self) -> u128 {
        let size = |part: i64| u128::from(part.unsigned_abs());
        self.parts().map_or(1 << 63, |(above, below)| size(above) + size(below))
    }

    pub(super) fn exact(&self) -> RBig {
        match self {
            Self::Small(above, below) => {
                RBig::from_parts((*above).into(), below.get().unsigned_abs().into())
            }
            Self::Big(big) => RBig::clone(big),
        }
    }

    /// The sum, difference, product or quotient. A divisor must not be 0.
    pub(super) fn combine(&self, operator: Operator, other: &Self) -> Self {
        let (Some(left), Some(right)) = (self.parts(), other.parts()) else {
            let (left, right) = (self.exact(), other.exact());
            return Self::from(match operator {
                Operator::Add => left + right,
                Operator::Subtract => left - right,
                Operator::Multiply => left * right,
                _ => left / right,
            });
        };
        let [a, b, c, d] = [left.0, left.1, right.0, right.1].map(i128::from);
        match operator {
            Operator::Add => Self::ratio(a * d + c * b, b * d),
            Operator::Subtract => Self::ratio(a * d - c * b, b * d),
            Operator::Multiply => Self::ratio(a * c, b * d),
            _ => Self::ratio(a * d, b * c),
        }
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(whole: i64) -> Self {
        Self::Small(whole, ONE)
    }
}

impl From<RBig> for Number {
    fn from(big: RBig) -> Self {
        let below = i64::try_from(big.denominator()).ok().and_then(NonZeroI64::new);
        match (i64::try_from(big.numerator()), below) {
            (Ok(above), Some(below)) => Self::Small(above, below),
            _ => Self::Big(big.into()),
        }
    }
}

impl Hash for Number {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Small(above, below) => (above, below).hash(state),
            Self::Big(big) => big.hash(state),
        }
    }
}
