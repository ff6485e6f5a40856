//! `unpredictable`: the program does not choose the same number at every launch.
//!
//! Only launches in different seconds count, so a seed from the clock is never charged. Games
//! played again within a launch do not count at all: they differ even with no seed.

use std::ops::RangeInclusive;

use super::evidence::{Evidence, Ruling};
use crate::range::size;
use crate::referee::highlow::draws::{is_usable, seconds};
use crate::referee::highlow::game::{ANY, Game, overlap};
use crate::referee::highlow::words::side::Side;
use crate::referee::report::Finding;

/// A fair program repeats itself for long enough to be charged at most once in this many times.
const ODDS: u128 = 100_000;
/// The fewest seconds, however wide the range: some generators change slowly with their seed.
const SECONDS: usize = 5;
/// The fewest numbers that a range which is not stated is taken to hold.
const UNSTATED_SIZE: u128 = 5;

/// Whether no one number fits the first game of every launch.
pub(super) fn has_varied(evidence: &Evidence) -> bool {
    let is_sure = |game: &&Game| {
        let is_sure = |side| game.closest(side) == evidence.sure_hint(game, side);
        game.secret().is_some() || Side::BOTH.into_iter().all(is_sure) && evidence.is_unbroken(game)
    };
    let launches =
        evidence.games.iter().filter(|game| game.is_first && is_usable(game)).filter(is_sure);
    let mut common = launches.scan(ANY, |common: &mut RangeInclusive<i64>, game| {
        *common = overlap(common, &game.possible());
        Some(common.clone())
    });
    common.any(|common| common.is_empty())
}

pub(super) fn judge(evidence: &Evidence) -> Ruling {
    if has_varied(evidence) {
        return Finding::pass("Its number differs from one launch to another.").for_good();
    }
    // Won launches that share no second.
    let mut wins: Vec<&Game> = Vec::new();
    for game in evidence.wins().filter(|game| game.is_first) {
        if wins.last().is_none_or(|last| seconds(last).end() < seconds(game).start()) {
            wins.push(game);
        }
    }
    let choices = |game: &&Game| game.range.as_ref().map_or(UNSTATED_SIZE, size);
    let odds = wins.iter().skip(1).map(choices).fold(1, u128::saturating_mul);
    match wins.first().and_then(|game| game.secret()) {
        Some(secret) if wins.len() >= SECONDS && odds >= ODDS => Finding::fail(
            format!("Your number was {secret} at every launch, in {} different seconds.", wins.len()),
            "The generator is never seeded (srand in C, Randomize in Pascal), or the seed or the number is fixed.",
            wins[..2].iter().flat_map(|game| game.start_and_end()).collect(),
        )
        .for_good(),
        _ => Finding::unsure("Too few games were won to tell. A larger --budget gives more.")
            .open_if(!wins.is_empty() && (wins.len() == 1 || odds > 1)),
    }
}
