//! How simple an expression is, among those with the same numbers and of the same stage: fewest
//! brackets, then the lightest signs. Complexities add up, so the least is found part by part.

use super::value::Value;
use crate::puzzle::expression::{Binding, Expression, Function, Operator};

pub(super) type Complexity = u16;

/// A pair of brackets, which `sqrt( )` has too, outweighs all the signs of an expression.
const BRACKETS: Complexity = 1 << 8;

/// `+`, `-` or `*`. The weights of the signs matter only in how their sums compare.
const PLAIN_SIGN: Complexity = 2;
/// A division, a decimal point, a root or a factorial.
const HARDER_SIGN: Complexity = 3;
/// People write `8+5-9` rather than `8-9+5`.
const MINUS_TO_NEGATIVE: Complexity = 4;
const POWER_SIGN: Complexity = 5;

const PLACES: [Binding; 5] =
    [Binding::Sum, Binding::Product, Binding::Power, Binding::Factorial, Binding::Atom];

/// The least complexity of one value in each kind of place. A sum that is the simplest on its own
/// may lose to a product where it would need brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Complexities([Complexity; PLACES.len()]);

impl Complexities {
    /// Those of one expression, which has the complexity `alone` where it needs no brackets.
    #[inline]
    pub(super) fn new(alone: Complexity, binding: Binding) -> Self {
        Self(PLACES.map(|place| if binding < place { alone + BRACKETS } else { alone }))
    }

    pub(super) fn of_literal(literal: &Expression) -> Self {
        let alone = match literal {
            Expression::Literal(digits) if digits.contains('.') => HARDER_SIGN,
            Expression::Literal(_) => 0,
            _ => BRACKETS,
        };
        Self::new(alone, Binding::Atom)
    }

    /// Those of a root or a factorial, from the complexity of its operand in its place.
    pub(super) fn of_call(function: Function, operand: Complexity) -> Self {
        let brackets = if function == Function::Root { BRACKETS } else { 0 };
        Self::new(operand + brackets + HARDER_SIGN, function.binding())
    }

    /// Those of an operation that gives `result`, from those of its operands in their places.
    #[inline]
    pub(super) fn of_binary(
        operator: Operator,
        left: Complexity,
        right: Complexity,
        result: &Value,
    ) -> Self {
        let sign = match operator {
            Operator::Subtract if result.is_negative() => MINUS_TO_NEGATIVE,
            Operator::Add | Operator::Subtract | Operator::Multiply => PLAIN_SIGN,
            Operator::Divide => HARDER_SIGN,
            Operator::Power => POWER_SIGN,
        };
        Self::new(left + right + sign, operator.binding())
    }

    #[inline]
    pub(super) fn at(self, place: Binding) -> Complexity {
        self.0[place as usize]
    }

    #[inline]
    pub(super) fn least(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place].min(other.0[place])))
    }
}
