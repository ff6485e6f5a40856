//! The steps and bytes of running code. Work on dice is priced in `odds::cost`.

pub(super) const INSTRUCTION: u64 = 3;
/// An operator on anything but two numbers, or a built-in function.
pub(super) const OPERATION: u64 = 15;
pub(super) const NEW_SEQUENCE: u64 = 40;
pub(super) const CALL: u64 = 30;
/// Saving a slot and putting it back, or setting a parameter.
pub(super) const SLOT: u64 = 3;
pub(super) const NEW_EXPANSION: u64 = 300;
/// Looking for a result that is remembered, or remembering one.
pub(super) const RECALL: u64 = 30;
pub(super) const REMEMBER: u64 = 300;
/// A call that takes fewer steps is sooner run again than remembered.
pub(super) const WORTH_REMEMBERING: u64 = 1_000;
pub(super) const OUTPUT: u64 = 5_000;

pub(super) const VALUE_BYTES: f64 = 16.0;
/// A sequence, a call or a remembered result, without its numbers and values.
pub(super) const RECORD_BYTES: f64 = 150.0;

/// One look at the variables of a function and of its calls.
pub(super) fn resolve(calls: usize, variables: usize) -> f64 {
    (calls + 1) as f64 * (50.0 + variables as f64 / 16.0)
}
