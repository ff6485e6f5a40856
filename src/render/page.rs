//! Where the lines of a document go, one at a time, so that endless text needs no memory.

use std::io;

use super::markup::Markup;
use super::screen::Screen;
use crate::error::Error;

pub(crate) type Written = Result<(), Error>;

pub(crate) struct Page<'a> {
    pub(crate) screen: Screen,
    take_line: &'a mut dyn FnMut(&Markup) -> io::Result<()>,
}

impl<'a> Page<'a> {
    pub(crate) fn new(
        screen: Screen,
        take_line: &'a mut dyn FnMut(&Markup) -> io::Result<()>,
    ) -> Self {
        Self { screen, take_line }
    }

    /// The lines that `write` puts on a page of its own.
    pub(crate) fn collect(
        screen: Screen,
        write: impl FnOnce(&mut Page) -> Written,
    ) -> Result<Vec<Markup>, Error> {
        let mut lines = Vec::new();
        let mut keep = |line: &Markup| {
            lines.push(line.clone());
            Ok(())
        };
        write(&mut Page::new(screen, &mut keep)).map(|()| lines)
    }

    /// A line that stays whole, as a script may expect, except on a narrow screen.
    pub(crate) fn line(&mut self, line: impl Into<Markup>) -> Written {
        self.line_from(&line.into())
    }

    /// The same, for a line whose memory will be used again.
    pub(crate) fn line_from(&mut self, line: &Markup) -> Written {
        if !self.screen.must_break(line) {
            return Ok((self.take_line)(line)?);
        }
        let (text, length) = (line.as_str(), line.as_str().len());
        let indent = length - text.trim_start_matches(' ').len();
        self.lines(self.screen.wrap(line.slice(0..indent), line.slice(indent..length)))
    }

    pub(crate) fn blank(&mut self) -> Written {
        self.line("")
    }

    /// Sentences, broken between words to fit the screen.
    pub(crate) fn prose(&mut self, prose: impl Into<Markup>) -> Written {
        self.lines(self.screen.wrap("", prose))
    }

    /// Lines that have been laid out already.
    pub(crate) fn lines(&mut self, lines: impl IntoIterator<Item = Markup>) -> Written {
        Ok(lines.into_iter().try_for_each(|line| (self.take_line)(&line))?)
    }
}
