//! `announces-range`: the program states its range before the first guess.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::evidence::{Evidence, Ruling};
use crate::referee::highlow::game::Game;
use crate::referee::highlow::opening::Opening;
use crate::referee::highlow::words::vocabulary::tells_of_a_range;
use crate::referee::report::Finding;

/// A number is no end of the range if draws up to it would stay so low only once in this many times.
const ODDS: u128 = 100_000;
/// Different secrets, and else wins, that are sought to tell whether a number is an end.
const SECRETS: usize = 8;
const WINS: usize = 100;

pub(super) fn judge(evidence: &Evidence) -> Ruling {
    let opening = &evidence.survey.probes[0].opening;
    let is_inside = |game: &&Game| {
        game.opening
            .range
            .as_ref()
            .is_some_and(|stated| game.secret().is_some_and(|it| stated.range.contains(&it)))
    };
    let (wins, inside) = (evidence.wins().count(), evidence.wins().filter(is_inside).count());
    let is_named = |end: &i64| opening.dialogue.numbers().any(|number| number == *end);
    let given = evidence.survey.player.given_range.as_ref();
    let stated =
        given.filter(|given| is_named(given.start()) && is_named(given.end())).or_else(|| {
            let found = opening.range.as_ref().filter(|it| it.certain || 5 * inside > 4 * wins)?;
            Some(&found.range)
        });
    if let Some(stated) = stated {
        return judge_stated(stated, opening, evidence.wants.range.as_ref()).for_good();
    }
    let secrets: BTreeSet<i64> = evidence.wins().filter_map(Game::secret).collect();
    let finding = if may_name_an_end(evidence, &secrets) {
        Finding::unsure("It names a number that may be one end, but no whole range was found.")
    } else if opening.dialogue.replies().any(|reply| tells_of_a_range(&reply.terms)) {
        Finding::unsure("It seems to speak of a range, in words that are not known.")
    } else {
        Finding::fail(
            "You never say which numbers are possible.",
            "The first message leaves out the smallest and the largest number.",
            Vec::new(),
        )
    };
    let wants_more = !finding.fails()
        && secrets.len() < SECRETS
        && wins < WINS
        && evidence.games.len() < 4 * WINS;
    finding.showing(opening.transcript()).open_if(wants_more)
}

fn judge_stated(
    stated: &RangeInclusive<i64>,
    opening: &Opening,
    wanted: Option<&RangeInclusive<i64>>,
) -> Finding {
    let words = |range: &RangeInclusive<i64>| format!("{} to {}", range.start(), range.end());
    match wanted.filter(|&wanted| wanted != stated) {
        None => Finding::pass(format!("It states the range {}.", words(stated))),
        Some(wanted)
            if opening.rivals.contains(wanted)
                || !opening.range.as_ref().is_some_and(|it| it.certain) =>
        {
            let reason = format!(
                "It was played from {}, and may offer {} too. --answer chooses.",
                words(stated),
                words(wanted)
            );
            Finding::unsure(reason).showing(opening.transcript())
        }
        Some(wanted) => Finding::fail(
            format!(
                "You state the range {}, but the assignment asks for {}.",
                words(stated),
                words(wanted)
            ),
            "The bounds in the message, and in the call that picks the number, are not those that were set.",
            opening.transcript(),
        ),
    }
}

fn may_name_an_end(evidence: &Evidence, secrets: &BTreeSet<i64>) -> bool {
    let largest = secrets.last().map_or(3, |&largest| largest.max(3));
    let draws = secrets.len().min(SECRETS) as u32;
    // Such as a year, or the number of a course.
    let is_far_too_large = |number: i64| {
        u128::from((number / (largest + 1)).unsigned_abs()).saturating_pow(draws) >= ODDS
    };
    let wins = evidence.wins().filter(|game| game.is_first).take(WINS);
    let names = |game: &Game, number| game.opening.dialogue.numbers().any(|it| Some(it) == number);
    // A secret that is printed for debugging is no end.
    let shows_secret = wins.clone().all(|game| names(game, game.secret()));
    let is_secret = |number| shows_secret && !wins.clone().all(|game| names(game, Some(number)));
    let mut numbers = evidence.survey.probes[0].opening.dialogue.numbers();
    numbers.any(|number| number >= largest && !is_far_too_large(number) && !is_secret(number))
}
