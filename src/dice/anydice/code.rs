//! A compiled program: instructions that read and write numbered slots.

use std::ops::Range;

use super::library::Builtin;
use super::operators::Operation;
use super::settings::Setting;
use crate::dice::error::Span;
use crate::dice::number::Comparison;

pub(super) type Slot = usize;
/// The place of an instruction.
pub(super) type Address = usize;

#[derive(Default)]
pub(super) struct Code {
    pub instructions: Vec<Instruction>,
    /// The text of each instruction.
    pub spans: Vec<Span>,
    /// The number in each slot that holds a constant.
    pub slots: Vec<Option<i64>>,
    /// Each place where a variable is read.
    pub readings: Vec<(Slot, Span)>,
    pub functions: Vec<Function>,
    pub signatures: Vec<Signature>,
}

#[repr(u8)]
pub(super) enum Instruction {
    Copy {
        to: Slot,
        from: Slot,
    },
    Unary {
        to: Slot,
        operator: Unary,
        of: Slot,
    },
    Binary {
        to: Slot,
        operator: Binary,
        left: Slot,
        right: Slot,
    },
    Sequence {
        to: Slot,
        parts: Box<[Part]>,
    },
    Call {
        to: Slot,
        signature: usize,
        arguments: Box<[Slot]>,
    },
    /// Skips the next instruction, which makes a constant, where that has been made in this slot.
    Once(Slot),
    Jump(Address),
    JumpUnless {
        condition: Slot,
        target: Address,
    },
    /// Starts the count of a loop's turns.
    Loop {
        over: Slot,
        turns: Slot,
    },
    Next {
        variable: Slot,
        over: Slot,
        turns: Slot,
        end: Address,
    },
    /// With no slot, the result is the empty die.
    Result(Option<Slot>),
    Define {
        function: usize,
        end: Address,
    },
    Set(Setting, Option<Slot>),
    Output {
        of: Slot,
        name: Option<Box<[Fragment]>>,
        is_question: bool,
    },
    End,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Unary {
    Negate,
    Not,
    Length,
    Die,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Binary {
    And,
    Or,
    Compare(Comparison),
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    At,
    Dice,
}

/// What stands between two commas of a sequence: `first..last:times`.
pub(super) struct Part {
    pub first: Slot,
    pub last: Option<Slot>,
    pub times: Option<Slot>,
}

impl Part {
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        [Some(self.first), self.last, self.times].into_iter().flatten()
    }
}

/// A piece of an output's name.
pub(super) enum Fragment {
    Text(Span),
    Variable(Slot),
}

pub(super) struct Signature {
    /// As in `highest ? of ?`.
    pub words: String,
    /// What it means until the program defines it.
    pub builtin: Option<Builtin>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    Any,
    Number,
    Sequence,
    Dice,
}

#[derive(Default)]
pub(super) struct Function {
    pub signature: usize,
    pub start: Address,
    pub end: Address,
    pub parameters: Vec<(Slot, Type)>,
    /// The slots that it writes, whose values its caller gets back.
    pub written: Vec<Slot>,
    /// Its own free variables, and those of all that it may call.
    pub free: Vec<Slot>,
    /// Whether it writes one of those, so that each turn of an expansion may depend on the last.
    pub keeps_state: bool,
    /// For each parameter, where it is used for nothing but these.
    pub questions: Vec<Option<Vec<Question>>>,
}

/// An operation on a parameter, whose other operand the function does not change.
#[derive(Clone)]
pub(super) struct Question {
    pub operation: Operation,
    pub other: Option<Operand>,
    pub is_first: bool,
}

#[derive(Clone)]
pub(super) struct Operand {
    pub slot: Slot,
    /// The instructions that put it there, unless it is a variable or a number.
    pub made_by: Range<Address>,
}
