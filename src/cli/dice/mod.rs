//! The dice commands.

mod bars;
mod character;
mod digits;
mod export;
mod figures;
mod house_rules;
mod input;
mod odds;
mod report;
mod roll;
mod rows;
mod svg;

use clap::Subcommand;

use super::failure::Outcome;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Roll dice, and show each one
    #[command(after_help = "Examples:
  dragonsmoke roll 2d6 + 3
  dragonsmoke roll 4d6kh3 --count 6
  dragonsmoke roll '5d10!cs>=8' --seed 7 --json

Modifiers:
  kh3 kl1 dl1 dh1   keep or drop the highest or lowest
  min2 max5         raise or lower each die
  r1 ro<3           reroll until it stops matching, or once
  ! !! !p xo        explode: into new dice, the same die, less one, once
  cs>=8 f1          count successes and failures")]
    Roll(roll::Roll),
    /// Work out the exact odds of dice, or compare several
    #[command(after_help = "Examples:
  dragonsmoke odds 4d6kh3
  dragonsmoke odds 'd20+5 >= 15'
  dragonsmoke odds 2d6 d12 --svg chart.svg
  dragonsmoke odds '10d10!!kh5' --depth 3 --csv

`dragonsmoke roll --help` lists the modifiers.")]
    Odds(odds::Odds),
    /// Roll a character, or compare the house rules
    #[command(after_help = "Examples:
  dragonsmoke character
  dragonsmoke character --rule best3 --stat SIZ=2d6+6 --min-total 85
  dragonsmoke character --count 50 --csv
  dragonsmoke character --odds")]
    Character(character::Character),
}

impl Command {
    pub(super) fn run(self) -> Outcome {
        match self {
            Self::Roll(command) => command.run(),
            Self::Odds(command) => command.run(),
            Self::Character(command) => command.run(),
        }
    }
}
