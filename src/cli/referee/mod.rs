//! The `referee` command.

use clap::Subcommand;

use super::failure::Outcome;

#[derive(Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {}
    }
}
