//! `direction`: the words for high and low are the right way round.
//!
//! The side of each guess is known from behaviour. This is the one rule that needs a vocabulary.

use std::collections::BTreeMap;

use crate::referee::game::{Game, Reading, Side, Turn};
use crate::referee::language::claim::{Claim, claim};
use crate::referee::language::tokens::Term;
use crate::referee::reply::Reply;
use crate::referee::report::Finding;
use crate::referee::survey::Survey;
use crate::referee::transcript::{Line, said};
use crate::referee::wording::Wording;

/// Replies on each side that are looked at.
const SAMPLES: usize = 200;

/// A clause that claims a direction.
struct Clause {
    claim: Claim,
    /// The replies that had it, by the side that the guess was really on.
    seen: [usize; 2],
    /// A guess that it was wrong about, and the reply.
    wrong_about: Option<(i64, Vec<Line>)>,
}

#[derive(Default)]
pub(super) struct Direction {
    clauses: BTreeMap<Vec<Term>, Clause>,
    samples: [usize; 2],
}

impl Direction {
    pub(super) fn new(survey: &Survey) -> Self {
        let mut direction = Self::default();
        for turn in survey.probes.iter().filter(|_| survey.has_hints).flat_map(|game| &game.turns) {
            if let Reading::Hint(side) = turn.reading {
                direction.add_hint(turn, side, &survey.manner.wording);
            }
        }
        direction
    }

    pub(super) fn add(&mut self, game: &Game, wording: &Wording) {
        let Some(secret) = game.secret() else { return };
        for (_, turn) in game.sensible_misses() {
            self.add_hint(turn, Side::of(turn.guess, secret), wording);
        }
    }

    fn add_hint(&mut self, turn: &Turn, side: Side, wording: &Wording) {
        if self.samples[side as usize] == SAMPLES {
            return;
        }
        self.samples[side as usize] += 1;
        for (words, claim) in claims(&turn.reply, wording) {
            let clause = self.clauses.entry(words).or_insert(Clause {
                claim,
                seen: [0; 2],
                wrong_about: None,
            });
            clause.seen[side as usize] += 1;
            if claim.side != side {
                clause.wrong_about.get_or_insert_with(|| (turn.guess, said(&turn.reply.text)));
            }
        }
    }

    /// The clauses that tell `side` from the other. A prompt or a taunt comes with both.
    fn telling(&self, side: Side) -> impl Iterator<Item = &Clause> + Clone {
        let (own, other) = (side as usize, side.opposite() as usize);
        self.clauses.values().filter(move |clause| {
            clause.seen[own] > 1
                && clause.seen[own] * self.samples[other]
                    > 4 * clause.seen[other] * self.samples[own]
        })
    }

    /// How often the words for `side` are right, and how often they are wrong beyond doubt.
    fn tally(&self, side: Side) -> (usize, usize) {
        let seen = |clause: &Clause| clause.seen[side as usize];
        let right = self.telling(side).filter(|clause| clause.claim.side == side);
        let wrong =
            self.telling(side).filter(|clause| clause.claim.side != side && clause.claim.certain);
        (right.map(seen).sum(), wrong.map(seen).sum())
    }

    /// A clause that is wrong about most guesses on `side`, with nothing to set it right.
    fn culprit(&self, side: Side) -> Option<&Clause> {
        let is_wrong = |clause: &&Clause| clause.claim.certain && clause.claim.side != side;
        let (right, wrong) = self.tally(side);
        if 2 * wrong >= self.samples[side as usize] && 4 * right < wrong {
            return self.telling(side).find(is_wrong);
        }
        // The same hint may have been written for both sides.
        let is_mute = Side::BOTH.into_iter().all(|side| self.tally(side) == (0, 0));
        let is_constant = |clause: &&Clause| {
            clause.seen == self.samples && self.samples.iter().all(|&it| it >= 8)
        };
        let is_alone = self.clauses.values().all(|clause| clause.claim.side != side);
        self.clauses.values().filter(is_wrong).find(is_constant).filter(|_| is_mute && is_alone)
    }

    pub(super) fn finding(&self) -> Finding {
        for side in Side::BOTH {
            if let Some(clause) = self.culprit(side)
                && let Some((guess, reply)) = &clause.wrong_about
            {
                let (truth, told) = (side.name(), side.opposite().name());
                let cause = if self.samples == clause.seen {
                    "The same message is printed on both sides of the number."
                } else {
                    "The < and > are the wrong way round, or the two messages have changed places."
                };
                return Finding::fail(
                    format!("{guess} was too {truth}, but your words say that it was too {told}."),
                    cause,
                    [&[Line::Typed(guess.to_string())], &reply[..]].concat(),
                );
            }
        }
        let tallies = Side::BOTH.map(|side| self.tally(side));
        let is_doubted = |side| self.telling(side).any(|it| it.claim.side != side);
        let is_right = |(right, wrong): (usize, usize)| right > 4 * wrong;
        match tallies.map(is_right) {
            [true, true] => Finding::pass("Its words for high and low are the right way round."),
            [true, false] if !is_doubted(Side::High) => {
                Finding::pass("Its words for low are right.")
            }
            [false, true] if !is_doubted(Side::Low) => {
                Finding::pass("Its words for high are right.")
            }
            _ => Finding::unsure(
                "Its words for high and low are unknown or can be read both ways. --low and --high name them.",
            ),
        }
    }
}

/// The clauses of a reply that claim a direction. The user's phrases outrank the vocabulary.
fn claims(reply: &Reply, wording: &Wording) -> Vec<(Vec<Term>, Claim)> {
    match wording.phrase_in(reply) {
        Some(side) => vec![(vec![side as Term], Claim { side, certain: true })],
        None => reply.clauses().filter_map(|words| claim(&words).map(|it| (words, it))).collect(),
    }
}
