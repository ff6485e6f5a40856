//! The Number Game: a gene, and then game after game.

use super::machine::{Played, StateMachine};
use super::moves::{Move, key, whole_number};
use crate::document::{GuessEvent, Prompt, Turn};
use crate::error::Error;
use crate::guess::{HighLow, NumberGame, Reply};
use crate::whole::Whole;
use crate::work::Work;

pub(super) enum NumberGameState {
    AwaitingGene,
    Guessing(NumberGame, HighLow),
    BetweenGames(NumberGame),
}

impl NumberGameState {
    pub(super) fn start(gene: Option<Whole>) -> Result<(Self, Turn), Error> {
        let mut machine = Self::AwaitingGene;
        let opening = match gene.map(|gene| (gene, NumberGame::from_gene(gene.0.into()))) {
            None => machine.asking(GuessEvent::GeneExplained),
            Some((_, Some(series))) => machine.next_game(series),
            Some((gene, None)) => {
                let (first, last) = NumberGame::GENES.into_inner();
                let why = format!("a gene is a whole number from {first} to {last}, not {gene}");
                return Err(Error::input(why));
            }
        };
        Ok((machine, opening))
    }

    fn prompt(&self) -> Prompt {
        match self {
            Self::AwaitingGene => Prompt::Gene,
            Self::Guessing(_, game) => Prompt::NumberedGuess { count: game.guesses() + 1 },
            Self::BetweenGames(_) => Prompt::AnotherGame,
        }
    }

    fn asking(&self, event: GuessEvent) -> Turn {
        Turn::asking(self.prompt(), [event])
    }

    fn next_game(&mut self, mut series: NumberGame) -> Turn {
        let game = series.next_game();
        *self = Self::Guessing(series, game);
        self.asking(GuessEvent::NumberChosen)
    }

    fn end_game(&mut self, series: NumberGame, ending: GuessEvent) -> Turn {
        *self = Self::BetweenGames(series);
        self.asking(ending)
    }

    /// What is typed may be a complaint in place of a turn.
    fn take(&mut self, typed: &str) -> Result<Turn, GuessEvent> {
        let farewell = Turn::last([GuessEvent::NumberGameOver]);
        match self {
            Self::AwaitingGene => {
                let series = NumberGame::from_gene(whole_number(typed, true)?);
                Ok(self.next_game(series.ok_or(GuessEvent::NotAGene)?))
            }
            Self::Guessing(series, game) => {
                let guess = whole_number(typed, false)?;
                if guess > NumberGame::LARGEST_GUESS {
                    return Ok(farewell);
                }
                let (reply, series) = (game.guess(guess), series.clone());
                let (guesses, (first, last)) = (game.guesses(), game.possible().into_inner());
                let (is_low, first, last) = (reply == Reply::Low, Whole(first), Whole(last));
                Ok(match reply {
                    Reply::Correct => self.end_game(series, GuessEvent::NumberFound { guesses }),
                    _ => self.asking(GuessEvent::Narrowed { is_low, first, last }),
                })
            }
            Self::BetweenGames(series) => Ok(match (key(typed), series.clone()) {
                (Some('y'), series) => self.next_game(series),
                (Some('n'), _) => farewell,
                _ => Turn::silent(Some(Prompt::AnotherGame)),
            }),
        }
    }
}

impl StateMachine for NumberGameState {
    fn play(&mut self, played: Move, _: Work) -> Played {
        Ok(match (played, &*self) {
            (Move::Text(typed), _) => self.take(typed).unwrap_or_else(|why| self.asking(why)),
            (Move::Help, _) => self.asking(GuessEvent::GuessingHelp { at: self.prompt() }),
            (Move::GiveUp, Self::Guessing(series, game)) => {
                let (series, secret) = (series.clone(), Whole(game.secret()));
                self.end_game(series, GuessEvent::SecretRevealed { secret })
            }
            (Move::GiveUp, _) => Turn::last([GuessEvent::NumberGameOver]),
            (Move::Quit, _) => Turn::silent(None),
        })
    }
}
