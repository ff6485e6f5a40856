//! The moves that only a puzzle has.

use super::moves::{GIVE_UP, plain_words};
use crate::document::RoundEvent;
use crate::error::Error;
use crate::puzzle::limits::MAX_NAMED_TARGETS;
use crate::puzzle::{Answer, Operator, operations};
use crate::text::excerpt;
use crate::whole::Whole;

pub(super) enum PuzzleMove<'a> {
    /// An answer, or some steps.
    Arithmetic(&'a str),
    /// The tiles at two places, counted from 1.
    Tap(usize, Operator, usize),
    Undo,
    Reset,
    Done,
    Time,
    /// Each is about the targets that it names, or else the first that is open.
    Hint(Vec<i64>),
    Skip(Vec<i64>),
}

impl<'a> PuzzleMove<'a> {
    pub(super) fn read(typed: &'a str) -> Result<Self, Error> {
        let words = plain_words(typed);
        let after = |verbs: &[&str]| {
            let mut rests = verbs.iter().filter_map(|verb| words.strip_prefix(verb));
            rests.find(|rest| !rest.starts_with(char::is_alphabetic))
        };
        if let Some(rest) = after(&["hint", "h"]) {
            return named_targets(rest).map(Self::Hint);
        }
        if let Some(rest) = after(&["skip", "pass"]).or_else(|| after(&GIVE_UP)) {
            return named_targets(rest).map(Self::Skip);
        }
        if let Some(rest) = after(&["tiles"]) {
            return tap(rest).ok_or_else(|| {
                Error::input("`tiles` takes a place, an operation and a place, as in `tiles 1 + 3`")
            });
        }
        // Cards such as `KxA` are letters too, but they can be read.
        let is_words = || typed.chars().all(|c| c.is_alphabetic() || c.is_whitespace());
        match &*words {
            "undo" | "u" | "back" => Ok(Self::Undo),
            "reset" | "restart" | "clear" => Ok(Self::Reset),
            "done" | "declare" => Ok(Self::Done),
            "time" => Ok(Self::Time),
            _ if is_words() && Answer::parse(typed).is_err() => Err(Error::input(format!(
                "`{}` is not a move.\n{}",
                excerpt(typed),
                RoundEvent::MOVES
            ))),
            _ => Ok(Self::Arithmetic(typed)),
        }
    }
}

/// The `1 + 3` after `tiles`.
fn tap(text: &str) -> Option<PuzzleMove<'static>> {
    let (text, is_digit) = (text.trim(), |c: char| c.is_ascii_digit());
    let (first, rest) = text.split_at(text.find(|c| !is_digit(c))?);
    let (sign, second) = rest.split_at(rest.find(is_digit)?);
    let (operators, functions) = operations(sign).ok()?;
    let ([operator], []) = (&operators[..], &functions[..]) else { return None };
    Some(PuzzleMove::Tap(first.parse().ok()?, *operator, second.parse().ok()?))
}

/// The `4, 6 and 7` after a verb. Anything else there gets a question, and gives nothing away.
fn named_targets(text: &str) -> Result<Vec<i64>, Error> {
    let words = text.split([' ', ',', ';', '&']).filter(|word| !["", "and", "on"].contains(word));
    let question = || {
        let text = excerpt(text.trim());
        Error::input(format!("which targets does `{text}` mean? Name them in digits, as in `4, 6`"))
    };
    let mut targets = Vec::new();
    for word in words {
        let Whole(target) = word.parse().map_err(|_| question())?;
        targets.extend((!targets.contains(&target)).then_some(target));
        if targets.len() > MAX_NAMED_TARGETS {
            return Err(Error::limit(format!(
                "the limit is {MAX_NAMED_TARGETS} targets in one move"
            )));
        }
    }
    if targets.is_empty() && !text.is_empty() { Err(question()) } else { Ok(targets) }
}
