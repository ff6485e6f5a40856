//! The exact value of an expression, with the working that leads to it.

use std::fmt;

use dashu_int::IBig;
use dashu_ratio::RBig;

use super::exact::{Fault, Real, Reals, rational, undefined};
use super::expression::{Expression, Function, Operator};
use super::limits::MAX_BITS;
use super::literal;
use crate::ratio::Ratio;
use crate::text::excerpt;

/// One operation on values, such as `100 * 6 = 600`.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    operation: Operation,
    pub(super) result: Real,
}

#[derive(Clone, Debug)]
enum Operation {
    Call(Function, Real),
    Binary(Operator, Real, Real),
}

impl Step {
    pub(super) fn binary(operator: Operator, values: [Ratio; 3]) -> Self {
        let [left, right, result] = values.map(|value| Real::Exact(value.into()));
        Self { operation: Operation::Binary(operator, left, right), result }
    }

    pub(super) fn is_zero_to_the_zero(&self) -> bool {
        matches!(&self.operation, Operation::Binary(Operator::Power, base, to) if base.is(0) && to.is(0))
    }
}

impl Expression {
    /// The value. Each operation on the way is added to `working`.
    pub(super) fn evaluate(&self, working: &mut Vec<Step>) -> Result<Real, Fault> {
        // Big values make large frames, so they wait here and not in a recursion.
        let (mut values, mut reals) = (Vec::new(), Reals::new());
        for node in self.postfix() {
            let mut operand = || values.pop().expect("operands come before their operation");
            let operation = match node {
                Self::Literal(text) => {
                    values.push(Real::Exact(literal::value(text)));
                    continue;
                }
                Self::Call(function, _) => Operation::Call(*function, operand()),
                Self::Binary(operator, ..) => {
                    let (right, left) = (operand(), operand());
                    Operation::Binary(*operator, left, right)
                }
            };
            let result = operation.result(&mut reals).map_err(|fault| match fault {
                Fault::Undefined(why) => {
                    Fault::Undefined(format!("{} {why}", excerpt(&node.to_string())))
                }
                other => other,
            })?;
            if result.exact().is_some_and(|value| rational::bits(value) > MAX_BITS) {
                return Err(Fault::TooLarge);
            }
            values.push(result.clone());
            working.push(Step { operation, result });
        }
        Ok(values.pop().expect("an expression leaves one value"))
    }
}

impl Operation {
    fn result(&self, reals: &mut Reals) -> Result<Real, Fault> {
        let factorial = |count: &Real, stride| match count.whole() {
            Some(count) if *count >= IBig::ZERO => {
                rational::factorial(count, stride).map(Real::Exact)
            }
            _ if count.undecided().is_some() => Err(Fault::Undecided),
            _ => undefined("is the factorial of a fraction or a negative number"),
        };
        match self {
            Self::Call(Function::SquareRoot, square) => {
                reals.apply(Operator::Root, &Real::Exact(RBig::from(2u8)), square)
            }
            Self::Call(Function::Factorial, count) => factorial(count, 1),
            Self::Call(Function::DoubleFactorial, count) => factorial(count, 2),
            Self::Call(Function::Negate, value) => reals.negate(value),
            Self::Binary(operator, left, right) => reals.apply(*operator, left, right),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operand = |value: &Real| {
            if value.whole().is_some() && !value.is_negative() {
                value.to_string()
            } else {
                format!("({value})")
            }
        };
        match &self.operation {
            Operation::Call(Function::SquareRoot, square) => write!(f, "sqrt({square})"),
            Operation::Call(function, value) => {
                let (before, after) = function.signs();
                write!(f, "{before}{}{after}", operand(value))
            }
            Operation::Binary(Operator::Root, index, radicand) => {
                write!(f, "root({index}, {radicand})")
            }
            Operation::Binary(operator, left, right) => {
                write!(f, "{} {operator} {}", operand(left), operand(right))
            }
        }?;
        write!(f, " = {}", self.result)
    }
}
