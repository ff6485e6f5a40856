//! `silly-guesses`: a repeated guess, or one outside the range, gets the ordinary hint, or is
//! refused if that is what the assignment wants. It never wins, and never ends the game.

use foldhash::HashSet;

use super::counts::Win;
use super::evidence::{Evidence, Ruling};
use crate::referee::highlow::game::{Expected, Game, Kind, Reading, Turn};
use crate::referee::highlow::phrasebook::Occasion;
use crate::referee::highlow::reading::has_winning_phrase;
use crate::referee::highlow::settings::Outside;
use crate::referee::highlow::words::claim::{claim, claim_of};
use crate::referee::highlow::words::side::Side;
use crate::referee::highlow::words::vocabulary::REFUSAL;
use crate::referee::language::tokens::Term;
use crate::referee::reply::{Mishap, Phrase};
use crate::referee::report::Finding;

const REFUSED: &str =
    "A check turns the guess away. In this game every whole number is just high or low.";
const WRAPPED: &str =
    "The guess is kept in too small a type, or loses its sign, or has a special meaning.";

/// Guesses that are sought, enough for each kind to be tried a few times.
const REPEATS: usize = 3;
const OUTSIDE: usize = 32;
/// Games after which the referee makes do with fewer.
const PATIENCE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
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
struct Ordinary {
    words: HashSet<Term>,
    phrases: HashSet<Term>,
    shapes: HashSet<Term>,
    /// The wins of such games have the right count.
    is_counted: bool,
}

impl Ordinary {
    fn of(evidence: &Evidence) -> Self {
        let mut wins =
            evidence.wins().filter(|game| game.is_first && !game.has_silly_guess()).take(10);
        let is_counted = wins.all(|game| Win::new(game, true).states(game.length));
        let mut ordinary = Self { is_counted, ..Self::default() };
        for game in evidence.games.iter().take(2 * PATIENCE).filter(|it| !it.has_silly_guess()) {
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
    fn outcome(&self, game: &Game, place: usize, evidence: &Evidence) -> Option<Outcome> {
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

pub(super) fn judge(evidence: &Evidence) -> Ruling {
    let ordinary = Ordinary::of(evidence);
    let mut tried = Vec::new();
    for game in evidence.games {
        let silly = game.turns().iter().enumerate().filter(|(_, turn)| turn.kind.is_silly());
        tried.extend(silly.filter_map(|(place, turn)| {
            Some((game, place, turn.kind, ordinary.outcome(game, place, evidence)?))
        }));
    }
    // A secret that changes makes any guess win, or miss on any side.
    let is_steady = evidence.games.iter().all(|game| !game.fitting().is_empty());
    let charges = tried.iter().filter(|&&(game, place, _, outcome)| {
        let is_refused = outcome == Outcome::Refused && game.played[place].reading.goes_on();
        is_steady || is_refused || matches!(outcome, Outcome::Mishap(_))
    });
    let charges = charges.filter_map(|&(game, place, _, outcome)| {
        Some((place, charge(game, place, outcome, evidence)?))
    });
    let count = |kind| tried.iter().filter(|(_, _, it, _)| *it == kind).count();
    let may_go_on = evidence.book.survived > 1
        && evidence.games.len() < 10 * PATIENCE
        && evidence.games.iter().filter(|game| game.has_silly_guess()).count() < 48;
    if let Some((_, finding)) = charges.min_by_key(|(place, _)| *place) {
        // Words that seem to refuse may yet turn out to be ordinary.
        return finding.open_if(may_go_on && evidence.games.len() < PATIENCE / 2);
    }
    let warned = tried.iter().find(|(.., outcome)| *outcome == Outcome::Warned);
    let finding = match evidence.wants.outside {
        _ if count(Kind::Repeat) == 0 || count(Kind::Outside) == 0 => {
            Finding::unsure("No game went on for long enough to try them.")
        }
        Outside::Answered
            if let Some((game, place, ..)) =
                warned.filter(|(game, ..)| !Win::new(game, true).states(game.length)) =>
        {
            Finding::unsure("A silly guess got a hint, but also what may be a refusal.")
                .showing(game.excerpt([*place]))
        }
        Outside::Answered => {
            Finding::pass("Repeats and guesses outside the range got ordinary answers.")
        }
        Outside::Refused => Finding::pass("Guesses outside the range were refused."),
        Outside::Either => Finding::pass("Repeats and guesses outside the range did no harm."),
    };
    finding.open_if(may_go_on && (count(Kind::Repeat) < REPEATS || count(Kind::Outside) < OUTSIDE))
}

fn charge(game: &Game, place: usize, outcome: Outcome, evidence: &Evidence) -> Option<Finding> {
    let (turn, wanted) = (&game.played[place], evidence.wants.outside);
    let must_answer = wanted == Outside::Answered;
    let must_refuse =
        wanted == Outside::Refused && turn.kind == Kind::Outside && game.range.is_some();
    let (what, cause, also) = match outcome {
        Outcome::Mishap(Mishap::Crash) => (
            "crashed your program",
            "The guess is used as an index, or read as a number with no sign.",
            None,
        ),
        Outcome::Mishap(_) => (
            "sent your program into an endless loop",
            "A loop that checks the guess does not read a new one.",
            None,
        ),
        Outcome::Won => (
            "won, though your hints had ruled it out",
            WRAPPED,
            Side::of(turn.guess, &game.fitting()).and_then(|side| game.closest(side)),
        ),
        Outcome::Misread(said) => (
            [
                "was called low, though a smaller number won",
                "was called high, though a larger number won",
            ][said as usize],
            WRAPPED,
            Some(game.length - 1),
        ),
        Outcome::Ended if must_answer => ("ended the game", REFUSED, None),
        Outcome::Refused if must_answer => ("got no hint", REFUSED, None),
        Outcome::Uncounted if must_answer => {
            ("was refused, and not counted", REFUSED, Some(game.length - 1))
        }
        Outcome::Answered if must_refuse && was_answered(turn, evidence) => (
            "is outside the range, but was not refused",
            "The guess is not checked against both ends of the range.",
            None,
        ),
        _ => return None,
    };
    let first =
        game.played.iter().position(|it| it.guess == turn.guess).filter(|&first| first < place);
    let which = if first.is_some() { "repeated guess" } else { "guess" };
    let shown = game.excerpt(first.into_iter().chain([place]).chain(also));
    Some(Finding::fail(format!("The {which} {} {what}.", turn.guess), cause, shown))
}
