//! What became of a silly guess, told by comparing its reply with those to ordinary guesses.

use foldhash::HashSet;

use super::counts::Win;
use super::evidence::Evidence;
use crate::referee::highlow::game::{Expected, Game, Kind, Reading, Turn};
use crate::referee::highlow::phrasebook::Occasion;
use crate::referee::highlow::reading::has_winning_phrase;
use crate::referee::highlow::words::claim::{claim, claim_of};
use crate::referee::highlow::words::side::Side;
use crate::referee::highlow::words::vocabulary::REFUSAL;
use crate::referee::language::tokens::Term;
use crate::referee::reply::{Mishap, Phrase};

/// The games from which the ordinary replies are taken.
const SAMPLE: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Answered,
    /// It got a hint, with words of refusal.
    Warned,
    /// It got such a hint, and was not counted.
    Uncounted,
    Refused,
    Misread(Side),
    Ended,
    Won,
    Mishap(Mishap),
}

/// What has been said to guesses that nobody could refuse: inside the range, and able to win.
#[derive(Default)]
pub(super) struct Ordinary {
    words: HashSet<Term>,
    phrases: HashSet<Term>,
    shapes: HashSet<Term>,
    /// The wins of such games have the right count.
    is_counted: bool,
}

impl Ordinary {
    pub(super) fn of(evidence: &Evidence) -> Self {
        let mut wins =
            evidence.wins().filter(|game| game.is_first && !game.has_silly_guess()).take(10);
        let is_counted = wins.all(|game| Win::new(game, true).states(game.length));
        let mut ordinary = Self { is_counted, ..Self::default() };
        for game in evidence.games.iter().take(SAMPLE).filter(|it| !it.has_silly_guess()) {
            let range = game.range.as_ref().unwrap_or(&evidence.survey.player.search_range);
            let is_inside = |guess| {
                *range.start() < guess && guess < *range.end() || range.end() - range.start() < 4
            };
            for (_, turn) in game
                .misses()
                .filter(|(_, it)| it.expected == Expected::Anything && is_inside(it.guess))
            {
                ordinary.phrases.extend(turn.reply.phrases().map(|phrase| phrase.key));
                ordinary.words.extend(&turn.reply.terms);
                ordinary.shapes.insert(turn.reply.shape());
            }
        }
        ordinary
    }

    /// What became of the silly guess in this place, if that is plain.
    pub(super) fn outcome(
        &self,
        game: &Game,
        place: usize,
        evidence: &Evidence,
    ) -> Option<Outcome> {
        let (book, turn) = (evidence.book, &game.played[place]);
        let reply = &turn.reply;
        let has_tries_left = place < book.survived;
        let is_unbroken = game.turns()[..place].iter().all(|it| book.is_routine(&it.reply));
        let unusual: Vec<Phrase> =
            reply.phrases().filter(|it| !self.phrases.contains(&it.key)).collect();
        let has_new_words = reply.terms.iter().any(|it| !self.words.contains(it));
        let is_warning = unusual.iter().any(|phrase| REFUSAL.is_in(phrase.terms));
        let has_hint = book.telling(reply).is_some_and(|(_, it)| self.phrases.contains(&it.key))
            || book.named.side(reply).is_some()
            || !is_warning && unusual.iter().any(|phrase| claim(phrase.terms).is_some());
        let is_like_a_win =
            book.has_ended(reply, Occasion::Win) || has_winning_phrase(reply, book) && !is_warning;
        let truth = Side::of(turn.guess, &game.possible());
        Some(match turn.reading {
            Reading::OutOfTime => return None,
            Reading::Mishap(mishap) => Outcome::Mishap(mishap),
            _ if !is_unbroken || !has_tries_left => return None,
            Reading::Won | Reading::Over if is_like_a_win => {
                let Expected::Miss(side) = turn.expected else { return None };
                // A repeat that is answered differently shows a secret that has changed.
                let is_plain = turn.kind == Kind::Outside && !reply.terms.is_empty();
                evidence.sure_hint(game, side).filter(|_| is_plain).map(|_| Outcome::Won)?
            }
            Reading::Won | Reading::Over if book.has_ended(reply, Occasion::Loss) && has_hint => {
                return None;
            }
            _ if !reply.waits() => Outcome::Ended,
            Reading::Hint(said)
                if truth == Some(said.opposite())
                    && book.is_sure_hint(reply, said)
                    && unusual.is_empty() =>
            {
                let is_proven = game.secret().is_some() && turn.kind == Kind::Outside;
                is_proven.then_some(Outcome::Misread(said))?
            }
            _ if has_hint && has_new_words && self.is_counted && is_uncounted(game) => {
                Outcome::Uncounted
            }
            _ if has_hint && is_warning => Outcome::Warned,
            _ if has_hint || self.shapes.contains(&reply.shape()) => Outcome::Answered,
            // It may be a rare hint.
            _ if !unusual.is_empty() && !has_new_words
                || claim_of(reply).is_some() && !is_warning && unusual.is_empty() =>
            {
                return None;
            }
            _ => Outcome::Refused,
        })
    }
}

/// Whether the game's count leaves out one guess.
fn is_uncounted(game: &Game) -> bool {
    let win = Win::new(game, true);
    game.secret().is_some() && win.states(game.length - 1) && !win.states(game.length)
}

/// Whether a silly guess got just what any other gets.
pub(super) fn was_answered(turn: &Turn, evidence: &Evidence) -> bool {
    matches!(turn.reading, Reading::Hint(side) if evidence.book.is_sure_hint(&turn.reply, side))
        && evidence.book.is_routine(&turn.reply)
}
