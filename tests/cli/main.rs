//! Tests that drive the real binary.

mod dice;
mod docs;
mod drills;
mod environment;
mod high_low;
mod number_game;
mod pipes;
mod puzzle;
#[cfg(unix)]
mod referee;
mod released;
mod shell;
#[cfg(unix)]
mod terminal;
mod tools;
