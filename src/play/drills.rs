//! The drills, each of which asks again and again.

use super::machine::{Played, StateMachine};
use super::moves::Move;
use crate::document::{DrillEvent, Prompt, Turn};
use crate::drills::{Sign, sign, split, squeeze};
use crate::work::Work;

#[derive(Clone, Copy)]
pub(crate) enum Drill {
    Sign,
    Squeeze,
    Split,
}

impl Drill {
    pub(super) fn start(self) -> (Self, Turn) {
        let opening = matches!(self, Self::Sign).then_some(DrillEvent::SignExplained);
        (self, Turn::asking(self.prompt(), opening))
    }

    /// The answer to one value, or the complaint about it.
    pub(crate) fn answer(self, text: &str) -> Result<DrillEvent, DrillEvent> {
        Ok(match self {
            Self::Sign => DrillEvent::Sign {
                sign: match sign(text).ok_or(DrillEvent::NotANumber)? {
                    Sign::Negative => -1,
                    Sign::Zero => 0,
                    Sign::Positive => 1,
                },
            },
            Self::Squeeze => DrillEvent::Squeezed { squeezed: squeeze(text) },
            Self::Split => {
                let (tens, ones) = split(text).ok_or(DrillEvent::NotTwoDigits)?;
                DrillEvent::Digits { tens, ones }
            }
        })
    }

    fn prompt(self) -> Prompt {
        match self {
            Self::Sign => Prompt::Sign,
            Self::Squeeze => Prompt::Squeeze,
            Self::Split => Prompt::Split,
        }
    }
}

impl StateMachine for Drill {
    fn play(&mut self, played: Move, _: Work) -> Played {
        let (Ok(event) | Err(event)) = match played {
            Move::Text(typed) => self.answer(typed),
            // The complaint about nothing says what is wanted.
            Move::Help => self.answer(""),
            Move::GiveUp | Move::Quit => return Ok(Turn::silent(None)),
        };
        Ok(Turn::asking(self.prompt(), [event]))
    }
}
