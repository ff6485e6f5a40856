//! The result of each request, as a type. Its JSON is its fields, and `render` makes text, CSV and
//! charts of it. A field that is skipped in JSON holds what only those need.

mod best_play;
mod body;
mod cases;
mod character;
mod check;
mod data_set;
mod digits;
mod distribution;
mod fields;
mod house_rules;
mod labels;
mod odds;
mod presets;
mod rated;
mod roll;
mod round;
mod sheet;
mod solve;
#[cfg(feature = "cli")]
mod solved_row;
mod stream;
mod sweep;
mod tabulation;
mod turn;
mod worksheet;

pub(crate) use best_play::BestPlayReport;
pub(crate) use body::Body;
pub(crate) use character::{Character, CharacterRoller, Characters, Heading};
pub(crate) use check::Verdict;
pub use data_set::{DataSet, Dealt};
#[cfg(test)]
pub(crate) use digits::Decimal;
pub(crate) use digits::conversion_steps;
pub(crate) use distribution::{Averages, Outcome, Totals};
pub(crate) use fields::Shown;
pub(crate) use house_rules::{HouseRuleOdds, HouseRules};
pub use labels::{Checker, Label};
pub(crate) use odds::{DiceOdds, OddsReport};
pub(crate) use roll::{Roll, RollTotal, RolledDice, Rolls, TermDice};
pub(crate) use round::{RoundEvent, Slot, SlotState, Standing, TileFace};
pub(crate) use sheet::Stat;
pub(crate) use solve::{Challenges, Nearest, Solutions, TargetSolutions};
#[cfg(feature = "cli")]
pub(crate) use solved_row::RowSolver;
#[cfg(test)]
pub(crate) use stream::Stream;
pub(crate) use stream::take_failure;
pub(crate) use sweep::SweepReport;
pub(crate) use tabulation::{Line, Quantity, Tabulation};
pub(crate) use turn::{CharacterEvent, DrillEvent, Event, GuessEvent, Input, Prompt, Turn};
pub(crate) use worksheet::{Board, Worksheet};
