//! The rows of a batch, each as JSON, as soon as they can be read.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::row::{Field, Names};
use super::table::CsvTable;
use crate::cli::lines::{Line, Lines};
use crate::error::Error;
use crate::text::{excerpt, listed, trim};
use crate::work::Work;

/// The lines, other than empty ones, among which a header or a first row of JSON must come.
pub(super) const MAX_TITLE_LINES: usize = 20;

pub(super) struct Record {
    /// Where it starts, from 1.
    pub(super) line: u64,
    /// A line of JSON, unless there is a `fault`.
    pub(super) text: String,
    pub(super) fault: Option<String>,
}

impl Record {
    pub(super) fn new(line: u64, text: Line) -> Self {
        let fault = text.as_ref().err().cloned();
        Self { line, text: text.unwrap_or_default(), fault }
    }
}

pub(super) struct Input {
    lines: Lines<Box<dyn Read>>,
    /// `None` for JSON Lines.
    table: Option<CsvTable>,
    records: Vec<Record>,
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
        let (source, size): (Box<dyn Read>, _) = if path == "-" {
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
            records: Vec::new(),
            lines_read: 0,
            bytes_read: 0,
            has_ended: false,
            size,
        };
        while input.records.len() < MAX_TITLE_LINES {
            let Some(record) = input.next_line().map_err(|error| unreadable(&error))? else {
                break;
            };
            let start = trim(&record.text);
            if start.is_empty() && record.fault.is_none() {
                continue;
            }
            let is_json = start.starts_with('{');
            if let Some((mut table, rest)) =
                CsvTable::headed_by(&record.text, names, needed).filter(|_| !is_json)
            {
                input.records.clear();
                table.read(Record::new(record.line, Ok(rest.to_owned())), &mut input.records);
                return Ok(Self { table: Some(table), ..input });
            }
            input.records.push(record);
            if is_json {
                return Ok(input);
            }
        }
        match input.records.first() {
            None => Ok(input),
            Some(first) => Err(unknown_format(first, names, needed)),
        }
    }

    /// The rows that can be had without waiting, but at least one, unless there are no more.
    pub(super) fn ready(&mut self) -> Result<Vec<Record>, Error> {
        while !self.has_ended && (self.records.is_empty() || self.lines.is_ready()) {
            match (self.next_line()?, &mut self.table) {
                (Some(record), Some(table)) => table.read(record, &mut self.records),
                (Some(record), None) if trim(&record.text).is_empty() && record.fault.is_none() => {
                }
                (Some(record), None) => self.records.push(record),
                (None, Some(table)) => table.end(&mut self.records),
                (None, None) => {}
            }
        }
        Ok(std::mem::take(&mut self.records))
    }

    pub(super) fn report(&self, work: Work) -> Result<(), Error> {
        if self.size > 0 {
            work.report(self.bytes_read, self.size)?;
        }
        Ok(())
    }

    fn next_line(&mut self) -> Result<Option<Record>, Error> {
        let record = self.lines.next()?.map(|text| Record::new(self.lines_read + 1, text));
        self.has_ended = record.is_none();
        self.lines_read += 1;
        self.bytes_read += record.as_ref().map_or(0, |record| record.text.len() as u64 + 1);
        Ok(record)
    }
}

fn unknown_format(first: &Record, names: &Names, needed: &[Field]) -> Error {
    let columns =
        listed(needed.iter().map(|&field| format!("`{}`", excerpt(names.of(field)))), "or");
    let cause = match &first.fault {
        Some(fault) => fault.clone(),
        None if trim(&first.text).starts_with('[') => {
            "write a JSON list as one object on each line".to_owned()
        }
        None => format!(
            "it starts with `{}`; name another column with --field {}=COLUMN",
            excerpt(&first.text),
            needed[0].name()
        ),
    };
    Error::input(format!("expected JSON Lines, or CSV with a column {columns}: {cause}"))
}
