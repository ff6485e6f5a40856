//! `announces-range`: the program states its range before the first guess.

use std::ops::RangeInclusive;

use crate::referee::game::Game;
use crate::referee::manner::Manner;
use crate::referee::opening::Opening;
use crate::referee::report::Finding;

pub(super) struct Announces {
    opening: Opening,
    /// The largest number that won.
    largest: Option<i64>,
    /// Wins that lay inside and outside the range that seems to be stated.
    inside: usize,
    outside: usize,
}

impl Announces {
    pub(super) fn new(opening: &Opening) -> Self {
        Self { opening: opening.clone(), largest: None, inside: 0, outside: 0 }
    }

    pub(super) fn add(&mut self, game: &Game) {
        let Some(secret) = game.secret() else { return };
        self.largest = self.largest.max(Some(secret));
        match &game.opening.range {
            Some(stated) if stated.range.contains(&secret) => self.inside += 1,
            _ => self.outside += 1,
        }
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
        self.opening.numbers().any(|number| number >= self.largest.unwrap_or(0).max(3))
    }
}

pub(super) fn stated(range: &RangeInclusive<i64>) -> Finding {
    Finding::pass(format!("It states the range {} to {}.", range.start(), range.end()))
}
