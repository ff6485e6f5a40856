//! `limits-tries`: a game is lost at the miss that the assignment says, and no sooner.

use super::evidence::{Evidence, Ruling, first_charge};
use crate::referee::highlow::game::{Expected, Game, Turn};
use crate::referee::highlow::reading::is_surely_lost;
use crate::referee::report::Finding;
use crate::text::counted;

/// Games after which a range is taken to be too small for so many misses.
const PATIENCE: usize = 200;

pub(super) fn judge(evidence: &Evidence) -> Ruling {
    let wanted = evidence.wants.tries.unwrap_or(usize::MAX);
    let allowed = format!("the assignment allows {}", counted(wanted, "try", "tries"));
    let plain = evidence.games.iter().filter(|game| game.is_first && !game.has_silly_guess());
    let is_lost = |game: &Game| {
        let ends_in_a_miss = |last: &Turn| matches!(last.expected, Expected::Miss(_));
        is_surely_lost(game, evidence.book) && game.turns().last().is_some_and(ends_in_a_miss)
    };
    let charge = |game: &Game| {
        // A game that starts again unnoticed would seem to go on.
        let is_one_game = evidence.book.tries.is_some() || evidence.is_unbroken(game);
        let goes_on = game.length > wanted && is_one_game;
        let (said, shown) = if goes_on {
            (
                format!(
                    "The game went on after {}, but {allowed}.",
                    counted(wanted, "wrong guess", "wrong guesses")
                ),
                wanted + 1,
            )
        } else if is_lost(game) && game.length < wanted && evidence.book.tries.is_some() {
            (
                format!(
                    "The game ended after {}, but {allowed}.",
                    counted(game.length, "wrong guess", "wrong guesses")
                ),
                game.length,
            )
        } else {
            return None;
        };
        let cause = "The tries are not counted, or the test of their number is off by one.";
        Some(Finding::fail(said, cause, game.excerpt(0..shown)))
    };
    match first_charge(plain.clone(), charge) {
        Some(finding) => finding.for_good(),
        None if plain.clone().any(|game| is_lost(game) && game.length == wanted) => Finding::pass(
            format!("A game is lost after {}.", counted(wanted, "wrong guess", "wrong guesses")),
        )
        .for_good(),
        None => {
            Finding::unsure("No game was seen to be lost.").open_if(evidence.games.len() < PATIENCE)
        }
    }
}
