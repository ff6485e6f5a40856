//! `plays`: a game of sensible guesses can be won, with no crash, hang or flood.

use crate::referee::game::{Game, Purpose, Reading, size};
use crate::referee::manner::Manner;
use crate::referee::program::State;
use crate::referee::reply::Mishap;
use crate::referee::report::Finding;
use crate::referee::scout::Lost;
use crate::referee::survey::Survey;
use crate::referee::transcript::Line;
use crate::text::counted;

/// Games without a win after which the referee stops hoping for one.
const PATIENCE: usize = 400;

#[derive(Default)]
pub(super) struct Plays {
    games: usize,
    wins: usize,
    /// The shortest game that went wrong.
    mishap: Option<Game>,
    /// A game in which every number of the range was tried in vain.
    exhausted: Option<Game>,
    example: Vec<Line>,
}

impl Plays {
    pub(super) fn new(survey: &Survey) -> Self {
        let example = survey.probes[0].excerpt(0..survey.probes[0].turns.len());
        Self { example, ..Self::default() }
    }

    pub(super) fn add(&mut self, game: &Game, manner: &Manner) {
        self.games += 1;
        self.wins += usize::from(game.secret().is_some());
        let range = manner.range(&game.opening);
        // A guess beyond the range, in search of a number that lies there, is no sensible one.
        let is_sensible = game.turns.last().is_none_or(|last| {
            last.purpose == Purpose::Forced
                || range.as_ref().is_none_or(|it| it.contains(&last.guess))
        });
        let is_shorter =
            self.mishap.as_ref().is_none_or(|kept| game.turns.len() < kept.turns.len());
        if game.mishap().is_some() && is_sensible && is_shorter {
            self.mishap = Some(game.clone());
        }
        let says_nothing = game.turns.iter().all(|turn| turn.reading == Reading::Unclear);
        let tried_all = range.is_some_and(|range| size(&range) == game.turns.len() as u64);
        if says_nothing
            && tried_all
            && game.turns.iter().all(|it| manner.wording.is_everyday(&it.reply))
        {
            self.exhausted.get_or_insert_with(|| game.clone());
        }
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.mishap.as_ref().is_some_and(|game| game.mishap() != Some(Mishap::Crash))
    }

    pub(super) fn wants_more(&self) -> bool {
        self.wins == 0 && self.games < PATIENCE
    }

    pub(super) fn finding(&self) -> Finding {
        if let Some(finding) = self.mishap.as_ref().and_then(charge) {
            return finding;
        }
        match &self.exhausted {
            _ if self.wins > 0 => {
                Finding::pass(format!("{} ended in a win.", counted(self.wins, "game", "games")))
            }
            Some(game) => Finding::fail(
                "Every number in your range was guessed, and none of them won.",
                "The guess is compared as text, or the test for a win is never reached.",
                game.start_and_end(),
            ),
            None => Finding::unsure(
                "No win was recognised. --low, --high and --win name the replies, and --budget gives more time.",
            )
            .showing(self.example.clone()),
        }
    }
}

fn charge(game: &Game) -> Option<Finding> {
    let when = match game.turns.last() {
        Some(turn) => format!("after the guess {}", turn.guess),
        None => "before it asked for a guess".to_owned(),
    };
    Some(charge_for(game.mishap()?, &when, game.start_and_end()))
}

fn charge_for(mishap: Mishap, when: &str, transcript: Vec<Line>) -> Finding {
    let (what, cause) = match mishap {
        Mishap::Crash => (
            "crashed",
            "An error stopped it. Type the same input by hand and read the whole message.",
        ),
        Mishap::Hang => (
            "stopped responding",
            "A loop never ends, because nothing inside it reads a new guess.",
        ),
        Mishap::Flood => (
            "printed without end",
            "The guess is read once, before the loop, and not again inside it.",
        ),
    };
    Finding::fail(format!("Your program {what} {when}."), cause, transcript)
}

pub(super) fn judge_lost(lost: &Lost, is_out_of_time: bool) -> Finding {
    let Lost { opening, probe, at_call, ends_at_once } = lost;
    let seen =
        [opening.transcript(), probe.iter().flat_map(|it| it.excerpt(0..it.turns.len())).collect()]
            .concat();
    if opening.has_only_safe_answers() {
        if let Some(mishap) = opening.call.mishap() {
            return charge_for(mishap, "before it asked for a guess", seen);
        }
        if let State::Exited(_) = opening.call.state {
            let cause = "It has an error at the start, or the function that plays is never called.";
            return Finding::fail("Your program ended before it asked for a guess.", cause, seen);
        }
    }
    match probe.as_ref().and_then(charge) {
        Some(finding) if *at_call => finding,
        _ if is_out_of_time => {
            Finding::unsure("The time ran out before a game began. A larger --budget may help.").showing(seen)
        }
        _ if *at_call && *ends_at_once => Finding::fail(
            "Your program ended after one guess, whatever the guess was.",
            "There is no loop, or the loop is left after a wrong guess too.",
            seen,
        ),
        _ => Finding::unsure(
            "The game could not be followed. --answer answers a question before the game, --range gives the \
             range, and --low, --high and --win name the replies.",
        )
        .showing(seen),
    }
}
