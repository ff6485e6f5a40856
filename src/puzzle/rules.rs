//! What a puzzle allows.

use std::cmp::Reverse;

use super::expression::{Function, Operator};
use crate::sort;

/// How the numbers must stand, read from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Any,
    Given,
    Increasing,
    Decreasing,
}

/// How the list of operators may be drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Supply {
    Freely,
    /// Each entry once at the most.
    Once,
    /// Each entry once at the most, from left to right.
    InOrder,
}

/// What the result of each operation may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Steps {
    Fractions,
    Whole,
    Positive,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) operators: Vec<Operator>,
    pub(crate) supply: Supply,
    pub(crate) functions: Vec<Function>,
    pub(crate) order: Order,
    pub(crate) use_all: bool,
    pub(crate) steps: Steps,
    /// Whether digits may be written together as one number.
    pub(crate) join: bool,
    /// Whether a decimal point may stand before or among digits.
    pub(crate) point: bool,
}

impl Rules {
    /// The rules of 24: every number once, `+ - * /` and any fraction.
    pub(crate) fn standard() -> Self {
        Self {
            operators: Operator::BASIC.into(),
            supply: Supply::Freely,
            functions: Vec::new(),
            order: Order::Any,
            use_all: true,
            steps: Steps::Fractions,
            join: false,
            point: false,
        }
    }

    /// Whether a search must stop at 64 bits, since values could otherwise grow without end.
    pub(crate) fn is_bounded(&self) -> bool {
        self.operators.contains(&Operator::Power) || !self.functions.is_empty()
    }

    /// The numbers as they must stand, or as they were given where any order will do.
    pub(crate) fn arrange(&self, numbers: &[i64]) -> Vec<i64> {
        let mut numbers = numbers.to_vec();
        match self.order {
            Order::Any | Order::Given => {}
            Order::Increasing => numbers.sort_unstable(),
            Order::Decreasing => sort::unstable_by_key(&mut numbers, |&number| Reverse(number)),
        }
        numbers
    }
}
