//! The guessing commands: `play highlow`, `play numgame` and `solve highlow`.

use clap::Args;

use super::arguments::{JsonFlag, SeedFlag};
use super::failure::Ending;
use super::game::play;
use super::show::Show;
use crate::request::values::Count;
use crate::request::{GameRequest, HighLowRequest, RangeRequest, Request};
use crate::whole::Whole;

#[derive(Args)]
struct Bounds {
    /// The smallest possible number
    #[arg(long, value_name = "N", default_value_t = Whole(*RangeRequest::USUAL.start()),
          allow_hyphen_values = true)]
    min: Whole,
    /// The largest possible number
    #[arg(long, value_name = "N", default_value_t = Whole(*RangeRequest::USUAL.end()),
          allow_hyphen_values = true)]
    max: Whole,
}

/// Guess the program's number, or let it guess yours
#[derive(Args)]
#[command(after_help = "Examples:
  dragonsmoke play highlow
  dragonsmoke play highlow --min 1 --max 100 --tries 7 --coach
  dragonsmoke play highlow --reverse")]
pub(super) struct PlayHighLow {
    #[command(flatten)]
    bounds: Bounds,
    /// Allow only this many guesses
    #[arg(long, value_name = "N")]
    tries: Option<Count>,
    /// Show what is still possible, and compare the game with best play
    #[arg(long)]
    coach: bool,
    /// Think of a number yourself, for the program to guess
    #[arg(long)]
    reverse: bool,
    #[command(flatten)]
    seed: SeedFlag,
}

impl PlayHighLow {
    pub(super) fn run(self) -> Ending {
        let Self { bounds: Bounds { min, max }, tries, coach, reverse, seed } = self;
        let (min, max, seed) = (Some(min), Some(max), seed.or_fresh()?);
        play(&GameRequest::Highlow(HighLowRequest { min, max, tries, coach, reverse, seed }))
    }
}

/// Guess numbers from 1 to 999, in a series that a gene decides
#[derive(Args)]
#[command(after_help = "Examples:
  dragonsmoke play numgame
  dragonsmoke play numgame --gene 1234")]
pub(super) struct PlayNumberGame {
    /// The random number gene, 1 to 65535: the same gene gives the same games
    #[arg(long, alias = "seed", value_name = "N", allow_hyphen_values = true)]
    gene: Option<Whole>,
}

impl PlayNumberGame {
    pub(super) fn run(self) -> Ending {
        play(&GameRequest::Numgame { gene: self.gene })
    }
}

/// The best first guess, and how many guesses best play takes
#[derive(Args)]
#[command(after_help = "Examples:
  dragonsmoke solve highlow
  dragonsmoke solve highlow --min 1 --max 100 --json")]
pub(super) struct SolveHighLow {
    #[command(flatten)]
    bounds: Bounds,
    #[command(flatten)]
    json: JsonFlag,
}

impl SolveHighLow {
    pub(super) fn run(self) -> Ending {
        let range = RangeRequest { min: Some(self.bounds.min), max: Some(self.bounds.max) };
        Show::new(self.json).answer(&Request::BestPlay(range))
    }
}
