//! Guessing games: High/Low from either side, the Number Game, and best play.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Secret | The number to be guessed |
//! | Reply | Whether a guess is low, high or correct |
//! | Possible | The numbers that fit every reply so far |
//! | Best play | Guessing the middle of what is possible |
//! | Gene | The Number Game's word for its seed |

mod best_play;
mod guesser;
mod high_low;
mod number_game;

pub use best_play::BestPlay;
pub(crate) use guesser::{Contradiction, Guesser};
pub use high_low::{HighLow, Reply};
pub(crate) use number_game::NumberGame;
