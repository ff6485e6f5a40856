//! `silly-guesses`: repeated guesses and guesses outside the range get the ordinary answer.

use super::Suspects;
use crate::referee::game::{Game, Purpose, Reading};
use crate::referee::language::vocabulary::REFUSAL;
use crate::referee::manner::Manner;
use crate::referee::reply::{Mishap, Reply};
use crate::referee::report::Finding;

const REFUSED: &str =
    "A check turns the guess away. In this game every whole number is just high or low.";
const WRAPPED: &str =
    "The guess is kept in too small a type, or loses its sign, or has a special meaning.";

/// Ordinary answers that are sought, enough for each kind of guess to be tried a few times.
const REPEATS: usize = 3;
const OUTSIDE: usize = 24;
/// Games after which the referee makes do with fewer.
const PATIENCE: usize = 24;

#[derive(Default)]
pub(super) struct Silly {
    games: usize,
    /// Ordinary answers to repeats, and to guesses outside the range.
    repeats: usize,
    outside: usize,
    suspects: Suspects,
}

impl Silly {
    pub(super) fn add(&mut self, game: &Game, manner: &Manner) {
        self.games += usize::from(game.is_silly);
        for (place, turn) in game.turns.iter().enumerate() {
            let is_ordinary = turn.purpose.known_miss().map(Reading::Hint) == Some(turn.reading)
                || turn.reading == Reading::Unclear && is_some_hint(&turn.reply, place, manner);
            match turn.purpose {
                Purpose::Repeat(_) if is_ordinary => self.repeats += 1,
                Purpose::Outside(_) if is_ordinary => self.outside += 1,
                _ => {}
            }
        }
        if charge(game, manner).is_some() {
            self.suspects.add(game);
        }
    }

    pub(super) fn wants_more(&self) -> bool {
        let has_none = self.repeats == 0 || self.outside == 0;
        let has_few = self.repeats < REPEATS || self.outside < OUTSIDE;
        has_few && self.games < PATIENCE || has_none && self.games < 2 * PATIENCE
    }

    pub(super) fn finding(&self, manner: &Manner) -> Finding {
        self.suspects.first_charge(|game| charge(game, manner)).unwrap_or_else(|| {
            if self.repeats > 0 && self.outside > 0 {
                Finding::pass("Repeats and guesses outside the range got ordinary answers.")
            } else {
                Finding::unsure("No game went on for long enough to try them.")
            }
        })
    }
}

/// Whether a reply with no known marker is a hint all the same: `so close`, or a rare wording.
fn is_some_hint(reply: &Reply, place: usize, manner: &Manner) -> bool {
    let novelties = manner.wording.novelties(reply);
    // Later in a game, such words may belong to the turn and not to the guess.
    if place <= 2 && manner.wording.is_for_padding(reply) && reply.claim().is_none() {
        false
    } else if novelties.is_empty() {
        !manner.wording.is_bare(reply) || !manner.wording.has_markers()
    } else {
        reply.claim().is_some() && !REFUSAL.is_in(&novelties)
    }
}

fn charge(game: &Game, manner: &Manner) -> Option<Finding> {
    let end = game.turns.len().checked_sub(1)?;
    let last = &game.turns[end];
    let (what, side, witness) = match last.purpose {
        Purpose::Repeat(side) => {
            let first = game.turns.iter().position(|turn| turn.guess == last.guess);
            (format!("The repeated guess {}", last.guess), side, first)
        }
        Purpose::Outside(side) => (format!("The guess {}", last.guess), side, None),
        _ => return None,
    };
    let is_sure_miss = game.closest(side).is_some_and(|place| game.is_firm(place, &manner.wording));
    let reread = manner.wording.read(&last.reply);
    let (outcome, cause) = match last.reading {
        Reading::Mishap(Mishap::Crash) => (
            "crashed your program",
            "The guess is used as an index, or read as a number with no sign.",
        ),
        Reading::Mishap(_) => (
            "sent your program into an endless loop",
            "A loop that checks the guess does not read a new one.",
        ),
        _ if !game.is_unbroken(&manner.wording) || !is_sure_miss => return None,
        // A repeat that is answered differently shows a number that has changed.
        Reading::Won | Reading::Hint(_) if witness.is_some() => return None,
        Reading::Won => ("won", WRAPPED),
        Reading::Over if end < manner.survived && reread.is_none() => {
            ("ended the game or was refused", REFUSED)
        }
        Reading::Hint(said) if said != side && game.is_firm(end, &manner.wording) => {
            (["was called low", "was called high"][said as usize], WRAPPED)
        }
        Reading::Unclear if reread.is_none() && !is_some_hint(&last.reply, end, manner) => {
            ("got no hint", REFUSED)
        }
        _ => return None,
    };
    let evidence = format!("{what} {outcome}, when it is simply too {}.", side.name());
    Some(Finding::fail(evidence, cause, game.excerpt(witness.into_iter().chain([end]))))
}
