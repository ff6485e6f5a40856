//! An expression with its text, and all that can be done with it.

use std::fmt;
use std::str::FromStr;

use super::error::{DiceError, Result};
use super::expression::Expr;
use super::notation::Remarks;
use super::odds::{Account, Odds};
use super::roll::{Roll, Roller};
use super::{anydice, limits, notation, reading};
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
    remarks: Remarks,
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
    /// An expression with named outcomes, such as `"hit"`, has no number to give and always fails.
    pub fn roll(&self, random: &mut Random) -> Result<i64> {
        if !self.outcome_names().is_empty() {
            let error = DiceError::new("this has named outcomes, where a number is needed");
            return Err(error.at(&self.expr.span).with_help("give each branch a number"));
        }
        Roller::new(random).total(&self.expr)
    }

    /// The exact chance of every result, where a die may explode at most `depth` times.
    ///
    /// # Errors
    ///
    /// Fails if any roll could fail, or if the work would pass a limit. Named outcomes are not
    /// numbers, so it fails for them too: [`answer`](crate::answer) gives their odds.
    pub fn odds(&self, depth: u32) -> Result<Odds> {
        if !self.outcome_names().is_empty() {
            return Err(DiceError::new("named outcomes are not numbers"));
        }
        self.odds_within(depth, &Account::new(Work::default()))
    }

    pub(crate) fn odds_within(&self, depth: u32, account: &Account) -> Result<Odds> {
        Ok(self.odds_for_each(&[Vec::new()], depth, account)?.remove(0))
    }

    /// The odds for each list of `values` of the names that the expression was read with.
    pub(crate) fn odds_for_each(
        &self,
        values: &[Vec<i64>],
        depth: u32,
        account: &Account,
    ) -> Result<Vec<Odds>> {
        Odds::of_each(&self.expr, values, depth, account)
    }

    /// Parses `text`, with an error that points into it.
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        Self::read_with(text, &[])
    }

    /// The same, where `names`, in lower case, stand for whole numbers that are given later.
    pub(crate) fn read_with(text: &str, names: &[String]) -> Result<Self, Error> {
        Self::parse(text, names).map_err(|error| match anydice::is_program(text) {
            true => {
                Error::input("this is an AnyDice program: run it with `dragonsmoke anydice FILE`")
            }
            false => error.in_text(trim(text)),
        })
    }

    fn parse(text: &str, names: &[String]) -> Result<Self> {
        let text = trim(text);
        let (expr, remarks) = notation::parse(text, names)?;
        Ok(Self { text: text.to_owned(), expr, remarks })
    }

    /// `word` in lower case, if it can be a name.
    pub(crate) fn name(word: &str) -> Option<String> {
        notation::name(word)
    }

    /// Whether the name at this place among those that it was read with is used.
    pub(crate) fn uses_name(&self, place: usize) -> bool {
        self.expr.names >> place & 1 == 1
    }

    /// Where another tool reads the expression differently.
    pub(crate) fn notes(&self) -> &[String] {
        &self.remarks.notes
    }

    pub(crate) fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    /// The named outcomes, each once, in the order written.
    pub(crate) fn outcome_names(&self) -> Vec<&str> {
        self.expr.outcome_names()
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
        Self::parse(text, &[])
    }
}

/// Shows the expression as it was written.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
