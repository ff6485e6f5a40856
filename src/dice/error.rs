//! Why an expression cannot be read, rolled or worked out.

use std::ops::Range;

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
    is_limit: bool,
}

impl DiceError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), span: None, help: None, is_limit: false }))
    }

    /// For an expression that makes sense, but is too large.
    pub(crate) fn limit(message: impl Into<String>) -> Self {
        let mut error = Self::new(message);
        error.0.is_limit = true;
        error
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

    pub(crate) fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    pub(crate) fn is_limit(&self) -> bool {
        self.0.is_limit
    }
}
