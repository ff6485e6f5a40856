//! `play numgame`.

use clap::Args;

use super::ask_whole;
use crate::cli::arguments::whole;
use crate::cli::dialogue::Dialogue;
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::guess::NumberGame;
use crate::{HighLow, Reply};

const GENE_RULE: &str = "gene is a whole number from 1 to 65535";

/// Guess numbers from 1 to 999, in a series that a gene decides
#[derive(Args)]
#[command(after_help = "Examples:
  dragonsmoke play numgame
  dragonsmoke play numgame --gene 1234")]
pub(in crate::cli) struct PlayNumberGame {
    /// The random number gene, 1 to 65535: the same gene gives the same games
    #[arg(long, alias = "seed", value_name = "N", value_parser = whole, allow_hyphen_values = true)]
    gene: Option<i64>,
}

impl PlayNumberGame {
    pub(in crate::cli) fn run(self) -> Outcome {
        let mut dialogue = Dialogue::open()?;
        let mut series = match self.gene {
            Some(gene) => NumberGame::from_gene(gene.into())
                .ok_or_else(|| Failure::refused(format!("a {GENE_RULE}, not {gene}")))?,
            None => ask_gene(&mut dialogue)?,
        };
        while play_to_a_win(&mut dialogue, series.next_game())? && wants_another(&mut dialogue)? {}
        dialogue.say("Thanks for playing the Number Game.")?;
        Ok(Answer::Yes)
    }
}

fn ask_gene(dialogue: &mut Dialogue) -> Result<NumberGame, Failure> {
    loop {
        let gene = ask_whole(dialogue, "Enter a random number gene (1 to 65535): ", "gene")?;
        match NumberGame::from_gene(gene) {
            Some(series) => return Ok(series),
            None => dialogue.say(format_args!("A {GENE_RULE}."))?,
        }
    }
}

/// Plays one game, and tells whether it was won or left.
fn play_to_a_win(dialogue: &mut Dialogue, mut game: HighLow) -> Result<bool, Failure> {
    dialogue.say("I have a number from 1 to 999.  To quit, guess more than 1000.")?;
    loop {
        let turn = game.guesses() + 1;
        let guess = ask_whole(dialogue, &format!("Turn {turn}.  Your guess? "), "guess")?;
        if guess > NumberGame::LARGEST_GUESS {
            return Ok(false);
        }
        let side = match game.guess(guess) {
            Reply::Low => "below",
            Reply::High => "above",
            Reply::Correct => {
                let turns = if turn == 1 { "turn" } else { "turns" };
                dialogue.say(format_args!("Correct!  You took {turn} {turns}."))?;
                return Ok(true);
            }
        };
        let (first, last) = game.possible().into_inner();
        dialogue
            .say(format_args!("Your guess is {side} the number.  It is from {first} to {last}."))?;
    }
}

fn wants_another(dialogue: &mut Dialogue) -> Result<bool, Failure> {
    dialogue.say("Another game?  Press y or n.")?;
    loop {
        match dialogue.key()? {
            'y' => return Ok(true),
            'n' => return Ok(false),
            _ => {}
        }
    }
}
