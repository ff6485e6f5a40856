//! `counts`: a win states how many guesses were made.
//!
//! The true count must be among the numbers in the win, in digits or in words. Other numbers there,
//! such as the secret or a score, can hide a fault in one game but not in many. Where the count
//! comes only after one more prompt, the games that were heard out to the end decide.

use std::collections::BTreeMap;

use crate::referee::game::{Game, Parting, Reading, Turn};
use crate::referee::language::tokens::{Term, Token, distinct};
use crate::referee::manner::Manner;
use crate::referee::program::State;
use crate::referee::reply::Reply;
use crate::referee::report::Finding;
use crate::referee::transcript::said;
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
    at_the_win: Tally,
    /// For each parting: the games that were heard out with it, or would have gone the same way.
    heard_out: [Tally; 2],
    /// How many of those had the count in the afterword alone.
    late: [usize; 2],
    /// A win has been followed by a question of yes or no.
    has_asked: bool,
}

impl Counts {
    pub(super) fn add(&mut self, game: &Game, manner: &Manner) {
        if !is_countable(game, manner) {
            return;
        }
        let is_right = self.at_the_win.add(game, &[], manner);
        let Some(afterword) = &game.afterword else { return };
        self.has_asked |= afterword.parting.is_some();
        for parting in Parting::BOTH {
            if afterword.parting.is_none_or(|given| given == parting) {
                let has_count =
                    self.heard_out[parting as usize].add(game, &afterword.replies, manner);
                self.late[parting as usize] += usize::from(has_count && !is_right);
            }
        }
    }

    /// The tally that decides. `None` while an answer that might bring the count is yet to be tried.
    fn tally(&self) -> Option<&Tally> {
        let mut tallies = self.heard_out.iter().zip(self.late);
        let late = tallies.find(|(tally, late)| 2 * late > tally.wins()).map(|(tally, _)| tally);
        let is_untried = self.has_asked && self.heard_out.iter().any(|tally| tally.wins() == 0);
        let may_be_late = is_untried && self.at_the_win.wins() < SOUGHT;
        late.or((!may_be_late).then_some(&self.at_the_win))
    }

    pub(super) fn wants_more(&self) -> bool {
        self.tally().is_none_or(|tally| (1..SOUGHT).contains(&tally.wins()))
    }

    pub(super) fn finding(&self) -> Finding {
        self.tally().map_or_else(too_few, Tally::finding)
    }
}

fn too_few() -> Finding {
    Finding::unsure("Too few games were won to tell.")
}

/// Whether the game was won, and all its guesses surely count.
fn is_countable(game: &Game, manner: &Manner) -> bool {
    let Some(secret) = game.secret() else { return false };
    // A guess that got no hint may have been refused, and then need not count.
    let is_counted = |turn: &Turn| match turn.reading {
        Reading::Hint(_) if turn.purpose.is_silly() => manner.wording.is_everyday(&turn.reply),
        Reading::Hint(_) => true,
        _ => manner.wording.is_everyday(&turn.reply) && !turn.purpose.is_silly(),
    };
    manner.range(&game.opening).is_none_or(|range| range.contains(&secret))
        && game.turns.iter().rev().skip(1).all(is_counted)
}

#[derive(Default)]
struct Tally {
    right: usize,
    wrong: usize,
    /// Wins whose count would be right if the referee's answers were taken for guesses.
    off_by_answers: usize,
    wordings: BTreeMap<Vec<Term>, Wins>,
}

impl Tally {
    /// Tells whether the win, or what came after it, has the true count.
    fn add(&mut self, game: &Game, afterword: &[Reply], manner: &Manner) -> bool {
        let (length, win) = (game.turns.len(), game.last_reply());
        let states = |count| [win].into_iter().chain(afterword).any(|reply| reply.states(count));
        let is_right = states(length);
        // The count may have been due after the pause.
        if !is_right && (win.state == State::Paused || !game.is_unbroken(&manner.wording)) {
            return false;
        }
        *(if is_right { &mut self.right } else { &mut self.wrong }) += 1;
        let counts_answers = (1..=manner.answers.len()).any(|answers| states(length + answers));
        self.off_by_answers += usize::from(!is_right && manner.may_have_guessed && counts_answers);
        if self.wordings.len() < WORDINGS {
            let new = Wins { first_length: length, has_varied: false, wrong: None };
            let wins = self.wordings.entry(distinct(&win.terms)).or_insert(new);
            wins.has_varied |= wins.first_length != length;
            if !is_right && wins.wrong.as_ref().is_none_or(|kept| rank(game) < rank(kept)) {
                wins.wrong = Some(game.clone());
            }
        }
        is_right
    }

    fn wins(&self) -> usize {
        self.right + self.wrong
    }

    fn finding(&self) -> Finding {
        let plain = self.wordings.values().filter(|wins| wins.has_varied);
        let wrong = plain.filter_map(|wins| wins.wrong.as_ref()).min_by_key(|game| rank(game));
        match wrong {
            Some(game) if 2 * self.off_by_answers < self.wrong => charge(game),
            Some(_) => Finding::unsure(
                "An answer before the game may have been taken for a guess. --answer gives the answers.",
            ),
            None if self.wins() < 2 => too_few(),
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

/// The reply that won, and all that was heard after it.
fn ending(game: &Game) -> impl Iterator<Item = &Reply> {
    [game.last_reply()].into_iter().chain(game.later_replies())
}

/// The plainest example is short, has no silly guess, was heard to its end, and has a number that
/// cannot be mistaken for the count. One guess alone shows too little.
fn rank(game: &Game) -> impl Ord + use<> {
    let length = game.turns.len();
    let is_like_count = ending(game)
        .flat_map(Reply::numbers)
        .any(|number| Some(number) == game.secret() && number.abs_diff(length as i64) <= 1);
    let is_cut_short = game.last_reply().waits() && game.later_replies().is_empty();
    (game.has_silly_guess(), length == 1, is_cut_short, is_like_count, length)
}

fn charge(game: &Game) -> Finding {
    let (length, win) = (game.turns.len(), &game.turns[game.turns.len() - 1]);
    let made = counted(length, "guess", "guesses");
    let tokens = ending(game).flat_map(|reply| &reply.tokens);
    let digits = tokens.filter(|token| matches!(token, Token::Digits(_)));
    let mut stated: Vec<i64> = digits.filter_map(|token| token.number()).collect();
    if let Some(secret) = stated.iter().position(|&number| number == win.guess) {
        stated.remove(secret);
    }
    let nearest = stated.into_iter().min_by_key(|number| number.abs_diff(length as i64));
    // A number that is far off is a score or a time, unless it has grown over several games.
    let nearest =
        nearest.filter(|it| !game.is_first || it.abs_diff(length as i64) <= length as u64);
    let evidence = match nearest {
        Some(stated) if !game.is_first => {
            format!("A later game took {made}, but you said {stated}.")
        }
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
    let is_shown = |&place: &usize| {
        length <= 8 || place < 2 || place + 1 == length || game.turns[place].purpose.is_silly()
    };
    let mut transcript = game.excerpt((0..length).filter(is_shown));
    transcript.extend(game.later_replies().iter().flat_map(|reply| said(&reply.text)));
    Finding::fail(evidence, cause, transcript)
}
