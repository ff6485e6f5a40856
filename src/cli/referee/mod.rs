//! The `referee` command.

mod formats;
mod host;
mod submission;
mod text;

use std::ffi::OsString;
use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{NonEmptyStringValueParser, PossibleValue};
use clap::{Args, Subcommand, ValueEnum};

use super::failure::{Ending, Failure, Status, report};
use super::output::{screen, stdout, write_line};
use crate::error::Error;
use crate::referee::limits::{MAX_ANSWER, MAX_BUDGET, MAX_MAGNITUDE};
use crate::referee::{Phrases, Rule, Settings, Verdict};
use crate::render::{Markup, Page};
use crate::request::values::Targets;
use crate::text::{grouped, is_unprintable, narrowed, trim};
use host::{Conditions, judge_all};
use submission::Submission;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Mark learners' own games by playing them
    #[command(
        subcommand,
        after_help = "Examples:
  dragonsmoke referee highlow -- python3 guess.py"
    )]
    Referee(Game),
}

#[derive(Subcommand)]
pub(super) enum Game {
    /// Play a guess-the-number program and report which rules it breaks
    #[command(after_help = "Examples:
  dragonsmoke referee highlow -- python3 guess.py
  dragonsmoke referee highlow --range 1..100 --skip counts,silly-guesses -- ./guess
  dragonsmoke referee highlow --format csv --each class/*.py -- python3 {}")]
    Highlow(HighLow),
}

#[derive(Args)]
pub(super) struct HighLow {
    /// The range of the game, if the program does not state it
    #[arg(long, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
    range: Option<RangeInclusive<i64>>,
    /// Type this before the first guess; repeat for each question
    #[arg(long, value_name = "TEXT", value_parser = answer, allow_hyphen_values = true)]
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
    skip: Vec<Rule>,
    /// The most time to spend on one submission
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = budget, allow_hyphen_values = true)]
    budget: Duration,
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
    wait_for_quiet: bool,
    /// Mark a class: run the command for each path, which replaces {} in it
    #[arg(long, value_name = "PATH", num_args = 1..)]
    each: Vec<OsString>,
    /// The program and its arguments, which no shell reads
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    Junit,
    Gradescope,
}

impl ValueEnum for Rule {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl Command {
    pub(super) fn run(self) -> Ending {
        let Self::Referee(Game::Highlow(highlow)) = self;
        highlow.run()
    }
}

impl HighLow {
    fn run(self) -> Ending {
        let submissions = Submission::list(&self.command, &self.each)?;
        let phrases = Phrases { low: self.low, high: self.high, win: self.win };
        let settings =
            Settings { range: self.range, answers: self.answer, phrases, skip: self.skip };
        let conditions = Conditions { budget: self.budget, wait_for_quiet: self.wait_for_quiet };
        let marked = judge_all(&submissions, &settings, &conditions)?;

        let is_class = !self.each.is_empty();
        let errors: Vec<_> = marked.iter().filter_map(|it| it.error.as_ref()).collect();
        errors.iter().for_each(|error| report(&Error::input(error)));
        if !is_class && !errors.is_empty() {
            return Err(Failure::Reported);
        }
        let mut out = stdout();
        match self.format {
            _ if self.json => formats::write_json(&mut out, &marked)?,
            _ if self.csv => formats::write_csv(&mut out, &marked)?,
            Format::Text => {
                let mut print = |line: &Markup| write_line(&mut out, line);
                let page = &mut Page::new(screen(), &mut print);
                match is_class {
                    true => text::write_class(&marked, page)?,
                    false => text::write_one(&marked[0], page)?,
                }
            }
            Format::Json => formats::write_json(&mut out, &marked)?,
            Format::Csv => formats::write_csv(&mut out, &marked)?,
            Format::Junit => formats::write_junit(&mut out, &marked)?,
            Format::Gradescope => formats::write_gradescope(&mut out, &marked)?,
        }
        out.flush()?;
        match marked.iter().any(|it| it.report.count(Verdict::Fail) > 0) {
            false if !errors.is_empty() => Err(Failure::Reported),
            is_broken => Ok(Status::from(!is_broken)),
        }
    }
}

fn range(text: &str) -> Result<RangeInclusive<i64>, String> {
    let Targets(range) = text.parse()?;
    if *range.start() < -MAX_MAGNITUDE || *range.end() > MAX_MAGNITUDE {
        return Err(format!("the limit is {} either side of 0", grouped(MAX_MAGNITUDE)));
    }
    if range.start() == range.end() {
        return Err("a game needs two numbers or more; a range is written 1..100".to_owned());
    }
    Ok(range)
}

fn answer(text: &str) -> Result<String, String> {
    if text.len() > MAX_ANSWER {
        return Err(format!("the limit is {MAX_ANSWER} bytes"));
    }
    if text.contains(is_unprintable) {
        return Err("an answer is one line of plain text".to_owned());
    }
    Ok(text.to_owned())
}

fn budget(text: &str) -> Result<Duration, String> {
    let seconds = trim(&narrowed(text)).trim_end_matches('s').parse().ok();
    let budget = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    budget.filter(|budget| !budget.is_zero() && *budget <= MAX_BUDGET).ok_or_else(|| {
        format!(
            "expected seconds, more than 0 and up to the limit of {}",
            grouped(MAX_BUDGET.as_secs())
        )
    })
}
