//! The puzzle commands.

mod check;
mod deals;
mod numbers;
mod play;
mod rules;
mod solve;
mod sweep;
mod worksheet;

use clap::Subcommand;

use super::failure::{Failure, Outcome};
use crate::puzzle::{Deck, Kind, PuzzleError};

#[derive(Subcommand)]
pub(super) enum Command {
    Check(check::Check),
    /// Solve every hand of 24 or Countdown
    #[command(
        subcommand,
        after_help = "Examples:
  dragonsmoke sweep 24
  dragonsmoke sweep countdown --csv"
    )]
    Sweep(sweep::Sweep),
    Worksheet(worksheet::Worksheet),
}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {
            Self::Check(check) => check.run(),
            Self::Sweep(sweep) => sweep.run(),
            Self::Worksheet(worksheet) => worksheet.run(),
        }
    }
}

#[derive(Subcommand)]
pub(super) enum Play {
    /// Make each digit from 1 2 3 4 5 and + - * /, each used once
    #[command(after_help = "Examples:
  dragonsmoke play factory
  dragonsmoke play factory --order increasing
  dragonsmoke play factory --operator-order '+-*/'")]
    Factory(deals::Deals),
    /// Make 24 from four cards
    #[command(
        name = "24",
        after_help = "Examples:
  dragonsmoke play 24
  dragonsmoke play 24 --difficulty hard --count 5"
    )]
    TwentyFour(play::Rounds),
    /// Make a three-digit target from six tiles
    #[command(after_help = "Examples:
  dragonsmoke play countdown
  dragonsmoke play countdown --difficulty easy --seed 7")]
    Countdown(play::Rounds),
}

impl Play {
    pub(super) fn run(self) -> Outcome {
        match self {
            Self::Factory(deals) => deals.play(Deck::usual(Kind::Factory), 1),
            Self::TwentyFour(rounds) => rounds.play(Kind::TwentyFour),
            Self::Countdown(rounds) => rounds.play(Kind::Countdown),
        }
    }
}

#[derive(Subcommand)]
pub(super) enum Solve {
    /// Each digit from 1 2 3 4 5 and + - * /, each used once
    #[command(after_help = "Examples:
  dragonsmoke solve factory
  dragonsmoke solve factory --target 4 --all
  dragonsmoke solve factory --order decreasing --operator-order '+-*/'
  dragonsmoke solve factory --challenges")]
    Factory(solve::Factory),
    /// 24 from four numbers, each used once
    #[command(
        name = "24",
        after_help = "Examples:
  dragonsmoke solve 24 3 3 8 8
  dragonsmoke solve 24 2,4,6,Q --all"
    )]
    TwentyFour(solve::Request),
    /// A target from some of up to ten numbers, by positive whole steps
    #[command(after_help = "Examples:
  dragonsmoke solve countdown 25 50 75 100 3 6 --target 952
  dragonsmoke solve countdown 1 2 3 4 --target 1..40")]
    Countdown(solve::Request),
    /// 0 to 100 from 4 4 4 4, with powers, roots, factorials and decimals
    #[command(after_help = "Examples:
  dragonsmoke solve fours
  dragonsmoke solve fours 2 0 2 7 --target 1..100")]
    Fours(solve::Request),
    /// 100 from 1 to 9 in that order, with joined digits
    #[command(after_help = "Examples:
  dragonsmoke solve century
  dragonsmoke solve century --no-join --target 2027")]
    Century(solve::Request),
    /// Any target from any numbers, each used once
    #[command(after_help = "Examples:
  dragonsmoke solve custom 2 3 5 7 11 --target 13
  dragonsmoke solve custom 2 1 2 2 3 --target 24 --steps whole")]
    Custom(solve::Request),
}

impl Solve {
    pub(super) fn run(self) -> Outcome {
        match self {
            Self::Factory(factory) => factory.run(),
            Self::TwentyFour(request) => request.run(Kind::TwentyFour),
            Self::Countdown(request) => request.run(Kind::Countdown),
            Self::Fours(request) => request.run(Kind::Fours),
            Self::Century(request) => request.run(Kind::Century),
            Self::Custom(request) => request.run(Kind::Custom),
        }
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::refused(error)
    }
}
