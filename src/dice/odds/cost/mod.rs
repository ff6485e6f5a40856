//! The cost model: the steps and bytes that each phase takes, from the sizes of its inputs.
//!
//! `integer`, `memory` and `counting` serve the rest. Each of those prices the module of its name,
//! `polynomial` every kind of product, and `hand` what is known about single dice. A function
//! gives steps, and so does a constant, unless its name says otherwise.
//!
//! A cost decides what is refused and which method runs, so it must be the same to the last bit on
//! every machine. A *word* here is always 64 bits. Floats are only added, subtracted, multiplied,
//! divided, rounded and given to `sqrt`, which IEEE 754 fixes, as it does not `ln` or `powi`.

pub(super) mod arbitrary;
pub(super) mod by_face;
mod counting;
pub(super) mod distribution;
pub(super) mod evaluate;
pub(super) mod hand;
mod integer;
pub(super) mod memory;
pub(super) mod polynomial;
pub(super) mod power;
pub(super) mod series;
pub(super) mod slice;
pub(super) mod summary;
pub(super) mod tail;
pub(super) mod threshold;
pub(super) mod trim;
pub(super) mod weighted;
