//! Every hand of 24 or Countdown, solved at once. These are fast paths for the standard rules, and
//! the tests hold them to the general search.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Stock | Each different card or tile, with how many copies of it there are |
//! | Hand | The numbers of one puzzle: four cards, or six tiles |
//! | Group | A few numbers from the stock. Many hands share one, so it is worked out once |
//! | Split | Two groups that a last operation joins |
//! | Flag | A byte that says whether one number is made |
//! | Pass | A visit to every hand for as many targets as there is room to flag |
//!
//! | Job | Files |
//! | --- | --- |
//! | 24 | `twenty_four`, with its groups in `card_expressions` |
//! | Countdown | `countdown`, with its groups in `tile_values`, then `five_tiles`, `target_flags` |
//! | Both | `groups`, `progress`, and the result in `totals` |

mod card_expressions;
mod countdown;
mod five_tiles;
mod groups;
mod progress;
mod target_flags;
mod tile_values;
mod totals;
mod twenty_four;

pub(crate) use countdown::countdown;
pub(crate) use totals::{Hand, Sweep};
pub(crate) use twenty_four::twenty_four;
