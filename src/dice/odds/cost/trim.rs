//! Dropping from both ends of a pool that can grow. A move takes one state through one hand.

use super::weighted::Size;

/// Allocating a move, and finding the state that it leads to.
const MOVE: f64 = 600.0;
/// Sorting and comparing a word of its hand, or a rank of its state.
const MOVE_WORD: f64 = 20.0;
/// A move's one term, and its place in a list.
const MOVE_BYTES: f64 = 200.0;
/// A rank in the state that it leads to.
const RANK_BYTES: f64 = 8.0;

pub fn roll(states: usize, hands: Size, dropped: u64) -> f64 {
    states as f64 * hands.outcomes * (MOVE + MOVE_WORD * (hands.words() + dropped as f64))
}

pub fn moves_bytes(states: usize, hands: Size, dropped: u64) -> f64 {
    states as f64 * hands.outcomes * (MOVE_BYTES + RANK_BYTES * dropped as f64)
}
