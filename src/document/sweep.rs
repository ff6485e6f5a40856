//! Totals over every hand of 24 or Countdown.

use serde::{Serialize, Serializer};

use crate::error::Error;
use crate::puzzle::hands::{CARD_TARGET, LARGE_TILES, TILE_TARGETS, TOP_CARD};
use crate::puzzle::sweep::{self, Hand, Sweep};
use crate::request::{SweepCardsRequest, SweepTilesRequest};
use crate::work::Work;

#[derive(Serialize)]
pub(crate) struct SweepReport {
    pub(crate) hands: u64,
    /// The pairs of a hand and a target that have a solution.
    pub(crate) solvable: u64,
    /// The hands that make every target.
    pub(crate) complete_hands: u64,
    #[serde(flatten)]
    pub(crate) counts: Option<SolutionCounts>,
    /// Each target, with the count of hands that make it.
    #[serde(serialize_with = "as_map")]
    pub(crate) by_target: Vec<(i64, u64)>,
    #[serde(skip)]
    pub(crate) by_hand: Vec<Hand>,
}

/// What only the sweep of 24 counts.
#[derive(Serialize)]
pub(crate) struct SolutionCounts {
    pub(crate) solutions: u64,
    pub(crate) need_fractions: u64,
}

impl SweepReport {
    pub(super) fn of_cards(request: &SweepCardsRequest, work: Work) -> Result<Self, Error> {
        let top = request.top.map_or(TOP_CARD, |top| top.0);
        let targets = request.target.clone().map_or(CARD_TARGET..=CARD_TARGET, |range| range.0);
        let sweep = sweep::twenty_four(top, targets, work)?;
        let counts = SolutionCounts {
            solutions: sweep.total(|hand| hand.solutions),
            need_fractions: sweep.total(|hand| hand.need_fractions),
        };
        Ok(Self::new(sweep, Some(counts)))
    }

    pub(super) fn of_tiles(request: &SweepTilesRequest, work: Work) -> Result<Self, Error> {
        let large = request.large.as_ref().map_or(&LARGE_TILES[..], |large| &large.0);
        let targets = request.target.clone().map_or(TILE_TARGETS, |range| range.0);
        Ok(Self::new(sweep::countdown(large, targets, work)?, None))
    }

    fn new(sweep: Sweep, counts: Option<SolutionCounts>) -> Self {
        let targets = sweep.by_target.len() as u64;
        Self {
            hands: sweep.hands.len() as u64,
            solvable: sweep.total(|hand| hand.solvable),
            complete_hands: sweep.total(|hand| u64::from(hand.solvable == targets)),
            counts,
            by_target: sweep.by_target,
            by_hand: sweep.hands,
        }
    }
}

fn as_map<S: Serializer>(pairs: &[(i64, u64)], json: S) -> Result<S::Ok, S::Error> {
    json.collect_map(pairs.iter().copied())
}
