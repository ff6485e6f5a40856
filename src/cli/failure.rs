//! How a command ends, and how it tells the user what went wrong.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::output::BAD;
use crate::text::is_unprintable;

pub(super) type Outcome = Result<Answer, Failure>;

/// What a command that ran to its end found: exit status 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Yes,
    No,
}

impl Answer {
    pub(super) fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub(super) enum Failure {
    /// Unusable input or a limit passed, with the whole message: status 2.
    Refused(String),
    /// The same, where the messages were given along the way.
    Reported,
    /// The player closed the input, which ends a game with status 0.
    EndOfInput,
    /// Ctrl-C: status 130, as a shell reports it.
    Interrupted,
    Io(io::Error),
}

impl Failure {
    /// A refusal. Users' text in `message` must have been through `excerpt` or `printable`.
    pub(super) fn refused(message: impl Display) -> Self {
        Self::Refused(format!("{BAD}error{BAD:#}: {message}"))
    }

    /// A refusal with a caret under the bytes of `source` that caused it.
    pub(super) fn at(message: &str, source: &str, span: Range<usize>, help: Option<&str>) -> Self {
        Self::Refused(pointing_at(message, source, span, help))
    }

    /// Says on stderr what went wrong, for a game or a batch that goes on afterwards.
    pub(super) fn report(&self) {
        let message = match self {
            Self::Refused(message) => message,
            Self::Io(error) => return Self::refused(error).report(),
            Self::Reported | Self::EndOfInput | Self::Interrupted => return,
        };
        // With stderr closed there is nobody left to tell.
        let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<csv::Error> for Failure {
    fn from(error: csv::Error) -> Self {
        // The kind is kept so that a closed pipe is still known as one.
        let kind = match error.kind() {
            csv::ErrorKind::Io(cause) => cause.kind(),
            _ => io::ErrorKind::Other,
        };
        Self::Io(io::Error::new(kind, error))
    }
}

pub(super) fn exit_status(outcome: Outcome) -> ExitCode {
    ExitCode::from(match outcome {
        Ok(Answer::Yes) | Err(Failure::EndOfInput) => 0,
        Ok(Answer::No) => 1,
        Err(Failure::Interrupted) => 130,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(failure) => {
            failure.report();
            2
        }
    })
}

/// Draws `message` over the part of `source` around `span`, in colour.
fn pointing_at(message: &str, source: &str, span: Range<usize>, help: Option<&str>) -> String {
    const CONTEXT: usize = 32;
    let start = source.floor_char_boundary(span.start);
    let end = source.ceil_char_boundary(span.end.clamp(start, start + CONTEXT));
    let from = source.floor_char_boundary(start.saturating_sub(CONTEXT));
    let to = source.ceil_char_boundary(from + 2 * CONTEXT + 2);
    let inert = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        _ if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };

    let mut line = String::from(if from > 0 { "..." } else { "" });
    line.extend(source[from..start].chars().map(inert));
    let caret_start = line.len();
    line.extend(source[start..end].chars().map(inert));
    let caret = caret_start..line.len();
    line.extend(source[end..to].chars().map(inert));
    line.push_str(if to < source.len() { "..." } else { "" });

    let snippet = Snippet::source(&line).annotation(AnnotationKind::Primary.span(caret));
    let report = Level::ERROR
        .primary_title(message)
        .element(snippet)
        .elements(help.map(|help| Level::HELP.message(help)));
    Renderer::styled().render(&[report])
}
