//! The named puzzles, for a front end to offer.

use serde::Serialize;

use crate::puzzle::Preset;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Presets {
    pub(crate) puzzles: Vec<Listing>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listing {
    pub(crate) name: &'static str,
    title: &'static str,
    pub(crate) summary: &'static str,
    can_be_played: bool,
}

impl Presets {
    pub(super) fn all() -> Self {
        let listing = |&Preset { name, title, summary, dealing, .. }| Listing {
            name,
            title,
            summary,
            can_be_played: dealing.is_some(),
        };
        Self { puzzles: Preset::all().map(listing).collect() }
    }
}
