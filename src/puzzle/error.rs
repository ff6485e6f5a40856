//! Why a puzzle was not solved, or an answer not judged.

use std::fmt::Display;
use std::ops::Range;

use crate::budget::Halt;
use crate::error::{Error, ErrorKind};
use crate::text::{excerpt, grouped};
use crate::work::Stopped;

/// Text that cannot be read, rules that cannot be met, or a limit that was passed. A puzzle with no
/// solution and a wrong answer are not errors.
///
/// ```
/// use dragonsmoke::Puzzle;
///
/// let error = Puzzle::factory().check("1 + (2", 3).unwrap_err();
/// assert_eq!(error.to_string(), "this bracket is never closed");
/// assert_eq!(error.span(), Some(4..5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PuzzleError {
    pub(super) kind: ErrorKind,
    message: String,
    span: Option<Range<usize>>,
}

impl PuzzleError {
    /// The bytes of the expression that are at fault, where it could not be read.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    pub(super) fn new(message: impl Display) -> Self {
        Self { kind: ErrorKind::Input, message: message.to_string(), span: None }
    }

    pub(super) fn limit(limit: impl Display, what: &str) -> Self {
        let message = format!("this is past the limit of {} {what}", grouped(limit));
        Self { kind: ErrorKind::Limit, ..Self::new(message) }
    }

    pub(super) fn undecided() -> Self {
        let message = "cannot decide this answer: it may be right, but no proof was found of what its \
                       irrational steps make";
        Self { kind: ErrorKind::Limit, ..Self::new(message) }
    }

    /// Says what was being looked for, if it was a limit that ended the search.
    pub(super) fn while_seeking(mut self, what: impl Display) -> Self {
        if self.kind == ErrorKind::Limit {
            self.message += &format!(", while looking for {what}");
        }
        self
    }

    pub(super) fn with_nothing_settled(mut self) -> Self {
        self.message += "; no solution was found, and it is open whether there is one";
        self
    }

    pub(super) fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    pub(super) fn without_span(self) -> Self {
        Self { span: None, ..self }
    }

    /// Quotes the answer that was taken from a reply, in which a span would mean nothing.
    pub(super) fn in_answer(mut self, answer: &str) -> Self {
        self.message = format!("cannot read `{}`: {}", excerpt(answer), self.message);
        self.without_span()
    }
}

/// The limit that ended some work, after which other work may go on. A stop is still an error.
pub(super) fn limit_of(
    outcome: Result<(), PuzzleError>,
) -> Result<Option<PuzzleError>, PuzzleError> {
    match outcome {
        Err(error) if error.kind != ErrorKind::Limit => Err(error),
        outcome => Ok(outcome.err()),
    }
}

impl From<Stopped> for PuzzleError {
    fn from(stopped: Stopped) -> Self {
        Self { kind: ErrorKind::Stopped, ..Self::new(stopped) }
    }
}

impl From<Halt> for PuzzleError {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Limit(steps) => Self::limit(steps, "steps in a search"),
            Halt::Stopped => Stopped.into(),
        }
    }
}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        Self::new(error.kind, error.message)
    }
}

impl PuzzleError {
    /// The same error, pointing into the `text` that could not be read.
    pub(crate) fn in_text(self, text: &str) -> Error {
        let span = self.span();
        Error::from(self).pointing_at(text, span)
    }
}
