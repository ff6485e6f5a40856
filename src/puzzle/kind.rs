//! The named puzzles. Each is only data: its numbers, its rules and its targets.

use std::ops::RangeInclusive;

use super::Puzzle;
use super::check::Judgement;
use super::error::PuzzleError;
use super::limits::{MAX_COUNTDOWN_NUMBERS, within};
use super::parse::Answer;
use super::rules::Rules;
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Factory,
    TwentyFour,
    Countdown,
    Fours,
    Century,
    Custom,
}

impl Kind {
    pub(crate) fn rules(self) -> Rules {
        match self {
            Self::Factory => Rules::factory(),
            Self::TwentyFour | Self::Custom => Rules::standard(),
            Self::Countdown => Rules::countdown(),
            Self::Fours => Rules::fours(),
            Self::Century => Rules::century(),
        }
    }

    /// The numbers that come with the puzzle, if any do.
    pub(crate) fn numbers(self) -> &'static [i64] {
        match self {
            Self::Factory => &[1, 2, 3, 4, 5],
            Self::Fours => &[4, 4, 4, 4],
            Self::Century => &[1, 2, 3, 4, 5, 6, 7, 8, 9],
            Self::TwentyFour | Self::Countdown | Self::Custom => &[],
        }
    }

    /// The targets that come with the puzzle.
    pub(crate) fn targets(self) -> Option<RangeInclusive<i64>> {
        match self {
            Self::Factory => Some(0..=9),
            Self::TwentyFour => Some(24..=24),
            Self::Fours => Some(0..=100),
            Self::Century => Some(100..=100),
            Self::Countdown | Self::Custom => None,
        }
    }

    /// The puzzle on these numbers, or on its own where none are given.
    pub(crate) fn puzzle(self, numbers: &[i64], rules: Rules) -> Result<Puzzle, PuzzleError> {
        let count = numbers.len();
        if self == Self::Countdown {
            within(count as u64, MAX_COUNTDOWN_NUMBERS as u64, "numbers in Countdown")?;
        }
        let puzzle = Puzzle::new(if count == 0 { self.numbers() } else { numbers }, rules)?;
        if self == Self::TwentyFour && count != 4 {
            let why = format!("24 takes four numbers, not {count}; `custom` takes any count");
            return Err(PuzzleError::new(why));
        }
        Ok(puzzle)
    }

    /// Judges an answer whose numbers were not given, by taking them from the answer itself.
    pub(crate) fn judge_as_written(
        self,
        answer: &Answer,
        rules: Rules,
        targets: &RangeInclusive<i64>,
    ) -> Result<Judgement, PuzzleError> {
        let literals = answer.literals();
        let numbers: Vec<i64> = literals.iter().filter_map(|text| text.parse().ok()).collect();
        let puzzle = Puzzle::new(&numbers, rules)?;
        let (mut judgement, count) = (puzzle.judge(answer, targets)?, literals.len());
        if self == Self::TwentyFour && (count > 4 || count < 4 && puzzle.rules.use_all) {
            let used = counted(count, "number", "numbers");
            judgement.problems.push(format!("it uses {used}, but 24 is played with four"));
        }
        Ok(judgement)
    }

    /// A puzzle that comes with its numbers, unchanged.
    pub(super) fn classic(self) -> Puzzle {
        Puzzle { numbers: self.numbers().to_vec(), rules: self.rules() }
    }
}
