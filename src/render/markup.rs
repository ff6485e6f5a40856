//! Text whose parts carry a meaning, which each front end shows in its own way.

use std::fmt::{self, Display, Write};
use std::ops::{Add, Range};

use serde::Serialize;

/// Why a span of text should stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Meaning {
    /// It should not.
    Plain,
    /// A result or a heading.
    Strong,
    /// An aside, or what no longer counts.
    Faint,
    /// A success.
    Good,
    /// A failure.
    Bad,
    /// A warning, or a surprise.
    Doubtful,
    /// A bar or a hint.
    Accent,
    /// One of several things that are compared, counted from 0.
    Series(usize),
}

impl Meaning {
    pub(crate) fn of(self, text: impl Display) -> Markup {
        let text = text.to_string();
        Markup { marks: vec![(0..text.len(), self)], text }
    }
}

/// One line of text. It is displayed plainly, and holds nothing that a terminal would obey but
/// what `squeeze` was given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    text: String,
    /// The bytes that are not plain, in order.
    marks: Vec<(Range<usize>, Meaning)>,
}

impl Markup {
    /// The text from left to right, in spans that each have one meaning.
    pub fn spans(&self) -> impl Iterator<Item = (&str, Meaning)> {
        let end = (self.text.len()..self.text.len(), Meaning::Plain);
        let mut done = 0;
        let with_gap = move |(range, meaning): (Range<usize>, Meaning)| {
            let gap = std::mem::replace(&mut done, range.end)..range.start;
            [(&self.text[gap], Meaning::Plain), (&self.text[range], meaning)]
        };
        self.marks.iter().cloned().chain([end]).flat_map(with_gap).filter(|span| !span.0.is_empty())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    /// In columns of a terminal.
    pub(crate) fn width(&self) -> usize {
        textwrap::core::display_width(&self.text)
    }

    pub(crate) fn push(&mut self, text: impl Display) {
        write!(self.text, "{text}").expect("a string takes any text");
    }

    pub(crate) fn push_str(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub(crate) fn push_as(&mut self, meaning: Meaning, text: impl Display) {
        let start = self.text.len();
        self.push(text);
        self.marks.push((start..self.text.len(), meaning));
    }

    pub(crate) fn append(&mut self, other: &Self) {
        let shift = self.text.len();
        let shifted = |(range, meaning): &(Range<usize>, _)| {
            (range.start + shift..range.end + shift, *meaning)
        };
        self.marks.extend(other.marks.iter().map(shifted));
        self.text.push_str(&other.text);
    }

    pub(super) fn pad(&mut self, columns: usize) {
        self.text.extend(std::iter::repeat_n(' ', columns));
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.marks.clear();
    }

    pub(super) fn slice(&self, bytes: Range<usize>) -> Self {
        let inside = |at: usize| at.clamp(bytes.start, bytes.end) - bytes.start;
        let marks =
            self.marks.iter().map(|(at, meaning)| (inside(at.start)..inside(at.end), *meaning));
        let marks = marks.filter(|mark| !mark.0.is_empty()).collect();
        Self { text: self.text[bytes].to_owned(), marks }
    }

    pub(super) fn trim_end(mut self) -> Self {
        let end = self.text.trim_end().len();
        self.text.truncate(end);
        self.marks.retain_mut(|(bytes, _)| {
            bytes.end = bytes.end.min(end);
            bytes.start < end
        });
        self
    }
}

impl From<String> for Markup {
    fn from(text: String) -> Self {
        Self { text, marks: Vec::new() }
    }
}

impl From<&str> for Markup {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: Into<Self>> Add<T> for Markup {
    type Output = Self;

    fn add(mut self, other: T) -> Self {
        self.append(&other.into());
        self
    }
}

impl Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
