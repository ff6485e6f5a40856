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
    /// Whether a limit left it unproved that the solution is the simplest, or that there is none.
    pub(crate) is_open: bool,
}

impl Finding {
    pub(in crate::puzzle) fn new(target: i64) -> Self {
        Self { target, solutions: Vec::new(), nearest: None, is_open: false }
    }

    /// Whether it is neither solved nor ruled out.
    pub(super) fn is_unknown(&self) -> bool {
        self.is_open && self.solutions.is_empty()
    }
}
