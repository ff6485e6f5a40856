//! Arbitrary dice: distributions of whole numbers as values, for a program to compute with.
//!
//! | File | Job |
//! | --- | --- |
//! | `die` | A die, and the [`Calculator`] that makes each one once |
//! | `rounding` | When weights grow too long to stay exact, and the bound on the error |
//! | `arithmetic` | Operators, sums and explosions |
//! | `window` | Adding a total of fair dice, with no products |
//! | `positions` | The dice at some places of a sorted pool |
//! | `rolls` | Every sorted roll of a pool, with its weight |
//! | `mixture` | One die from the results of many cases |

mod arithmetic;
mod die;
mod mixture;
mod positions;
mod rolls;
mod rounding;
mod window;

pub(in crate::dice) use die::{Calculator, Die};
pub(in crate::dice) use mixture::Mixture;
pub(in crate::dice) use rolls::Rolls;
pub(in crate::dice) use rounding::{PRECISIONS, Precision};
