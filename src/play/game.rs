//! The one interface to all the games.

use std::fmt;

use super::character::CharacterGame;
use super::drills::Drill;
use super::high_low::PlayerGuesses;
use super::machine::StateMachine;
use super::moves::Move;
use super::number_game::NumberGameState;
use super::reverse::ProgramGuesses;
use super::rounds::Rounds;
use crate::answer::{Document, read_request};
use crate::document::{Body, Input, Prompt, Turn};
use crate::error::Error;
use crate::request::GameRequest;
use crate::text::trim;
use crate::work::Work;

/// A game in progress: High/Low, the Number Game, rounds of a puzzle, a drill or the character
/// roller. The same request and the same moves always give the same game.
///
/// ```
/// use dragonsmoke::{Game, Screen, Work};
///
/// let (mut game, _opening) = Game::start(r#"{"game": "highlow", "seed": 21}"#, Work::default())?;
/// let mut said = Vec::new();
/// let turn = game.play("13", Work::default())?;
/// turn.write_text(Screen::default(), |line| Ok(said.push(line.to_string())))?;
/// assert_eq!(said, ["Your guess is high."]);
///
/// game.play("11", Work::default())?;
/// assert!(game.is_over());
/// # Ok::<(), dragonsmoke::Error>(())
/// ```
pub struct Game {
    machine: Box<dyn StateMachine>,
    /// `None` when the game is over.
    pub(crate) prompt: Option<Prompt>,
}

impl Game {
    /// Starts the game that a request in JSON describes, and gives its opening turn.
    pub fn start(request: &str, work: Work) -> Result<(Self, Document<'static>), Error> {
        Self::new(&read_request(request)?, work)
    }

    /// Makes a move, written as a player would type it, and gives the turn that follows.
    ///
    /// # Errors
    ///
    /// A move that cannot be read, passes a limit or is stopped leaves the game as it was.
    pub fn play(&mut self, typed: &str, work: Work) -> Result<Document<'static>, Error> {
        let played = match self.prompt.map(Prompt::input) {
            Some(Input::Line) if trim(typed).is_empty() => {
                return Ok(Document(Body::Turn(Turn::silent(self.prompt))));
            }
            Some(Input::Verbatim) => Move::Text(typed),
            _ => Move::read(typed),
        };
        self.make(played, work)
    }

    /// Leaves the game, as when its input ends, and gives its last turn.
    pub fn quit(&mut self) -> Result<Document<'static>, Error> {
        self.make(Move::Quit, Work::default())
    }

    /// Whether the game has ended, so that it takes no more moves.
    pub fn is_over(&self) -> bool {
        self.prompt.is_none()
    }

    pub(crate) fn new(
        request: &GameRequest,
        work: Work,
    ) -> Result<(Self, Document<'static>), Error> {
        Ok(match request {
            GameRequest::Highlow(request) if request.reverse => {
                Self::running(ProgramGuesses::start(request)?)
            }
            GameRequest::Highlow(request) => Self::running(PlayerGuesses::start(request)?),
            GameRequest::Numgame { gene } => Self::running(NumberGameState::start(*gene)?),
            GameRequest::Puzzle(request) => Self::running(Rounds::start(request, work)?),
            GameRequest::Character(request) => Self::running(CharacterGame::start(request, work)?),
            GameRequest::Sign {} => Self::running(Drill::Sign.start()),
            GameRequest::Squeeze {} => Self::running(Drill::Squeeze.start()),
            GameRequest::Split {} => Self::running(Drill::Split.start()),
        })
    }

    fn running(
        (machine, opening): (impl StateMachine + 'static, Turn),
    ) -> (Self, Document<'static>) {
        (Self { machine: Box::new(machine), prompt: opening.prompt }, Document(Body::Turn(opening)))
    }

    fn make(&mut self, played: Move, work: Work) -> Result<Document<'static>, Error> {
        if self.is_over() {
            return Err(Error::input("the game is over"));
        }
        let turn = self.machine.play(played, work)?;
        self.prompt = turn.prompt;
        Ok(Document(Body::Turn(turn)))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("is_over", &self.is_over()).finish_non_exhaustive()
    }
}
