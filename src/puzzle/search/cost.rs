//! How simple an expression is, among those with the same numbers and the same kind of steps:
//! fewest brackets, then the lightest signs. Costs add up, so the least can be found part by part.

use super::number::Number;
use crate::puzzle::expression::{Binding, Expression, Function, Operator};

pub(super) type Cost = u16;

/// A pair of brackets, which `sqrt( )` has too, outweighs all the signs of an expression.
const BRACKETS: Cost = 1 << 8;

const PLACES: [Binding; 5] =
    [Binding::Sum, Binding::Product, Binding::Power, Binding::Factorial, Binding::Atom];

/// The least cost of one value in each kind of place. A sum that is the simplest on its own may
/// lose to a product where it would need brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Costs([Cost; PLACES.len()]);

impl Costs {
    /// The costs of one expression, which has this `cost` on its own.
    #[inline]
    pub(super) fn new(cost: Cost, binding: Binding) -> Self {
        Self(PLACES.map(|place| if binding < place { cost + BRACKETS } else { cost }))
    }

    pub(super) fn of_literal(literal: &Expression) -> Self {
        let cost = match literal {
            Expression::Literal(digits) if digits.contains('.') => 3,
            Expression::Literal(_) => 0,
            _ => BRACKETS,
        };
        Self::new(cost, Binding::Atom)
    }

    /// The costs of a root or a factorial, whose operand costs this much in its place.
    pub(super) fn of_call(function: Function, operand: Cost) -> Self {
        let brackets = if function == Function::Root { BRACKETS } else { 0 };
        Self::new(operand + brackets + 3, function.binding())
    }

    /// The costs of an operation that gives `result`, whose operands cost this much in their places.
    #[inline]
    pub(super) fn of_binary(operator: Operator, left: Cost, right: Cost, result: &Number) -> Self {
        let sign = match operator {
            // People write `8+5-9` rather than `8-9+5`.
            Operator::Subtract if result.is_negative() => 4,
            Operator::Add | Operator::Subtract | Operator::Multiply => 2,
            Operator::Divide => 3,
            Operator::Power => 5,
        };
        Self::new(left + right + sign, operator.binding())
    }

    #[inline]
    pub(super) fn at(self, place: Binding) -> Cost {
        self.0[place as usize]
    }

    #[inline]
    pub(super) fn least(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place].min(other.0[place])))
    }
}
