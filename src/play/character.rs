//! The character roller: another character for each press of the space bar.

use super::machine::{Played, StateMachine};
use super::moves::{Move, key};
use crate::document::{CharacterEvent, CharacterRoller, Prompt, Turn};
use crate::error::Error;
use crate::request::CharacterRequest;
use crate::whole::Whole;
use crate::work::Work;

pub(super) struct CharacterGame(CharacterRoller);

impl CharacterGame {
    pub(super) fn start(request: &CharacterRequest, work: Work) -> Result<(Self, Turn), Error> {
        let (roller, heading) = CharacterRoller::new(request, work)?;
        let mut machine = Self(roller);
        let events = [CharacterEvent::HouseRule(heading), machine.roll(work)?];
        Ok((machine, Turn::asking(Prompt::AnotherCharacter, events)))
    }

    fn roll(&mut self, work: Work) -> Result<CharacterEvent, Error> {
        let scores = self.0.roll(0, 1, work)?;
        Ok(CharacterEvent::Character { total: Whole(scores.total), scores })
    }
}

impl StateMachine for CharacterGame {
    fn play(&mut self, played: Move, work: Work) -> Played {
        let event = match played {
            Move::Text(typed) if key(typed) == Some(' ') => Some(self.roll(work)?),
            Move::Text(_) => None,
            Move::Help => Some(CharacterEvent::CharacterHelp),
            Move::GiveUp | Move::Quit => return Ok(Turn::silent(None)),
        };
        Ok(Turn::asking(Prompt::AnotherCharacter, event))
    }
}
