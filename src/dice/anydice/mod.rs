//! Programs in the language of AnyDice.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Value | A number, a sequence of numbers, or a pool of one or more like dice |
//! | Empty die | The die with no faces. A function gives it where it has no result |
//! | Signature | The words of a function's name, with a gap for each parameter |
//! | Expansion | Running a function once for each roll of dice that were given for a number or a sequence |
//! | Free variable | One that a function may read before it sets it, and so takes from its caller |
//! | Slot | Holds a variable, a constant, or a value on its way through an expression |
//!
//! `compile` turns text into `code`, which the `machine` runs on `value`s. `operators` and `library`
//! hand all work on dice to `odds::arbitrary`.

mod alike;
mod code;
mod compile;
mod expansion;
mod library;
mod machine;
mod memo;
mod numbers;
mod operators;
mod prices;
mod run;
mod settings;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use compile::is_program;
pub(crate) use run::{Output, run};
