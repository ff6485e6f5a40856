//! The words in which games have ended, so that one win, or one loss, reveals the next.

use super::language::tokens::{Term, distinct};

/// Degrees of likeness, as percentages.
pub(super) const HALF: usize = 50;
pub(super) const NEARLY_ALL: usize = 90;
pub(super) const ALL: usize = 100;

/// How many differently worded endings are remembered.
const KEPT: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Endings(Vec<Vec<Term>>);

impl Endings {
    /// Takes the words of an ending, less those that hints have too.
    pub(super) fn add(&mut self, words: Vec<Term>) {
        if self.0.len() < KEPT && !words.is_empty() && self.likeness(&words) < ALL {
            self.0.push(distinct(&words));
        }
    }

    pub(super) fn forget(&mut self, words: &[Term]) {
        let words = distinct(words);
        self.0.retain(|known| *known != words);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The share of words in common with the closest known ending.
    pub(super) fn likeness(&self, words: &[Term]) -> usize {
        let words = distinct(words);
        let likeness = |known: &Vec<Term>| {
            let shared = words.iter().filter(|word| known.binary_search(word).is_ok()).count();
            ALL * shared / (known.len() + words.len() - shared)
        };
        self.0.iter().map(likeness).max().unwrap_or(0)
    }
}
