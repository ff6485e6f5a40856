//! Requests to start a game.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::dice::CharacterRequest;
use super::rounds::RoundsRequest;
use super::values::{Count, Seed};
use crate::error::Error;
use crate::whole::Whole;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "game", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum GameRequest {
    Highlow(HighLowRequest),
    Numgame { gene: Option<Whole> },
    Puzzle(RoundsRequest),
    Character(CharacterRequest),
    Sign {},
    Squeeze {},
    Split {},
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct HighLowRequest {
    pub(crate) min: Option<Whole>,
    pub(crate) max: Option<Whole>,
    pub(crate) tries: Option<Count>,
    #[serde(default)]
    pub(crate) coach: bool,
    /// The player thinks of the number.
    #[serde(default)]
    pub(crate) reverse: bool,
    pub(crate) seed: Seed,
}

impl HighLowRequest {
    pub(crate) fn range(&self) -> Result<RangeInclusive<i64>, Error> {
        RangeRequest { min: self.min, max: self.max }.range()
    }
}

/// The numbers of a game of High/Low.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct RangeRequest {
    pub(crate) min: Option<Whole>,
    pub(crate) max: Option<Whole>,
}

impl RangeRequest {
    pub(crate) const USUAL: RangeInclusive<i64> = 0..=20;

    /// It is never empty.
    pub(crate) fn range(&self) -> Result<RangeInclusive<i64>, Error> {
        let min = self.min.map_or(*Self::USUAL.start(), |min| min.0);
        let max = self.max.map_or(*Self::USUAL.end(), |max| max.0);
        if min > max {
            return Err(Error::input(format!("--min {min} is above --max {max}")));
        }
        Ok(min..=max)
    }
}
