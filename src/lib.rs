//! Classic number games, played faithfully and solved exactly.
//!
//! | For | Start from |
//! | --- | --- |
//! | Rolling dice, and their exact odds | [`Dice`] |
//! | Solving and checking 24, Countdown and their kin | [`Puzzle`] |
//! | Guessing games | [`HighLow`] and [`BestPlay`] |
//! | The drills | [`sign`], [`squeeze`] and [`split`] |
//!
//! Nothing here does I/O or reads a clock, and all chance comes from a [`Random`]. Turn off the
//! default `cli` feature to build without the command line and its dependencies.

// Parts of the engines are reached only from the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod budget;
#[cfg(feature = "cli")]
mod cli;
mod dice;
mod drills;
mod error;
mod fraction;
mod guess;
mod numeral;
mod puzzle;
mod random;
#[cfg_attr(not(unix), allow(dead_code, unused_imports, reason = "only Unix can host a program"))]
mod referee;
mod text;
mod threads;
mod work;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use dice::{Dice, DiceError, Odds};
pub use drills::{Sign, sign, split, squeeze};
pub use error::ErrorKind;
pub use fraction::Fraction;
pub use guess::{BestPlay, HighLow, Reply};
pub use puzzle::{Judgement, Puzzle, PuzzleError, Solution};
pub use random::Random;
pub use work::{Limits, Watcher, Work};
