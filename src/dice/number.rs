//! The exact numbers inside an expression, and what the operators do to them.

use std::cmp::Ordering;
use std::fmt;

use dashu_base::Gcd;

use super::error::{DiceError, Result};

/// A fraction in lowest terms, with 64 bits above the line and 64 below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Number {
    numerator: i64,
    denominator: i64,
}

impl Number {
    pub(super) const ZERO: Self = Self { numerator: 0, denominator: 1 };

    pub(super) fn ratio(numerator: i128, denominator: i128) -> Result<Self> {
        let (numerator, denominator) = match denominator {
            0 => return Err(division_by_zero()),
            1 => (numerator, 1),
            _ => {
                let common = numerator.unsigned_abs().gcd(denominator.unsigned_abs()) as i128;
                let common = common * denominator.signum();
                (numerator / common, denominator / common)
            }
        };
        match (numerator.try_into(), denominator.try_into()) {
            (Ok(numerator), Ok(denominator)) => Ok(Self { numerator, denominator }),
            _ => Err(too_large()),
        }
    }

    pub(crate) fn whole(self) -> Option<i64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    pub(super) fn floor(self) -> i64 {
        self.whole().unwrap_or_else(|| self.numerator.div_euclid(self.denominator))
    }

    pub(super) fn plus(self, other: Self) -> Result<Self> {
        Operator::Add.apply(self, other)
    }

    fn parts(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }
}

pub(super) fn too_large() -> DiceError {
    DiceError::limit("a number here passes the limit of 64 bits")
}

pub(super) fn division_by_zero() -> DiceError {
    DiceError::new("this can divide by zero")
        .with_help("guard the divisor, as in `let n = d4-1; if n == 0 then 0 else 12/n`")
}

impl From<i64> for Number {
    fn from(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.whole() {
            Some(whole) => whole.fmt(f),
            None => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Comparison {
    pub(super) fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideDown,
    Min,
    Max,
    Compare(Comparison),
}

impl Operator {
    pub(super) fn divides(self) -> bool {
        matches!(self, Self::Divide | Self::DivideDown)
    }

    pub(super) fn apply(self, left: Number, right: Number) -> Result<Number> {
        let ((a, b), (c, d)) = (left.parts(), right.parts());
        match self {
            Self::Add => Number::ratio(a * d + c * b, b * d),
            Self::Subtract => Number::ratio(a * d - c * b, b * d),
            Self::Multiply => Number::ratio(a * c, b * d),
            Self::Divide => Number::ratio(a * d, b * c),
            Self::DivideDown if c == 0 => Err(division_by_zero()),
            Self::DivideDown => Number::ratio((a * d * c.signum()).div_euclid(b * c.abs()), 1),
            Self::Min => Ok(left.min(right)),
            Self::Max => Ok(left.max(right)),
            Self::Compare(comparison) => Ok(i64::from(comparison.holds(left.cmp(&right))).into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Function {
    Negate,
    Abs,
    Floor,
    Ceil,
}

impl Function {
    pub(super) fn apply(self, number: Number) -> Result<Number> {
        let (numerator, denominator) = number.parts();
        match self {
            Self::Negate => Number::ratio(-numerator, denominator),
            Self::Abs => Number::ratio(numerator.abs(), denominator),
            Self::Floor => Ok(number.floor().into()),
            Self::Ceil => Number::ratio(-(-numerator).div_euclid(denominator), 1),
        }
    }
}
