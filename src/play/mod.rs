//! Each game as a state machine: a move in, and a turn of events out. No game prints or waits, so
//! any front end can run it, and the same request and moves always give the same game.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Move | What the player types: a guess, an answer, a key, or a word such as `help` |
//! | Event | One thing that happened, as data |
//! | Prompt | What the game waits for |
//! | Turn | The events that a move caused, and the next prompt |
//! | Round | One dealt puzzle |
//! | Standing | The nearest value that a player has made in Countdown, and its points |
//! | Record | The last day on which a daily puzzle was finished, and the streak |

mod character;
mod coach;
mod daily;
pub(crate) mod drills;
mod game;
mod high_low;
mod machine;
mod moves;
mod number_game;
mod puzzle_move;
mod reverse;
mod round;
mod rounds;
mod scoring;
mod stepping;

pub use game::Game;
