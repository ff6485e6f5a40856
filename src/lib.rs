//! Classic number games, played faithfully and solved exactly.

// Parts of the engines are reached only from the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
#![allow(dead_code, unused_imports)]

#[cfg(feature = "cli")]
mod cli;
mod dice;
mod drills;
mod fraction;
mod guess;
mod numeral;
mod progress;
mod puzzle;
mod random;
mod referee;
mod text;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use dice::*;
pub use drills::{Sign, sign, split, squeeze};
pub use fraction::Fraction;
pub use guess::{BestPlay, HighLow, Reply};
pub use puzzle::*;
pub use random::Random;
