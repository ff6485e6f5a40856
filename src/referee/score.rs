//! Points, and the score that a report earns.

use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::limits::MAX_POINTS;
use super::report::{Report, Verdict};
use crate::text::grouped;

/// Hundredths of a point, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points(pub(crate) u64);

impl Points {
    pub(crate) const ONE: Self = Self(100);
}

impl FromStr for Points {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (whole, part) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let hundredths = format!("{whole}{part:0<2}").parse().ok().filter(|_| part.len() <= 2);
        let is_within = |&hundredths: &u64| !text.is_empty() && hundredths <= 100 * MAX_POINTS;
        hundredths.filter(is_within).map(Self).ok_or_else(|| {
            format!("points run from 0 to {}, with two decimal places at most", grouped(MAX_POINTS))
        })
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        out.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u64(self.0 / 100),
            _ => serializer.serialize_f64(self.0 as f64 / 100.0),
        }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Score {
    /// `None` where a teacher must look.
    pub(crate) earned: Option<Points>,
    /// What each rule is worth, in the order of the findings. A skipped rule is worth nothing.
    pub(crate) worth: Vec<Points>,
}

impl Score {
    /// Only a failure loses a rule's points, but a program that does not play earns none at all,
    /// even where that rule is left out.
    pub(crate) fn of(plays: Verdict, report: &Report, worth: Vec<Points>) -> Self {
        let kept = report.findings.iter().zip(&worth).filter(|((_, finding), _)| !finding.fails());
        let earned = match plays {
            Verdict::Pass => Some(kept.map(|(_, &points)| points).sum()),
            Verdict::Fail => Some(Points::default()),
            Verdict::Inconclusive | Verdict::Skipped => None,
        };
        Self { earned, worth }
    }

    pub(crate) fn out_of(&self) -> Points {
        self.worth.iter().copied().sum()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.earned {
            Some(earned) => write!(out, "{earned} of {}", self.out_of()),
            None => out.write_str("no score"),
        }
    }
}
