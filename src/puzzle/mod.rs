//! Arithmetic puzzles: make a target from some numbers, under some rules.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Puzzle | Some numbers and their rules: `3 3 8 8`, each used once |
//! | Preset | A named puzzle, such as `24`, whose numbers, targets and rules may be changed |
//! | Target | A number to make |
//! | Literal | A number as it is written: `4`, or where the rules allow it `44`, `.4` or `.(4)` |
//! | Step | One operation and its result: `8 / 3 = 8/3`. The working is all the steps in order |
//! | Answer | What a player types. Its judgement names its problems |
//! | Reply | A text that holds an answer among reasoning, prose or markup |
//! | Reading | One way to take an answer: `3√8` is a product, or a cube root |
//! | Solution | An expression that a search has found |
//! | Hand | The cards or tiles of one deal |
//! | Table | A hand in play. Each step on it turns some tiles into a new one |
//! | Rating | How hard people find a target. Its level, 1 to 5, places it among the deals of a game |
//!
//! `token`, `parse` and `answer` read an answer, `evaluate` works it out in `exact` arithmetic, and
//! `tally`, `check` and `loosen` judge it. `search` solves one puzzle under any rules, and `sweep`
//! solves every hand of a standard one. `dealer`, `own_hand` and `daily` set puzzles to play, and
//! `table` and `typed_steps` take a player's steps. In bulk, `data_set` deals, `solver` solves and
//! `plain_answer` judges.

mod answer;
mod api;
mod challenge;
mod check;
mod daily;
mod data_set;
mod deal;
mod dealer;
mod deck;
mod definition;
mod difficulty;
mod error;
mod evaluate;
mod exact;
mod expression;
mod fingerprint;
pub(crate) mod hands;
mod history;
pub(crate) mod limits;
mod literal;
mod loosen;
mod own_hand;
mod parse;
mod phrases;
mod plain_answer;
mod preset;
mod rating;
mod reading;
mod reply;
mod rules;
mod search;
mod solution;
mod solver;
pub(crate) mod sweep;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod token;
mod typed_steps;

pub(crate) use answer::Answer;
pub(crate) use challenge::Challenge;
pub use check::Judgement;
pub(crate) use data_set::{DataShape, DataSplit, DealtPuzzle, Piles};
pub(crate) use deal::Deal;
pub(crate) use dealer::Dealer;
pub(crate) use deck::DeckKind;
pub use definition::Puzzle;
pub(crate) use difficulty::Difficulty;
pub use error::PuzzleError;
pub(crate) use evaluate::Step;
pub(crate) use expression::{Function, Operator};
pub(crate) use preset::{Dealing, Preset};
pub(crate) use rating::{Level, Rating};
pub(crate) use reply::marked_answer;
pub(crate) use rules::{Order, Rules, Steps, Supply, Switch};
pub(crate) use search::{Finding, Wanted};
pub use solution::Solution;
#[cfg(feature = "cli")]
pub(crate) use solver::Solver;
pub(crate) use table::{Refusal, Table, Tile};
pub(crate) use token::{card, operations};
