//! Arithmetic puzzles: make a target from some numbers, under some rules.
//!
//! `token`, `parse`, `evaluate`, `tally` and `check` judge a typed answer. `search` solves one
//! puzzle under any rules, and `sweep` solves every hand of a standard one. `deal` and `round` make
//! a game of it.

mod challenge;
mod check;
mod deal;
mod deck;
mod error;
mod evaluate;
mod expression;
mod fingerprint;
mod hands;
mod kind;
pub(crate) mod limits;
mod parse;
mod round;
mod rules;
mod search;
mod solution;
pub(crate) mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod token;

pub(crate) use challenge::Challenge;
pub use check::Judgement;
pub(crate) use check::spaced;
pub(crate) use deal::{Dealer, Difficulty};
pub(crate) use deck::Deck;
pub use error::PuzzleError;
pub(crate) use expression::{Function, Operator};
pub(crate) use kind::Kind;
pub(crate) use parse::Answer as TypedAnswer;
pub(crate) use round::{Move, Reply, Round, Task, TaskState};
pub(crate) use rules::{Order, Rules as PuzzleRules, Steps, Supply};
pub(crate) use search::{Finding, Wanted};
pub use solution::Solution;
pub(crate) use token::{card, operations};

use crate::text::counted;
use crate::work::Work;
use limits::{MAX_NUMBERS, search_budget, within};
use rules::Rules;

/// Some numbers, and the rules by which a target is to be made from them.
///
/// ```
/// use dragonsmoke::Puzzle;
///
/// let puzzle = Puzzle::custom(&[3, 3, 8, 8])?;
/// assert_eq!(puzzle.simplest(24)?.unwrap().to_string(), "8/(3-8/3)");
/// assert_eq!(puzzle.solutions(24)?.len(), 1);
/// assert!(puzzle.check("8 ÷ (3 − 8 ÷ 3) = 24", 24)?.is_valid());
/// # Ok::<(), dragonsmoke::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) numbers: Vec<i64>,
    pub(crate) rules: Rules,
}

impl Puzzle {
    /// The rules of 24, for any numbers: each is used once, with `+ - * /` and any fractions.
    pub fn custom(numbers: &[i64]) -> Result<Self, PuzzleError> {
        Kind::Custom.puzzle(numbers, Kind::Custom.rules())
    }

    /// Countdown: each of up to ten numbers at most once, and every step a positive whole number.
    pub fn countdown(numbers: &[i64]) -> Result<Self, PuzzleError> {
        Kind::Countdown.puzzle(numbers, Kind::Countdown.rules())
    }

    /// The Digit Factory: 1 to 5 and `+ - * /`, each exactly once.
    pub fn factory() -> Self {
        Kind::Factory.classic()
    }

    /// Four fours, with powers, roots, factorials, joined digits and the decimal point. A search
    /// covers the expressions in which every numerator and denominator fits 64 bits.
    pub fn fours() -> Self {
        Kind::Fours.classic()
    }

    /// The century puzzle: 1 to 9 in that order, with `+ - * /` and joined digits.
    pub fn century() -> Self {
        Kind::Century.classic()
    }

    /// The solution with the fewest numbers, then no fractions, then the fewest brackets.
    pub fn simplest(&self, target: i64) -> Result<Option<Solution>, PuzzleError> {
        Ok(self.solve(target, Wanted::default())?.pop())
    }

    /// Every solution that is distinct as an algebraic function, simplest first.
    pub fn solutions(&self, target: i64) -> Result<Vec<Solution>, PuzzleError> {
        self.solve(target, Wanted { all: true, nearest: false })
    }

    /// Judges a typed answer. Only text that cannot be read, or is past a limit, is an error.
    pub fn check(&self, answer: &str, target: i64) -> Result<Judgement, PuzzleError> {
        self.judge(&parse::Answer::parse(answer)?, &(target..=target))
    }

    pub(crate) fn new(numbers: &[i64], rules: Rules) -> Result<Self, PuzzleError> {
        within(numbers.len() as u64, MAX_NUMBERS as u64, "numbers in a puzzle")?;
        within(rules.operators.len() as u64, MAX_NUMBERS as u64, "operations in a list")?;
        let Some(places) = numbers.len().checked_sub(1) else {
            return Err(PuzzleError::new("this puzzle needs some numbers, such as 3 3 8 8"));
        };
        let rationed = rules.supply != Supply::Freely && rules.use_all && !rules.join;
        if rationed && rules.operators.len() < places {
            let (numbers, listed) = (numbers.len(), rules.operators.len());
            let needed = counted(places, "operation", "operations");
            let why = format!("{numbers} numbers need {needed}, but the rules supply {listed}");
            return Err(PuzzleError::new(why));
        }
        Ok(Self { numbers: numbers.to_vec(), rules })
    }

    fn solve(&self, target: i64, wanted: Wanted) -> Result<Vec<Solution>, PuzzleError> {
        let findings = self.search(target..=target, wanted, &search_budget(Work::default()))?;
        Ok(findings.into_iter().flat_map(|finding| finding.solutions).collect())
    }
}
