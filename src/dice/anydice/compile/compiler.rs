//! The place in the tokens, the code so far, and its slots.

use foldhash::{HashMap, HashSet};

use super::hints;
use super::scope::Scope;
use super::tokens::{Kind, Token};
use crate::dice::anydice::code::{Address, Code, Instruction, Signature, Slot};
use crate::dice::anydice::library::Builtin;
use crate::dice::error::{DiceError, Result, Span};
use crate::dice::limits::{MAX_NESTING, MAX_VARIABLES};
use crate::text::{excerpt, grouped};

pub(super) struct Compiler<'t> {
    pub text: &'t str,
    tokens: Vec<Token>,
    next: usize,
    pub code: Code,
    /// The slot of each variable, by its number.
    pub variables: Vec<Slot>,
    numbers: HashMap<String, usize>,
    /// Slots for values on their way through an expression, and how many are in use.
    temporaries: Vec<Slot>,
    pub in_use: usize,
    /// The slots of sequences and pools that are made only once.
    pub constants: HashSet<Slot>,
    nesting: usize,
    /// Of each function so far.
    pub scopes: Vec<Scope>,
    /// Of the function that is being read.
    pub scope: Option<Scope>,
}

impl<'t> Compiler<'t> {
    pub(super) fn new(text: &'t str, tokens: Vec<Token>) -> Self {
        let (code, variables, numbers, temporaries, constants, scopes) = Default::default();
        let (next, in_use, nesting, scope) = (0, 0, 0, None);
        Self {
            text,
            tokens,
            next,
            code,
            variables,
            numbers,
            temporaries,
            in_use,
            constants,
            nesting,
            scopes,
            scope,
        }
    }

    /// The token so far `ahead` of the next one, or behind it.
    pub(super) fn token(&self, ahead: isize) -> &Token {
        &self.tokens[self.next.saturating_add_signed(ahead).min(self.tokens.len() - 1)]
    }

    pub(super) fn spelling(&self, ahead: isize) -> &'t str {
        match self.token(ahead) {
            Token { kind: Kind::Sign(sign), .. } => sign,
            Token { span, .. } => &self.text[span.clone()],
        }
    }

    pub(super) fn kind(&self) -> Kind {
        self.token(0).kind
    }

    pub(super) fn start(&self) -> usize {
        self.token(0).span.start
    }

    /// From `start` to the last token taken.
    pub(super) fn since(&self, start: usize) -> Span {
        start..self.token(-1).span.end
    }

    pub(super) fn take(&mut self) -> &'t str {
        self.next += 1;
        self.spelling(-1)
    }

    /// Takes the next token, if it is this word or sign.
    pub(super) fn eat(&mut self, spelling: &str) -> bool {
        let is_next = self.spelling(0) == spelling;
        self.next += usize::from(is_next);
        is_next
    }

    pub(super) fn expect(&mut self, spelling: &str) -> Result<()> {
        if self.eat(spelling) { Ok(()) } else { Err(self.expected(&format!("`{spelling}`"))) }
    }

    pub(super) fn expected(&self, what: &str) -> DiceError {
        let found = match self.kind() {
            Kind::End => "the program ends".to_owned(),
            _ => format!("found `{}`", excerpt(self.spelling(0))),
        };
        let error = DiceError::new(format!("expected {what}, but {found}"));
        hints::unexpected(error, self, what).at(&self.token(0).span)
    }

    /// Reads what is inside a bracket or after a sign.
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == MAX_NESTING {
            let message =
                format!("the limit is {MAX_NESTING} brackets and signs inside one another");
            return Err(DiceError::limit(message).at(&self.token(0).span));
        }
        self.nesting += 1;
        let result = read(self);
        self.nesting -= 1;
        result
    }

    pub(super) fn emit(&mut self, instruction: Instruction, span: Span) -> Address {
        self.code.instructions.push(instruction);
        self.code.spans.push(span);
        self.code.instructions.len() - 1
    }

    /// Makes the jump at `address` lead to the next instruction.
    pub(super) fn land(&mut self, address: Address) {
        let here = self.code.instructions.len();
        if let Instruction::Jump(target)
        | Instruction::JumpUnless { target, .. }
        | Instruction::Next { end: target, .. }
        | Instruction::Define { end: target, .. } = &mut self.code.instructions[address]
        {
            *target = here;
        }
    }

    pub(super) fn slot(&mut self, constant: Option<i64>) -> Slot {
        self.code.slots.push(constant);
        self.code.slots.len() - 1
    }

    /// A slot that is free until `in_use` is set back.
    pub(super) fn temporary(&mut self) -> Slot {
        if self.in_use == self.temporaries.len() {
            let slot = self.slot(None);
            self.temporaries.push(slot);
        }
        self.in_use += 1;
        let slot = self.temporaries[self.in_use - 1];
        self.scope.iter_mut().for_each(|scope| scope.written.push(slot));
        slot
    }

    /// The number of the variable whose name is at `span`.
    pub(super) fn variable(&mut self, span: &Span) -> Result<usize> {
        let name = &self.text[span.clone()];
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        if self.variables.len() == MAX_VARIABLES {
            let message = format!("the limit is {} variables", grouped(MAX_VARIABLES));
            return Err(DiceError::limit(message).at(span));
        }
        let slot = self.slot(None);
        self.numbers.insert(name.to_owned(), self.variables.len());
        self.variables.push(slot);
        Ok(self.variables.len() - 1)
    }

    pub(super) fn read_variable(&mut self, span: Span) -> Result<Slot> {
        let variable = self.variable(&span)?;
        self.scope.iter_mut().for_each(|scope| scope.read(variable));
        self.code.readings.push((self.variables[variable], span));
        Ok(self.variables[variable])
    }

    pub(super) fn write_variable(&mut self, span: &Span) -> Result<Slot> {
        let variable = self.variable(span)?;
        let slot = self.variables[variable];
        self.scope.iter_mut().for_each(|scope| scope.write(variable, slot));
        Ok(slot)
    }

    /// The number of the signature with these words and gaps. None is spelled like a variable.
    pub(super) fn signature(&mut self, words: &[&str]) -> usize {
        let (words, signatures) = (words.join(" "), &mut self.code.signatures);
        *self.numbers.entry(words.clone()).or_insert_with(|| {
            signatures.push(Signature { builtin: Builtin::named(&words), words });
            signatures.len() - 1
        })
    }
}
