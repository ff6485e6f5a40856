//! Different puzzles to hand out, with their answers.

use serde::Serialize;

use super::fields::Shown;
use crate::error::Error;
use crate::puzzle::{Deal, Solution};
use crate::request::WorksheetRequest;
use crate::whole::Whole;
use crate::work::Work;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Worksheet {
    pub(crate) seed: Shown<u64>,
    /// The rules in plain words.
    #[serde(skip)]
    pub(crate) rules: String,
    pub(crate) puzzles: Vec<Exercise>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Exercise {
    pub(crate) numbers: Vec<Whole>,
    pub(crate) target: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) solution: Option<Shown<Solution>>,
}

impl Worksheet {
    pub(crate) const USUAL_COUNT: u64 = 20;

    pub(super) fn new(request: &WorksheetRequest, work: Work) -> Result<Self, Error> {
        let (preset, mut dealer) = request.deals.dealer()?;
        if !preset.deals_hands() {
            return Err(Error::input(format!("`{}` has no hands to deal", preset.name)));
        }
        let count = request.count.map_or(Self::USUAL_COUNT, |count| count.0);
        let deals = dealer.deal_many(count, work)?;
        let exercise = |Deal { puzzle, solved, .. }: &Deal| Exercise {
            numbers: puzzle.arranged().into_iter().map(Whole).collect(),
            target: Whole(solved[0].0),
            solution: (!request.no_answers).then(|| Shown(solved[0].1.clone())),
        };
        Ok(Self {
            seed: Shown(request.deals.seed.0),
            rules: deals[0].puzzle.reading(),
            puzzles: deals.iter().map(exercise).collect(),
        })
    }

    pub(crate) fn has_answers(&self) -> bool {
        self.puzzles[0].solution.is_some()
    }
}
