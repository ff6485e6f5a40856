//! Walking an expression, and remembering the distributions of its parts.

use super::weighted::Size;

/// Visiting one part of an expression.
pub const VISIT: f64 = 100.0;
/// Making and hashing a key of the memo.
const LOOKUP: f64 = 200.0;
/// The same, for each name in scope.
const LOOKUP_NAME: f64 = 20.0;
/// The most that the memo keeps. It is apart from the limit on memory.
const MEMO_BYTES: f64 = 1e8;
/// A slot in the memo, with its spare capacity.
const SLOT_BYTES: f64 = 200.0;
/// The value of one name in a key.
const NAME_BYTES: f64 = 16.0;
/// The allocation behind a list of counts and sides.
const LIST_WORDS: f64 = 2.0;

pub fn lookup(names_in_scope: usize) -> f64 {
    LOOKUP + LOOKUP_NAME * names_in_scope as f64
}

pub fn quantities_words(quantities: usize) -> f64 {
    quantities as f64 + LIST_WORDS
}

/// The memory that the memo has used.
#[derive(Default)]
pub struct MemoBytes(f64);

impl MemoBytes {
    /// Counts in a value under a key of so many names, if there is room for it.
    pub fn admit(&mut self, value: Size, names: usize) -> bool {
        let bytes = value.bytes() + SLOT_BYTES + NAME_BYTES * names as f64;
        let fits = self.0 + bytes < MEMO_BYTES;
        if fits {
            self.0 += bytes;
        }
        fits
    }
}
