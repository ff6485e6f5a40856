//! A day of the calendar, written `2026-12-25`. Which day it is today is for a front end to say.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, Weekday};
use serde::{Serialize, Serializer};

use crate::text::{MINUS_SIGNS, narrowed, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(pub(crate) NaiveDate);

impl Date {
    /// Counted from 0001-01-01, which is day 1.
    pub(crate) fn day_number(self) -> i32 {
        self.0.num_days_from_ce()
    }

    pub(crate) fn is_weekend(self) -> bool {
        matches!(self.0.weekday(), Weekday::Sat | Weekday::Sun)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = trim(&narrowed(text)).replace(MINUS_SIGNS, "-");
        let number = |part: &str| part.parse::<u16>().ok().filter(|_| !part.starts_with('+'));
        let parts: Option<Vec<_>> = text.split(['-', '/', '.']).map(number).collect();
        // With the year first and in full, the day cannot be taken for the month.
        let Some(&[year @ 1000..=9999, month, day]) = parts.as_deref() else {
            return Err("expected a date as YYYY-MM-DD, such as 2026-12-25".to_owned());
        };
        let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into());
        date.map(Self).ok_or_else(|| format!("the calendar has no {year}-{month:02}-{day:02}"))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_str(self)
    }
}
