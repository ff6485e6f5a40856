//! Deals any number of different puzzles, in memory that does not grow with their number.
//!
//! Each size and target goes through every hand once, in a random order of its own, and keeps those
//! that make the target. So no puzzle comes twice, and the end of the last pile is a proof that no
//! more exist. Piles take turns, which keeps sizes and targets even, and share nothing, which lets
//! threads take many turns at once.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Shape | The sizes of the hands, the numbers that they are drawn from, and the targets |
//! | Pile | Some of the hands of one size, to be tried for one target |
//! | Turn | The search of a pile for its next puzzle |
//! | Round | A turn for each pile that has hands left |
//!
//! What a seed gives depends on every file here, and is kept for good.

mod numbering;
mod permutation;
mod piles;
mod shape;
mod split;

pub(crate) use piles::{DealtPuzzle, Piles};
pub(crate) use shape::DataShape;
pub(crate) use split::DataSplit;
