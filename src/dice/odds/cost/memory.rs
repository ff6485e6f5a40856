//! The memory that a list of weights takes.

/// An outcome and the handle of its weight, with the allocator's header.
const ENTRY_BYTES: f64 = 64.0;
/// A word of a weight, with the eighth that big integers keep spare.
const WORD_BYTES: f64 = 9.0;
/// The mean size of a weight in a sum of dice, against the largest: the tails are lighter.
pub const MEAN_WEIGHT_SHARE: f64 = 0.75;

/// What a result needs, which is held to the limits on both outcomes and memory.
#[derive(Clone, Copy)]
pub struct Room {
    pub outcomes: f64,
    /// In each entry.
    pub words: f64,
}

impl Room {
    pub fn bytes(self) -> f64 {
        bytes(self.outcomes, self.words)
    }
}

pub fn bytes(entries: f64, words: f64) -> f64 {
    entries * (ENTRY_BYTES + WORD_BYTES * words)
}
