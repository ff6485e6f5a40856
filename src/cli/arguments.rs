//! Values and flags that several commands share.

use std::io::{self, Write};
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::numeral::{Numeral, has_doubtful_point};
use crate::text::{MINUS_SIGNS, grouped, trim};

/// The most rolls, characters, puzzles or tries that a flag may ask for.
pub(super) const MAX_COUNT: u64 = 1_000_000_000;

/// Output for a program to read, in place of text.
#[derive(Args, Clone, Copy)]
pub(super) struct Format {
    /// Print one JSON document
    #[arg(long)]
    pub(super) json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
}

#[derive(Args)]
pub(super) struct Seed {
    /// Repeat an earlier run: the same seed gives the same result
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// The seed that was given, or a new one from the system's entropy.
    pub(super) fn or_fresh(&self) -> io::Result<u64> {
        self.seed.map_or_else(|| getrandom::u64().map_err(io::Error::other), Ok)
    }

    /// The same for output in `format`. A table has no place for a new seed, so it goes to stderr.
    pub(super) fn or_fresh_for(&self, format: Format) -> io::Result<u64> {
        let seed = self.or_fresh()?;
        if format.csv && self.seed.is_none() {
            // With stderr closed the table is still wanted.
            let _ = writeln!(io::stderr(), "Seed {seed}");
        }
        Ok(seed)
    }
}

pub(super) fn count(text: &str) -> Result<u64, String> {
    let count = Numeral::read(text).filter(|_| !has_doubtful_point(text)).and_then(|it| it.whole());
    let count = count.and_then(|it| it.try_into().ok()).filter(|it| (1..=MAX_COUNT).contains(it));
    count.ok_or_else(|| format!("expected a count from 1 to the limit of {}", grouped(MAX_COUNT)))
}

/// Reads one of some names as the value beside it. Its flag needs `ignore_case`.
pub(super) fn choice<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|(name, _)| name)).try_map(|typed| {
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        chosen.map(|&(_, value)| value).ok_or("no such choice")
    })
}

/// A 64-bit whole number. Its flag needs `allow_hyphen_values`.
pub(super) fn whole(text: &str) -> Result<i64, String> {
    trim(text).replace(MINUS_SIGNS, "-").parse::<i64>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            format!("the limit is 64 bits, {} to {}", i64::MIN, i64::MAX)
        }
        _ => "expected a whole number".to_owned(),
    })
}

/// `A..B` with both ends included, or one number. Its flag needs `allow_hyphen_values`.
pub(super) fn range(text: &str) -> Result<RangeInclusive<i64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |text| whole(text).map_err(|why| format!("{why}; a range is written 1..100"));
    let (first, last) = (end(first)?, end(last.trim_start_matches('='))?);
    if first > last {
        return Err(format!("the range runs backwards; write {last}..{first}"));
    }
    Ok(first..=last)
}
