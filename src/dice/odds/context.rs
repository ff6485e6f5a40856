//! What every method is given besides its dice.

use super::account::Account;
use crate::dice::faces::Faces;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// The most extra rolls for one exploding die.
    pub depth: u32,
    /// Whether to leave out the cases in which the depth stopped an explosion.
    pub only_uncut: bool,
    /// The faces of each term of the pool in hand, for rolling a die again. A total has none.
    pub faces: &'a [Option<&'a Faces>],
    pub account: &'a Account<'a>,
}
