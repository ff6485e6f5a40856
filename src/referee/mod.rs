//! Judges a learner's program by playing it.
//!
//! Each exercise is a folder of its own, such as `highlow`. The rest is what any exercise needs:
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Program | A submission, which can only be launched and typed to |
//! | Run | One launch of it |
//! | Reply | All that it prints between two inputs, and what it does then |
//! | Phrase | A clause of a reply, the same whatever its numbers |
//! | Dialogue | A series of questions, with the answers that they got |
//! | Finding | The verdict on one rule, with its evidence |

mod assignment;
mod dialogue;
mod exercise;
pub(crate) mod highlow;
mod language;
pub(crate) mod limits;
mod program;
mod reply;
mod report;
mod score;
mod transcript;
pub(crate) mod values;

pub(crate) use assignment::{Assignment, Overrides, TEMPLATE};
pub(crate) use exercise::Exercise;
pub(crate) use program::{Output, Program, Run, State};
#[cfg(test)]
pub(crate) use report::Understanding;
pub(crate) use report::{Finding, PLAYS, Report, Verdict};
pub(crate) use score::{Points, Score};
pub(crate) use transcript::{Line, said_in_full};
