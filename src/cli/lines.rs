//! Lines from a pipe, read in bounded memory.

use std::io::{self, BufRead, Read};

use crate::text::grouped;

/// The most bytes that a line may hold.
pub(super) const MAX_LINE: usize = 16 << 20;

/// A line without its ending, or why it was passed over.
pub(super) type Line = Result<String, String>;

/// The next line, or `None` at the end of the input.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() > MAX_LINE {
        input.skip_until(b'\n')?;
        let limit = grouped(MAX_LINE);
        return Ok(Some(Err(format!("the line is longer than the limit of {limit} bytes"))));
    }
    bytes.pop_if(|last| *last == b'\r');
    Ok(Some(String::from_utf8(bytes).map_err(|_| "the line is not UTF-8 text".to_owned())))
}
