//! The engine against published figures, and against a plain enumeration.

mod answers;
mod bulk;
mod data_sets;
mod deals;
mod figures;
mod irrational;
mod plain;
mod plain_ease;
mod properties;
mod ratings;
mod reach;
mod replies;
mod reply_properties;
mod sweeps;
mod work;
mod year;

use std::ops::RangeInclusive;

use super::limits::search_budget;
use super::{Finding, Preset, Puzzle, Wanted};
use crate::work::Work;

const SIMPLEST: Wanted = Wanted { all: false, nearest: false };
const ALL: Wanted = Wanted { all: true, nearest: false };
const NEAREST: Wanted = Wanted { all: false, nearest: true };

fn named(name: &str, numbers: &[i64]) -> Puzzle {
    let preset = Preset::named(name).unwrap();
    preset.puzzle(numbers, preset.rules.clone()).unwrap()
}

#[track_caller]
fn search(puzzle: &Puzzle, targets: RangeInclusive<i64>, wanted: Wanted) -> Vec<Finding> {
    puzzle.search(targets, wanted, &search_budget(Work::default())).unwrap()
}

/// The targets that have no solution.
#[track_caller]
fn gaps(puzzle: &Puzzle, targets: RangeInclusive<i64>) -> Vec<i64> {
    let findings = search(puzzle, targets, SIMPLEST).into_iter();
    findings.filter(|finding| finding.solutions.is_empty()).map(|finding| finding.target).collect()
}
