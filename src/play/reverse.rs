//! High/Low in reverse: the program guesses the player's number.

use super::coach::Coach;
use super::machine::{Played, StateMachine};
use super::moves::{Move, plain_words};
use crate::document::{GuessEvent, Prompt, Turn};
use crate::error::Error;
use crate::guess::{Contradiction, Guesser, Reply};
use crate::request::HighLowRequest;
use crate::whole::Whole;
use crate::work::Work;

pub(super) struct ProgramGuesses {
    guesser: Guesser,
    min: Whole,
    max: Whole,
    guesses: u64,
    tries: Option<u64>,
    coach: Option<Coach>,
}

impl ProgramGuesses {
    pub(super) fn start(request: &HighLowRequest) -> Result<(Self, Turn), Error> {
        let (range, tries) = (request.range()?, request.tries.map(|tries| tries.0));
        let (min, max) = (Whole(*range.start()), Whole(*range.end()));
        let coach = request.coach.then(|| Coach::new(range.clone()));
        let machine = Self { guesser: Guesser::new(range), min, max, guesses: 0, tries, coach };
        let opening = Turn::asking(machine.prompt(), [GuessEvent::PlayerChooses { min, max }]);
        Ok((machine, opening))
    }

    fn prompt(&self) -> Prompt {
        Prompt::Reply { guess: Whole(self.guesser.guess()) }
    }

    fn hear(&mut self, reply: Reply) -> Turn {
        let (guess, min, max) = (Whole(self.guesser.guess()), self.min, self.max);
        self.guesses += 1;
        let last = match self.guesser.hear(reply) {
            Err(Contradiction::Neighbours { low, high }) => {
                GuessEvent::NoNumberBetween { low: Whole(low), high: Whole(high) }
            }
            Err(Contradiction::PastTheEnd) => {
                GuessEvent::PastTheEnd { guess, is_low: reply == Reply::Low, min, max }
            }
            Ok(()) if reply == Reply::Correct => {
                GuessEvent::ProgramFound { secret: guess, guesses: self.guesses }
            }
            Ok(()) => return self.after_a_miss(),
        };
        Turn::last([last, GuessEvent::HighLowOver])
    }

    fn after_a_miss(&mut self) -> Turn {
        let possible = self.guesser.possible();
        let mut events = self.coach.as_mut().map_or_else(Vec::new, |it| it.after_a_miss(possible));
        if self.tries != Some(self.guesses) {
            return Turn::asking(self.prompt(), events);
        }
        events.extend([GuessEvent::ProgramOutOfGuesses, GuessEvent::HighLowOver]);
        Turn::last(events)
    }
}

impl StateMachine for ProgramGuesses {
    fn play(&mut self, played: Move, _: Work) -> Played {
        Ok(match played {
            Move::Text(typed) => match read_reply(typed) {
                Some(reply) => self.hear(reply),
                None => Turn::asking(self.prompt(), [GuessEvent::NotAReply]),
            },
            Move::Help => {
                Turn::asking(self.prompt(), [GuessEvent::GuessingHelp { at: self.prompt() }])
            }
            Move::GiveUp => {
                let (first, last) = self.guesser.possible().into_inner();
                let (first, last) = (Whole(first), Whole(last));
                Turn::last([GuessEvent::PlayerGaveUp { first, last }, GuessEvent::HighLowOver])
            }
            Move::Quit => Turn::silent(None),
        })
    }
}

/// "Low" describes the guess, while "lower" says where to go next.
fn read_reply(typed: &str) -> Option<Reply> {
    const FILLERS: [&str; 9] = ["your", "guess", "is", "it", "it's", "that", "that's", "too", "go"];
    let words = plain_words(typed);
    let mut words = words.split(' ').skip_while(|word| FILLERS.contains(word));
    let reply = match words.next()? {
        "l" | "low" | "small" | "higher" => Reply::Low,
        "h" | "high" | "big" | "lower" => Reply::High,
        "c" | "correct" | "right" | "y" | "yes" | "=" => Reply::Correct,
        _ => return None,
    };
    words.next().is_none().then_some(reply)
}
