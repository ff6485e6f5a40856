//! The puzzle commands.

use clap::Subcommand;

use super::failure::Outcome;

#[derive(Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {}
    }
}

#[derive(Subcommand)]
pub(super) enum Play {}

impl Play {
    pub(super) fn run(self) -> Outcome {
        match self {}
    }
}

#[derive(Subcommand)]
pub(super) enum Solve {}

impl Solve {
    pub(super) fn run(self) -> Outcome {
        match self {}
    }
}
