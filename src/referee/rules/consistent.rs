//! `consistent`: all the answers in a game fit one whole number, and that number wins.

use super::Suspects;
use crate::referee::game::{Game, Purpose, Reading, Side};
use crate::referee::manner::Manner;
use crate::referee::reply::Reply;
use crate::referee::report::Finding;
use crate::referee::wording::Wording;
use crate::text::counted;

const REDRAWN: &str =
    "The number is chosen again during the game. Choose it once, before the loop.";
const NO_WIN: &str = "The number changes during the game, or a test such as <= takes the right guess for a \
                      miss, or the number is not whole.";

#[derive(Default)]
pub(super) struct Consistent {
    wins: usize,
    suspects: Suspects,
}

impl Consistent {
    pub(super) fn add(&mut self, game: &Game, manner: &Manner) {
        self.wins += usize::from(game.secret().is_some());
        if charge(game, &manner.wording).is_some() {
            self.suspects.add(game);
        }
    }

    pub(super) fn finding(&self, manner: &Manner) -> Finding {
        let games = counted(self.wins, "game", "games");
        self.suspects.first_charge(|game| charge(game, &manner.wording)).unwrap_or_else(|| {
            match self.wins {
                0 => Finding::unsure("No game was won."),
                _ => Finding::pass(format!("In {games}, every answer fitted the number that won.")),
            }
        })
    }
}

fn charge(game: &Game, wording: &Wording) -> Option<Finding> {
    if game.has_silly_guess() || !game.is_unbroken(wording) {
        return None;
    }
    let end = game.turns.len().checked_sub(1)?;
    let last = &game.turns[end];
    let firm = |side| game.closest(side).filter(|&place| game.is_firm(place, wording));
    match (last.reading, last.purpose) {
        (Reading::Hint(_), _) if game.fitting().is_empty() && wording.is_everyday(&last.reply) => {
            let places = [firm(Side::Low)?, firm(Side::High)?];
            let [low, high] = places.map(|place| game.turns[place].guess);
            let said = format!("You said {low} was low and {high} was high");
            Some(if low < high {
                Finding::fail(
                    format!("{said}, but no whole number lies between."),
                    NO_WIN,
                    game.excerpt(places),
                )
            } else {
                Finding::fail(
                    format!("{said}, and no number fits both."),
                    REDRAWN,
                    game.excerpt(places),
                )
            })
        }
        (Reading::Won, Purpose::Padding(side)) => {
            let place = firm(side)?;
            let (earlier, side) = (game.turns[place].guess, side.name());
            let evidence = format!("You said {earlier} was {side}, and then {} won.", last.guess);
            Some(Finding::fail(evidence, REDRAWN, game.excerpt([place, end])))
        }
        (Reading::Won, Purpose::Forced) => {
            let side = hint_in_win(game, wording)?.name();
            let evidence =
                format!("You said that {} was {side}, and also that it won.", last.guess);
            let cause =
                "An else takes the right guess for a miss. Test for < and for > separately.";
            Some(Finding::fail(evidence, cause, game.excerpt([end])))
        }
        (Reading::Unclear, Purpose::Forced) if wording.is_bare(&last.reply) => {
            let places = [firm(Side::Low)?, firm(Side::High)?, end];
            let evidence = format!("Your answers leave only {}, and it did not win.", last.guess);
            let cause = "The test for a win is missing, or compares text with a number.";
            Some(Finding::fail(evidence, cause, game.excerpt(places)))
        }
        _ => None,
    }
}

/// A hint that comes with the win. One on a side that the game has had before may be only a
/// reminder of it.
fn hint_in_win(game: &Game, wording: &Wording) -> Option<Side> {
    let is_new = |side: &Side| {
        game.sensible_misses().all(|(_, miss)| miss.reading == Reading::Hint(side.opposite()))
    };
    let new_side = Side::BOTH.into_iter().find(is_new)?;
    let hints = game.last_reply().lines().filter(Reply::surely_names_a_direction);
    let sides: Vec<_> = hints.map(|line| wording.read_firmly(&line)).collect();
    (sides == [Some(new_side)]).then_some(new_side)
}
