//! The state that the rules of the grammar share.

use super::cursor::Cursor;
use super::hints;
use crate::dice::error::{DiceError, Result};
use crate::dice::expression::{Expr, Kind};
use crate::dice::limits::MAX_NESTING;

pub(super) struct Parser<'a> {
    pub cursor: Cursor<'a>,
    /// The names in scope, outermost first.
    pub names: Vec<String>,
    /// Whether this is to the right of `+` or `-`, within the nearest brackets.
    pub after_sign: bool,
    nesting: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { cursor: Cursor { text, at: 0 }, names: Vec::new(), after_sign: false, nesting: 0 }
    }

    /// Reads one level further in. Limiting the levels bounds the stack of all that walks the tree.
    pub(super) fn nested<T>(
        &mut self,
        after_sign: bool,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.nesting > MAX_NESTING {
            let message = format!("the limit is {MAX_NESTING} levels of nesting");
            return Err(DiceError::limit(message).at(&self.cursor.next_piece()));
        }
        let outer = std::mem::replace(&mut self.after_sign, after_sign);
        self.nesting += 1;
        let inner = read(self);
        self.nesting -= 1;
        self.after_sign = outer;
        inner
    }

    pub(super) fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.cursor.symbol(symbol) {
            return Ok(());
        }
        Err(hints::unexpected(self.cursor, &format!("`{symbol}`")))
    }

    /// The expression that runs from `start` to here.
    pub(super) fn finish(&self, kind: Kind, start: usize) -> Expr {
        Expr::new(kind, self.cursor.since(start))
    }
}
