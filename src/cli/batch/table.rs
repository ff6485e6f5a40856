//! Turns CSV into lines of JSON, a line at a time. Every cell stays text.

use std::collections::VecDeque;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::input::Record;
use super::row::{Field, Names};
use crate::cli::lines::MAX_LINE;
use crate::text::{counted, trim};

const SEPARATORS: [u8; 4] = *b",;\t|";

pub(super) struct CsvTable {
    cells: Cells,
    /// The name of each column, in JSON.
    header: Vec<String>,
    /// The lines of a row that has a quote still open, and their bytes.
    open: Vec<Record>,
    open_bytes: usize,
}

impl CsvTable {
    /// The table, if this line has its header, and what follows that where lines end in a bare CR.
    pub(super) fn headed_by<'a>(
        line: &'a str,
        names: &Names,
        needed: &[Field],
    ) -> Option<(Self, &'a str)> {
        let mut rest = line;
        line.split('\r').take(super::input::MAX_TITLE_LINES).find_map(|first| {
            rest = rest.get(first.len() + 1..).unwrap_or("");
            SEPARATORS.into_iter().find_map(|separator| {
                let mut cells = Cells::new(separator);
                let is_needed =
                    |cell: &str| names.field(cell).is_some_and(|it| needed.contains(&it));
                if !cells.read(first) || !cells.iter().any(is_needed) {
                    return None;
                }
                let header =
                    cells.iter().map(|name| serde_json::json!(trim(name)).to_string()).collect();
                Some((Self { cells, header, open: Vec::new(), open_bytes: 0 }, rest))
            })
        })
    }

    /// Adds the rows that this line completes.
    pub(super) fn read(&mut self, line: Record, rows: &mut Vec<Record>) {
        if line.fault.is_some() {
            rows.push(line);
        } else if line.text.contains('\r') {
            let parts = line.text.split('\r').zip(line.line..);
            self.read_all(
                parts.map(|(text, line)| Record::new(line, Ok(text.to_owned()))).collect(),
                rows,
            );
        } else {
            let again = self.read_one(line, rows);
            self.read_all(again, rows);
        }
    }

    pub(super) fn end(&mut self, rows: &mut Vec<Record>) {
        while !self.open.is_empty() {
            let again = self.refuse(UNCLOSED.to_owned(), rows);
            self.read_all(again, rows);
        }
    }

    fn read_all(&mut self, mut lines: VecDeque<Record>, rows: &mut Vec<Record>) {
        while let Some(line) = lines.pop_front() {
            self.read_one(line, rows).into_iter().rev().for_each(|again| lines.push_front(again));
        }
    }

    /// Gives any lines that must be read again.
    fn read_one(&mut self, line: Record, rows: &mut Vec<Record>) -> VecDeque<Record> {
        if self.open.is_empty() && line.text.is_empty() {
            return VecDeque::new();
        }
        let is_complete = self.cells.read(&line.text);
        self.open_bytes += line.text.len() + size_of::<Record>();
        self.open.push(line);
        if !is_complete {
            let is_too_long = self.open_bytes > MAX_LINE;
            return if is_too_long {
                self.refuse(UNCLOSED.to_owned(), rows)
            } else {
                VecDeque::new()
            };
        }
        let is_filled = |cell: &str| !trim(cell).is_empty();
        if self.cells.iter().skip(self.header.len()).any(is_filled) {
            let (cells, columns) =
                (self.cells.iter().count(), counted(self.header.len(), "column", "columns"));
            let why =
                format!("it has {cells} cells for {columns}; put a list of numbers in quotes");
            return self.refuse(if self.open.len() > 1 { UNCLOSED.to_owned() } else { why }, rows);
        }
        if self.cells.iter().any(is_filled) {
            rows.push(Record::new(self.open[0].line, Ok(self.json())));
        }
        self.open.clear();
        self.open_bytes = 0;
        VecDeque::new()
    }

    /// Refuses the first open line alone, so that a stray quote does not take the others with it.
    fn refuse(&mut self, why: String, rows: &mut Vec<Record>) -> VecDeque<Record> {
        let mut lines = VecDeque::from(std::mem::take(&mut self.open));
        rows.extend(lines.pop_front().map(|first| Record { fault: Some(why), ..first }));
        self.cells.start_afresh();
        self.open_bytes = 0;
        lines
    }

    fn json(&self) -> String {
        let mut json = Vec::with_capacity(2 * self.cells.length + 16 * self.header.len());
        let cells = self.cells.iter().chain(std::iter::repeat(""));
        // A spreadsheet saves the empty columns that were once in use.
        for (name, cell) in
            self.header.iter().zip(cells).filter(|&(name, cell)| name.len() > 2 || !cell.is_empty())
        {
            json.push(if json.is_empty() { b'{' } else { b',' });
            json.extend_from_slice(name.as_bytes());
            json.push(b':');
            serde_json::to_writer(&mut json, cell).expect("memory takes any text");
        }
        json.push(b'}');
        String::from_utf8(json).expect("it is made of text")
    }
}

const UNCLOSED: &str = "a quote is never closed";

/// The cells of one row.
struct Cells {
    reader: Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    length: usize,
    count: usize,
    is_complete: bool,
}

impl Cells {
    fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self {
            reader,
            bytes: vec![0; 64],
            ends: vec![0; 8],
            length: 0,
            count: 0,
            is_complete: false,
        }
    }

    fn start_afresh(&mut self) {
        self.reader.reset();
        self.is_complete = true;
    }

    /// Takes a line, and tells whether it ends the row.
    fn read(&mut self, line: &str) -> bool {
        if std::mem::take(&mut self.is_complete) {
            (self.length, self.count) = (0, 0);
        }
        // The reader takes an empty input for the end of the file.
        for mut input in [line.as_bytes(), b"\n"] {
            while !input.is_empty() {
                let (bytes, ends) = (&mut self.bytes[self.length..], &mut self.ends[self.count..]);
                let (result, read, length, count) = self.reader.read_record(input, bytes, ends);
                (input, self.length, self.count) =
                    (&input[read..], self.length + length, self.count + count);
                match result {
                    ReadRecordResult::OutputFull => self.bytes.resize(2 * self.bytes.len(), 0),
                    ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                    result => self.is_complete = result == ReadRecordResult::Record,
                }
            }
        }
        self.is_complete
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        let text = str::from_utf8(&self.bytes[..self.length]).expect("text was cut at ASCII marks");
        let ends = &self.ends[..self.count];
        [0].iter().chain(ends).zip(ends).map(move |(&start, &end)| &text[start..end])
    }
}
