//! `consistent`: all the hints in a game fit one whole number, and that number wins.

use super::evidence::{Evidence, Ruling, first_charge};
use super::unpredictable::has_varied;
use crate::range::size;
use crate::referee::highlow::draws::{Pace, is_usable};
use crate::referee::highlow::game::{ANY, Expected, Game, Reading, narrowed};
use crate::referee::highlow::phrasebook::Occasion;
use crate::referee::highlow::reading::has_winning_phrase;
use crate::referee::highlow::words::claim::claim_of;
use crate::referee::highlow::words::side::Side;
use crate::referee::report::Finding;
use crate::text::counted;

const REDRAWN: &str =
    "The number is chosen again during the game. Choose it once, before the loop.";
const NO_WIN: &str = "The number changes during the game, a test such as <= takes the right guess \
                      for a miss, or the numbers are compared as text or as fractions.";

const IGNORED: &str = "The test for a win is missing, compares text with a number, or comes after a \
                       check that refuses the guess.";
const LAST_TRY: &str =
    "The tries are checked before the guess is, so the last guess can never win.";

const MILLION: u128 = 1_000_000;
/// A fair program has none of so many expected wins less than once in a million times.
const LAST_TRY_WINS: u128 = 14;

/// Of five numbers or more, a fair program's lies on each side of the first guess in a third of its
/// games, so it misses on one side only in this many less than once in a million times.
const ONE_SIDED_GAMES: usize = 40;
const ONE_SIDED_SIZE: u128 = 5;
/// Draws that are sought where they come cheap, to bring out rare faults of any kind.
const VARIETY: usize = 120;

pub(super) fn judge(evidence: &Evidence) -> Ruling {
    let is_fair = |game: &&Game| !game.has_silly_guess();
    let games = evidence.games.iter().filter(is_fair);
    // Hints that cross leave no doubt about the cause.
    let crossed = |game: &Game| {
        charge_hints(game, evidence).filter(|it| it.cause.as_deref() == Some(REDRAWN))
    };
    let charge = first_charge(games.clone(), crossed)
        .or_else(|| first_charge(games.clone(), |game| charge_hints(game, evidence)))
        .or_else(|| first_charge(games, |game| charge_last_number(game, evidence)))
        .or_else(|| charge_last_try(evidence))
        .or_else(|| charge_one_sided(evidence));
    let is_last_try_in_doubt = evidence.limit_on_tries().is_some_and(|tries| {
        let is_long = |game: &Game| game.length == tries;
        evidence.games.iter().any(is_long) && !evidence.wins().any(is_long)
    });
    let sought = if is_last_try_in_doubt { 10 * VARIETY } else { VARIETY };
    let wants_more = evidence.pace == Pace::Free
        && evidence.draws.len() < sought
        && evidence.games.len() < 4 * sought;
    match (charge, evidence.wins().count()) {
        (Some(finding), _) => finding.for_good(),
        (None, 0) => Finding::unsure("No game was won.").open_if(wants_more),
        (None, wins) => {
            let games = counted(wins, "game", "games");
            Finding::pass(format!("In {games}, every answer fitted the number that won."))
                .open_if(wants_more)
        }
    }
}

/// No number fits the hints, or one that they ruled out won.
fn charge_hints(game: &Game, evidence: &Evidence) -> Option<Finding> {
    let last = game.turns().last()?;
    if let (Reading::Won, Expected::Miss(side)) = (last.reading, last.expected) {
        let place = evidence.sure_hint(game, side).filter(|_| evidence.is_unbroken(game))?;
        let is_beyond_doubt = game.length <= evidence.book.survived
            && evidence.book.has_ended(&last.reply, Occasion::Win)
            && evidence.book.tries.is_none();
        let said = format!(
            "You said {} was {}, and then {} won.",
            game.played[place].guess,
            side.name(),
            last.guess
        );
        return is_beyond_doubt
            .then(|| Finding::fail(said, REDRAWN, game.excerpt([place, game.length - 1])));
    }
    if !game.fitting().is_empty()
        || !evidence.is_unbroken(game)
        || !evidence.book.is_routine(&last.reply)
    {
        return None;
    }
    let places = [evidence.sure_hint(game, Side::Low)?, evidence.sure_hint(game, Side::High)?];
    let [low, high] = places.map(|place| game.played[place].guess);
    let said = format!("You said {low} was low and {high} was high");
    Some(match low < high {
        true => Finding::fail(
            format!("{said}, but no whole number lies between."),
            NO_WIN,
            game.excerpt(places),
        ),
        false => Finding::fail(
            format!("{said}, and no number fits both."),
            REDRAWN,
            game.excerpt(places),
        ),
    })
}

/// The hints leave one number, which was guessed and did not plainly win.
fn charge_last_number(game: &Game, evidence: &Evidence) -> Option<Finding> {
    let book = evidence.book;
    if game.secret().is_some() {
        return charge_hint_with_win(game, evidence);
    }
    let only = game.fitting();
    let place = game.turns().iter().position(|turn| only == (turn.guess..=turn.guess))?;
    let turn = &game.played[place];
    let is_ordinary = !turn.reply.phrases().any(|phrase| book.is_new(phrase));
    let (outcome, cause) = match turn.reading {
        Reading::Unclear if is_ordinary && evidence.is_unbroken(game) => ("did not win", IGNORED),
        Reading::Over if is_lost_at_the_last_try(game, evidence) => ("lost", LAST_TRY),
        _ => return None,
    };
    let places =
        [evidence.sure_hint(game, Side::Low)?, evidence.sure_hint(game, Side::High)?, place];
    let said = format!("Your answers leave only {}, and it {outcome}.", turn.guess);
    Some(Finding::fail(said, cause, game.excerpt(places)))
}

/// Whether the game ended at its last try, in the very words that follow a miss there.
fn is_lost_at_the_last_try(game: &Game, evidence: &Evidence) -> bool {
    let (book, reply) = (evidence.book, game.last_reply());
    evidence.limit_on_tries() == Some(game.length)
        && book.has_ended(reply, Occasion::Loss)
        && !book.has_ended(reply, Occasion::Win)
        && !has_winning_phrase(reply, book)
        && evidence.wins().next().is_some()
}

/// With few tries the hints seldom leave one number, but a guess among n wins 1 time in n.
fn charge_last_try(evidence: &Evidence) -> Option<Finding> {
    let tries = evidence.limit_on_tries().filter(|_| has_varied(evidence))?;
    if !evidence
        .games
        .iter()
        .filter(|game| game.length == tries && is_usable(game))
        .all(|game| is_lost_at_the_last_try(game, evidence))
    {
        return None;
    }
    let (millionths, example) = last_tries(evidence);
    let games =
        counted(evidence.draws.iter().filter(|game| game.length == tries).count(), "game", "games");
    let said = format!(
        "Guess number {tries} lost in all {games} that came to it, though about {} should have won.",
        millionths / MILLION
    );
    (millionths >= LAST_TRY_WINS * MILLION)
        .then(|| Finding::fail(said, LAST_TRY, example.map(Game::transcript).unwrap_or_default()))
}

/// The wins to be expected of the last tries that lay between two hints, and one such game.
fn last_tries<'a>(evidence: &'a Evidence) -> (u128, Option<&'a Game>) {
    let chance = |game: &Game| {
        let (last, earlier) =
            game.turns().split_last().filter(|_| Some(game.length) == evidence.limit_on_tries())?;
        let window = earlier.iter().fold(ANY, narrowed);
        window.contains(&last.guess).then(|| MILLION / size(&window))
    };
    let draws = evidence.draws.iter().copied();
    (
        draws.clone().filter_map(chance).sum(),
        draws.filter(|game| chance(game).is_some()).max_by_key(|game| chance(game)),
    )
}

/// A hint comes with the win. One on a side that the game has had before may be only a reminder.
fn charge_hint_with_win(game: &Game, evidence: &Evidence) -> Option<Finding> {
    game.turns().last().filter(|last| last.expected == Expected::Win)?;
    let side = Side::BOTH.into_iter().find(|&side| game.closest(side).is_none())?;
    let mut hints =
        game.last_reply().lines().filter(|line| claim_of(line).is_some_and(|it| it.certain));
    let hint = hints.next().filter(|_| hints.next().is_none())?;
    let has_tries_left = game.length <= evidence.book.survived;
    (has_tries_left && evidence.book.is_sure_hint(&hint, side) && evidence.is_unbroken(game)).then(
        || {
            Finding::fail(
                format!(
                    "You said that {} was {}, and also that it won.",
                    game.turns()[game.length - 1].guess,
                    side.name()
                ),
                "An else takes the right guess for a miss. Test for < and for > separately.",
                game.excerpt([game.length - 1]),
            )
        },
    )
}

/// No single game shows that wrong guesses win: each might have had that number.
fn charge_one_sided(evidence: &Evidence) -> Option<Finding> {
    let misses = |game: &Game, side| game.misses_on(side).next().is_some();
    let never = Side::BOTH
        .into_iter()
        .find(|&side| !evidence.games.iter().any(|game| misses(game, side)))?;
    // With two tries, the first guess is an end.
    let is_telling = |game: &&&Game| {
        game.secret().is_some()
            && game.range.as_ref().is_some_and(|range| size(range) >= ONE_SIDED_SIZE)
            && evidence.book.tries.is_none_or(|tries| tries > 2)
            && misses(game, never.opposite())
    };
    let example = evidence
        .draws
        .iter()
        .filter(is_telling)
        .nth(ONE_SIDED_GAMES)
        .filter(|_| has_varied(evidence))?;
    Some(Finding::fail(
        format!(
            "In {} no guess was ever too {}: such guesses win.",
            counted(evidence.wins().count(), "game", "games"),
            never.name()
        ),
        "The test for a win is an else, or uses <= or >=, and so takes in wrong guesses.",
        example.excerpt([0, example.length - 1]),
    ))
}
