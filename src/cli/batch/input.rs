//! The rows of a batch, each as JSON, as soon as they can be read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::MAX_TITLE_LINES;
use super::row::{Field, Names};
use super::rows::{Record, Rows};
use super::table::CsvTable;
use crate::cli::lines::{Lines, NOT_UTF8};
use crate::cli::progress::Bar;
use crate::error::Error;
use crate::text::{excerpt, listed, trim};

pub(super) struct Input {
    lines: Lines<Box<dyn Read + Send>>,
    /// `None` for JSON Lines.
    table: Option<CsvTable>,
    /// What was read in learning the format.
    first_rows: Rows,
    lines_read: u64,
    bytes_read: u64,
    has_ended: bool,
    /// That of a file.
    size: u64,
}

impl Input {
    /// Reads as far as the first row of JSON, or a header with one of the `needed` fields.
    pub(super) fn open(path: &Path, names: &Names, needed: &[Field]) -> Result<Self, Error> {
        let unreadable = |error: &dyn std::fmt::Display| {
            Error::input(format!("cannot read {}: {error}", excerpt(&path.to_string_lossy())))
        };
        let (source, size): (Box<dyn Read + Send>, _) = if path == "-" {
            (Box::new(io::stdin()), 0)
        } else {
            let file = File::open(path).map_err(|error| unreadable(&error))?;
            let size = file.metadata().map_or(0, |about| about.len());
            (Box::new(file), size)
        };
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let mut input = Self {
            lines: Lines::of(Box::new(text)),
            table: None,
            first_rows: Rows::default(),
            lines_read: 0,
            bytes_read: 0,
            has_ended: false,
            size,
        };
        let mut rows = Rows::default();
        while rows.len() < MAX_TITLE_LINES && !input.has_ended {
            let before = rows.len();
            input.wait_for_line(&mut rows).map_err(|error| unreadable(&error))?;
            let Some(Record { line, text, .. }) = rows.iter().nth(before) else { continue };
            if trim(text).starts_with('{') {
                return Ok(Self { first_rows: rows, ..input });
            } else if trim(text) == "[" {
                break;
            } else if let Some((mut table, rest)) = CsvTable::headed_by(text, names, needed) {
                table.read(line, rest, &mut input.first_rows);
                return Ok(Self { table: Some(table), ..input });
            }
        }
        rows.iter().next().map_or(Ok(input), |first| Err(unknown_format(&first, names, needed)))
    }

    /// Gives about the `most` rows that can be had without waiting, and none only at the end.
    pub(super) fn read(&mut self, rows: &mut Rows, most: usize) -> Result<(), Error> {
        rows.clear();
        if !self.first_rows.is_empty() {
            std::mem::swap(rows, &mut self.first_rows);
        }
        while !self.has_ended && rows.len() < most {
            let Self { lines, table, lines_read, .. } = self;
            if let Some(bytes) = lines.take_ready(|text| add(table, *lines_read + 1, text, rows)) {
                self.count_line(bytes);
            } else if rows.is_empty() {
                self.wait_for_line(rows)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn report(&self, bar: &Bar) -> Result<(), Error> {
        if self.size > 0 {
            bar.work().report(self.bytes_read, self.size)?;
        }
        Ok(())
    }

    fn wait_for_line(&mut self, rows: &mut Rows) -> Result<(), Error> {
        // After an error too, there is nothing more to read.
        self.has_ended = true;
        let Some(line) = self.lines.next_bytes()? else {
            self.table.iter_mut().for_each(|table| table.end(rows));
            return Ok(());
        };
        self.has_ended = false;
        self.count_line(line.as_ref().map_or(0, Vec::len));
        match line.map(String::from_utf8) {
            Ok(Ok(text)) => add(&mut self.table, self.lines_read, &text, rows),
            Ok(Err(error)) => {
                let why = format!("{NOT_UTF8}; in a spreadsheet, save it as CSV UTF-8");
                rows.push(self.lines_read, &String::from_utf8_lossy(error.as_bytes()), Some(why));
            }
            Err(why) => rows.push(self.lines_read, "", Some(why)),
        }
        Ok(())
    }

    fn count_line(&mut self, bytes: usize) {
        self.lines_read += 1;
        self.bytes_read += bytes as u64 + 1;
    }
}

fn add(table: &mut Option<CsvTable>, line: u64, text: &str, rows: &mut Rows) {
    match table {
        Some(table) => table.read(line, text, rows),
        None if trim(text).is_empty() => {}
        None => rows.push(line, text, None),
    }
}

fn unknown_format(first: &Record, names: &Names, needed: &[Field]) -> Error {
    let columns =
        listed(needed.iter().map(|&field| format!("`{}`", excerpt(names.of(field)))), "or");
    let cause = match first.fault {
        Some(fault) => fault.to_owned(),
        None if trim(first.text).starts_with('[') => {
            "write a JSON list as one object on each line".to_owned()
        }
        None => format!(
            "it starts with `{}`; name another column with --field {}=COLUMN",
            excerpt(first.text),
            needed[0].name()
        ),
    };
    Error::input(format!("expected JSON Lines, or CSV with a column {columns}: {cause}"))
}
