//! High/Low: the player guesses the program's number.

use super::coach::Coach;
use super::machine::{Played, StateMachine};
use super::moves::{Move, whole_number};
use crate::document::{GuessEvent, Prompt, Turn};
use crate::error::Error;
use crate::guess::{HighLow, Reply};
use crate::random::Random;
use crate::request::HighLowRequest;
use crate::whole::Whole;
use crate::work::Work;

pub(super) struct PlayerGuesses {
    game: HighLow,
    tries: Option<u64>,
    coach: Option<Coach>,
}

impl PlayerGuesses {
    pub(super) fn start(request: &HighLowRequest) -> Result<(Self, Turn), Error> {
        let (range, tries) = (request.range()?, request.tries.map(|tries| tries.0));
        let (min, max) = (Whole(*range.start()), Whole(*range.end()));
        let coach = request.coach.then(|| Coach::new(range.clone()));
        let game = HighLow::new(range, &mut Random::from_seed(request.seed.0));
        let machine = Self { game: game.expect("the range is not empty"), tries, coach };
        Ok((machine, Turn::asking(Prompt::Guess, [GuessEvent::SecretChosen { min, max, tries }])))
    }

    fn guess(&mut self, guess: i128) -> Turn {
        let reply = self.game.guess(guess);
        if reply == Reply::Correct {
            return self.ending(vec![GuessEvent::Found { guesses: self.game.guesses() }]);
        }
        let guess = guess.try_into().ok().map(Whole);
        let mut events = vec![GuessEvent::Missed { guess, is_low: reply == Reply::Low }];
        if let Some(coach) = &mut self.coach {
            events.extend(coach.after_a_miss(self.game.possible()));
        }
        if self.tries != Some(self.game.guesses()) {
            return Turn::asking(Prompt::Guess, events);
        }
        events.push(GuessEvent::OutOfGuesses { secret: Whole(self.game.secret()) });
        self.ending(events)
    }

    fn ending(&self, events: Vec<GuessEvent>) -> Turn {
        let review = self.coach.as_ref().map(|coach| coach.review(&self.game));
        Turn::last(events.into_iter().chain(review).chain([GuessEvent::HighLowOver]))
    }
}

impl StateMachine for PlayerGuesses {
    fn play(&mut self, played: Move, _: Work) -> Played {
        Ok(match played {
            Move::Text(typed) => match whole_number(typed, false) {
                Ok(guess) => self.guess(guess),
                Err(complaint) => Turn::asking(Prompt::Guess, [complaint]),
            },
            Move::Help => {
                Turn::asking(Prompt::Guess, [GuessEvent::GuessingHelp { at: Prompt::Guess }])
            }
            Move::GiveUp => {
                self.ending(vec![GuessEvent::SecretRevealed { secret: Whole(self.game.secret()) }])
            }
            Move::Quit => Turn::silent(None),
        })
    }
}
