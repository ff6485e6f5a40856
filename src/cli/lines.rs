//! Lines from a pipe or a file, read in bounded memory.

use std::io::{self, BufRead, BufReader, Read, StdinLock};

use memchr::memchr;

use super::clock::{Clock, wait_for_input};
use crate::error::Error;
use crate::text::grouped;

/// The most bytes that a line may hold.
pub(super) const MAX_LINE: usize = 16 << 20;
const BUFFER: usize = 1 << 17;

/// A line without its ending, or why it was passed over.
pub(super) type Line = Result<String, String>;

pub(super) const NOT_UTF8: &str = "the line is not UTF-8 text";

pub(super) fn stdin() -> BufReader<StdinLock<'static>> {
    BufReader::with_capacity(BUFFER, io::stdin().lock())
}

/// Standard input, on which a read fails once its clock has run out.
pub(super) struct Timed {
    /// Reads as large as `BUFFER` pass its own buffer by, so nothing waits there unseen.
    input: StdinLock<'static>,
    clock: Option<Clock>,
}

impl Read for Timed {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        while let Some(clock) = self.clock {
            if clock.has_run_out() {
                return Err(io::ErrorKind::TimedOut.into());
            }
            if wait_for_input(clock.left())? {
                break;
            }
        }
        self.input.read(bytes)
    }
}

pub(super) struct Lines<R = Timed> {
    input: BufReader<R>,
    /// The start of a line that the clock cut short.
    begun: Vec<u8>,
    has_begun: bool,
}

impl Lines {
    pub(super) fn new() -> Self {
        Self::of(Timed { input: io::stdin().lock(), clock: None })
    }

    /// The next line, or an empty one if the clock runs out first.
    pub(super) fn next_within(&mut self, clock: Option<Clock>) -> Result<Option<Line>, Error> {
        self.input.get_mut().clock = clock;
        match self.next() {
            Err(_) if clock.is_some_and(Clock::has_run_out) => Ok(Some(Ok(String::new()))),
            line => line,
        }
    }
}

impl<R: Read> Lines<R> {
    pub(super) fn of(input: R) -> Self {
        Self { input: BufReader::with_capacity(BUFFER, input), begun: Vec::new(), has_begun: false }
    }

    /// Whether the next line can be had without waiting.
    pub(super) fn is_ready(&self) -> bool {
        memchr(b'\n', self.input.buffer()).is_some()
    }

    /// Lends the next line, if it is text and can be had without waiting, and gives its length.
    pub(super) fn take_ready(&mut self, take: impl FnOnce(&str)) -> Option<usize> {
        let ready = self.input.buffer();
        let line = str::from_utf8(&ready[..memchr(b'\n', ready)?]).ok()?;
        take(line.strip_suffix('\r').unwrap_or(line));
        let length = line.len();
        self.input.consume(length + 1);
        Some(length)
    }

    /// The next line, or `None` at the end of the input.
    pub(super) fn next(&mut self) -> Result<Option<Line>, Error> {
        let text = |bytes| String::from_utf8(bytes).map_err(|_| NOT_UTF8.to_owned());
        Ok(self.next_bytes()?.map(|line| line.and_then(text)))
    }

    pub(super) fn next_bytes(&mut self) -> Result<Option<Result<Vec<u8>, String>>, Error> {
        let input = &mut self.input;
        if !self.has_begun {
            match input.fill_buf()? {
                [] => return Ok(None),
                // Without its mark, UTF-16 still shows in the zero beside each letter.
                [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => return Err(utf16()),
                start => refuse_marked_utf16(start)?,
            }
            self.has_begun = true;
        }
        let room = MAX_LINE + 1 - self.begun.len();
        input.take(room as u64).read_until(b'\n', &mut self.begun)?;
        let mut bytes = std::mem::take(&mut self.begun);
        if bytes.is_empty() {
            return Ok(None);
        }
        if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() > MAX_LINE {
            input.skip_until(b'\n')?;
            let limit = grouped(MAX_LINE);
            return Ok(Some(Err(format!("the line is longer than the limit of {limit} bytes"))));
        }
        bytes.pop_if(|last| *last == b'\r');
        Ok(Some(Ok(bytes)))
    }
}

/// UTF-16 is refused rather than decoded, as a decoder waits for three bytes before it gives any,
/// and a program that plays a game may send only `7` and a newline.
pub(super) fn refuse_marked_utf16(start: &[u8]) -> Result<(), Error> {
    // The mark may be sent by itself.
    match start {
        [0xff, 0xfe, rest @ ..] | [0xfe, 0xff, rest @ ..]
            if rest.is_empty() || rest.contains(&0) =>
        {
            Err(utf16())
        }
        _ => Ok(()),
    }
}

fn utf16() -> Error {
    Error::input(
        "the input is UTF-16, and must be UTF-8.\nIn PowerShell, save it with `-Encoding utf8`.",
    )
}
