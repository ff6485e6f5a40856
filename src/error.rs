//! Why a request got no answer.

use std::fmt::Display;
use std::io;
use std::ops::Range;

use serde::Serialize;

use crate::work::Stopped;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request cannot be read, or asks for something that cannot be.
    Input,
    /// The request makes sense, but passes a limit.
    Limit,
    /// The [`Watcher`](crate::Watcher) stopped the work.
    Stopped,
    /// What the document was being written to failed. The error's source says how.
    Output,
}

/// Why a request or a move was refused, or a document not written.
///
/// ```
/// use dragonsmoke::{ErrorKind, Work, answer};
///
/// let error = answer(r#"{"command": "odds", "dice": ["2d0"]}"#, Work::default()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Input);
/// assert_eq!(error.to_string(), "a die needs at least one side");
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(pub(crate) Box<Details>);

#[derive(Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub(crate) struct Details {
    kind: ErrorKind,
    /// Users' text in it has been through `excerpt` or `printable`.
    message: String,
    pub(crate) place: Option<Place>,
    pub(crate) help: Option<String>,
    #[serde(skip)]
    source: Option<io::Error>,
}

/// A text, cut around the part that is at fault. Offsets would differ from language to language.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Place {
    pub(crate) before: String,
    pub(crate) fault: String,
    pub(crate) after: String,
    /// From 1, where the text is a program.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) line: Option<usize>,
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The `kind` and the `message`, with the `place` of the fault and `help` where there are any.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.0).expect("it holds only text")
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Display) -> Self {
        let message = message.to_string();
        Self(Box::new(Details { kind, message, place: None, help: None, source: None }))
    }

    pub(crate) fn input(message: impl Display) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Display) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn pointing_at(mut self, text: &str, span: Option<Range<usize>>) -> Self {
        self.0.place = span.map(|span| {
            let (before, rest) = text.split_at(text.floor_char_boundary(span.start));
            let (fault, after) = rest.split_at(rest.ceil_char_boundary(span.len()));
            let [before, fault, after] = [before, fault, after].map(str::to_owned);
            Place { before, fault, after, line: None }
        });
        self
    }

    /// The same error, which also names the line of its place.
    pub(crate) fn with_line(mut self) -> Self {
        let Details { message, place: Some(place), .. } = &mut *self.0 else { return self };
        let line = place.before.matches('\n').count() + 1;
        (*message, place.line) = (format!("line {line}: {message}"), Some(line));
        self
    }

    /// The same error, whose message goes on to say in which `case` it arose.
    pub(crate) fn in_case(mut self, case: &str) -> Self {
        self.0.message = format!("{}, where {case}", self.0.message);
        self
    }

    pub(crate) fn with_help(mut self, help: Option<String>) -> Self {
        self.0.help = help;
        self
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::new(ErrorKind::Stopped, stopped)
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Output, &source);
        error.0.source = Some(source);
        error
    }
}
