//! From the text of a program to the odds of its outputs.

use super::compile::compile;
use super::machine::{Machine, Shown};
use crate::dice::error::{DiceError, Result};
use crate::dice::limits::ROUNDING_ERROR;
use crate::dice::odds::arbitrary::{Calculator, PRECISIONS, Precision};
use crate::dice::odds::{Account, Odds};
use crate::error::{Error, ErrorKind};
use crate::text::grouped;

/// The bytes of an output's expression that are kept. Each turn of a loop repeats them.
const LONGEST_EXPRESSION: usize = 1_000;

pub(crate) struct Output {
    pub name: String,
    /// As it was written, on one line.
    pub expression: String,
    pub is_exact: bool,
    /// Whether it ends in a test, so that 1 and 0 mean yes and no.
    pub is_question: bool,
    /// Whether an explosion or a recursion may have been stopped short.
    pub may_be_cut: bool,
    pub notes: Vec<String>,
}

/// The odds of the empty die have no outcomes.
pub(crate) fn run(text: &str, account: &Account) -> Result<Vec<(Output, Odds)>, Error> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    run_with(text, &PRECISIONS, false, account).map_err(|mut error| {
        if error.kind() == ErrorKind::Limit && error.help().is_some() {
            error = error.with_help("try fewer dice or sides, shorter loops or less depth");
        }
        error.in_text(text).with_line()
    })
}

/// Tries each of the `precisions` in turn, until the rounding of every output is close enough.
pub(super) fn run_with(
    text: &str,
    precisions: &[Precision],
    is_plain: bool,
    account: &Account,
) -> Result<Vec<(Output, Odds)>> {
    let (code, mut doubtful) = (compile(text, account)?, 0..0);
    for &precision in precisions {
        let calculator = Calculator::new(precision, account);
        let outputs = Machine::new(text, &code, calculator, is_plain)?.run()?;
        match outputs.last().filter(|output| !precision.is_close(&output.die)) {
            Some(output) => doubtful = output.span.clone(),
            None => return outputs.into_iter().map(|it| Output::new(it, text, account)).collect(),
        }
    }
    let limit = grouped(ROUNDING_ERROR);
    let message =
        format!("these odds are too long to be exact, and cannot be rounded to 1 in {limit}");
    Err(DiceError::limit(message).at(&doubtful).with_help("try fewer turns of the loop"))
}

impl Output {
    fn new(shown: Shown, text: &str, account: &Account) -> Result<(Self, Odds)> {
        let Shown { name, span, die, is_question, depth_passed, may_be_cut } = shown;
        account.spend(depth_passed.map_or(0.0, |(_, call)| call as f64 / 4.0))?;
        let mut notes = Vec::from_iter(depth_passed.map(|(depth, call)| {
            // An earlier statement may have left its result in a variable.
            let line = (!span.contains(&call)).then(|| text[..call].matches('\n').count() + 1);
            let place = line.map_or_else(String::new, |line| format!(" from line {line}"));
            format!(
                "calls{place} went past the maximum function depth of {depth}, and gave the empty die; \
                 to follow them further, raise it with `set \"maximum function depth\" to {}`",
                depth.saturating_mul(2)
            )
        }));
        let is_exact = die.is_exact();
        if !is_exact {
            notes.push(format!(
                "rounded, since the exact weights grow too long; each chance is right to 1 in {}",
                grouped(ROUNDING_ERROR)
            ));
        }
        let odds = die.into_odds(account).map_err(|error| error.at(&span))?;
        let written = &text[span];
        let written = &written[..written.floor_char_boundary(LONGEST_EXPRESSION)];
        let expression = Vec::from_iter(written.split_whitespace()).join(" ");
        Ok((Self { name, expression, is_exact, is_question, may_be_cut, notes }, odds))
    }
}
