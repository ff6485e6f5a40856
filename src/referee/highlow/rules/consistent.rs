//! `consistent`: all the hints in a game fit one whole number, and that number wins.

use super::evidence::{Evidence, Ruling, first_charge};
use crate::range::size;
use crate::referee::highlow::draws::Pace;
use crate::referee::highlow::game::{Expected, Game, Reading};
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
        .or_else(|| charge_one_sided(evidence));
    let wants_more = evidence.pace == Pace::Free
        && evidence.draws.len() < VARIETY
        && evidence.games.len() < 4 * VARIETY;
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

/// The hints left one number, and it did not plainly win.
fn charge_last_number(game: &Game, evidence: &Evidence) -> Option<Finding> {
    let (book, end) = (evidence.book, game.length.checked_sub(1)?);
    let last = Some(&game.played[end]).filter(|last| last.expected == Expected::Win)?;
    if last.reading == Reading::Won {
        return charge_hint_with_win(game, evidence);
    }
    let (outcome, cause) = match last.reading {
        Reading::Unclear
            if !last.reply.phrases().any(|phrase| book.is_new(phrase))
                && evidence.is_unbroken(game) =>
        {
            (
                "did not win",
                "The test for a win is missing, compares text with a number, or comes after a check that refuses the guess.",
            )
        }
        Reading::Over
            if book.has_ended(&last.reply, Occasion::Loss)
                && !book.has_ended(&last.reply, Occasion::Win)
                && book.count(Occasion::Win) > 0
                && !has_winning_phrase(&last.reply, book)
                && evidence.limit_on_tries() == Some(game.length) =>
        {
            ("lost", "The tries are checked before the guess is, so the last guess can never win.")
        }
        _ => return None,
    };
    let places = [evidence.sure_hint(game, Side::Low)?, evidence.sure_hint(game, Side::High)?, end];
    let said = format!("Your answers leave only {}, and it {outcome}.", last.guess);
    Some(Finding::fail(said, cause, game.excerpt(places)))
}

/// A hint comes with the win. One on a side that the game has had before may be only a reminder.
fn charge_hint_with_win(game: &Game, evidence: &Evidence) -> Option<Finding> {
    let side = Side::BOTH.into_iter().find(|&side| game.closest(side).is_none())?;
    let mut hints =
        game.last_reply().lines().filter(|line| claim_of(line).is_some_and(|it| it.certain));
    let hint = hints.next().filter(|_| hints.next().is_none())?;
    (evidence.book.is_sure_hint(&hint, side) && evidence.is_unbroken(game)).then(|| {
        Finding::fail(
            format!(
                "You said that {} was {}, and also that it won.",
                game.turns()[game.length - 1].guess,
                side.name()
            ),
            "An else takes the right guess for a miss. Test for < and for > separately.",
            game.excerpt([game.length - 1]),
        )
    })
}

/// No single game shows that wrong guesses win: each might have had that number.
fn charge_one_sided(evidence: &Evidence) -> Option<Finding> {
    let misses = |game: &Game, side| {
        game.misses().any(|(_, it)| Side::of(it.guess, &game.possible()) == Some(side))
    };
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
    let example = evidence.draws.iter().filter(is_telling).nth(ONE_SIDED_GAMES)?;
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
