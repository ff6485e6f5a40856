//! The public methods of a [`Puzzle`].

use super::answer::Answer;
use super::check::Judgement;
use super::definition::Puzzle;
use super::error::PuzzleError;
use super::limits::search_budget;
use super::preset::Preset;
use super::search::Wanted;
use super::solution::Solution;
use crate::work::Work;

const HAS_NUMBERS: &str = "the preset comes with its numbers";

impl Puzzle {
    /// The rules of 24, for any numbers: each is used once, with `+ - * /` and any fractions.
    pub fn custom(numbers: &[i64]) -> Result<Self, PuzzleError> {
        Self::named("custom", numbers)
    }

    /// Countdown: each of up to ten numbers at most once, and every step a positive whole number.
    pub fn countdown(numbers: &[i64]) -> Result<Self, PuzzleError> {
        Self::named("countdown", numbers)
    }

    /// The Digit Factory: 1 to 5 and `+ - * /`, each exactly once.
    pub fn factory() -> Self {
        Self::named("factory", &[]).expect(HAS_NUMBERS)
    }

    /// Four fours, with powers, roots, factorials, joined digits and the decimal point. A search
    /// covers the expressions in which every step is a fraction of 64 bits.
    pub fn fours() -> Self {
        Self::named("fours", &[]).expect(HAS_NUMBERS)
    }

    /// The century puzzle: 1 to 9 in that order, with `+ - * /` and joined digits.
    pub fn century() -> Self {
        Self::named("century", &[]).expect(HAS_NUMBERS)
    }

    /// The solution with the fewest numbers, then no fractions, then the fewest brackets. Where the
    /// puzzle is too large to prove one the simplest, it is the simplest that was found.
    pub fn simplest(&self, target: i64) -> Result<Option<Solution>, PuzzleError> {
        Ok(self.solve(target, Wanted::default())?.pop())
    }

    /// Every solution that is distinct as an algebraic function, simplest first.
    pub fn solutions(&self, target: i64) -> Result<Vec<Solution>, PuzzleError> {
        self.solve(target, Wanted { all: true, nearest: false })
    }

    /// Judges a typed answer, or the last one in a model's reply. Only text that cannot be read, or
    /// is past a limit, is an error.
    pub fn check(&self, answer: &str, target: i64) -> Result<Judgement, PuzzleError> {
        self.judge(&Answer::read(answer, &self.numbers)?, &(target..=target))
    }

    fn named(name: &str, numbers: &[i64]) -> Result<Self, PuzzleError> {
        let preset = Preset::named(name)?;
        preset.puzzle(numbers, preset.rules.clone())
    }

    fn solve(&self, target: i64, wanted: Wanted) -> Result<Vec<Solution>, PuzzleError> {
        let findings = self.search(target..=target, wanted, &search_budget(Work::default()))?;
        Ok(findings.into_iter().flat_map(|finding| finding.solutions).collect())
    }
}
