//! An expression with its text, and all that can be done with it.

use std::fmt;
use std::str::FromStr;

use super::error::{DiceError, Result};
use super::expression::Expr;
use super::odds::{Account, Odds};
use super::roll::{Roll, Roller};
use super::{limits, notation, reading};
use crate::error::{Error, ErrorKind};
use crate::random::Random;
use crate::text::trim;
use crate::work::Work;

/// An expression in dice notation, ready to be rolled or to have its odds worked out.
///
/// ```
/// use dragonsmoke::{Dice, Random};
///
/// let dice: Dice = "4d6kh3".parse()?;
/// assert_eq!(dice.reading(), "roll four six-sided dice, keep the highest three");
/// assert!((3..=18).contains(&dice.roll(&mut Random::from_seed(7))?));
/// assert_eq!(dice.odds(9)?.mean().to_string(), "15869/1296");
/// # Ok::<(), dragonsmoke::DiceError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dice {
    text: String,
    pub(super) expr: Expr,
}

impl Dice {
    /// What the expression means, in plain words. The wording may change between releases.
    pub fn reading(&self) -> String {
        reading::instruction(&self.expr)
    }

    /// Rolls the dice and gives the result, rounded down.
    ///
    /// # Errors
    ///
    /// Fails if this roll divides by zero, asks for dice that cannot exist, or passes a limit.
    pub fn roll(&self, random: &mut Random) -> Result<i64> {
        Roller::new(random).total(&self.expr)
    }

    /// The exact chance of every result, where a die may explode at most `depth` times.
    ///
    /// # Errors
    ///
    /// Fails if any roll could fail, or if the work would pass a limit.
    pub fn odds(&self, depth: u32) -> Result<Odds> {
        self.odds_within(depth, &Account::new(Work::default()))
    }

    pub(crate) fn odds_within(&self, depth: u32, account: &Account) -> Result<Odds> {
        Odds::of(&self.expr, depth, account)
    }

    /// Parses `text`, with an error that points into it.
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        text.parse().map_err(|error: DiceError| error.in_text(trim(text)))
    }

    /// Makes an error point into this expression.
    pub(crate) fn blame(&self) -> impl Fn(DiceError) -> Error {
        |error| error.in_text(&self.text)
    }

    /// The expression as it was written.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The same roll as [`Self::roll`], with every die.
    pub(crate) fn roll_in_detail(&self, random: &mut Random) -> Result<Roll> {
        Roller::new(random).in_detail(&self.expr)
    }

    /// Whether the result is that of comparing two totals.
    pub(crate) fn is_comparison(&self) -> bool {
        self.expr.is_comparison()
    }

    /// Whether the expression ends in a comparison or a count, so that 1 and 0 mean yes and no.
    pub(crate) fn asks_a_question(&self) -> bool {
        self.expr.is_question()
    }

    /// Refuses an expression that fails on some rolls, so that whether it works is not left to
    /// luck. One that is too large to search in a moment passes, and fails when such a roll comes.
    pub(crate) fn check_every_roll(&self, account: &Account) -> Result<()> {
        if !self.expr.may_fail() {
            return Ok(());
        }
        match self.odds_within(limits::DEFAULT_DEPTH, account) {
            Err(error) if error.kind() != ErrorKind::Limit => Err(error),
            _ => Ok(()),
        }
    }
}

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self> {
        let text = trim(text);
        Ok(Self { expr: notation::parse(text)?, text: text.to_owned() })
    }
}

/// Shows the expression as it was written.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
