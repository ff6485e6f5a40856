//! The memory of hands, and of what is known about single dice.

use super::counting::multisets;
use super::memory::Room;
use super::weighted::Size;

/// A numerator, a denominator and the number of a term.
const DIE_WORDS: f64 = 3.0;
/// The allocation behind a hand.
const HAND_WORDS: f64 = 3.0;
/// A die under a modifier is there as it came, split by the trigger, and as it leaves.
const MODIFIED_COPIES: f64 = 3.0;
/// A worth is there as a distribution, as a polynomial, and over the common denominator.
const WORTH_COPIES: f64 = 3.0;
/// A slot in the map from dice to what they become, with its spare capacity.
const SLOT_BYTES: f64 = 200.0;

pub fn words(dice: usize) -> f64 {
    DIE_WORDS * dice as f64 + HAND_WORDS
}

/// For every hand of so many dice with so many faces.
pub fn hands_room(dice: u64, faces: usize) -> Room {
    let dice = dice as f64;
    Room { outcomes: multisets(dice, faces as f64, f64::MAX), words: DIE_WORDS * dice }
}

pub fn modified_bytes(die: Size) -> f64 {
    MODIFIED_COPIES * die.bytes()
}

pub fn worth_bytes(worth: Size) -> f64 {
    WORTH_COPIES * worth.bytes()
}

pub fn remembered_bytes(die: Size) -> f64 {
    die.bytes() + SLOT_BYTES
}
