//! Data with its words beside it, as JSON holds them.

use serde::Serialize;

use super::markup::{Markup, Meaning};
use super::page::{Page, Written};
use super::screen::Screen;
use crate::error::Error;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Worded<T> {
    #[serde(flatten)]
    part: T,
    lines: Vec<Vec<Span>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Span {
    text: String,
    meaning: Meaning,
}

impl<T> Worded<T> {
    pub(super) fn new(part: T, lines: Vec<Markup>) -> Self {
        Self { part, lines: lines.iter().map(spans).collect() }
    }

    /// With the lines that `write` gives where none need be broken.
    pub(super) fn by(part: T, write: impl FnOnce(&mut Page) -> Written) -> Result<Self, Error> {
        Page::collect(Screen::new(u16::MAX, u16::MAX), write).map(|lines| Self::new(part, lines))
    }
}

pub(super) fn spans(line: &Markup) -> Vec<Span> {
    line.spans().map(|(text, meaning)| Span { text: text.to_owned(), meaning }).collect()
}
