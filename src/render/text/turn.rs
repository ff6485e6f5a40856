//! A game's turn: the words for its prompt and its events, and the pictures that go with some.

use super::{character, guessing, rounds};
use crate::document::{CharacterEvent, DrillEvent, Event, GuessEvent, Prompt, RoundEvent, Turn};
use crate::guess::NumberGame;
use crate::render::markup::{Markup, Meaning::Faint};
use crate::render::page::{Page, Written};

/// The events alone. When and how to show the prompt is the front end's affair.
pub(crate) fn write(turn: &Turn, page: &mut Page) -> Written {
    turn.events.iter().try_for_each(|event| picture(event, page).and_then(|()| words(event, page)))
}

/// The lines above the place where the player types, and the text beside it.
pub(crate) fn prompt(prompt: Prompt) -> (Vec<Markup>, String) {
    let above = |line: &str| (vec![line.into()], String::new());
    let beside = |text: &str| (Vec::new(), text.to_owned());
    match prompt {
        Prompt::Guess => above("Take a guess."),
        Prompt::Reply { guess } => {
            above(&format!("I guess {guess}.  Is my guess low, high or correct?"))
        }
        Prompt::Gene => {
            let (first, last) = NumberGame::GENES.into_inner();
            beside(&format!("Enter a random number gene ({first} to {last}): "))
        }
        Prompt::NumberedGuess { count } => beside(&format!("Turn {count}.  Your guess? ")),
        Prompt::AnotherGame => above("Another game?  Press y or n."),
        Prompt::Answer => beside("> "),
        Prompt::NextRound => beside(""),
        Prompt::AnotherCharacter => (
            vec!["".into(), "TO DO AGAIN, PRESS SPACE BAR".into(), Faint.of("To leave, press Q.")],
            String::new(),
        ),
        Prompt::Sign => beside("YOUR NUMBER? "),
        Prompt::Squeeze => beside("YOUR STRING? "),
        Prompt::Split => beside("TWO-DIGIT NUMBER, PLEASE? "),
    }
}

/// What is drawn in characters for an event. A front end with real graphics draws its own.
fn picture(event: &Event, page: &mut Page) -> Written {
    match event {
        Event::Guess(GuessEvent::StillPossible { min, max, first, last }) => {
            page.line(guessing::number_line(min.0..=max.0, first.0..=last.0, page.screen))
        }
        Event::Round(RoundEvent::RoundStarted { .. }) => page.blank(),
        Event::Round(RoundEvent::Board { slots }) => rounds::write_board(slots, page),
        Event::Character(CharacterEvent::Character { scores, .. }) => {
            character::write_sheet(scores, page)
        }
        _ => Ok(()),
    }
}

pub(crate) fn words(event: &Event, page: &mut Page) -> Written {
    match event {
        Event::Guess(event) => guessing::write(event, page),
        Event::Round(event) => rounds::write(event, page),
        Event::Character(CharacterEvent::HouseRule(heading)) => {
            character::write_heading(heading, page)
        }
        Event::Character(CharacterEvent::Character { .. }) => Ok(()),
        Event::Character(CharacterEvent::CharacterHelp) => {
            page.prose("Each character is rolled afresh, by the same house rule.")
        }
        // Its spaces are gone, so there is nowhere to break it.
        Event::Drill(DrillEvent::Squeezed { squeezed }) => page.lines([(&**squeezed).into()]),
        Event::Drill(event) => drill(event).lines().try_for_each(|line| page.line(line)),
    }
}

pub(crate) fn drill(event: &DrillEvent) -> String {
    String::from(match event {
        DrillEvent::SignExplained => {
            "ENTER A NUMBER AND I'LL TELL YOU WHETHER YOUR NUMBER IS POSITIVE, NEGATIVE OR ZERO"
        }
        DrillEvent::Sign { sign: 1.. } => "YOUR NUMBER IS POSITIVE",
        DrillEvent::Sign { sign: 0 } => "YOUR NUMBER IS ZERO",
        DrillEvent::Sign { .. } => "YOUR NUMBER IS NEGATIVE",
        DrillEvent::NotANumber => "MUST BE A NUMBER, SUCH AS 3, -0.5 OR 1E6",
        DrillEvent::Squeezed { squeezed } => squeezed,
        DrillEvent::Digits { tens, ones } => {
            return format!("TENS DIGIT = {tens}\nONES DIGIT = {ones}");
        }
        DrillEvent::NotTwoDigits => "MUST BE A WHOLE NUMBER, 10 TO 99",
    })
}
