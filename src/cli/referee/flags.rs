//! The referee's command line.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{NonEmptyStringValueParser, PossibleValue};
use clap::{ArgGroup, Args, Subcommand, ValueEnum};

use super::reports::Format;
use crate::referee::highlow::Rule;
use crate::referee::{Overrides, values};

#[derive(Subcommand)]
pub(in crate::cli) enum Command {
    /// Mark learners' own games by playing them
    #[command(
        subcommand,
        after_help = "Examples:
  dragonsmoke referee highlow guess.py
  dragonsmoke referee highlow --class download.zip --out marks"
    )]
    Referee(Game),
}

#[derive(Subcommand)]
pub(in crate::cli) enum Game {
    /// Play a guess-the-number program and report which rules it breaks
    #[command(after_help = "Examples:
  dragonsmoke referee highlow guess.py
  dragonsmoke referee highlow --class download.zip --out marks
  dragonsmoke referee highlow --assignment lab3.toml --class hand-ins
  dragonsmoke referee highlow --range 1..100 --skip counts,silly-guesses -- ./guess
  dragonsmoke referee highlow --format csv --each class/*.py -- python3 {}")]
    Highlow(Box<Flags>),
}

#[derive(Args)]
#[command(group = ArgGroup::new("program").args(["source", "class", "command"]).required(true).multiple(true))]
pub(in crate::cli) struct Flags {
    /// One learner's source: a file, a folder or a zip, which is built and run
    #[arg(value_name = "FILE|FOLDER", conflicts_with_all = ["class", "each", "command"])]
    pub(super) source: Option<PathBuf>,
    /// Mark a download from Moodle, Canvas or GitHub Classroom, or a plain folder
    #[arg(long, value_name = "ZIP|FOLDER", conflicts_with = "each")]
    pub(super) class: Option<PathBuf>,
    /// Write marks, feedback and a page for the teacher here, and take up a run that was stopped
    #[arg(long, value_name = "FOLDER")]
    pub(super) out: Option<PathBuf>,
    /// The points and what is wanted; `generate assignment` writes such a file
    #[arg(long, value_name = "FILE")]
    pub(super) assignment: Option<PathBuf>,
    /// Build and run source with all your own rights
    #[arg(long)]
    pub(super) no_sandbox: bool,
    /// The range of the game, if the program does not state it
    #[arg(long, value_name = "A..B", value_parser = values::range, allow_hyphen_values = true)]
    range: Option<RangeInclusive<i64>>,
    /// Type this before the first guess; repeat for each question
    #[arg(long, value_name = "TEXT", value_parser = values::answer, allow_hyphen_values = true)]
    answer: Vec<String>,
    /// Text in the reply to a guess that is too low
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    low: Vec<String>,
    /// Text in the reply to a guess that is too high
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    high: Vec<String>,
    /// Text in the reply to the right guess
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    win: Vec<String>,
    /// Rules to leave out
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', ignore_case = true)]
    pub(super) skip: Vec<Rule>,
    /// The most time that one submission may use [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = values::budget, allow_hyphen_values = true)]
    pub(super) budget: Option<Duration>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// The same as --format csv
    #[arg(long, conflicts_with_all = ["format", "json"])]
    csv: bool,
    /// Take a pause in the output as the sign to type, as on systems without /proc
    #[arg(long)]
    pub(super) wait_for_quiet: bool,
    /// Run the command for each path, which replaces {} in it
    #[arg(long, value_name = "PATH", num_args = 1.., requires = "command")]
    pub(super) each: Vec<OsString>,
    /// A program and its arguments, which no shell reads. With --class, it is run in each folder
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
}

impl Flags {
    pub(super) fn format(&self) -> Format {
        match (self.json, self.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ => self.format,
        }
    }

    pub(super) fn overrides(&self) -> Overrides {
        Overrides {
            answers: self.answer.clone(),
            range: self.range.clone(),
            low: self.low.clone(),
            high: self.high.clone(),
            win: self.win.clone(),
            ..Overrides::default()
        }
    }
}

impl ValueEnum for Rule {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
