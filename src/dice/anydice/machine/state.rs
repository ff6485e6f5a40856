//! What a running program has in hand.

use std::cell::RefCell;

use crate::dice::anydice::code::{Address, Code, Slot};
use crate::dice::anydice::expansion::Expansion;
use crate::dice::anydice::memo::Memo;
use crate::dice::anydice::operators::Operators;
use crate::dice::anydice::settings::Settings;
use crate::dice::anydice::value::Value;
use crate::dice::error::{DiceError, Result, Span};
use crate::dice::odds::arbitrary::{Calculator, Die};
use crate::dice::odds::{Account, Held};
use crate::text::excerpt;

/// Steps are paid once there are this many.
const INSTALLMENT: u64 = 1 << 12;

pub(in crate::dice::anydice) struct Machine<'a> {
    pub(super) text: &'a str,
    pub(super) code: &'a Code,
    pub(super) account: &'a Account<'a>,
    pub(super) operators: Operators<'a>,
    /// A function sees the variables of its caller, so there is one slot for each name.
    pub(super) slots: Vec<Value<'a>>,
    /// The function that each signature stands for by now.
    pub(super) defined: Vec<Option<usize>>,
    /// How many more runs of each function to look for among those remembered. Each that is
    /// remembered or found earns some, so a function that is mostly quick is simply run.
    pub(super) searches: Vec<u64>,
    pub(super) calls: Vec<Call<'a>>,
    /// For each call in turn: its arguments, those of its turn if it is expanded, and what its
    /// caller had in the slots that it writes.
    pub(super) stack: Vec<Value<'a>>,
    pub(super) held: Held<'a>,
    /// The most calls that were under way when another was tried, since the innermost run began.
    pub(super) reach: u64,
    /// Counted, and not yet paid.
    pub(super) steps: u64,
    /// The last call that was made from outside any function.
    pub(super) outermost: Address,
    /// The maximum function depth, if such a call has passed it since the last output, and that call.
    pub(super) depth_passed: Option<(u64, Address)>,
    /// Whether any explosion or recursion so far has been stopped short.
    pub(super) may_be_cut: bool,
    pub(super) empty: Value<'a>,
    pub(super) outputs: Vec<Shown<'a>>,
}

pub(super) struct Call<'a> {
    pub function: usize,
    /// Where the result goes, and where its caller goes on.
    pub to: Slot,
    pub resume: Address,
    /// Where its part of the stack starts.
    pub base: usize,
    pub start: Start,
    /// With the start of its turn.
    pub expansion: Option<Box<(Expansion<'a>, Start)>>,
}

/// The reach and the steps before a run of a function.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub reach: u64,
    pub spent: u64,
}

pub(in crate::dice::anydice) struct Shown<'a> {
    pub name: String,
    pub span: Span,
    pub die: Die<'a>,
    pub is_question: bool,
    /// The maximum function depth, if a call has passed it since the last output, and where in the
    /// text that call is.
    pub depth_passed: Option<(u64, usize)>,
    pub may_be_cut: bool,
}

impl<'a> Machine<'a> {
    pub(in crate::dice::anydice) fn new(
        text: &'a str,
        code: &'a Code,
        calculator: Calculator<'a>,
        is_plain: bool,
    ) -> Result<Self> {
        let (account, empty) = (calculator.account, calculator.die(&[])?.into());
        let memo = RefCell::new(Memo::new(account, !is_plain));
        Ok(Self {
            text,
            code,
            account,
            operators: Operators { calculator, settings: Settings::DEFAULT, is_plain, memo },
            slots: code.slots.iter().map(|slot| slot.map_or(Value::Unset, Value::Number)).collect(),
            defined: vec![None; code.signatures.len()],
            searches: vec![0; code.functions.len()],
            calls: Vec::new(),
            stack: Vec::new(),
            held: account.hold_nothing(),
            reach: 0,
            outermost: 0,
            steps: 0,
            depth_passed: None,
            may_be_cut: false,
            empty,
            outputs: Vec::new(),
        })
    }

    /// Every loop and every call comes through here, so that it can be stopped.
    #[inline]
    pub(super) fn pay(&mut self) -> Result<()> {
        if self.steps < INSTALLMENT {
            return Ok(());
        }
        self.account.spend(std::mem::take(&mut self.steps) as f64)
    }

    pub(super) fn spent(&self) -> u64 {
        self.account.spent() + self.steps
    }

    /// The value that the instruction at `address` reads from `slot`.
    #[inline]
    pub(super) fn read(&self, slot: Slot, address: Address) -> Result<&Value<'a>> {
        match &self.slots[slot] {
            Value::Unset => Err(self.unset(slot, address)),
            value => Ok(value),
        }
    }

    #[cold]
    fn unset(&self, slot: Slot, address: Address) -> DiceError {
        let start = self.code.spans[address].start;
        let reading = self.code.readings.iter().find(|it| it.0 == slot && it.1.start >= start);
        let (_, span) = reading.expect("only a variable can be unset");
        let name = &self.text[span.clone()];
        let error = DiceError::new(format!("the variable {} has no value", excerpt(name))).at(span);
        error.with_help(match name == "F" && self.text[..span.start].ends_with('d') {
            true => "a Fate die is `d{-1..1}`".to_owned(),
            false => format!("set it first, as in `{}: 3`", excerpt(name)),
        })
    }
}
