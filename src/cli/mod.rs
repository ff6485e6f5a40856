//! The command line. Each command turns its flags into a request, which `show` answers and prints
//! or `game` plays. Only here are there files, a terminal, a clock and other programs.

mod anydice;
mod arguments;
mod batch;
mod clock;
mod commands;
mod dialogue;
mod dice;
mod drills;
mod expressions;
mod failure;
mod game;
mod generate;
mod guess;
mod lines;
#[cfg(unix)]
mod modes;
mod notes;
mod output;
mod progress;
mod puzzle;
#[cfg_attr(not(unix), path = "no_referee.rs")]
mod referee;
mod run;
mod show;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod timed_line;
mod usage;

pub use run::run_command_line;
