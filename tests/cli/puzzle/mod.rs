//! The puzzle commands.

mod batch;
mod check;
#[cfg(unix)]
mod clock;
#[cfg(target_os = "linux")]
mod daily;
mod deal;
mod limits;
mod play;
mod rules;
mod solve;
mod sweep;
mod worksheet;

use crate::pipes::{Ran, run_with};

/// Runs `check` on an answer that may hold spaces. The `rest` of the arguments hold none.
fn check(puzzle: &str, answer: &str, rest: &str) -> Ran {
    run_with(["check", puzzle, answer].into_iter().chain(rest.split_whitespace()), "")
}
