//! The steps and bytes of running code. Work on dice is priced in `odds::cost`.

pub(super) const INSTRUCTION: u64 = 4;
/// A quotient or a power is as slow as so many instructions.
pub(super) const QUOTIENT_INSTRUCTIONS: u64 = 3;
/// An operator on anything but two numbers, or a built-in function.
pub(super) const OPERATION: u64 = 25;
pub(super) const NEW_SEQUENCE: u64 = 60;
pub(super) const CALL: u64 = 60;
/// Saving a slot and putting it back, or setting a parameter.
pub(super) const SLOT: u64 = 3;
pub(super) const NEW_EXPANSION: u64 = 500;
pub(super) const TURN: u64 = 35;
/// Looking for a result that is remembered, or remembering one.
pub(super) const RECALL: u64 = 100;
pub(super) const REMEMBER: u64 = 1_500;
/// A call that takes fewer steps is sooner run again than remembered.
pub(super) const WORTH_REMEMBERING: u64 = 2_000;
pub(super) const OUTPUT: u64 = 5_000;

pub(super) const VALUE_BYTES: f64 = 16.0;
/// A sequence, a call or a remembered result, without its numbers and values.
pub(super) const RECORD_BYTES: f64 = 150.0;

/// A sequence so long that its memory comes fresh from the system, beyond going through it.
pub(super) fn fresh_memory(numbers: usize) -> Option<f64> {
    (numbers >= 1 << 14).then_some(8.0 * numbers as f64)
}

/// One look at the variables of a function and of its calls.
pub(super) fn resolve(calls: usize, variables: usize) -> f64 {
    (calls + 1) as f64 * (50.0 + variables as f64 / 16.0)
}
