//! The commands, as the parser sees them.

use clap::{CommandFactory, Parser, Subcommand};

use super::failure::Ending;
use super::puzzle::{self, OnPreset};
use super::{dice, drills, generate, guess, referee};

#[derive(Parser)]
#[command(
    version,
    about,
    bin_name = "dragonsmoke",
    max_term_width = 100,
    help_template = "{about}{after-help}\n\n{all-args}",
    after_help = "Examples:
  dragonsmoke play highlow
  dragonsmoke solve 24 3 3 8 8
  dragonsmoke odds 3d6 4d6kh3
  dragonsmoke referee highlow -- python3 guess.py"
)]
pub(super) struct CommandLine<C: Subcommand = Command> {
    #[command(subcommand)]
    pub(super) command: Option<C>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play High/Low, the Number Game, the Digit Factory, 24 or Countdown
    #[command(
        subcommand,
        after_help = "Examples:
  dragonsmoke play highlow --coach
  dragonsmoke play factory"
    )]
    Play(Play),
    /// Solve a puzzle, or find the best way to guess
    #[command(
        subcommand,
        after_help = "Examples:
  dragonsmoke solve 24 3 3 8 8
  dragonsmoke solve countdown 25 50 75 100 3 6 --target 952
  dragonsmoke solve highlow --min 1 --max 100"
    )]
    Solve(Solve),
    #[command(flatten)]
    Puzzle(puzzle::Command),
    #[command(flatten)]
    Dice(dice::Command),
    #[command(flatten)]
    Referee(referee::Command),
    #[command(flatten)]
    Drill(drills::Command),
    Generate(generate::Generate),
}

#[derive(Subcommand)]
pub(super) enum Play {
    Highlow(guess::PlayHighLow),
    Numgame(guess::PlayNumberGame),
    #[command(flatten)]
    Puzzle(OnPreset<puzzle::Play>),
}

#[derive(Subcommand)]
pub(super) enum Solve {
    Highlow(guess::SolveHighLow),
    #[command(flatten)]
    Puzzle(OnPreset<puzzle::Solve>),
}

impl Command {
    pub(super) fn run(self) -> Ending {
        match self {
            Self::Play(Play::Highlow(game)) => game.run(),
            Self::Play(Play::Numgame(game)) => game.run(),
            Self::Play(Play::Puzzle(game)) => game.run(),
            Self::Solve(Solve::Highlow(game)) => game.run(),
            Self::Solve(Solve::Puzzle(puzzle)) => puzzle.run(),
            Self::Puzzle(command) => command.run(),
            Self::Dice(command) => command.run(),
            Self::Referee(command) => command.run(),
            Self::Drill(command) => command.run(),
            Self::Generate(command) => command.run(<CommandLine>::command()),
        }
    }
}
