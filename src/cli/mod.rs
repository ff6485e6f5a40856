//! The command line: arguments in, an engine's result out, as text or data.

mod arguments;
mod dialogue;
mod dice;
mod drills;
mod failure;
mod generate;
mod guess;
mod lines;
mod output;
mod progress;
mod puzzle;
mod referee;
#[cfg(test)]
mod tests;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use failure::{Answer, Failure, Outcome};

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
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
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
enum Play {
    Highlow(guess::PlayHighLow),
    Numgame(guess::PlayNumberGame),
    #[command(flatten)]
    Puzzle(puzzle::Play),
}

#[derive(Subcommand)]
enum Solve {
    Highlow(guess::SolveHighLow),
    #[command(flatten)]
    Puzzle(puzzle::Solve),
}

impl Command {
    fn run(self) -> Outcome {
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
            Self::Generate(command) => command.run(),
        }
    }
}

/// Runs the `dragonsmoke` program. Not part of the library's API.
pub fn run_command_line() -> ExitCode {
    failure::exit_status(run(std::env::args_os().collect()))
}

fn run(arguments: Vec<OsString>) -> Outcome {
    match parse(arguments) {
        Ok(CommandLine { command: Some(command) }) => return command.run(),
        Ok(CommandLine { command: None }) => {
            // Without the options it fits a screen of 24 rows.
            let brief = "{about}{after-help}\n\nCommands:\n{subcommands}";
            CommandLine::command().help_template(brief).print_help()?;
        }
        Err(help) if !help.use_stderr() => help.print()?,
        Err(mistake) => {
            let message = mistake.render().ansi().to_string();
            return Err(Failure::Refused(message.trim_end().to_owned()));
        }
    }
    Ok(Answer::Yes)
}

fn parse(arguments: Vec<OsString>) -> Result<CommandLine, clap::Error> {
    let mut program = CommandLine::command();
    let arguments = usage::tidied(&program, arguments);
    let matches = program.try_get_matches_from_mut(&arguments);
    matches
        .and_then(|mut matches| CommandLine::from_arg_matches_mut(&mut matches))
        .map_err(|mistake| usage::improved(&CommandLine::command(), &arguments, mistake))
}
