//! Exact odds, by counting cases.
//!
//! # Glossary
//!
//! | Word | Meaning |
//! | --- | --- |
//! | outcome | What a roll can come to: a number, or a hand |
//! | weight | How many equally likely cases give an outcome |
//! | denominator | How many cases there are in all. A chance is a weight over it |
//! | distribution | Outcomes with their weights, and a denominator |
//! | mass | The sum of the weights. It is under the denominator if some cases are left out |
//! | generating function | The polynomial in which `x^n` has the weight of the total `n` |
//! | pool | Dice that are looked at one by one, as in `{2d6+3d8}kh3` or `matches(5d6)` |
//! | hand | The values of some dice, sorted. One die that explodes becomes a hand of several |
//! | selection | A keep or a drop |
//! | rank | A die's place among all that its pool can hold, from 0 for the best |
//! | worth | What a kept die adds to the total, after the modifiers that follow the selection |
//! | depth | The most extra rolls for one exploding die. A case that it stops short is *cut* |
//! | step | The unit of work: about a nanosecond, but counted and never timed |
//!
//! # Methods
//!
//! `evaluate` walks the expression. `by_face` can answer any questions about any pools; for a plain
//! total, `pool` and `keep` pick a faster method where one fits:
//!
//! | Pool | Method | Idea |
//! | --- | --- | --- |
//! | `100d6!` | `one_die`, `power` | One die's generating function, raised to a power |
//! | `200d10kh100` | `tail` | For each face as the last kept, a recurrence like that of a power |
//! | `50d100kh25`, `10d6!kh5` | `threshold` | Condition on the last face kept |
//! | `20d6dl5dh5`, `{9d6+9d8}kh9` | `slice` | Go through the faces, counting the dice that show each |
//! | `1000d6dl1dh1`, `10d6!dl1` | `trim` | Condition on the last face dropped at each end |
//! | `wins(6d8, 7d6)`, any other | `by_face` | Go through the faces, carrying the answers so far |
//!
//! `arbitrary` offers the same methods to programs, whose dice are values.
//!
//! They are built on distributions (`weighted`, `distribution`, `hand`) and polynomials
//! (`polynomial`, `product`). All work and memory is charged to an [`Account`], at the prices in
//! `cost`, so that too much is refused and the caller can stop the rest.

mod account;
mod accumulator;
pub(super) mod arbitrary;
mod by_face;
mod context;
mod cost;
mod dense;
mod distribution;
mod evaluate;
mod hand;
mod integer;
mod keep;
mod kronecker;
mod one_die;
mod polynomial;
mod pool;
mod power;
mod product;
mod ranking;
mod recurrence;
mod selection;
mod series;
mod slice;
mod summary;
mod tail;
#[cfg(test)]
mod tests;
mod threshold;
mod trim;
mod weighted;

pub(crate) use account::Account;
pub(super) use account::Held;
pub use summary::Odds;
pub(crate) use summary::Standing;
