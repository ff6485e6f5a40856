//! `--batch`: adds labels to each row of a file or a pipe, in order and on every thread.
//!
//! `input` gives the rows as JSON, by way of `table` if they are CSV. `row` picks the fields that a
//! command needs out of each `object`, and writes the row back with its labels.

mod input;
mod object;
mod row;
mod table;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use self::input::{Input, Record};
use self::row::{Field, Names, Renaming, Row};
use super::failure::{Ending, Failure, Status};
use super::output::is_saved;
use super::progress::Bar;
use crate::document::{Checker, RowSolver};
use crate::error::Error;
use crate::request::BatchRequest;
use crate::text::{counted, grouped};
use crate::threads;
use crate::work::Work;

/// Rows differ in their work, so each thread takes about this many shares of those that are ready.
const SHARES: usize = 8;

#[derive(Args)]
#[command(next_help_heading = "Batches")]
pub(super) struct BatchFlags {
    /// Label each row of a JSON Lines or CSV file, or of standard input for -
    #[arg(long, value_name = "FILE")]
    pub(super) batch: Option<PathBuf>,
    /// Take the numbers, target or answer from another field, as in answer=response
    #[arg(long, value_name = "NAME=FIELD", requires = "batch")]
    field: Vec<Renaming>,
}

impl BatchFlags {
    pub(super) fn check(self, request: BatchRequest) -> Ending {
        let checker = Checker::answering(request)?;
        self.label(&[Field::Answer], &["valid", "value", "problems"], |row| {
            checker.check(&row.answer()?, &row.numbers()?, row.target()?)
        })
    }

    pub(super) fn solve(self, request: BatchRequest, all: bool) -> Ending {
        let solver = RowSolver::new(request, all)?;
        let added = ["solutions", "open", "rating", "level"];
        self.label(&[Field::Numbers, Field::Target], &added, |row| {
            solver.solve(&row.numbers()?, row.target()?, Work::default())
        })
    }

    /// A table's header has one of the `needed` fields. Those that are `added` replace a row's own.
    fn label<L: Serialize>(
        self,
        needed: &[Field],
        added: &[&str],
        label: impl Fn(&Row) -> Result<L, Error> + Sync,
    ) -> Ending {
        let names = Names::new(self.field);
        let mut input = Input::open(&self.batch.unwrap_or_default(), &names, needed)?;
        let bar = Bar::default();
        bar.begin(is_saved().then_some("Labelling"));
        let label_all = |records: &[Record]| {
            let (mut text, mut failures) = (Vec::with_capacity(records.len() * 160), Vec::new());
            for record in records {
                let is_labelled = row::write(record, &names, added, &label, &mut text);
                failures.extend((!is_labelled).then_some(record.line));
            }
            (text, failures)
        };
        threads::prepare();
        let (mut rows, mut failures, mut first_failure) = (0, 0, None);
        let mut ready = input.ready()?;
        while !ready.is_empty() {
            let share = ready.len().div_ceil(SHARES * rayon::current_num_threads());
            let mut written = Ok(());
            // The wait for more rows must not hold back the labels of these.
            let next = rayon::in_place_scope(|scope| {
                scope.spawn(|_| {
                    let shares: Vec<_> = ready.par_chunks(share).map(label_all).collect();
                    written = shares.iter().try_for_each(|(text, lines)| {
                        first_failure = first_failure.or(lines.first().copied());
                        failures += lines.len();
                        io::stdout().write_all(text)
                    });
                });
                input.ready()
            });
            written?;
            rows += ready.len();
            input.report(bar.work())?;
            ready = next?;
        }
        let Some(line) = first_failure else { return Ok(Status::Yes) };
        Err(Failure::refused(format!(
            "{} of {} could not be used, first at line {line}; see the field `error`",
            grouped(failures),
            counted(rows, "row", "rows")
        )))
    }
}
