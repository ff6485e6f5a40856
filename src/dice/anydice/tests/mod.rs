mod errors;
mod fuzz;
mod language;
mod limits;
mod plain;
mod rounding;

use dashu_ratio::RBig;

use super::{Output, run};
use crate::dice::Odds;
use crate::dice::odds::Account;
use crate::error::Error;
use crate::work::Work;

fn attempt(program: &str) -> Result<Vec<(Output, Odds)>, Error> {
    run(program, &Account::new(Work::default()))
}

#[track_caller]
fn outputs(program: &str) -> Vec<(Output, Odds)> {
    attempt(program).unwrap_or_else(|error| panic!("{program}: {error}"))
}

/// Each face with its weight where that is not 1, as in `2 3:2 4`, and ` | ` between outputs.
fn written(outputs: &[(Output, Odds)]) -> String {
    let face = |(face, weight): (i64, &dashu_int::UBig)| match weight.is_one() {
        true => face.to_string(),
        false => format!("{face}:{weight}"),
    };
    let die = |(_, odds): &(Output, Odds)| Vec::from_iter(odds.weights().map(face)).join(" ");
    Vec::from_iter(outputs.iter().map(die)).join(" | ")
}

#[track_caller]
fn shown(program: &str) -> String {
    written(&outputs(program))
}

fn chance(odds: &Odds, face: i64) -> RBig {
    odds.chance(|it| it == face)
}
