//! The command line: arguments in, an engine's result out, as text or data.

mod arguments;
mod dialogue;
mod dice;
mod failure;
mod lines;
mod output;
mod progress;
mod puzzle;
mod referee;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Outcome;

#[derive(Parser)]
#[command(version, about)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game
    #[command(subcommand)]
    Play(Play),
    /// Solve a puzzle, or find the best way to guess
    #[command(subcommand)]
    Solve(Solve),
    #[command(flatten)]
    Puzzle(puzzle::Command),
    #[command(flatten)]
    Dice(dice::Command),
    #[command(flatten)]
    Referee(referee::Command),
}

#[derive(Subcommand)]
enum Play {
    #[command(flatten)]
    Puzzle(puzzle::Play),
}

#[derive(Subcommand)]
enum Solve {
    #[command(flatten)]
    Puzzle(puzzle::Solve),
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Play(Play::Puzzle(game)) => game.run(),
            Self::Solve(Solve::Puzzle(puzzle)) => puzzle.run(),
            Self::Puzzle(command) => command.run(),
            Self::Dice(command) => command.run(),
            Self::Referee(command) => command.run(),
        }
    }
}

/// Runs the `dragonsmoke` program. Not part of the library's API.
#[allow(unreachable_code)]
pub fn run_command_line() -> ExitCode {
    failure::exit_status(CommandLine::parse().command.run())
}
