//! Statements: outputs, settings, variables, conditions, loops and functions.

use super::compiler::Compiler;
use super::hints;
use super::scope::{self, Scope, Variables};
use super::tokens::{Kind, tokens};
use crate::dice::anydice::code::{
    Binary, Code, Fragment, Function, Instruction, Slot, Type, Unary,
};
use crate::dice::anydice::settings::Setting;
use crate::dice::error::{DiceError, Result, Span};
use crate::dice::limits::{MAX_PARAMETERS, MAX_PROGRAM};
use crate::dice::odds::Account;
use crate::text::grouped;

pub(in crate::dice::anydice) fn compile(text: &str, account: &Account) -> Result<Code> {
    if text.len() > MAX_PROGRAM {
        return Err(DiceError::limit(format!("the limit is {} bytes", grouped(MAX_PROGRAM))));
    }
    let mut compiler = Compiler::new(text, tokens(text)?);
    while compiler.kind() != Kind::End {
        compiler.statement()?;
    }
    compiler.emit(Instruction::End, 0..0);
    let Compiler { mut code, scopes, variables, .. } = compiler;
    scope::resolve(&mut code, scopes, &variables, account)?;
    Ok(code)
}

impl Compiler<'_> {
    fn statement(&mut self) -> Result<()> {
        let (in_use, span) = (self.in_use, self.token(0).span.clone());
        let misplaced = |word, side| {
            Err(DiceError::new(format!("`{word}` cannot stand {side} a function")).at(&span))
        };
        match self.spelling(0) {
            word @ ("output" | "set" | "function") if self.scope.is_some() => {
                misplaced(word, "inside").map_err(|error| error.with_help(hints::OPEN_FUNCTION))
            }
            "result" => misplaced("result", "outside"),
            "output" => self.output(),
            "set" => self.setting(),
            "function" => self.function(),
            "if" => self.condition(),
            "loop" => self.repetition(),
            _ if self.kind() == Kind::Variable && self.spelling(1) == ":" => self.assignment(),
            _ => Err(self.expected(hints::STATEMENT)),
        }?;
        self.in_use = in_use;
        Ok(())
    }

    /// Gives the variables that are surely set after it, unless it ends in a result.
    fn block(&mut self) -> Result<Option<Variables>> {
        let open = self.token(0).span.clone();
        self.expect("{")?;
        let before = self.scope.as_ref().map(|scope| scope.set.clone()).unwrap_or_default();
        let mut has_result = false;
        while !self.eat("}") {
            if self.kind() == Kind::End {
                return Err(DiceError::new("this `{` is never closed").at(&open));
            } else if has_result {
                return Err(self.expected("`}` after the result"));
            } else if self.scope.is_some() && self.eat("result") {
                self.expect(":")?;
                let (in_use, start) = (self.in_use, self.start());
                let result = self.expression()?;
                self.emit(Instruction::Result(Some(result)), self.since(start));
                (self.in_use, has_result) = (in_use, true);
            } else {
                self.nested(Self::statement)?;
            }
        }
        let after = self.scope.as_mut().map(|scope| std::mem::replace(&mut scope.set, before));
        Ok(after.filter(|_| !has_result))
    }

    fn assignment(&mut self) -> Result<()> {
        let name = self.token(0).span.clone();
        self.take();
        self.take();
        let first = self.code.instructions.len();
        let from = self.expression()?;
        let variable = self.write_variable(&name)?;
        match self.code.instructions[first..].last_mut() {
            Some(
                Instruction::Unary { to, .. }
                | Instruction::Binary { to, .. }
                | Instruction::Call { to, .. }
                | Instruction::Sequence { to, .. },
            ) if *to == from && !self.constants.contains(to) => *to = variable,
            _ => drop(self.emit(Instruction::Copy { to: variable, from }, self.since(name.start))),
        }
        Ok(())
    }

    fn condition(&mut self) -> Result<()> {
        let (mut exits, mut after) = (Vec::new(), Vec::new());
        loop {
            self.take();
            let (in_use, start) = (self.in_use, self.start());
            let condition = self.expression()?;
            let skip =
                self.emit(Instruction::JumpUnless { condition, target: 0 }, self.since(start));
            self.in_use = in_use;
            after.extend(self.block()?);
            let has_else = self.eat("else");
            exits.extend(has_else.then(|| self.emit(Instruction::Jump(0), self.since(start))));
            self.land(skip);
            if !has_else {
                after.clear();
                break;
            } else if self.spelling(0) != "if" {
                after.extend(self.block()?);
                break;
            }
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        if let (Some(scope), Some(set)) = (&mut self.scope, after.into_iter().reduce(|a, b| a & b))
        {
            scope.set = set;
        }
        Ok(())
    }

    fn repetition(&mut self) -> Result<()> {
        self.take();
        let name = self.token(0).span.clone();
        if self.kind() != Kind::Variable {
            return Err(self.expected("a variable"));
        }
        self.take();
        self.expect("over")?;
        let start = self.start();
        let from = self.expression()?;
        // The block may change the variable that the sequence came from.
        let (span, over, turns) = (self.since(start), self.temporary(), self.temporary());
        self.emit(Instruction::Copy { to: over, from }, span.clone());
        self.emit(Instruction::Loop { over, turns }, span.clone());
        let before = self.scope.as_ref().map(|scope| scope.set.clone());
        let variable = self.write_variable(&name)?;
        let next = self.emit(Instruction::Next { variable, over, turns, end: 0 }, span.clone());
        self.block()?;
        self.emit(Instruction::Jump(next), span);
        self.land(next);
        self.scope.iter_mut().zip(before).for_each(|(scope, before)| scope.set = before);
        Ok(())
    }

    fn function(&mut self) -> Result<()> {
        let start = self.start();
        self.take();
        self.expect(":")?;
        self.scope = Some(Scope::default());
        let (mut words, mut parameters) = (Vec::new(), Vec::new());
        while self.spelling(0) != "{" {
            match self.kind() {
                Kind::Word | Kind::Sign("d") => words.push(self.take()),
                Kind::Variable if parameters.len() == MAX_PARAMETERS => {
                    let message = format!("the limit is {MAX_PARAMETERS} parameters");
                    return Err(DiceError::limit(message).at(&self.token(0).span));
                }
                Kind::Variable => {
                    words.push("?");
                    parameters.push(self.parameter()?);
                }
                _ => return Err(self.expected("a word, a parameter or `{`")),
            }
        }
        let (signature, function) = (self.signature(&words), self.code.functions.len());
        let definition = self.emit(Instruction::Define { function, end: 0 }, self.since(start));
        self.block()?;
        self.emit(Instruction::Result(None), self.since(start));
        self.land(definition);
        let (start, end) = (definition + 1, self.code.instructions.len());
        self.code.functions.push(Function {
            signature,
            start,
            end,
            parameters,
            ..Function::default()
        });
        self.scopes.extend(self.scope.take());
        Ok(())
    }

    fn parameter(&mut self) -> Result<(Slot, Type)> {
        let slot = self.write_variable(&self.token(0).span.clone())?;
        self.take();
        if !self.eat(":") {
            return Ok((slot, Type::Any));
        }
        let types =
            [("n", Type::Number), ("s", Type::Sequence), ("d", Type::Dice), ("?", Type::Any)];
        let given = types.into_iter().find(|(letter, _)| self.eat(letter));
        given.map(|pair| (slot, pair.1)).ok_or_else(|| self.expected("the type `n`, `s` or `d`"))
    }

    fn output(&mut self) -> Result<()> {
        self.take();
        let (first, start) = (self.code.instructions.len(), self.start());
        let of = self.expression()?;
        let is_question = matches!(
            self.code.instructions[first..].last(),
            Some(
                Instruction::Binary { operator: Binary::Compare(_) | Binary::And | Binary::Or, .. }
                    | Instruction::Unary { operator: Unary::Not, .. }
            )
        );
        let span = self.since(start);
        let name = self.eat("named").then(|| self.name()).transpose()?;
        self.emit(Instruction::Output { of, name, is_question }, span);
        Ok(())
    }

    /// A string, in which `[X]` stands for the value of a variable.
    fn name(&mut self) -> Result<Box<[Fragment]>> {
        let Span { mut start, end } = self.string()?;
        let (text, mut fragments) = (self.text, Vec::new());
        for bracket in (start..end).filter(|&place| text.as_bytes()[place] == b'[') {
            let inside = &text[bracket + 1..end];
            let rest = inside.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '_');
            if rest.len() < inside.len() && rest.starts_with(']') {
                fragments.push(Fragment::Text(start..bracket));
                start = end - rest.len() + 1;
                fragments.push(Fragment::Variable(self.read_variable(bracket + 1..start - 1)?));
            }
        }
        fragments.push(Fragment::Text(start..end));
        Ok(fragments.into())
    }

    /// What is between the quotes.
    fn string(&mut self) -> Result<Span> {
        if self.kind() != Kind::String {
            return Err(self.expected("a string in double quotes"));
        }
        let Span { start, end } = self.token(0).span;
        self.take();
        Ok(self.text.ceil_char_boundary(start + 1)..self.text.floor_char_boundary(end - 1))
    }

    fn setting(&mut self) -> Result<()> {
        let (start, text) = (self.start(), self.text);
        self.take();
        let name = &text[self.string()?];
        self.expect("to")?;
        let (word, number) = match self.kind() {
            Kind::String => (Some(&text[self.string()?]), None),
            _ => (None, Some(self.expression()?)),
        };
        self.emit(Instruction::Set(Setting::named(name, word), number), self.since(start));
        Ok(())
    }
}
