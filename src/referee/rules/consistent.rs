//! `consistent`: all the answers in a game fit one whole number, and that number wins.

use super::Suspects;
use crate::referee::game::{Game, Purpose, Reading, Side, size};
use crate::referee::manner::Manner;
use crate::referee::reply::Reply;
use crate::referee::report::Finding;
use crate::referee::transcript::Line;
use crate::referee::wording::Wording;
use crate::text::counted;

const REDRAWN: &str =
    "The number is chosen again during the game. Choose it once, before the loop.";
const NO_WIN: &str = "The number changes during the game, a test such as <= takes the right guess \
                      for a miss, or the numbers are compared as text or as fractions.";

/// Of five numbers or more, a fair program's lies on each side of the first guess in a third of its
/// games, so it misses on one side only in this many less than once in a million times.
const ONE_SIDED_GAMES: usize = 40;
const ONE_SIDED_SIZE: u64 = 5;

#[derive(Default)]
pub(super) struct Consistent {
    wins: usize,
    /// The independent games that had a miss on each side, and whether any game had one.
    missed: [usize; 2],
    has_missed: [bool; 2],
    suspects: Suspects,
    /// The first game that was won after a miss.
    example: Vec<Line>,
}

impl Consistent {
    pub(super) fn add(&mut self, game: &Game, is_new_draw: bool, manner: &Manner) {
        if charge(game, manner).is_some() {
            self.suspects.add(game);
        }
        let Some(secret) = game.secret() else { return };
        self.wins += 1;
        if self.example.is_empty() && game.turns.len() > 1 {
            self.example = game.excerpt([0, game.turns.len() - 1]);
        }
        let is_wide = manner.range(&game.opening).is_some_and(|it| size(&it) >= ONE_SIDED_SIZE);
        // With two tries, the first guess is an end.
        let starts_in_the_middle = is_wide && manner.tries.is_none_or(|tries| tries > 2);
        for side in Side::BOTH {
            if game.sensible_misses().any(|(_, miss)| Side::of(miss.guess, secret) == side) {
                self.has_missed[side as usize] = true;
                self.missed[side as usize] += usize::from(is_new_draw && starts_in_the_middle);
            }
        }
    }

    pub(super) fn finding(&self, manner: &Manner) -> Finding {
        let charge = |game: &Game| charge(game, manner);
        // Hints that cross leave no doubt about the cause.
        let crossed =
            self.suspects.first_charge(|game| charge(game).filter(|it| it.cause == Some(REDRAWN)));
        let charged = crossed.or_else(|| self.suspects.first_charge(charge));
        let games = counted(self.wins, "game", "games");
        charged.or_else(|| self.charge_one_sided(&games)).unwrap_or_else(|| match self.wins {
            0 => Finding::unsure("No game was won."),
            _ => Finding::pass(format!("In {games}, every answer fitted the number that won.")),
        })
    }

    /// No single game shows that wrong guesses win: each might have had that number.
    fn charge_one_sided(&self, games: &str) -> Option<Finding> {
        let never = Side::BOTH.into_iter().find(|&side| {
            !self.has_missed[side as usize]
                && self.missed[side.opposite() as usize] >= ONE_SIDED_GAMES
        })?;
        Some(Finding::fail(
            format!("In {games} no guess was ever too {}: such guesses win.", never.name()),
            "The test for a win is an else, or uses <= or >=, and so takes in wrong guesses.",
            self.example.clone(),
        ))
    }
}

fn charge(game: &Game, manner: &Manner) -> Option<Finding> {
    let wording = &manner.wording;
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
        (Reading::Over, Purpose::Forced) if manner.is_plain_loss(&last.reply) => {
            let places = [firm(Side::Low)?, firm(Side::High)?, end];
            let evidence = format!("Your answers leave only {}, and it lost.", last.guess);
            let cause =
                "The tries are checked before the guess is, so the last guess can never win.";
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
