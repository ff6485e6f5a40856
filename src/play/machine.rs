//! What every game must do.

use super::moves::Move;
use crate::document::Turn;
use crate::error::Error;
use crate::work::Work;

pub(super) type Played = Result<Turn, Error>;

/// A game that has started. Its constructor gives the opening turn.
pub(super) trait StateMachine: Send + Sync {
    /// Takes a move at the last prompt. After an error, the game is as it was.
    fn play(&mut self, played: Move, work: Work) -> Played;
}
