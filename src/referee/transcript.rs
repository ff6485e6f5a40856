//! What passed between the referee and a program, as it is shown to people.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::clipped;

/// The most lines shown of one reply, and the most characters of one line.
const LINES: usize = 6;
const WIDTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Line {
    /// Printed by the program, and made harmless to a terminal.
    Said(String),
    Typed(String),
    /// Something is left out.
    Gap,
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Said(text) => write!(out, "| {text}"),
            Self::Typed(text) => write!(out, "> {text}"),
            Self::Gap => out.write_str("..."),
        }
    }
}

/// The first and last lines of `text`: an error's cause comes at one end or the other.
pub(crate) fn said(text: &str) -> Vec<Line> {
    said_with(text, |_| false)
}

/// As much of `text` as may be shown, with its indentation.
pub(crate) fn said_in_full(text: &str) -> Vec<Line> {
    text.lines().take(4 * LINES).map(|line| Line::Said(shown(&line.replace('\t', " ")))).collect()
}

/// The first and last lines, and those between that are `wanted`.
pub(crate) fn said_with(text: &str, wanted: impl Fn(&str) -> bool) -> Vec<Line> {
    // A traceback's row of carets would point at the wrong place once the lines are trimmed.
    let is_worded = |line: &&str| !line.trim_matches([' ', '^', '~']).trim().is_empty();
    let all: Vec<&str> = text.lines().filter(is_worded).collect();
    let is_near_an_end = |at: usize| at.min(all.len() - 1 - at) < LINES / 2;
    let mut lines = Vec::new();
    for (at, line) in all.iter().enumerate() {
        if all.len() <= LINES + 1 || is_near_an_end(at) || lines.len() < 4 * LINES && wanted(line) {
            lines.push(Line::Said(shown(line.trim())));
        } else if lines.last() != Some(&Line::Gap) {
            lines.push(Line::Gap);
        }
    }
    lines
}

/// One line, cut to fit and harmless to a terminal.
pub(crate) fn shown(line: &str) -> String {
    clipped(line, WIDTH)
}
