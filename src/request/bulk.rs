//! Requests for many puzzles at once.

use serde::Deserialize;

use super::rules::RuleChanges;
use super::values::{Count, Numbers, Seed, Targets};
use crate::puzzle::{DataSplit, Level};

/// What the rows of a batch share. A row's own numbers and target come first.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BatchRequest {
    pub(crate) puzzle: String,
    #[serde(default)]
    pub(crate) numbers: Numbers,
    pub(crate) target: Option<Targets>,
    #[serde(default)]
    pub(crate) rules: RuleChanges,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DataSetRequest {
    pub(crate) puzzle: String,
    /// Without one, every puzzle is dealt.
    pub(crate) count: Option<Count>,
    /// The one hand, in place of `size` and `from`.
    #[serde(default)]
    pub(crate) numbers: Numbers,
    pub(crate) size: Option<Targets>,
    pub(crate) from: Option<Targets>,
    pub(crate) target: Option<Targets>,
    pub(crate) level: Option<Level>,
    pub(crate) split: Option<DataSplit>,
    #[serde(default)]
    pub(crate) rules: RuleChanges,
    pub(crate) seed: Seed,
}
