//! `in-range` and `reaches-ends`: which numbers get chosen.
//!
//! A draw from n numbers gives each of them an exposure of 1/n. After a total exposure of x, the
//! chance that a given number has never come up is below e^-x, whatever the ranges were. Exposure
//! is kept in whole units and rounded down.

use std::ops::RangeInclusive;

use super::{Outlook, Suspects};
use crate::referee::game::{Game, Reading, Side, overlap, size};
use crate::referee::manner::Manner;
use crate::referee::report::Finding;
use crate::referee::transcript::{Line, said};
use crate::text::{counted, grouped, listed};

/// An exposure of 1.
const UNIT: u64 = 1 << 40;
/// e^-8 is 1 in 2,980, so a fair program is charged for one of its two ends 1 time in 1,490.
const TO_CHARGE: u64 = 8 * UNIT;
/// Rounding a random fraction gives the ends half their share, so the search goes on if it can.
const TO_CONFIRM: u64 = 2 * TO_CHARGE;
/// Each game that may have had an end unnoticed adds this, which keeps the chance below e^-8.
const PER_DOUBT: u64 = 4 * UNIT;
/// One stray number as likely as the others is missed about 1 time in 1,000.
const TO_CLEAR: u64 = 7 * UNIT;
/// Play stops when the time left would bring less exposure than this.
const WORTHWHILE: u64 = UNIT / 10;
/// The fewest draws on which `in-range` passes, and the fewest that are sought whatever the range.
const TO_PASS: u64 = 3;
const SOUGHT: u64 = 8;
/// Draws that are sought where they come cheap, to bring out rare faults of any kind.
const VARIETY: u64 = 120;

#[derive(Default)]
pub(super) struct Draws {
    draws: u64,
    /// Draws from a known range.
    measured: u64,
    exposure: u64,
    /// For each end: whether it won, and the games that left it possible.
    reached: [bool; 2],
    doubts: [u64; 2],
    /// The last range, with the words that stated it.
    stated: Option<(RangeInclusive<i64>, Vec<Line>)>,
    /// The smallest and largest numbers that won.
    seen: Option<(i64, i64)>,
    /// Other readings of the opening that fit every game so far.
    rivals: Option<Vec<RangeInclusive<i64>>>,
    is_range_doubtful: bool,
    strays: Suspects,
}

impl Draws {
    pub(super) fn add(&mut self, game: &Game, is_new_draw: bool, manner: &Manner) {
        self.draws += u64::from(is_new_draw);
        let possible = game.possible();
        let is_cut_short = game.turns.last().is_none_or(|turn| turn.reading == Reading::OutOfTime);
        let Some(range) =
            manner.range(&game.opening).filter(|_| !possible.is_empty() && !is_cut_short)
        else {
            return;
        };
        if overlap(&possible, &range).is_empty() {
            self.strays.add(game);
        }
        if is_new_draw {
            self.measured += 1;
            self.exposure += UNIT / size(&range);
        }
        for side in Side::BOTH {
            let end = side.end(&range);
            self.reached[side as usize] |= game.secret() == Some(end);
            self.doubts[side as usize] += u64::from(is_new_draw && possible.contains(&end));
        }
        if let Some(secret) = game.secret() {
            let (least, most) = self.seen.unwrap_or((secret, secret));
            self.seen = Some((least.min(secret), most.max(secret)));
        }
        if manner.given_range.is_none() {
            self.is_range_doubtful |= game.opening.range.as_ref().is_some_and(|it| !it.certain);
            let rivals = self.rivals.get_or_insert_with(|| game.opening.rivals.clone());
            rivals.retain(|rival| *rival != range && !overlap(rival, &possible).is_empty());
        }
        if game.is_first && self.stated.as_ref().is_none_or(|(old, _)| *old != range) {
            self.stated = Some((range, said(&game.opening.call.text)));
        }
    }

    pub(super) fn wants_variety(&self, outlook: &Outlook) -> bool {
        self.draws < if outlook.outruns_clock { VARIETY } else { TO_PASS }
    }

    pub(super) fn wants_more_for_range(&self, outlook: &Outlook) -> bool {
        self.stated.is_some()
            && (self.measured < SOUGHT || self.exposure < TO_CLEAR && self.is_worthwhile(outlook))
    }

    pub(super) fn wants_more_for_ends(&self, outlook: &Outlook) -> bool {
        let enough = if self.strays.0.is_empty() { TO_CONFIRM } else { TO_CHARGE / 2 };
        let is_open =
            |side: Side| !self.reached[side as usize] && self.exposure < enough + self.doubt(side);
        let may_wait = outlook.outruns_clock || self.strays.0.is_empty();
        Side::BOTH.into_iter().any(is_open) && may_wait && self.is_worthwhile(outlook)
    }

    fn doubt(&self, side: Side) -> u64 {
        self.doubts[side as usize].saturating_mul(PER_DOUBT).min(u64::MAX / 2)
    }

    fn is_worthwhile(&self, outlook: &Outlook) -> bool {
        u128::from(self.exposure) * outlook.left.as_micros()
            > u128::from(WORTHWHILE) * outlook.spent.as_micros()
    }

    pub(super) fn in_range(&self, manner: &Manner) -> Finding {
        let has_rival = self.rivals.as_ref().is_some_and(|rivals| !rivals.is_empty());
        match self.strays.first_charge(|game| charge_stray(game, manner)) {
            Some(_) if self.is_range_doubtful || has_rival => unsure_of_range(),
            Some(finding) => finding,
            None if self.stated.is_none() && self.draws > 0 => no_range(),
            None if self.measured < TO_PASS || self.seen.is_none() => {
                Finding::unsure("Too few games were played to tell.")
            }
            None => Finding::pass(format!("Its number was in range in {}.", self.draws_in_words())),
        }
    }

    pub(super) fn reaches_ends(&self, has_varied: bool) -> Finding {
        let Some((range, opening)) = &self.stated else { return no_range() };
        let missing: Vec<Side> =
            Side::BOTH.into_iter().filter(|&it| !self.reached[it as usize]).collect();
        if missing.is_empty() {
            return Finding::pass("Both ends of the range were chosen.");
        }
        let draws = self.draws_in_words();
        let is_proven =
            |side: &&Side| self.exposure >= TO_CHARGE + self.doubt(**side) && has_varied;
        let Some((side, (least, most))) = missing.iter().find(is_proven).zip(self.seen) else {
            let ends = listed(missing.iter().map(|side| side.end(range)), "and");
            let needed = size(range).saturating_mul((TO_CHARGE + self.doubt(missing[0])) / UNIT);
            let needed = grouped(needed);
            return Finding::unsure(format!(
                "{ends} did not come up in {draws}, but it takes about {needed} to tell, and a seed from the clock gives one a second. A larger --budget gives more."
            ));
        };
        let is_narrower = |rival: &RangeInclusive<i64>| size(rival) < size(range);
        if self.is_range_doubtful || self.rivals.iter().flatten().any(is_narrower) {
            return unsure_of_range();
        }
        let end = side.end(range);
        Finding::fail(
            format!("Your number was never {end} in {draws}: it ran from {least} to {most}."),
            "The call that picks the number leaves out an end, as randrange(a, b) and rand() % b leave out b.",
            opening.clone(),
        )
    }

    fn draws_in_words(&self) -> String {
        counted(self.measured, "independent game", "independent games")
    }
}

fn no_range() -> Finding {
    Finding::unsure("The range is not known. --range gives it.")
}

fn unsure_of_range() -> Finding {
    Finding::unsure(
        "Its numbers do not fit the range as it was read, which may be wrong. --range gives it.",
    )
}

fn charge_stray(game: &Game, manner: &Manner) -> Option<Finding> {
    let range = manner.range(&game.opening)?;
    let outside = format!("outside {} to {}", range.start(), range.end());
    let (evidence, place) = if let Some(secret) = game.secret() {
        (format!("Your number was {secret}, which is {outside}."), game.turns.len() - 1)
    } else {
        let side = Side::of(*range.end(), *game.fitting().start());
        let place = game.closest(side).filter(|&place| game.is_firm(place, &manner.wording))?;
        let guess = game.turns[place].guess;
        // The number may be that very end, in a game that takes the right guess for a miss.
        if range.contains(&guess) && !manner.knows_a_win() {
            return None;
        }
        (format!("You said {guess} was {}, so your number is {outside}.", side.name()), place)
    };
    Some(Finding::fail(
        evidence,
        "The call that picks the number is off by one, or uses other bounds than the message does.",
        [said(&game.opening.call.text), game.excerpt([place])].concat(),
    ))
    .filter(|_| game.secret().is_some() || game.is_unbroken(&manner.wording))
}
