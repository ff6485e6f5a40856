//! The puzzle games: round after round, and the score.

use super::daily::Daily;
use super::machine::{Played, StateMachine};
use super::moves::Move;
use super::puzzle_move::PuzzleMove;
use super::round::Round;
use crate::document::{Prompt, RoundEvent, SlotState, Turn};
use crate::error::Error;
use crate::puzzle::{Dealer, Preset};
use crate::request::RoundsRequest;
use crate::text::trim;
use crate::work::Work;

pub(super) struct Rounds {
    preset: &'static Preset,
    /// `None` where the first round is the only one.
    dealer: Option<Dealer>,
    daily: Option<Daily>,
    /// The seconds for a round. The front end counts them, and says `time` when they are gone.
    clock: Option<u32>,
    /// `None` between two rounds.
    round: Option<Round>,
    started: u64,
    count: u64,
    made: u64,
    tried: u64,
    /// `None` in a puzzle that has no points.
    points: Option<u64>,
}

impl Rounds {
    pub(super) fn start(request: &RoundsRequest, work: Work) -> Result<(Self, Turn), Error> {
        let (preset, date) = (Preset::named(&request.deals.puzzle)?, request.daily_date()?);
        let (deal, dealer) = if let Some(date) = date {
            (Dealer::daily(preset, date)?.deal_next(work)?, None)
        } else if let Some(deal) = request.own_hand(work)? {
            (deal, None)
        } else {
            let mut dealer = request.deals.dealer()?.1;
            (dealer.deal_next(work)?, Some(dealer))
        };
        let round = Round::new(preset, deal);
        let usual = if round.has_board() || dealer.is_none() { 1 } else { u64::MAX };
        let mut machine = Self {
            preset,
            dealer,
            daily: request.daily.as_ref().zip(date).map(|(daily, date)| Daily::new(daily, date)),
            clock: request.clock.map(|seconds| seconds.0),
            round: None,
            started: 0,
            count: request.count.map_or(usual, |count| count.0),
            made: 0,
            tried: 0,
            points: preset.has_near_misses.then_some(0),
        };
        if let Some(impossible) = round.impossible() {
            return Ok((machine, Turn::last([impossible])));
        }
        let heading = date.map(|date| RoundEvent::Daily { title: preset.title, date });
        let events = heading.into_iter().chain([round.rules()]).chain(machine.begin(round));
        Ok((machine, Turn::asking(Prompt::Answer, events)))
    }

    fn begin(&mut self, round: Round) -> [RoundEvent; 3] {
        self.started += 1;
        let Self { clock, started, made, tried, points, .. } = *self;
        let round = self.round.insert(round);
        let started = RoundEvent::RoundStarted { clock, round: started, made, tried, points };
        [started, round.position(), round.tiles(false)]
    }

    fn deal(&mut self, work: Work) -> Played {
        let Some(dealer) = &mut self.dealer else { return Ok(self.end(Vec::new())) };
        let round = Round::new(self.preset, dealer.deal_next(work)?);
        Ok(Turn::asking(Prompt::Answer, self.begin(round)))
    }

    /// Scores the round on the table, and takes it away.
    fn score(&mut self) -> Vec<RoundEvent> {
        let Some(outcome) = self.round.take().map(|round| round.outcome()) else {
            return Vec::new();
        };
        self.made += outcome.made;
        self.tried += outcome.tried;
        let points = self.points.as_mut().zip(outcome.points).map(|(total, points)| {
            *total += points;
            let (value, away) = outcome.standing.map(|it| (it.value, it.away)).unzip();
            RoundEvent::Points { points, total: *total, value, away }
        });
        let daily = self.daily.as_ref().map(|daily| daily.result(self.preset, &outcome));
        points.into_iter().chain(daily).collect()
    }

    fn end(&mut self, mut events: Vec<RoundEvent>) -> Turn {
        events.extend(self.score());
        let Self { made, tried, points, .. } = *self;
        Turn::last(events.into_iter().chain([RoundEvent::RoundsOver { made, tried, points }]))
    }

    /// A board is scored as it stands. A hand does not count, and is shown solved unless it is
    /// the daily one, to which the player may come back.
    fn quit(&mut self) -> Turn {
        let hand = self.round.take_if(|round| !round.has_board()).filter(|_| self.daily.is_none());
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
        let mut events = match played {
            Move::Text(typed) => match PuzzleMove::read(trim(typed))? {
                PuzzleMove::Arithmetic(typed) => round.arithmetic(typed)?,
                PuzzleMove::Tap(first, operator, second) => round.tap(first, operator, second)?,
                PuzzleMove::Undo => round.undo()?,
                PuzzleMove::Reset => round.reset()?,
                PuzzleMove::Done => round.declare()?,
                PuzzleMove::Time => round.run_out_of_time(),
                PuzzleMove::Hint(named) => round.hint(&or_first(named)),
                PuzzleMove::Skip(named) => round.give_up(&or_first(named)),
            },
            Move::Help => round.help(),
            Move::GiveUp | Move::Quit => round.give_up(&open),
        };
        if !round.targets_in(SlotState::Open).is_empty() {
            return Ok(Turn::asking(Prompt::Answer, events));
        }
        events.extend(self.score());
        Ok(if self.started < self.count {
            Turn::asking(Prompt::NextRound, events)
        } else {
            self.end(events)
        })
    }
}
