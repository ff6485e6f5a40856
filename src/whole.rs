//! Whole numbers, as requests give them and documents hold them.

use std::fmt::{self, Display};
use std::num::IntErrorKind;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::text::{MINUS_SIGNS, narrowed, trim};

/// In JSON it is a string past 2^53, where JavaScript would round a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Whole<T = i64>(pub(crate) T);

impl FromStr for Whole {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = trim(&narrowed(text)).replace(MINUS_SIGNS, "-");
        digits.parse().map(Self).map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                format!("the limit is 64 bits, {} to {}", i64::MIN, i64::MAX)
            }
            _ => "expected a whole number".to_owned(),
        })
    }
}

impl<T: Copy + Into<i128>> Serialize for Whole<T> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        match self.0.into() {
            small if small.unsigned_abs() <= 1 << 53 => json.serialize_i64(small as i64),
            large => json.collect_str(&large),
        }
    }
}

impl<T: Display> Display for Whole<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
