//! Reads a game by the phrasebook: what each reply says, and where the game ends.
//!
//! A game goes on until a reply has a phrase that ends it. Until the phrasebook has counted a
//! phrase, the vocabulary speaks for it.

use std::ops::RangeInclusive;

use super::game::{ANY, Expected, Game, Reading, Turn, narrowed, overlap};
use super::phrasebook::{Occasion, Phrasebook};
use super::words::claim::{claim, claim_of};
use super::words::side::Side;
use super::words::vocabulary::{tells_of_a_loss, tells_of_a_win};
use crate::referee::dialogue::Dialogue;
use crate::referee::language::question::consent;
use crate::referee::program::State;
use crate::referee::reply::{Phrase, Reply};

/// After this many strange replies running, the program is taken to want no more guesses.
const PATIENCE: usize = 3;

/// Reads all that was played.
pub(super) fn read(game: &mut Game, book: &Phrasebook) {
    game.length = 0;
    let mut fitting = ANY;
    while game.length < game.played.len() && read_next(game, &fitting, book) {
        fitting = narrowed(fitting, &game.played[game.length - 1]);
    }
}

/// Reads one more turn, given the numbers that fit the hints so far. Tells whether the game goes on.
pub(super) fn read_next(game: &mut Game, fitting: &RangeInclusive<i64>, book: &Phrasebook) -> bool {
    let place = game.length;
    game.length += 1;
    game.played[place].expected = expected(game.played[place].guess, fitting, game.range.as_ref());
    let turn = &game.played[place];
    let (reply, side) = (&turn.reply, book.side(&turn.reply));
    let is_closing = is_closing(turn, side, &game.opening.dialogue, book);
    // A long sleep after its last words keeps a console window open.
    let rests = reply.state == State::Stalled
        && (is_closing || is_strange(reply, book) && side.is_none() && !reply.terms.is_empty());
    let reading = match reply.mishap() {
        Some(mishap) if !rests => Reading::Mishap(mishap),
        _ if reply.state == State::OutOfTime => Reading::OutOfTime,
        _ if is_closing || !reply.waits() => ending(turn, place, book),
        _ => side.map_or(Reading::Unclear, Reading::Hint),
    };
    game.played[place].reading = reading;

    let is_lost_on_it =
        |turn: &&Turn| turn.reading == Reading::Unclear && is_strange(&turn.reply, book);
    if reading.goes_on() && game.turns().iter().rev().take_while(is_lost_on_it).count() < PATIENCE {
        return true;
    }
    if side.is_none() && !has_winning_phrase(&game.played[place].reply, book) {
        end_sooner(game, book);
    }
    false
}

fn expected(
    guess: i64,
    fitting: &RangeInclusive<i64>,
    range: Option<&RangeInclusive<i64>>,
) -> Expected {
    let left = range
        .filter(|range| range.contains(&guess))
        .map_or(fitting.clone(), |it| overlap(fitting, it));
    match Side::of(guess, fitting) {
        Some(side) => Expected::Miss(side),
        None if left == (guess..=guess) => Expected::Win,
        None => Expected::Anything,
    }
}

/// Whether the reply says that the game is over.
fn is_closing(turn: &Turn, side: Option<Side>, opening: &Dialogue, book: &Phrasebook) -> bool {
    let reply = &turn.reply;
    let may_win = || side.is_none() && claim_of(reply).is_none();
    let closes = |phrase: Phrase| {
        if !book.is_new(phrase) {
            // A probe may have taken the words of a win for those of a miss.
            return book.ends_a_game(phrase) && may_win();
        }
        // The opening may quote the hints.
        let is_telling =
            book.ends_a_game(phrase) || opening.has(phrase) || tells_of_a_loss(phrase.terms);
        // The `high score` beside a win is no hint.
        let says_won = tells_of_a_win(phrase.terms)
            && side.is_none()
            && !claim_of(reply).is_some_and(|claim| claim.certain);
        (is_telling || says_won) && claim(phrase.terms).is_none()
            || turn.expected == Expected::Win && may_win()
    };
    let asks_something_else = is_strange(reply, book) && consent(&reply.text).is_some();
    asks_something_else || book.named.is_win(reply) || reply.phrases().any(closes)
}

/// Whether the reply does not end as those within a game do, in a prompt or a hint.
pub(super) fn is_strange(reply: &Reply, book: &Phrasebook) -> bool {
    reply.phrases().next_back().is_none_or(|last| book.is_new(last))
}

/// A guess that got neither a hint nor a win may have been typed at some other question. The game
/// then ended with the first of the strange replies before it.
fn end_sooner(game: &mut Game, book: &Phrasebook) {
    let earlier = game.played[..game.length - 1].iter().enumerate().rev();
    let strange = earlier.take_while(|(_, turn)| is_strange(&turn.reply, book));
    if let Some((place, turn)) = strange.filter(|(_, turn)| !turn.reply.terms.is_empty()).last() {
        game.played[place].reading = ending(turn, place, book);
        game.length = place + 1;
    }
}

/// How a game ended, at the turn in this place.
fn ending(turn: &Turn, place: usize, book: &Phrasebook) -> Reading {
    let reply = &turn.reply;
    let had_to_win = match turn.expected {
        Expected::Miss(_) => false,
        Expected::Win => true,
        // A miss would not have ended the game so soon, unless the reply calls it one.
        Expected::Anything => {
            place < book.survived && !claim_of(reply).is_some_and(|claim| claim.certain)
        }
    };
    // One loss may have been misread, and then counts only at the last try.
    let losses = book.endings(reply, Occasion::Loss);
    let is_loss = losses > u64::from(place < book.survived) || has_only_losing_words(reply, book);
    // Until a loss has been heard, any one phrase may belong to both endings.
    let says_won = if place >= book.survived && book.count(Occasion::Loss) == 0 {
        book.has_ended(reply, Occasion::Win)
    } else {
        reply.phrases().any(|phrase| book.says_won(phrase))
            || book.side(reply).is_none() && has_winning_phrase(reply, book)
    };
    let is_won = book.named.is_win(reply) || !is_loss && (had_to_win || says_won);
    if is_won { Reading::Won } else { Reading::Over }
}

/// Whether the reply says that the guess won. A loss may name `the correct number` too, so the
/// vocabulary is believed only of a phrase that no loss has had.
pub(super) fn has_winning_phrase(reply: &Reply, book: &Phrasebook) -> bool {
    let is_in_words = |phrase: Phrase| {
        book.is_new(phrase)
            && !book.has_come_with(phrase, Occasion::Loss)
            && tells_of_a_win(phrase.terms)
    };
    book.named.is_win(reply) || reply.phrases().any(|it| book.says_won(it) || is_in_words(it))
}

pub(super) fn has_only_losing_words(reply: &Reply, book: &Phrasebook) -> bool {
    let new = reply.phrases().filter(|&phrase| book.is_new(phrase));
    new.clone().any(|phrase| tells_of_a_loss(phrase.terms))
        && !new.clone().any(|phrase| tells_of_a_win(phrase.terms))
}

/// Whether the game is over and not won, beyond doubt. A question after a hint may only offer help.
pub(super) fn is_surely_lost(game: &Game, book: &Phrasebook) -> bool {
    game.turns().last().is_some_and(|Turn { reply, reading, .. }| {
        let follows_wins_too = |it| book.ends_a_game(it) && book.has_come_with(it, Occasion::Win);
        let says_so = has_only_losing_words(reply, book) || reply.phrases().any(follows_wins_too);
        let is_known = book.has_ended(reply, Occasion::Loss) && book.side(reply).is_none();
        *reading == Reading::Over && (!reply.waits() || says_so || is_known)
    })
}
