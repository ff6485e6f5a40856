//! `in-range` and `reaches-ends`: which numbers get chosen.
//!
//! A draw from n numbers gives each of them an exposure of 1/n. After a total exposure of x, the
//! chance that g given numbers have never come up is below e^-gx, whatever the ranges were.
//! Exposure is kept in whole units and rounded down.

use std::ops::RangeInclusive;

use super::evidence::{Evidence, Ruling, first_charge};
use super::unpredictable::{self, has_varied};
use crate::range::size;
use crate::referee::highlow::draws::{Pace, is_usable};
use crate::referee::highlow::game::{Game, Reading, overlap};
use crate::referee::highlow::words::side::Side;
use crate::referee::report::Finding;
use crate::text::{counted, grouped, listed};

/// An exposure of 1.
const UNIT: u128 = 1 << 60;
/// e^-8 is 1 in 2,980, so a fair program is charged for one of its two ends 1 time in 1,490.
const TO_CHARGE: u128 = 8 * UNIT;
/// Rounding a random fraction gives the ends half their share, so the search goes on if it can.
const TO_CONFIRM: u128 = 2 * TO_CHARGE;
/// For a gap of any width at an end. There are many widths, so each must be far less likely.
const TO_CHARGE_A_GAP: u128 = 24 * UNIT;
/// Each game that may have had an end unnoticed adds this, which keeps the chance below e^-8.
const PER_DOUBT: u128 = 4 * UNIT;
/// One stray number as likely as the others is missed about 1 time in 1,000.
const TO_CLEAR: u128 = 7 * UNIT;
/// Play stops when the time left would bring less exposure than this.
const WORTHWHILE: u128 = UNIT / 2;
/// The fewest games on which `in-range` passes, and the fewest draws that are sought.
const TO_PASS: usize = 3;
const SOUGHT: usize = 30;

/// The games that say something of a secret in a known range.
fn measured<'a>(
    games: impl IntoIterator<Item = &'a Game>,
) -> impl Iterator<Item = (&'a Game, &'a RangeInclusive<i64>)> {
    games
        .into_iter()
        .filter(|game| is_usable(game))
        .filter_map(|game| Some((game, game.range.as_ref()?)))
}

fn exposure(evidence: &Evidence) -> u128 {
    exposure_without(0, evidence)
}

/// The exposure of the other numbers, where `unused` of each range are never drawn.
fn exposure_without(unused: u128, evidence: &Evidence) -> u128 {
    let drawn = |range| size(range).saturating_sub(unused).max(1);
    measured(evidence.draws.iter().copied()).map(|(_, range)| UNIT / drawn(range)).sum()
}

fn is_worthwhile(exposure: u128, evidence: &Evidence) -> bool {
    let is_early = evidence.draws.len() < SOUGHT && evidence.pace != Pace::Clock;
    has_varied(evidence)
        && (is_early
            || exposure * evidence.left.as_millis() > WORTHWHILE * evidence.spent.as_millis())
}

fn draws_in_words(evidence: &Evidence) -> String {
    counted(
        measured(evidence.draws.iter().copied()).count(),
        "independent game",
        "independent games",
    )
}

/// Other readings of the opening that fit every game. `None` if the range itself is in doubt.
fn rivals<'a>(evidence: &'a Evidence) -> Option<Vec<&'a RangeInclusive<i64>>> {
    let opening = &evidence.survey.probes[0].opening;
    if evidence.survey.player.given_range.is_some() {
        return Some(Vec::new());
    }
    let fits = |rival: &&RangeInclusive<i64>| {
        measured(evidence.games)
            .all(|(game, range)| *rival != range && !overlap(rival, &game.possible()).is_empty())
    };
    opening
        .range
        .as_ref()
        .filter(|stated| stated.certain)
        .map(|_| opening.rivals.iter().filter(fits).collect())
}

fn no_range() -> Ruling {
    Finding::unsure("The range is not known. --range gives it.").for_good()
}

fn unsure_of_range() -> Ruling {
    Finding::unsure(
        "Its numbers do not fit the range as it was read, which may be wrong. --range gives it.",
    )
    .for_good()
}

pub(super) fn in_range(evidence: &Evidence) -> Ruling {
    if evidence.survey.probes[0].range.is_none() {
        return no_range();
    }
    let strays = measured(evidence.games)
        .filter(|(game, range)| overlap(&game.possible(), range).is_empty());
    if let Some(finding) =
        first_charge(strays.map(|(game, _)| game), |game| charge_stray(game, evidence))
    {
        return if rivals(evidence).is_some_and(|it| it.is_empty()) {
            finding.for_good()
        } else {
            unsure_of_range()
        };
    }
    // A narrow draw shows all its numbers sooner.
    let ends = Side::BOTH.map(|side| End::of(side, evidence));
    let gaps = ends.iter().filter(|end| end.has_a_plain_gap(exposure(evidence)));
    let exposure = exposure_without(gaps.map(|end| end.gap).sum(), evidence);
    let wants_more = exposure < TO_CLEAR && is_worthwhile(exposure, evidence);
    if evidence.draws.len() < TO_PASS || evidence.wins().next().is_none() {
        return Finding::unsure("Too few games were won to tell.")
            .open_if(wants_more || evidence.draws.len() < TO_PASS && evidence.games.len() < 400);
    }
    Finding::pass(format!("Its number was in range in {}.", draws_in_words(evidence)))
        .open_if(wants_more)
}

fn charge_stray(game: &Game, evidence: &Evidence) -> Option<Finding> {
    let range = game.range.as_ref()?;
    let outside = format!("outside {} to {}", range.start(), range.end());
    let (said, place) = if let Some(secret) = game.secret() {
        (format!("Your number was {secret}, which is {outside}."), game.length - 1)
    } else {
        let side = Side::of(*range.end(), &game.fitting())?;
        let end = side.opposite().end(range);
        let (place, turn) =
            game.misses().find(|(_, it)| it.guess == end && it.reading == Reading::Hint(side))?;
        // The secret may be that very end, in a game that takes the right guess for a miss.
        let is_sure =
            evidence.book.is_sure_hint(&turn.reply, side) && evidence.wins().next().is_some();
        let earlier = game.turns()[..place].iter();
        (is_sure && earlier.clone().all(|turn| evidence.book.is_routine(&turn.reply)))
            .then_some(())?;
        (format!("You said {end} was {}, so your number is {outside}.", side.name()), place)
    };
    Some(Finding::fail(
        said,
        "The call that picks the number is off by one, or uses other bounds than the message does.",
        [game.opening.transcript(), game.excerpt([place])].concat(),
    ))
}

/// What the games show of one end of the range.
struct End {
    side: Side,
    is_reached: bool,
    /// The draws that may have had it unnoticed.
    doubts: u128,
    /// How many numbers at that end no game can have had.
    gap: u128,
}

impl End {
    fn of(side: Side, evidence: &Evidence) -> Self {
        let gap = |(game, range): (&Game, &RangeInclusive<i64>)| {
            let (end, nearest) = (side.end(range), side.end(&game.possible()));
            if Side::of(end, &game.possible()) == Some(side) {
                u128::from(end.abs_diff(nearest))
            } else {
                0
            }
        };
        let draws = measured(evidence.draws.iter().copied());
        Self {
            side,
            is_reached: measured(evidence.wins())
                .any(|(game, range)| game.secret() == Some(side.end(range))),
            doubts: draws.filter(|(game, range)| game.possible().contains(&side.end(range))).count()
                as u128,
            gap: measured(evidence.draws.iter().copied()).map(gap).min().unwrap_or(0),
        }
    }

    fn has_a_plain_gap(&self, exposure: u128) -> bool {
        self.gap > 1 && self.gap.saturating_mul(exposure) >= TO_CHARGE_A_GAP
    }

    fn is_missing(&self, exposure: u128, needed: u128) -> bool {
        exposure >= needed + self.doubts * PER_DOUBT || self.has_a_plain_gap(exposure)
    }
}

pub(super) fn reaches_ends(evidence: &Evidence) -> Ruling {
    let first = &evidence.survey.probes[0];
    let Some(range) = &first.range else { return no_range() };
    let unreached: Vec<End> = Side::BOTH
        .into_iter()
        .map(|side| End::of(side, evidence))
        .filter(|end| !end.is_reached)
        .collect();
    if unreached.is_empty() {
        return Finding::pass("Both ends of the range were chosen.").for_good();
    }
    let ends = listed(unreached.iter().map(|end| end.side.end(range)), "and");
    if !has_varied(evidence) {
        // This shows only where `unpredictable` is left out.
        let Ruling { mut finding, wants_more } = unpredictable::judge(evidence);
        if finding.fails() {
            finding.evidence += &format!(" That leaves out {ends}.");
        }
        return finding.open_if(wants_more);
    }
    let (exposure, draws) = (exposure(evidence), draws_in_words(evidence));
    let wants_more = !unreached.iter().any(|end| end.is_missing(exposure, TO_CONFIRM))
        && is_worthwhile(exposure, evidence);
    let missing = unreached
        .iter()
        .filter(|end| end.is_missing(exposure, TO_CHARGE))
        .max_by_key(|end| end.gap);
    let Some(missing) = missing else {
        let needed = grouped(size(range) * (TO_CHARGE / UNIT));
        let pace = match evidence.pace {
            Pace::Clock => " Its seed from the clock gives one a second.",
            _ => "",
        };
        let reason = format!(
            "{ends} did not win in {draws}, but it takes {needed} or more to tell.{pace} A larger --budget gives more."
        );
        return Finding::unsure(reason).open_if(wants_more);
    };
    if rivals(evidence).is_none_or(|rivals| rivals.iter().any(|rival| size(rival) < size(range))) {
        return unsure_of_range();
    }
    let (end, inwards) = (missing.side.end(range), [1, -1][missing.side as usize]);
    let (said, cause) = if missing.has_a_plain_gap(exposure) {
        let nearest = end + inwards * missing.gap as i64;
        (
            format!(
                "Your number was never {} {nearest} in {draws}, though your range runs to {end}.",
                ["below", "above"][missing.side as usize]
            ),
            "The call that picks the number uses other bounds than the message does.",
        )
    } else {
        (
            format!("Your number was never {end} in {draws}."),
            "The call that picks the number leaves out an end, as randrange(a, b) and rand() % b leave out b.",
        )
    };
    Finding::fail(said, cause, first.opening.transcript()).open_if(wants_more)
}
