//! Expressions. Each leaves its value in a slot.

use super::compiler::Compiler;
use super::tokens::Kind;
use crate::dice::anydice::code::{Binary, Instruction, Part, Slot, Unary};
use crate::dice::error::{DiceError, Result};
use crate::dice::number::{Comparison, too_large};

/// With how tightly it binds. All go from left to right, even `^`.
fn binary(sign: &str) -> Option<(Binary, u8)> {
    let compare = |comparison| (Binary::Compare(comparison), 2);
    Some(match sign {
        "&" => (Binary::And, 1),
        "|" => (Binary::Or, 1),
        "<" => compare(Comparison::Less),
        "<=" => compare(Comparison::AtMost),
        "=" => compare(Comparison::Equal),
        "!=" => compare(Comparison::Unequal),
        ">=" => compare(Comparison::AtLeast),
        ">" => compare(Comparison::Greater),
        "+" => (Binary::Add, 3),
        "-" => (Binary::Subtract, 3),
        "*" => (Binary::Multiply, 4),
        "/" => (Binary::Divide, 4),
        "^" => (Binary::Power, 5),
        "@" => (Binary::At, 6),
        "d" => (Binary::Dice, 7),
        _ => return None,
    })
}

impl Compiler<'_> {
    pub(super) fn expression(&mut self) -> Result<Slot> {
        self.operation(0)
    }

    /// Takes the operators that bind more tightly than `level`.
    fn operation(&mut self, level: u8) -> Result<Slot> {
        let (in_use, start) = (self.in_use, self.start());
        let mut left = self.operand()?;
        while let Some((operator, own)) = binary(self.spelling(0)).filter(|it| it.1 > level) {
            self.take();
            let right = self.operation(own)?;
            let is_constant =
                operator == Binary::Dice && self.is_constant(left) && self.is_constant(right);
            left = self.finish(in_use, start, is_constant, |to| Instruction::Binary {
                to,
                operator,
                left,
                right,
            });
        }
        Ok(left)
    }

    /// Emits the instruction that ends an expression, whose temporary slots are then free. A
    /// constant gets a slot of its own, and is made only once.
    fn finish(
        &mut self,
        in_use: usize,
        start: usize,
        is_constant: bool,
        make: impl FnOnce(Slot) -> Instruction,
    ) -> Slot {
        self.in_use = in_use;
        let to = if is_constant { self.slot(None) } else { self.temporary() };
        if is_constant {
            self.emit(Instruction::Once(to), self.since(start));
            self.constants.insert(to);
        }
        self.emit(make(to), self.since(start));
        to
    }

    fn is_constant(&self, slot: Slot) -> bool {
        self.code.slots[slot].is_some() || self.constants.contains(&slot)
    }

    fn operand(&mut self) -> Result<Slot> {
        let (in_use, span) = (self.in_use, self.token(0).span.clone());
        let operator = match (self.kind(), self.spelling(0)) {
            (Kind::Number, digits) => {
                self.take();
                let number = digits.parse().map_err(|_| too_large().at(&span))?;
                return Ok(self.slot(Some(number)));
            }
            (Kind::Variable, _) => {
                self.take();
                return self.read_variable(span);
            }
            (_, "legacy") => {
                return Err(DiceError::new("`legacy` notation is not supported").at(&span));
            }
            (_, "(") => return self.nested(Self::brackets),
            (_, "{") => return self.nested(Self::sequence),
            (_, "[") => return self.nested(Self::call),
            (_, "+") => None,
            (_, "-") => Some(Unary::Negate),
            (_, "!") => Some(Unary::Not),
            (_, "#") => Some(Unary::Length),
            (_, "d") => Some(Unary::Die),
            _ => return Err(self.expected("a value")),
        };
        self.take();
        let of = self.nested(Self::operand)?;
        Ok(match (operator, self.code.slots[of]) {
            (None, _) => of,
            (Some(Unary::Negate), Some(number)) => self.slot(Some(-number)),
            (Some(operator), _) => {
                let is_constant = operator == Unary::Die && self.is_constant(of);
                self.finish(in_use, span.start, is_constant, |to| Instruction::Unary {
                    to,
                    operator,
                    of,
                })
            }
        })
    }

    fn brackets(&mut self) -> Result<Slot> {
        self.take();
        let inside = self.expression()?;
        self.expect(")").map(|()| inside)
    }

    fn sequence(&mut self) -> Result<Slot> {
        let (in_use, start, mut parts) = (self.in_use, self.start(), Vec::new());
        self.take();
        while !self.eat("}") {
            if !parts.is_empty() && !self.eat(",") {
                return Err(self.expected("`,` or `}`"));
            }
            let first = self.expression()?;
            let last = self.eat("..").then(|| self.expression()).transpose()?;
            let times = self.eat(":").then(|| self.expression()).transpose()?;
            parts.push(Part { first, last, times });
        }
        let is_constant = parts.iter().flat_map(Part::slots).all(|slot| self.is_constant(slot));
        Ok(self.finish(in_use, start, is_constant, |to| Instruction::Sequence {
            to,
            parts: parts.into(),
        }))
    }

    fn call(&mut self) -> Result<Slot> {
        let (in_use, start) = (self.in_use, self.start());
        let (mut words, mut arguments) = (Vec::new(), Vec::new());
        self.take();
        while !self.eat("]") {
            match self.kind() {
                Kind::Word => words.push(self.take()),
                Kind::End | Kind::String | Kind::Sign("}" | ")" | ":" | ",") => {
                    return Err(self.expected("`]` to end the call"));
                }
                _ => {
                    words.push("?");
                    arguments.push(self.expression()?);
                }
            }
        }
        let (signature, arguments) = (self.signature(&words), arguments.into());
        self.scope.iter_mut().for_each(|scope| scope.call(signature));
        Ok(self.finish(in_use, start, false, |to| Instruction::Call { to, signature, arguments }))
    }
}
