//! Which text each document gets.

use super::{
    best_play, character, house_rules, odds, roll, solve, sweep, turn, verdict, worksheet,
};
use crate::document::Body;
use crate::render::page::{Page, Written};

pub(crate) fn write(body: &Body, page: &mut Page) -> Written {
    match body {
        Body::BestPlay(report) => best_play::write(report, page),
        Body::Presets(presets) => presets
            .puzzles
            .iter()
            .try_for_each(|puzzle| page.prose(format!("{}: {}", puzzle.name, puzzle.summary))),
        Body::Solutions(solutions) => solve::write(solutions, page),
        Body::Challenges(challenges) => solve::write_challenges(challenges, page),
        Body::Verdict(verdict) => verdict::write(verdict, page),
        Body::Sweep(report) => sweep::write(report, page),
        Body::Worksheet(sheet) => worksheet::write(sheet, page),
        Body::Rolls(rolls) => roll::write(rolls, page),
        Body::Odds(report) => odds::write(report, page),
        Body::Characters(characters) => character::write(characters, page),
        Body::HouseRules(rules) => house_rules::write(rules, page),
        Body::Turn(turn) => turn::write(turn, page),
    }
}
