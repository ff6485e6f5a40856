//! What the reader may change in a view without asking the question again.

use serde::Deserialize;

use crate::render::chart::Measure;
use crate::request::values::Count;

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ViewOptions {
    /// Counted from 1.
    pub(super) page: Option<Count>,
    pub(super) measure: Measure,
    /// Whether a table gives each chance exactly as well.
    pub(super) fractions: bool,
}
