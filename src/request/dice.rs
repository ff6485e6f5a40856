//! Requests about dice and characters.

use serde::Deserialize;

use super::values::{Count, Depth, Seed};
use super::variable::Variable;
use crate::whole::Whole;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct RollRequest {
    pub(crate) dice: String,
    pub(crate) count: Option<Count>,
    pub(crate) seed: Seed,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct OddsRequest {
    /// The expressions to set side by side.
    pub(crate) dice: Vec<String>,
    /// With one the odds are a table, and with two a grid.
    #[serde(default, rename = "for")]
    pub(crate) variables: Vec<Variable>,
    #[serde(default)]
    pub(crate) depth: Depth,
    /// Whether text gives every total its own row.
    #[serde(default)]
    pub(crate) all: bool,
    /// Whether to save the work of finding how often each expression beats the others.
    #[serde(default)]
    pub(crate) no_contest: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct AnydiceRequest {
    pub(crate) program: String,
    /// Whether text gives every output its own chart, and every total its own row.
    #[serde(default)]
    pub(crate) all: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct CharacterRequest {
    pub(crate) rule: Option<String>,
    /// Each is `NAME=DICE`.
    #[serde(default)]
    pub(crate) stats: Vec<String>,
    pub(crate) min_total: Option<Whole>,
    pub(crate) count: Option<Count>,
    pub(crate) seed: Seed,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct HouseRulesRequest {
    /// With none, all are compared.
    #[serde(default)]
    pub(crate) rules: Vec<String>,
    #[serde(default)]
    pub(crate) stats: Vec<String>,
    pub(crate) min_total: Option<Whole>,
}
