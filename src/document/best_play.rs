//! Best play at High/Low.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::fields::Shown;
use crate::fraction::Fraction;
use crate::guess::BestPlay;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BestPlayReport {
    pub(crate) worst: u32,
    pub(crate) mean: Shown<Fraction>,
    pub(crate) first_guess: Shown<i64>,
}

impl BestPlayReport {
    /// `range` must not be empty.
    pub(crate) fn over(range: RangeInclusive<i64>) -> Self {
        let best = BestPlay::new(range).expect("the range is not empty");
        Self {
            worst: best.worst(),
            mean: Shown(best.mean()),
            first_guess: Shown(best.first_guess()),
        }
    }
}
