//! `play highlow --reverse`: the program guesses.

use std::ops::RangeInclusive;

use super::coach::Coach;
use super::{ask_or_quit, guesses};
use crate::Reply;
use crate::cli::dialogue::Dialogue;
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::guess::{Contradiction, Guesser};

pub(super) fn play(
    dialogue: &mut Dialogue,
    range: RangeInclusive<i64>,
    tries: Option<u64>,
    mut coach: Option<Coach>,
) -> Outcome {
    let between = format!("between {} and {}", range.start(), range.end());
    dialogue.say(format_args!("Think of a number {between}."))?;
    let mut guesser = Guesser::new(range);
    for made in 1..=tries.unwrap_or(u64::MAX) {
        let guess = guesser.guess();
        let reply = ask_reply(dialogue, guess)?;
        if let Err(contradiction) = guesser.hear(reply) {
            dialogue.say(match contradiction {
                Contradiction::Neighbours { low, high } => format!(
                    "You said {low} was low and {high} was high, but no whole number lies between them."
                ),
                Contradiction::PastTheEnd => {
                    let said = if reply == Reply::Low { "low" } else { "high" };
                    format!("You said {guess} was {said}, but your number was to be {between}.")
                }
            })?;
            return Ok(Answer::No);
        }
        if reply == Reply::Correct {
            dialogue.say(format_args!(
                "Your number is {guess}.  I made {} altogether.",
                guesses(made)
            ))?;
            return Ok(Answer::Yes);
        }
        if let Some(coach) = &mut coach {
            dialogue.say(coach.after_a_miss(guesser.possible()))?;
        }
    }
    dialogue.say("I am out of guesses.  You win.")?;
    Ok(Answer::Yes)
}

fn ask_reply(dialogue: &mut Dialogue, guess: i64) -> Result<Reply, Failure> {
    let prompt = format!("I guess {guess}.  Is my guess low, high or correct?\n");
    loop {
        match read_reply(&ask_or_quit(dialogue, &prompt)?) {
            Some(reply) => return Ok(reply),
            None => dialogue.say("Type low, high or correct, or just l, h or c.")?,
        }
    }
}

/// "Low" describes the guess, while "lower" says where to go next.
fn read_reply(answer: &str) -> Option<Reply> {
    const FILLERS: [&str; 9] = ["your", "guess", "is", "it", "it's", "that", "that's", "too", "go"];
    let answer = answer.trim_end_matches(['.', '!']).to_lowercase();
    let mut words = answer.split_whitespace().skip_while(|word| FILLERS.contains(word));
    let reply = match words.next()? {
        "l" | "low" | "small" | "higher" => Reply::Low,
        "h" | "high" | "big" | "lower" => Reply::High,
        "c" | "correct" | "right" | "y" | "yes" | "=" => Reply::Correct,
        _ => return None,
    };
    words.next().is_none().then_some(reply)
}
