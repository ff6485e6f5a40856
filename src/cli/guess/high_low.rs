//! `play highlow`.

use std::ops::RangeInclusive;

use clap::Args;

use super::coach::Coach;
use super::{Bounds, ask_whole, guesses, reverse};
use crate::cli::arguments::{Seed, count};
use crate::cli::dialogue::Dialogue;
use crate::cli::failure::{Answer, Outcome};
use crate::{HighLow, Random, Reply};

/// Guess the program's number, or let it guess yours
#[derive(Args)]
#[command(after_help = "Examples:
  dragonsmoke play highlow
  dragonsmoke play highlow --min 1 --max 100 --tries 7 --coach
  dragonsmoke play highlow --reverse")]
pub(in crate::cli) struct PlayHighLow {
    #[command(flatten)]
    bounds: Bounds,
    /// Allow only this many guesses
    #[arg(long, value_name = "N", value_parser = count)]
    tries: Option<u64>,
    /// Show what is still possible, and compare the game with best play
    #[arg(long)]
    coach: bool,
    /// Think of a number yourself, for the program to guess
    #[arg(long)]
    reverse: bool,
    #[command(flatten)]
    seed: Seed,
}

impl PlayHighLow {
    pub(in crate::cli) fn run(self) -> Outcome {
        let range = self.bounds.range()?;
        let coach = self.coach.then(|| Coach::new(range.clone()));
        let mut dialogue = Dialogue::open()?;
        let answer = if self.reverse {
            reverse::play(&mut dialogue, range, self.tries, coach)?
        } else {
            self.play(&mut dialogue, range, coach)?
        };
        dialogue.say("Thanks for playing High/Low.")?;
        Ok(answer)
    }

    fn play(
        &self,
        dialogue: &mut Dialogue,
        range: RangeInclusive<i64>,
        mut coach: Option<Coach>,
    ) -> Outcome {
        let (min, max) = (*range.start(), *range.end());
        let mut random = Random::from_seed(self.seed.or_fresh()?);
        let mut game = HighLow::new(range, &mut random).expect("the bounds are in order");
        dialogue.say(format_args!("I am thinking of a number between {min} and {max}."))?;
        if let Some(tries) = self.tries {
            dialogue.say(format_args!("You have {}.", guesses(tries)))?;
        }
        let ending = loop {
            match game.guess(ask_whole(dialogue, "Take a guess.\n", "guess")?) {
                Reply::Low => dialogue.say("Your guess is low.")?,
                Reply::High => dialogue.say("Your guess is high.")?,
                Reply::Correct => {
                    let made = guesses(game.guesses());
                    break format!("Your guess is correct.  You made {made} altogether.");
                }
            }
            if let Some(coach) = &mut coach {
                dialogue.say(coach.after_a_miss(game.possible()))?;
            }
            if self.tries == Some(game.guesses()) {
                break format!("You are out of guesses.  The number was {}.", game.secret());
            }
        };
        dialogue.say(ending)?;
        if let Some(coach) = coach {
            dialogue.say(coach.review(&game))?;
        }
        Ok(Answer::Yes)
    }
}
