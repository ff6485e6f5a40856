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

mod character;
mod coach;
pub(crate) mod drills;
mod game;
mod high_low;
mod machine;
mod moves;
mod number_game;
mod reverse;
mod round;
mod rounds;

pub use game::Game;
