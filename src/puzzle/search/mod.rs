//! Finds the simplest solution of a puzzle, or every distinct one.
//!
//! The search stores values, not expressions, and meets in the middle: small parts get tables of
//! all that they make, and a target is taken back through each last operation until it reaches
//! them. Expressions are then rebuilt. Solutions come in order of simplicity: the fewest numbers,
//! then no fractions, then the least complexity.
//!
//! | Word | Meaning, with `3 3 8 8` for 24 |
//! | --- | --- |
//! | Part | Some of the numbers, with any operators that they must use up: `3 8` |
//! | Selection | A part that a whole solution may use: here only `3 3 8 8` |
//! | Split | A last operation, and the two parts that it joins: `8` divided by `3 3 8` |
//! | Literal | A part written as one number: `8`, or under other rules `38` or `.3` |
//! | Table | The values that a part makes. It is complete if it has them all |
//! | Goal | A value that is wanted of a part: 24 of `3 3 8 8` |
//! | Partner | The operand that makes a goal with a known one: 1/3, for `8 / x = 24` |
//! | Query | A part with its goals |
//! | Demand | A split of a queried part, which needs partners for those goals |
//! | Derivation | A last operation with the values of its operands: 8 / (1/3) |
//! | Class | Expressions that are the same function, such as `3+8` and `8+3` |
//! | Place | Where a subexpression stands, which decides whether it needs brackets |
//! | Complexity | A score for the brackets and signs of an expression |
//! | Stage | The search without fractions, or the one with them. Each has its own tables |
//! | Core | The numbers that a quick search combines in every way |
//! | Open | Said of a target that a limit kept from being solved, ruled out or proved simplest |
//! | Step | The unit of work, about one lookup. The rule `Steps` is about intermediate results |
//!
//! Each row uses only itself and those under it, and no two files use each other.
//!
//! | Job | Files |
//! | --- | --- |
//! | The way in | `solve`, `quick` |
//! | Many small puzzles under the same rules | `small` |
//! | How easily people find a target | `ease`, `weights` |
//! | The nearest value to a target | `nearest`, `window` |
//! | From values to expressions | `simplest`, `distinct`, `classes`, `forecast`, `derivations` |
//! | Filling tables | `meet`, `backward`, `forward` |
//! | Keeping and reading tables | `operands`, `tables`, `filter`, `context`, `finding` |
//! | From rules to parts and splits | `planner`, `stock`, `plan`, `literals` |
//! | Values | `complexity`, `arithmetic`, `powers`, `value` |
//! | Counting and sharing the work | `prices`, `meter`, `parallel` |

mod arithmetic;
mod backward;
mod classes;
mod complexity;
mod context;
mod derivations;
mod distinct;
mod ease;
mod filter;
mod finding;
mod forecast;
mod forward;
mod literals;
mod meet;
mod meter;
mod nearest;
mod operands;
mod parallel;
mod plan;
mod planner;
mod powers;
mod prices;
mod quick;
mod simplest;
mod small;
mod solve;
mod stock;
mod tables;
mod value;
mod weights;
mod window;

pub(super) use ease::eases;
pub(crate) use finding::{Finding, Wanted};
pub(super) use planner::needs_no_negatives;
pub(super) use small::{LANES, SmallSearch, may_make};
pub(super) use weights::{CERTAIN, Ease};
