//! What a front end may ask. A request is built from flags or read from JSON, and either way its
//! values are read by the same code, in `values` and `rules`.

mod bulk;
mod dice;
mod games;
pub(crate) mod puzzle;
mod rounds;
pub(crate) mod rules;
pub(crate) mod values;
mod variable;

use serde::Deserialize;

pub(crate) use bulk::{BatchRequest, DataSetRequest};
pub(crate) use dice::{
    AnydiceRequest, CharacterRequest, HouseRulesRequest, OddsRequest, RollRequest,
};
pub(crate) use games::{GameRequest, HighLowRequest, RangeRequest};
pub(crate) use puzzle::{
    CheckRequest, SolveRequest, SweepCardsRequest, SweepTilesRequest, WorksheetRequest,
};
pub(crate) use rounds::{DailyRequest, Record, RoundsRequest};
pub(crate) use variable::Variable;

/// A question that one document answers.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "command", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Request {
    BestPlay(RangeRequest),
    Puzzles {},
    Solve(SolveRequest),
    /// The same under each combination of the Digit Factory's challenges.
    Challenges(SolveRequest),
    Check(CheckRequest),
    #[serde(rename = "sweep_24")]
    SweepCards(SweepCardsRequest),
    #[serde(rename = "sweep_countdown")]
    SweepTiles(SweepTilesRequest),
    Worksheet(WorksheetRequest),
    Roll(RollRequest),
    Odds(OddsRequest),
    Anydice(AnydiceRequest),
    Character(CharacterRequest),
    HouseRules(HouseRulesRequest),
}
