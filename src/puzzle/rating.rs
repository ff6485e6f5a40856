//! How hard people find a puzzle. docs/difficulty.md explains the model.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::definition::Puzzle;
use super::error::{PuzzleError, limit_of};
use super::hands::{CARDS, KRYPTO_CARDS};
use super::limits::{
    MAX_RATED_NUMBERS, MAX_RATED_WITH_EXTRAS, MAX_RATING_STEPS, MAX_TARGETS, count_targets,
};
use super::rules::Rules;
use super::search::{CERTAIN, Ease, eases};
use crate::budget::Budget;
use crate::text::excerpt;
use crate::work::Work;

/// Where levels 2 to 5 start, in hundredths, for up to four numbers: the fifths of the hands of 24.
const CARD_LEVELS: [u16; 4] = [973, 1078, 1157, 1295];
/// The same for five, all used: the fifths of Krypto's deals.
const KRYPTO_LEVELS: [u16; 4] = [970, 1120, 1235, 1410];
/// The same for any others: the fifths of Countdown's deals.
const TILE_LEVELS: [u16; 4] = [1480, 1770, 2030, 2330];

/// From 1, the easiest, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const ALL: RangeInclusive<u8> = 1..=5;

    pub(crate) fn number(self) -> u8 {
        self.0
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse() {
            Ok(number) if Self::ALL.contains(&number) => Ok(Self(number)),
            _ => {
                Err(format!("`{}` is not a level, from 1 (easiest) to 5 (hardest)", excerpt(text)))
            }
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// It grows by 1 each time that the ease of a target halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    hundredths: u16,
    level: Level,
}

impl Rating {
    /// `count` is how many numbers the puzzle has.
    pub(super) fn new(ease: Ease, count: usize, rules: &Rules) -> Self {
        let hundredths = hundredths_of_log2(CERTAIN).saturating_sub(hundredths_of_log2(ease));
        let starts = match count {
            ..=CARDS => CARD_LEVELS,
            KRYPTO_CARDS if rules.use_all => KRYPTO_LEVELS,
            _ => TILE_LEVELS,
        };
        let passed = starts.iter().filter(|&&start| hundredths >= start).count();
        Self { hundredths, level: Level(1 + passed as u8) }
    }

    pub(crate) fn level(self) -> Level {
        self.level
    }

    /// From 0 to 48, with two decimals.
    pub(crate) fn number(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }
}

impl Puzzle {
    /// Whether it is small enough for its targets to have ratings.
    pub(crate) fn is_rated(&self) -> bool {
        let is_plain = self.rules.is_plain();
        self.numbers.len() <= if is_plain { MAX_RATED_NUMBERS } else { MAX_RATED_WITH_EXTRAS }
    }

    pub(super) fn check_has_levels(&self) -> Result<(), PuzzleError> {
        let refusal = || PuzzleError::new("these rules allow too much for puzzles to have levels");
        self.is_rated().then_some(()).ok_or_else(refusal)
    }

    /// The ratings, or none past a limit, since a solution is worth having without one. The work is
    /// added to `steps`.
    pub(crate) fn affordable_ratings(
        &self,
        targets: RangeInclusive<i64>,
        work: Work,
        steps: &mut u64,
    ) -> Result<Vec<Option<Rating>>, PuzzleError> {
        let budget = Budget::new(work.limits.search_steps.min(MAX_RATING_STEPS), work);
        let mut ratings = Vec::new();
        limit_of(self.ratings(targets, &budget).map(|all| ratings = all))?;
        *steps += budget.spent();
        Ok(ratings)
    }

    /// The rating of each target, in order, unless it has no solution or the puzzle is not rated.
    /// A range costs far less than its targets one by one, and gives the same ratings.
    pub(crate) fn ratings(
        &self,
        targets: RangeInclusive<i64>,
        budget: &Budget,
    ) -> Result<Vec<Option<Rating>>, PuzzleError> {
        let count = count_targets(&targets, MAX_TARGETS)?;
        if !self.is_rated() {
            return Ok(vec![None; count]);
        }
        let rating = |ease| (ease > 0).then(|| Rating::new(ease, self.numbers.len(), &self.rules));
        Ok(eases(self, targets, budget)?.into_iter().map(rating).collect())
    }
}

/// Rounded down. Each squaring gives one more bit, and no platform's `log2` has a say.
fn hundredths_of_log2(number: u64) -> u16 {
    const BITS: u32 = 20;
    let mut log = number.ilog2();
    let mut mantissa = u128::from(number) << (63 - log);
    for _ in 0..BITS {
        mantissa = (mantissa * mantissa) >> 63;
        let bit = mantissa >> 64;
        (log, mantissa) = (2 * log + bit as u32, mantissa >> bit);
    }
    ((u64::from(log) * 100) >> BITS) as u16
}
