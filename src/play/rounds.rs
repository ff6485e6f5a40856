//! The puzzle games: round after round, and the score.

use super::machine::{Played, StateMachine};
use super::moves::{GIVE_UP, Move, plain_words};
use super::round::Round;
use crate::document::{Prompt, RoundEvent, SlotState, Turn};
use crate::error::Error;
use crate::puzzle::limits::MAX_NAMED_TARGETS;
use crate::puzzle::{Answer, Dealer, Preset};
use crate::request::RoundsRequest;
use crate::text::{excerpt, trim};
use crate::whole::Whole;
use crate::work::Work;

pub(super) struct Rounds {
    preset: &'static Preset,
    dealer: Dealer,
    /// `None` between two rounds.
    round: Option<Round>,
    rounds_left: u64,
    made: u64,
    tried: u64,
}

/// A move that only a puzzle has.
enum PuzzleMove {
    Answer(Answer),
    /// Each is about the targets that it names, or else the first that is open.
    Hint(Vec<i64>),
    Skip(Vec<i64>),
}

impl Rounds {
    pub(super) fn start(request: &RoundsRequest, work: Work) -> Result<(Self, Turn), Error> {
        let (preset, mut dealer) = request.deals.dealer()?;
        let round = Round::new(preset, dealer.deal_next(work)?);
        let usual = if round.has_board() { 1 } else { u64::MAX };
        let rounds_left = request.count.map_or(usual, |count| count.0) - 1;
        let events = [round.rules(), RoundEvent::RoundStarted, round.position()];
        let machine = Self { preset, dealer, round: Some(round), rounds_left, made: 0, tried: 0 };
        Ok((machine, Turn::asking(Prompt::Answer, events)))
    }

    fn deal(&mut self, work: Work) -> Played {
        let round = self.round.insert(Round::new(self.preset, self.dealer.deal_next(work)?));
        self.rounds_left -= 1;
        Ok(Turn::asking(Prompt::Answer, [RoundEvent::RoundStarted, round.position()]))
    }

    /// Scores the round on the table, and takes it away.
    fn score(&mut self) {
        if let Some(round) = self.round.take() {
            self.made += round.targets_in(SlotState::Made).len() as u64;
            self.tried += round.size();
        }
    }

    fn end(&mut self, events: Vec<RoundEvent>) -> Turn {
        self.score();
        let last = RoundEvent::RoundsOver { made: self.made, tried: self.tried };
        Turn::last(events.into_iter().chain([last]))
    }

    /// A board is scored as it stands. A hand is shown solved, and does not count.
    fn quit(&mut self) -> Turn {
        let hand = self.round.take_if(|round| !round.has_board());
        self.end(hand.map_or_else(Vec::new, |mut it| it.give_up(&it.targets_in(SlotState::Open))))
    }
}

impl StateMachine for Rounds {
    fn play(&mut self, played: Move, work: Work) -> Played {
        let (round, played) = match (&mut self.round, played) {
            (_, Move::Quit) => return Ok(self.quit()),
            (None, _) => return self.deal(work),
            (Some(round), played) => (round, played),
        };
        let open = round.targets_in(SlotState::Open);
        let or_first = |named: Vec<i64>| if named.is_empty() { vec![open[0]] } else { named };
        let events = match played {
            Move::Text(typed) => match PuzzleMove::read(trim(typed))? {
                PuzzleMove::Answer(answer) => round.answer(&answer)?,
                PuzzleMove::Hint(named) => round.hint(&or_first(named)),
                PuzzleMove::Skip(named) => round.give_up(&or_first(named)),
            },
            Move::Help => vec![round.rules(), round.position()],
            Move::GiveUp | Move::Quit => round.give_up(&open),
        };
        if !round.targets_in(SlotState::Open).is_empty() {
            return Ok(Turn::asking(Prompt::Answer, events));
        }
        self.score();
        Ok(if self.rounds_left > 0 {
            Turn::asking(Prompt::NextRound, events)
        } else {
            self.end(events)
        })
    }
}

impl PuzzleMove {
    fn read(typed: &str) -> Result<Self, Error> {
        let words = plain_words(typed);
        let after = |verbs: &[&str]| {
            let mut rests = verbs.iter().filter_map(|verb| words.strip_prefix(verb));
            rests.find(|rest| !rest.starts_with(char::is_alphabetic))
        };
        if let Some(rest) = after(&["hint", "h"]) {
            return named_targets(rest).map(Self::Hint);
        }
        if let Some(rest) = after(&["skip", "pass"]).or_else(|| after(&GIVE_UP)) {
            return named_targets(rest).map(Self::Skip);
        }
        Answer::parse(typed).map(Self::Answer).map_err(|error| {
            // Cards such as `KxA` are letters too, but they can be read.
            if typed.chars().all(|c| c.is_alphabetic() || c.is_whitespace()) {
                Error::input(format!("`{}` is not a move.\n{}", excerpt(typed), RoundEvent::MOVES))
            } else {
                error.in_text(typed)
            }
        })
    }
}

/// The `4, 6 and 7` after a verb. Anything else there gets a question, and gives nothing away.
fn named_targets(text: &str) -> Result<Vec<i64>, Error> {
    let words = text.split([' ', ',', ';', '&']).filter(|word| !["", "and", "on"].contains(word));
    let question = || {
        let text = excerpt(text.trim());
        Error::input(format!("which targets does `{text}` mean? Name them in digits, as in `4, 6`"))
    };
    let mut targets = Vec::new();
    for word in words {
        let Whole(target) = word.parse().map_err(|_| question())?;
        targets.extend((!targets.contains(&target)).then_some(target));
        if targets.len() > MAX_NAMED_TARGETS {
            return Err(Error::limit(format!(
                "the limit is {MAX_NAMED_TARGETS} targets in one move"
            )));
        }
    }
    if targets.is_empty() && !text.is_empty() { Err(question()) } else { Ok(targets) }
}
