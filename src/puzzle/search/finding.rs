//! What a search is asked for, and what it gives back.

use crate::puzzle::solution::Solution;

/// What to find for each target.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted {
    /// Every distinct solution, rather than the simplest.
    pub(crate) all: bool,
    /// The nearest value, where there is no solution.
    pub(crate) nearest: bool,
}

/// What was found for one target.
#[derive(Debug)]
pub(crate) struct Finding {
    pub(crate) target: i64,
    pub(crate) solutions: Vec<Solution>,
    pub(crate) nearest: Option<(i128, Solution)>,
}
