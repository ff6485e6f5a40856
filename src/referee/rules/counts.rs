//! `counts`: a win states how many guesses were made.
//!
//! The true count must be among the numbers in the win, in digits or in words. Other numbers there,
//! such as the secret or a score, can hide a fault in one game but not in many.

use std::collections::BTreeMap;

use crate::referee::game::{Game, Reading, Turn};
use crate::referee::language::tokens::{Term, Token, distinct};
use crate::referee::manner::Manner;
use crate::referee::program::State;
use crate::referee::report::Finding;
use crate::text::counted;

/// Wins to look at before the rule passes with confidence.
const SOUGHT: usize = 12;
/// The most differently worded wins that are remembered.
const WORDINGS: usize = 256;

/// The wins that used one set of words.
struct Wins {
    first_length: usize,
    /// They came after games of different lengths, so the words cannot be spelling out the count.
    has_varied: bool,
    /// The shortest that lacked the true count.
    wrong: Option<Game>,
}

#[derive(Default)]
pub(super) struct Counts {
    right: usize,
    wrong: usize,
    /// Wins whose count would be right if the referee's answers were taken for guesses.
    off_by_answers: usize,
    wordings: BTreeMap<Vec<Term>, Wins>,
}

impl Counts {
    pub(super) fn add(&mut self, game: &Game, manner: &Manner) {
        let Some((win, misses)) = game.turns.split_last().filter(|_| game.secret().is_some())
        else {
            return;
        };
        let range = manner.range(&game.opening);
        let is_stray = range.is_some_and(|range| !range.contains(&win.guess));
        // A guess that got no hint may have been refused, and then need not count.
        let is_counted = |turn: &Turn| match turn.reading {
            Reading::Hint(_) if turn.purpose.is_silly() => manner.wording.is_everyday(&turn.reply),
            Reading::Hint(_) => true,
            _ => manner.wording.is_everyday(&turn.reply) && !turn.purpose.is_silly(),
        };
        if is_stray || !misses.iter().all(is_counted) {
            return;
        }
        let length = game.turns.len();
        let states = |count: usize| win.reply.numbers().any(|number| number == count as i64);
        let is_right = states(length);
        // The count may have been due after the pause.
        if !is_right && (win.reply.state == State::Paused || !game.is_unbroken(&manner.wording)) {
            return;
        }
        *(if is_right { &mut self.right } else { &mut self.wrong }) += 1;
        let counts_answers = (1..=manner.answers.len()).any(|answers| states(length + answers));
        self.off_by_answers += usize::from(!is_right && manner.may_have_guessed && counts_answers);
        if self.wordings.len() < WORDINGS {
            let new = Wins { first_length: length, has_varied: false, wrong: None };
            let wins = self.wordings.entry(distinct(&win.reply.terms)).or_insert(new);
            wins.has_varied |= wins.first_length != length;
            if !is_right && wins.wrong.as_ref().is_none_or(|kept| rank(game) < rank(kept)) {
                wins.wrong = Some(game.clone());
            }
        }
    }

    pub(super) fn wants_more(&self) -> bool {
        (1..SOUGHT).contains(&(self.right + self.wrong))
    }

    pub(super) fn finding(&self) -> Finding {
        let plain = self.wordings.values().filter(|wins| wins.has_varied);
        let wrong = plain.filter_map(|wins| wins.wrong.as_ref()).min_by_key(|game| rank(game));
        match wrong {
            Some(game) if 2 * self.off_by_answers < self.wrong => charge(game),
            Some(_) => Finding::unsure(
                "An answer before the game may have been taken for a guess. --answer gives the answers.",
            ),
            None if self.right + self.wrong < 2 => {
                Finding::unsure("Too few games were won to tell.")
            }
            None if self.right > 2 * self.wrong => Finding::pass(format!(
                "The count was right in {}.",
                counted(self.right, "win", "wins")
            )),
            None => Finding::unsure(
                "No count was found, but it may be spelled out in words that are not known.",
            ),
        }
    }
}

/// The plainest example is short, and has no silly guess. One guess alone shows too little.
fn rank(game: &Game) -> impl Ord + use<> {
    (game.has_silly_guess(), game.turns.len() == 1, game.turns.len())
}

fn charge(game: &Game) -> Finding {
    let (length, win) = (game.turns.len(), &game.turns[game.turns.len() - 1]);
    let made = counted(length, "guess", "guesses");
    let digits = win.reply.tokens.iter().filter(|token| matches!(token, Token::Digits(_)));
    let mut stated: Vec<i64> = digits.filter_map(|token| token.number()).collect();
    if let Some(secret) = stated.iter().position(|&number| number == win.guess) {
        stated.remove(secret);
    }
    let nearest = stated.into_iter().min_by_key(|number| number.abs_diff(length as i64));
    let evidence = match nearest.filter(|number| number.abs_diff(length as i64) <= length as u64) {
        Some(stated) => format!("The win took {made}, but you said {stated}."),
        None => format!("The win took {made}, but you did not say so."),
    };
    let cause = match nearest {
        None => "Count the guesses in a variable, and print it with the win.",
        Some(_) if game.has_silly_guess() => {
            "Repeated guesses, or guesses outside the range, are not counted."
        }
        Some(_) if !game.is_first => "The counter is not set back when a new game starts.",
        Some(_) => {
            "The counter starts at the wrong value, or misses a kind of guess, such as the winning one."
        }
    };
    Finding::fail(
        evidence,
        cause,
        game.excerpt((0..length).filter(|place| length <= 8 || *place < 2 || place + 1 == length)),
    )
}
