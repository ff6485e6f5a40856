//! Dice notation, rolling, exact odds and characters.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Face | A number on a die |
//! | Term | Dice written together: `4d6kh3` |
//! | Pool | The dice that a term keeps, a group's members, or the results of a repeat or a draw |
//! | Modifier | What is done to a pool: keep, drop, reroll, explode or count |
//! | Total | What an expression comes to in one roll |
//! | Note | Says that another tool would read a spelling differently |
//! | Reading | An expression in plain words |
//! | Depth | The most extra rolls for one exploding die. An explosion that it stops is cut |
//! | Score | A character's total for one characteristic, rolled by a house rule |
//!
//! `notation` parses text to an `expression`, which `roll` rolls, `odds` counts and `reading` puts
//! in words. `anydice` runs programs in another language on the same `odds`.

pub(crate) mod anydice;
mod api;
pub(crate) mod character;
mod error;
mod expression;
mod faces;
pub(crate) mod figures;
pub(crate) mod limits;
mod notation;
mod number;
pub(crate) mod odds;
mod reading;
pub(crate) mod roll;
#[cfg(test)]
mod tests;

pub use api::Dice;
pub use error::DiceError;
pub use odds::Odds;
