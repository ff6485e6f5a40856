//! Judges a learner's guessing game by playing it.
//!
//! `scout` finds the way to the first guess and learns the hints; `player` plays games; each of
//! the `rules` draws its own evidence from them; `judge` goes on until every rule has enough.

mod afterwards;
mod endings;
mod game;
mod judge;
mod language;
pub(crate) mod limits;
mod manner;
mod opening;
mod player;
mod program;
mod reply;
mod report;
mod rules;
mod scout;
mod seeding;
#[cfg(test)]
mod simulation;
mod survey;
mod transcript;
mod wording;

pub(crate) use judge::{Settings, judge};
pub(crate) use program::{Output, Program, Run, State};
pub(crate) use report::{Finding, Report, Verdict};
pub(crate) use rules::Rule;
pub(crate) use transcript::Line;
pub(crate) use wording::Phrases;
