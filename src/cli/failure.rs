//! How a command ends, and how it tells the user what went wrong.

use std::error::Error as _;
use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use console::Term;

use super::output::{screen_of, style, write_coloured};
use crate::error::{Error, Place};
use crate::render::{Meaning, Screen};
use crate::text::is_unprintable;

pub(super) type Ending = Result<Status, Failure>;

/// What a command that ran to its end found: exit status 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Yes,
    No,
}

impl Status {
    pub(super) fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub(super) enum Failure {
    /// Unusable input, a limit passed or output that failed: status 2.
    Refused(Error),
    /// The same, where the messages were given along the way.
    Reported,
    /// Ctrl-C: status 130, as a shell reports it.
    Interrupted,
}

impl Failure {
    /// A refusal. Users' text in `message` must have been through `excerpt` or `printable`.
    pub(super) fn refused(message: impl Display) -> Self {
        Error::input(message).into()
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

pub(super) fn exit_status(outcome: Ending) -> ExitCode {
    let is_closed_pipe = |error: &Error| {
        let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
        cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    };
    ExitCode::from(match outcome {
        Ok(Status::Yes) => 0,
        Ok(Status::No) => 1,
        Err(Failure::Interrupted) => 130,
        Err(Failure::Reported) => 2,
        Err(Failure::Refused(error)) if is_closed_pipe(&error) => 0,
        Err(Failure::Refused(error)) => {
            report(&error);
            2
        }
    })
}

/// Says on stderr what went wrong.
pub(super) fn report(error: &Error) {
    let screen = screen_of(&Term::stderr());
    let text = match &error.0.place {
        Some(place) => pointing_at(&error.to_string(), place, error.0.help.as_deref(), screen),
        None => {
            let style = style(Meaning::Bad);
            let message = fitted(&format!("error: {error}"), 0, screen);
            message.replacen("error", &format!("{style}error{style:#}"), 1)
        }
    } + "\n";
    // With stderr closed there is nobody left to tell.
    write_coloured(io::stderr(), &text).ok();
}

/// Says on stderr what went wrong, where the command goes on without it.
pub(super) fn warn(message: &str) {
    remark("warning", &fitted(&format!("warning: {message}"), 0, screen_of(&Term::stderr())));
}

/// Says on stderr what the user may not have meant.
pub(super) fn note(message: &str) {
    let lines = screen_of(&Term::stderr()).wrap("note: ", message);
    remark("note", &Vec::from_iter(lines.iter().map(ToString::to_string)).join("\n"));
}

/// Writes `text`, which starts with its `label`.
fn remark(label: &str, text: &str) {
    let style = style(Meaning::Doubtful);
    let text = text.replacen(label, &format!("{style}{label}{style:#}"), 1) + "\n";
    write_coloured(io::stderr(), &text).ok();
}

/// On a narrow screen, `text` broken to fit beside a margin of so many columns.
pub(super) fn fitted(text: &str, margin: usize, screen: Screen) -> String {
    if !screen.is_narrow() {
        return text.to_owned();
    }
    let room = screen.columns.saturating_sub(margin).max(1);
    textwrap::fill(text, textwrap::Options::new(room).break_words(false))
}

/// Draws a caret under the fault and a little of the text around it, in colour.
fn pointing_at(message: &str, place: &Place, help: Option<&str>, screen: Screen) -> String {
    /// The bytes on either side of the fault's start, and the columns that the margin and two
    /// ellipses take from them.
    const CONTEXT: usize = 32;
    const FRAME: usize = 12;
    let context = CONTEXT.min(screen.columns.saturating_sub(FRAME) / 2).max(1);
    let Place { before, fault, after, line: number } = place;
    let (before, fault, after) = match (number, fault.split_once('\n')) {
        (None, _) => (&**before, &**fault, &**after),
        (Some(_), Some((first, _))) => (last_line(before), first, ""),
        (Some(_), None) => (last_line(before), &**fault, after.lines().next().unwrap_or("")),
    };
    let source = [before, fault, after].concat();
    let start = before.len();
    let end = source.ceil_char_boundary(start + fault.len().min(context));
    let from = source.floor_char_boundary(start.saturating_sub(context));
    let to = source.ceil_char_boundary(from + 2 * context + 2).max(end);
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

    let title = fitted(message, "error: ".len(), screen);
    let help = help.map(|help| fitted(help, "  = help: ".len(), screen));
    let snippet = Snippet::source(&line).line_start(number.unwrap_or(1));
    let snippet = snippet.annotation(AnnotationKind::Primary.span(caret));
    let report = Level::ERROR
        .primary_title(&title)
        .element(snippet)
        .elements(help.as_ref().map(|help| Level::HELP.message(help)));
    Renderer::styled().render(&[report])
}

fn last_line(text: &str) -> &str {
    text.rsplit_once('\n').map_or(text, |parts| parts.1).trim_start()
}
