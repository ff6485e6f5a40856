//! What a game gives back for a move: what happened, and what it asks next. The words for each are
//! in `render::text`.

use serde::Serialize;

use super::best_play::BestPlayReport;
use super::character::{Character, Heading};
use super::round::RoundEvent;
use crate::whole::Whole;

pub(crate) struct Turn {
    pub(crate) events: Vec<Event>,
    /// `None` when the game is over.
    pub(crate) prompt: Option<Prompt>,
}

impl Turn {
    pub(crate) fn asking(prompt: Prompt, events: impl IntoIterator<Item: Into<Event>>) -> Self {
        Self { prompt: Some(prompt), ..Self::last(events) }
    }

    pub(crate) fn last(events: impl IntoIterator<Item: Into<Event>>) -> Self {
        Self { events: events.into_iter().map(Into::into).collect(), prompt: None }
    }

    /// A turn in which nothing happens.
    pub(crate) fn silent(prompt: Option<Prompt>) -> Self {
        Self { events: Vec::new(), prompt }
    }

    pub(super) fn is_negative(&self) -> bool {
        use GuessEvent::{NoNumberBetween, PastTheEnd};
        let is_one = |event: &Event| match event {
            Event::Guess(event) => matches!(event, NoNumberBetween { .. } | PastTheEnd { .. }),
            event => matches!(event, Event::Round(RoundEvent::Impossible { .. })),
        };
        self.events.iter().any(is_one)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "prompt", rename_all = "snake_case")]
pub(crate) enum Prompt {
    Guess,
    /// How the program's guess stands to the player's number.
    Reply {
        guess: Whole,
    },
    Gene,
    NumberedGuess {
        count: u64,
    },
    AnotherGame,
    Answer,
    NextRound,
    AnotherCharacter,
    Sign,
    Squeeze,
    Split,
}

/// What a prompt waits for.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Input {
    /// A line, which may be a word such as `quit`.
    Line,
    /// A line in which nothing is special.
    Verbatim,
    /// One key, or a line that stands for it.
    Key,
    /// Only to be told to go on, since what comes next may take a while.
    Nothing,
}

impl Prompt {
    pub(crate) fn input(self) -> Input {
        match self {
            Self::AnotherGame | Self::AnotherCharacter => Input::Key,
            Self::NextRound => Input::Nothing,
            Self::Squeeze => Input::Verbatim,
            _ => Input::Line,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Event {
    Guess(GuessEvent),
    Round(RoundEvent),
    Character(CharacterEvent),
    Drill(DrillEvent),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum GuessEvent {
    /// The player asked for help at this prompt.
    GuessingHelp {
        at: Prompt,
    },
    NotWhole {
        typed: String,
        is_gene: bool,
        has_doubtful_point: bool,
    },

    // High/Low
    SecretChosen {
        min: Whole,
        max: Whole,
        tries: Option<u64>,
    },
    /// `guess` is `None` past 64 bits.
    Missed {
        guess: Option<Whole>,
        is_low: bool,
    },
    Found {
        guesses: u64,
    },
    OutOfGuesses {
        secret: Whole,
    },
    SecretRevealed {
        secret: Whole,
    },
    HighLowOver,

    // Its coach
    GuessWasted,
    StillPossible {
        min: Whole,
        max: Whole,
        first: Whole,
        last: Whole,
    },
    /// `path` is the guesses by which best play finds the secret.
    Review {
        best: BestPlayReport,
        path: Vec<Whole>,
        guesses: u64,
        wasted: u64,
    },

    // High/Low in reverse
    PlayerChooses {
        min: Whole,
        max: Whole,
    },
    NotAReply,
    ProgramFound {
        secret: Whole,
        guesses: u64,
    },
    ProgramOutOfGuesses,
    PlayerGaveUp {
        first: Whole,
        last: Whole,
    },
    NoNumberBetween {
        low: Whole,
        high: Whole,
    },
    PastTheEnd {
        guess: Whole,
        is_low: bool,
        min: Whole,
        max: Whole,
    },

    // The Number Game
    GeneExplained,
    NotAGene,
    NumberChosen,
    Narrowed {
        is_low: bool,
        first: Whole,
        last: Whole,
    },
    NumberFound {
        guesses: u64,
    },
    NumberGameOver,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum CharacterEvent {
    HouseRule(Heading),
    Character { scores: Character, total: Whole },
    CharacterHelp,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum DrillEvent {
    SignExplained,
    /// -1, 0 or 1.
    Sign {
        sign: i8,
    },
    NotANumber,
    Squeezed {
        squeezed: String,
    },
    Digits {
        tens: u8,
        ones: u8,
    },
    NotTwoDigits,
}

macro_rules! into_event {
    ($($variant:ident($type:ty)),*) => {$(
        impl From<$type> for Event {
            fn from(event: $type) -> Self {
                Self::$variant(event)
            }
        }
    )*};
}

into_event!(Guess(GuessEvent), Round(RoundEvent), Character(CharacterEvent), Drill(DrillEvent));
