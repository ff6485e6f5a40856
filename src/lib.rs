//! Classic number games, played faithfully and solved exactly.
//!
//! | For | Start from |
//! | --- | --- |
//! | Rolling dice, and their exact odds | [`Dice`] |
//! | Solving and checking 24, Countdown and their kin | [`Puzzle`] |
//! | Guessing games | [`HighLow`] and [`BestPlay`] |
//! | The drills | [`sign`], [`squeeze`] and [`split`] |
//! | A front end of your own, with the product's games, words and charts | [`answer`] and [`Game`] |
//!
//! Nothing here opens a file or reads a clock, and all chance comes from a seed. Turn off the
//! default `cli` feature to build without the command line and its dependencies.

mod answer;
#[doc(hidden)]
pub mod binding;
mod budget;
#[cfg(feature = "cli")]
mod cli;
mod date;
mod dice;
mod document;
mod drills;
mod error;
mod fraction;
mod guess;
mod numeral;
mod play;
mod puzzle;
mod random;
mod range;
mod ratio;
// It has no use without the command line's means of running a program, which only Unix has.
#[cfg(all(feature = "cli", unix))]
mod referee;
mod render;
mod request;
mod sort;
mod text;
mod threads;
#[cfg(test)]
mod typescript;
mod whole;
mod work;

pub use answer::{Document, answer, answer_the_page, is_anydice_program};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use dice::{Dice, DiceError, Odds};
pub use drills::{Sign, sign, split, squeeze};
pub use error::{Error, ErrorKind};
pub use fraction::Fraction;
pub use guess::{BestPlay, HighLow, Reply};
pub use play::Game;
pub use puzzle::{Judgement, Puzzle, PuzzleError, Solution};
pub use random::Random;
pub use render::{Markup, Meaning, Screen};
pub use work::{Limits, Watcher, Work};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct ExamplesInTheManual;
