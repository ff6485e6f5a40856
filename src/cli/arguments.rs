//! Values and flags that several commands share.

use std::io;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use clap::Args;

use crate::text::{MINUS_SIGNS, trim};

#[derive(Args)]
pub(super) struct Seed {
    /// Repeat an earlier run: the same seed gives the same result
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub(super) fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// The seed that was given, or a new one from the system's entropy.
    pub(super) fn or_fresh(&self) -> io::Result<u64> {
        self.seed.map_or_else(|| getrandom::u64().map_err(io::Error::other), Ok)
    }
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
