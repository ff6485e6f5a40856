//! `announces-range`: the program states its range before the first guess.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::referee::game::Game;
use crate::referee::manner::Manner;
use crate::referee::opening::Opening;
use crate::referee::report::{Finding, Verdict};

/// A number is no end of the range if draws up to it would stay so low only once in this many times.
const ODDS: u128 = 100_000;
/// Different numbers, and else wins, that are sought to tell whether a number is an end.
const NUMBERS: usize = 8;
const WINS: usize = 100;

pub(super) struct Announces {
    opening: Opening,
    /// The numbers that won.
    secrets: BTreeSet<i64>,
    /// Wins that lay inside and outside the range that seems to be stated.
    inside: usize,
    outside: usize,
}

impl Announces {
    pub(super) fn new(opening: &Opening) -> Self {
        Self { opening: opening.clone(), secrets: BTreeSet::new(), inside: 0, outside: 0 }
    }

    pub(super) fn add(&mut self, game: &Game) {
        let Some(secret) = game.secret() else { return };
        self.secrets.insert(secret);
        match &game.opening.range {
            Some(stated) if stated.range.contains(&secret) => self.inside += 1,
            _ => self.outside += 1,
        }
    }

    pub(super) fn wants_more(&self, manner: &Manner) -> bool {
        (1..NUMBERS).contains(&self.secrets.len())
            && self.inside + self.outside < WINS
            && self.finding(manner).verdict == Verdict::Inconclusive
    }

    pub(super) fn finding(&self, manner: &Manner) -> Finding {
        let opening = &self.opening;
        let is_named = |end: &i64| opening.numbers().any(|number| number == *end);
        match (&opening.range, &manner.given_range) {
            (_, Some(given)) if is_named(given.start()) && is_named(given.end()) => stated(given),
            (Some(found), _) if found.certain || self.inside > 4 * self.outside => {
                stated(&found.range)
            }
            _ if self.may_name_an_end() => Finding::unsure(
                "It names a number that may be one end, but no whole range was found.",
            )
            .showing(opening.transcript()),
            _ => Finding::fail(
                "You never say which numbers are possible.",
                "The first message leaves out the smallest and the largest number.",
                opening.transcript(),
            ),
        }
    }

    fn may_name_an_end(&self) -> bool {
        let largest = self.secrets.last().map_or(3, |&largest| largest.max(3));
        let draws = self.secrets.len().min(NUMBERS) as u32;
        // Such as a year, or the number of a course.
        let is_far_too_large = |number: i64| {
            u128::from((number / (largest + 1)).unsigned_abs()).saturating_pow(draws) >= ODDS
        };
        self.opening.numbers().any(|number| number >= largest && !is_far_too_large(number))
    }
}

pub(super) fn stated(range: &RangeInclusive<i64>) -> Finding {
    Finding::pass(format!("It states the range {} to {}.", range.start(), range.end()))
}
