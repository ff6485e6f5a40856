//! The guessing commands: `play highlow`, `play numgame` and `solve highlow`.

mod coach;
mod high_low;
mod number_game;
mod reverse;
mod solve;

use std::ops::RangeInclusive;

use clap::Args;

pub(super) use high_low::PlayHighLow;
pub(super) use number_game::PlayNumberGame;
pub(super) use solve::SolveHighLow;

use super::arguments::whole;
use super::dialogue::{Dialogue, is_farewell};
use super::failure::Failure;
use crate::numeral::{Numeral, has_doubtful_point};
use crate::text::excerpt;

#[derive(Args)]
struct Bounds {
    /// The smallest possible number
    #[arg(long, value_name = "N", default_value = "0", value_parser = whole, allow_hyphen_values = true)]
    min: i64,
    /// The largest possible number
    #[arg(long, value_name = "N", default_value = "20", value_parser = whole, allow_hyphen_values = true)]
    max: i64,
}

impl Bounds {
    fn range(&self) -> Result<RangeInclusive<i64>, Failure> {
        let Self { min, max } = *self;
        if min > max {
            return Err(Failure::refused(format!("--min {min} is above --max {max}")));
        }
        Ok(min..=max)
    }
}

/// Asks until the player types a whole number. `what` names it in a complaint.
fn ask_whole(dialogue: &mut Dialogue, prompt: &str, what: &str) -> Result<i128, Failure> {
    loop {
        let answer = ask_or_quit(dialogue, prompt)?;
        let advice = match Numeral::read(&answer).and_then(|numeral| numeral.whole()) {
            _ if has_doubtful_point(&answer) => "Type a whole number, with no point in it.",
            Some(number) => return Ok(number),
            None => "Type a whole number in digits, or quit.",
        };
        dialogue.say(format_args!("\"{}\" is not a {what}.  {advice}", excerpt(&answer)))?;
    }
}

fn ask_or_quit(dialogue: &mut Dialogue, prompt: &str) -> Result<String, Failure> {
    let answer = dialogue.ask(prompt)?;
    if is_farewell(&answer) { Err(Failure::EndOfInput) } else { Ok(answer) }
}

/// A count of guesses as High/Low words it, in plain digits.
fn guesses(count: u64) -> String {
    format!("{count} {}", if count == 1 { "guess" } else { "guesses" })
}
