//! The exact value of an expression, with the working that leads to it.

use std::fmt;

use dashu_base::{BitTest, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::expression::{Expression, Function, Operator};
use super::limits::MAX_BITS;
use crate::text::excerpt;

/// One operation on values, such as `100 * 6 = 600`.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    operation: Operation,
    pub(super) result: RBig,
}

#[derive(Clone, Debug)]
enum Operation {
    Call(Function, RBig),
    Binary(Operator, RBig, RBig),
}

/// Why an expression has no value.
#[derive(Debug)]
pub(super) enum Fault {
    /// What is wrong, in a player's words.
    Undefined(String),
    TooLarge,
}

impl Expression {
    /// The value. Each operation on the way is added to `working`.
    pub(super) fn evaluate(&self, working: &mut Vec<Step>) -> Result<RBig, Fault> {
        // Big values make large frames, so they wait here and not in a recursion.
        let mut values: Vec<RBig> = Vec::new();
        for node in self.postfix() {
            let mut operand = || values.pop().expect("operands come before their operation");
            let value = match node {
                Self::Literal(digits) => decimal(digits),
                Self::Negative(_) => -operand(),
                Self::Call(function, _) => {
                    node.perform(Operation::Call(*function, operand()), working)?
                }
                Self::Binary(operator, ..) => {
                    let (right, left) = (operand(), operand());
                    node.perform(Operation::Binary(*operator, left, right), working)?
                }
            };
            values.push(value);
        }
        Ok(values.pop().expect("an expression leaves one value"))
    }

    /// Every node after its operands, the left one first.
    fn postfix(&self) -> impl Iterator<Item = &Self> {
        let (mut backwards, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            backwards.push(node);
            match node {
                Self::Literal(_) => {}
                Self::Negative(inner) | Self::Call(_, inner) => waiting.push(inner),
                Self::Binary(_, left, right) => waiting.extend([&**left, &**right]),
            }
        }
        backwards.into_iter().rev()
    }

    /// The result of this node's own operation, which is added to `working`.
    fn perform(&self, operation: Operation, working: &mut Vec<Step>) -> Result<RBig, Fault> {
        let result = operation.result().map_err(|fault| match fault {
            Fault::Undefined(why) => {
                Fault::Undefined(format!("{} {why}", excerpt(&self.to_string())))
            }
            Fault::TooLarge => Fault::TooLarge,
        })?;
        if bits(&result) > MAX_BITS {
            return Err(Fault::TooLarge);
        }
        working.push(Step { operation, result: result.clone() });
        Ok(result)
    }
}

impl Operation {
    fn result(&self) -> Result<RBig, Fault> {
        match self {
            Self::Call(Function::Root, square) => root(square),
            Self::Call(Function::Factorial, count) => factorial(count),
            Self::Binary(operator, left, right) => match operator {
                Operator::Add => Ok(left + right),
                Operator::Subtract => Ok(left - right),
                Operator::Multiply => Ok(left * right),
                Operator::Divide if right.is_zero() => undefined("is a division by zero"),
                Operator::Divide => Ok(left / right),
                Operator::Power => power(left, right),
            },
        }
    }
}

/// The value of digits with at most one decimal point.
pub(super) fn decimal(digits: &str) -> RBig {
    let places = digits.split_once('.').map_or(0, |(_, after)| after.len());
    let numerator = digits.replace('.', "").parse().expect("a literal holds only digits");
    RBig::from_parts(numerator, UBig::from(10u8).pow(places))
}

fn undefined(why: &str) -> Result<RBig, Fault> {
    Err(Fault::Undefined(why.to_owned()))
}

fn bits(value: &RBig) -> usize {
    value.numerator().unsigned_abs().bit_len().max(value.denominator().bit_len())
}

fn root(square: &RBig) -> Result<RBig, Fault> {
    let (numerator, denominator) = (square.numerator().unsigned_abs(), square.denominator());
    let root = RBig::from_parts(numerator.sqrt().into(), denominator.sqrt());
    if root.sqr() == *square { Ok(root) } else { undefined("is not an exact root") }
}

fn factorial(count: &RBig) -> Result<RBig, Fault> {
    if !count.is_int() || *count < RBig::ZERO {
        return undefined("is the factorial of a fraction or a negative number");
    }
    let mut product = UBig::ONE;
    for factor in 1..=u32::try_from(count.numerator()).map_err(|_| Fault::TooLarge)? {
        product *= factor;
        if product.bit_len() > MAX_BITS {
            return Err(Fault::TooLarge);
        }
    }
    Ok(product.into())
}

fn power(base: &RBig, exponent: &RBig) -> Result<RBig, Fault> {
    if !exponent.is_int() {
        return undefined("is not a whole power");
    }
    if base.is_zero() && *exponent <= RBig::ZERO {
        return undefined(if exponent.is_zero() {
            "has no value"
        } else {
            "is a division by zero"
        });
    }
    let size = exponent.numerator().unsigned_abs();
    let times = match bits(base) - 1 {
        // Of the exponent of 0, 1 or -1, only the parity matters.
        0 => 2 + usize::from(size.bit(0)),
        // An exponent that overflows a `usize` of any width is far past the limit.
        growth => usize::try_from(size)
            .ok()
            .filter(|times| times.saturating_mul(growth) <= MAX_BITS)
            .ok_or(Fault::TooLarge)?,
    };
    let raised = RBig::from_parts(base.numerator().pow(times), base.denominator().pow(times));
    Ok(if *exponent.numerator() < IBig::ZERO { RBig::ONE / raised } else { raised })
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operand = |value: &RBig| {
            if value.is_int() && *value >= RBig::ZERO {
                value.to_string()
            } else {
                format!("({value})")
            }
        };
        match &self.operation {
            Operation::Call(Function::Root, square) => write!(f, "sqrt({square})"),
            Operation::Call(Function::Factorial, count) => write!(f, "{count}!"),
            Operation::Binary(operator, left, right) => {
                write!(f, "{} {operator} {}", operand(left), operand(right))
            }
        }?;
        write!(f, " = {}", self.result)
    }
}
