//! Dice notation, rolling, exact odds and characters.
