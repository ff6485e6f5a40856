//! The named puzzles. Each is a row of [`Preset::all`], and no code asks which one it has.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::check::Judgement;
use super::deck::DeckKind;
use super::definition::Puzzle;
use super::error::PuzzleError;
use super::expression::{Function, Operator};
use super::hands::{CARD_TARGET, CARDS};
use super::limits::{MAX_COUNTDOWN_NUMBERS, within};
use super::parse::Answer;
use super::rules::{Order, Rules, Steps, Supply};
use crate::text::{counted, excerpt, listed, spelled};

#[derive(Debug)]
pub(crate) struct Preset {
    /// What a request calls it.
    pub(crate) name: &'static str,
    /// What a sentence calls it.
    pub(crate) title: &'static str,
    pub(crate) summary: &'static str,
    numbers: NumberRule,
    pub(crate) targets: Option<RangeInclusive<i64>>,
    pub(crate) rules: Rules,
    /// How it is played, if it is.
    pub(crate) dealing: Option<Dealing>,
    /// Whether coming near the target counts for something.
    pub(crate) has_near_misses: bool,
    /// Whether a solution is shown step by step.
    pub(crate) shows_working: bool,
    /// Whether each [`Challenge`](super::Challenge) may be laid on it.
    pub(crate) has_challenges: bool,
}

#[derive(Debug)]
enum NumberRule {
    /// These, unless others are given.
    Own(&'static [i64]),
    Exactly(usize),
    AtMost(usize),
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dealing {
    /// One round, which asks for every target from the puzzle's own numbers.
    EveryTarget,
    /// Round after round, each a hand and one target.
    Hands(DeckKind),
}

static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    let (custom, standard) = (Preset::custom, Rules::standard);
    vec![
        Preset {
            name: "factory",
            title: "The Digit Factory",
            summary: "each digit from 1 2 3 4 5 and + - * /, each used once",
            numbers: NumberRule::Own(&[1, 2, 3, 4, 5]),
            targets: Some(0..=9),
            rules: Rules { supply: Supply::Once, ..standard() },
            dealing: Some(Dealing::EveryTarget),
            has_challenges: true,
            ..custom()
        },
        Preset {
            name: "24",
            title: "24",
            summary: "24 from four cards or numbers, each used once",
            numbers: NumberRule::Exactly(CARDS),
            targets: Some(CARD_TARGET..=CARD_TARGET),
            dealing: Some(Dealing::Hands(DeckKind::Cards)),
            ..custom()
        },
        Preset {
            name: "countdown",
            title: "Countdown",
            summary: "a target from some of up to ten tiles, by positive whole steps",
            numbers: NumberRule::AtMost(MAX_COUNTDOWN_NUMBERS),
            rules: Rules { use_all: false, steps: Steps::Positive, ..standard() },
            dealing: Some(Dealing::Hands(DeckKind::Tiles)),
            has_near_misses: true,
            shows_working: true,
            ..custom()
        },
        Preset {
            name: "fours",
            title: "Four fours",
            summary: "0 to 100 from 4 4 4 4, with ^, !, roots and decimals",
            numbers: NumberRule::Own(&[4, 4, 4, 4]),
            targets: Some(0..=100),
            rules: Rules {
                operators: Operator::ALL.into(),
                functions: Function::ALL.into(),
                join: true,
                point: true,
                ..standard()
            },
            ..custom()
        },
        Preset {
            name: "century",
            title: "The century puzzle",
            summary: "100 from 1 to 9 in that order, with joined digits",
            numbers: NumberRule::Own(&[1, 2, 3, 4, 5, 6, 7, 8, 9]),
            targets: Some(100..=100),
            rules: Rules { order: Order::Given, join: true, ..standard() },
            ..custom()
        },
        custom(),
    ]
});

impl Preset {
    /// The row from which the others differ.
    fn custom() -> Self {
        Self {
            name: "custom",
            title: "A custom puzzle",
            summary: "any target from any numbers, each used once",
            numbers: NumberRule::Any,
            targets: None,
            rules: Rules::standard(),
            dealing: None,
            has_near_misses: false,
            shows_working: false,
            has_challenges: false,
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        PRESETS.iter()
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self, PuzzleError> {
        Self::all().find(|preset| preset.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = listed(Self::all().map(|preset| preset.name), "and");
            PuzzleError::new(format!("no puzzle is called `{}`; there are {names}", excerpt(name)))
        })
    }

    pub(crate) fn deals_hands(&self) -> bool {
        matches!(self.dealing, Some(Dealing::Hands(_)))
    }

    /// The puzzle on these numbers, or on its own where none are given.
    pub(crate) fn puzzle(&self, given: &[i64], rules: Rules) -> Result<Puzzle, PuzzleError> {
        let (title, count) = (self.title, given.len());
        match self.numbers {
            NumberRule::Own(own) if count == 0 => return Puzzle::new(own, rules),
            NumberRule::AtMost(most) => {
                within(count as u64, most as u64, &format!("numbers in {title}"))?;
            }
            _ => {}
        }
        match (Puzzle::new(given, rules)?, &self.numbers) {
            (_, &NumberRule::Exactly(due)) if count != due => Err(PuzzleError::new(format!(
                "{title} takes {} numbers, not {count}; `custom` takes any count",
                spelled(due as i64)
            ))),
            (puzzle, _) => Ok(puzzle),
        }
    }

    /// Judges an answer, and gives the puzzle that it was held to. With no numbers `given`, and
    /// none of the preset's own, they are taken from the answer itself.
    pub(crate) fn judge(
        &self,
        answer: &Answer,
        given: &[i64],
        rules: Rules,
        targets: &RangeInclusive<i64>,
    ) -> Result<(Puzzle, Judgement), PuzzleError> {
        if !given.is_empty() || matches!(self.numbers, NumberRule::Own(_)) {
            let puzzle = self.puzzle(given, rules)?;
            return puzzle.judge(answer, targets).map(|judgement| (puzzle, judgement));
        }
        let literals = answer.literals();
        let numbers: Vec<i64> = literals.iter().filter_map(|text| text.parse().ok()).collect();
        let puzzle = Puzzle::new(&numbers, rules)?;
        let (mut judgement, count) = (puzzle.judge(answer, targets)?, literals.len());
        if let NumberRule::Exactly(due) = self.numbers
            && (count > due || count < due && puzzle.rules.use_all)
        {
            let (used, due) = (counted(count, "number", "numbers"), spelled(due as i64));
            judgement.charge(format!("it uses {used}, but {} is played with {due}", self.title));
        }
        Ok((puzzle, judgement))
    }
}
