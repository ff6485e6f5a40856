//! Why an expression cannot be read, rolled or worked out.

use std::ops::Range;

use crate::budget::Halt;
use crate::error::{Error, ErrorKind};
use crate::text::grouped;
use crate::work::Stopped;

/// Bytes of the expression's text.
pub(crate) type Span = Range<usize>;

pub(crate) type Result<T, E = DiceError> = std::result::Result<T, E>;

/// What is wrong with a dice expression, or which limit it passes.
///
/// ```
/// let error = "d1!".parse::<dragonsmoke::Dice>().unwrap_err();
/// assert_eq!(error.to_string(), "every face would explode");
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub struct DiceError(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    message: String,
    span: Option<Span>,
    help: Option<String>,
    kind: ErrorKind,
}

impl DiceError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Input, message.into())
    }

    /// For an expression that makes sense, but is too large.
    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Limit, message.into())
    }

    /// For odds that pass the limit on `what`.
    pub(crate) fn too_much(what: &str, limit: u64, unit: &str) -> Self {
        let limit = grouped(limit);
        Self::limit(format!("the exact odds pass the limit on {what} ({limit} {unit})"))
            .with_help("try fewer dice, fewer sides or less depth")
    }

    fn of_kind(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details { message, span: None, help: None, kind }))
    }

    /// Points at `span`, unless a narrower place is known already.
    pub(crate) fn at(mut self, span: &Span) -> Self {
        self.0.span.get_or_insert_with(|| span.clone());
        self
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn span(&self) -> Option<Span> {
        self.0.span.clone()
    }

    pub(super) fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The same error, pointing into the `text` of its expression.
    pub(crate) fn in_text(self, text: &str) -> Error {
        let (span, help) =
            (self.span().filter(|_| !text.is_empty()), self.help().map(str::to_owned));
        Error::from(self).with_help(help.filter(|_| span.is_some())).pointing_at(text, span)
    }

    pub(crate) fn kind(&self) -> ErrorKind {
        self.0.kind
    }
}

impl From<DiceError> for Error {
    fn from(error: DiceError) -> Self {
        Self::new(error.kind(), error)
    }
}

impl From<Stopped> for DiceError {
    fn from(stopped: Stopped) -> Self {
        Self::of_kind(ErrorKind::Stopped, stopped.to_string())
    }
}

impl From<Halt> for DiceError {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Limit(steps) => Self::too_much("work", steps, "steps"),
            Halt::Stopped => Stopped.into(),
        }
    }
}
