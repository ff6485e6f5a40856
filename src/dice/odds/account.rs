//! The account of one request's memory, over the shared [`Budget`] of steps.

use std::cell::Cell;

use super::cost::memory::Room;
use crate::budget::Budget;
use crate::dice::error::{DiceError, Result};
use crate::dice::limits::{MAX_CHECKING_STEPS, MAX_OUTCOMES};
use crate::work::Work;

/// The steps that a long loop pays at a time. The watcher is not told more often than this.
const INSTALLMENT: u64 = 1 << 20;
const MEGABYTE: u64 = 1_000_000;

pub(crate) struct Account<'a> {
    budget: Budget<'a>,
    bytes_held: Cell<f64>,
    /// The steps of work that is remembered, and so says nothing about later turns of a loop.
    spent_once: Cell<u64>,
}

impl<'a> Account<'a> {
    pub(crate) fn new(work: Work<'a>) -> Self {
        Self::with_limit(work.limits.odds_steps, work)
    }

    /// For a check that should take only a moment.
    pub(crate) fn brief(work: Work<'a>) -> Self {
        Self::with_limit(work.limits.odds_steps.min(MAX_CHECKING_STEPS), work)
    }

    pub(crate) fn with_limit(steps: u64, work: Work<'a>) -> Self {
        Self {
            budget: Budget::new(steps, work),
            bytes_held: Cell::new(0.0),
            spent_once: Cell::new(0),
        }
    }

    /// The steps so far.
    pub(crate) fn spent(&self) -> u64 {
        self.budget.spent()
    }

    /// Does `work` whose result will be remembered.
    pub(super) fn once<T>(&self, work: impl FnOnce() -> T) -> T {
        let recurring = self.recurring();
        let result = work();
        self.spent_once.set(self.spent() - recurring);
        result
    }

    fn recurring(&self) -> u64 {
        self.spent() - self.spent_once.get()
    }

    /// Refuses now if `steps` more cannot be paid for.
    pub(in crate::dice) fn foresee(&self, steps: f64) -> Result<()> {
        Ok(self.budget.foresee(steps as u64)?)
    }

    /// Pays for `steps`. It fails at the limit, and when the watcher stops the work.
    pub(crate) fn spend(&self, steps: f64) -> Result<()> {
        self.pay(steps as u64)
    }

    fn pay(&self, steps: u64) -> Result<()> {
        self.budget.foresee(steps)?;
        Ok(self.budget.spend(steps)?)
    }

    /// Foresees `steps` for a loop of so many like turns, which pays them as it goes.
    #[inline]
    pub(super) fn installments(&self, steps: f64, turns: u64) -> Result<Installments<'_>> {
        let steps = steps as u64;
        if steps <= INSTALLMENT || turns == 0 {
            self.pay(steps)?;
            return Ok(Installments { account: self, owed: 0, unpaid_turns: 0, credit: turns });
        }
        self.budget.foresee(steps)?;
        Ok(Installments { account: self, owed: steps, unpaid_turns: turns, credit: 0 })
    }

    /// For a loop of so many turns whose cost is known only by trying them.
    pub(super) fn forecast(&self, turns: u64) -> Forecast<'_> {
        Forecast { account: self, turns, done: 0, spent_after_first: 0 }
    }

    /// Refuses a result that has too many outcomes, or would not fit in memory.
    pub(super) fn fit(&self, room: Room) -> Result<()> {
        if room.outcomes > MAX_OUTCOMES as f64 {
            return Err(DiceError::too_much("outcomes", MAX_OUTCOMES as u64, "results"));
        }
        self.fit_bytes(room.bytes())
    }

    /// Refuses if there is no room for `bytes` beside what is held.
    pub(super) fn fit_bytes(&self, bytes: f64) -> Result<()> {
        let limit = self.budget.limits().odds_bytes;
        if self.bytes_held.get() + bytes > limit as f64 {
            return Err(match limit % MEGABYTE {
                0 => DiceError::too_much("memory", limit / MEGABYTE, "MB"),
                _ => DiceError::too_much("memory", limit, "bytes"),
            });
        }
        Ok(())
    }

    /// Whether it is time to let go of what is kept only to save work.
    pub(in crate::dice) fn is_half_full(&self) -> bool {
        2.0 * self.bytes_held.get() > self.budget.limits().odds_bytes as f64
    }

    /// Sets memory aside until the answer is dropped.
    #[inline]
    pub(in crate::dice) fn hold(&self, bytes: f64) -> Result<Held<'_>> {
        let mut held = self.hold_nothing();
        held.add(bytes)?;
        Ok(held)
    }

    pub(in crate::dice) fn hold_nothing(&self) -> Held<'_> {
        Held { account: self, bytes: 0.0 }
    }

    /// Sets memory aside for good.
    pub(super) fn keep(&self, bytes: f64) -> Result<()> {
        self.fit_bytes(bytes)?;
        self.bytes_held.update(|held| held + bytes);
        Ok(())
    }
}

/// Memory that is given back when this is dropped.
pub(in crate::dice) struct Held<'a> {
    account: &'a Account<'a>,
    bytes: f64,
}

impl Held<'_> {
    pub(in crate::dice) fn add(&mut self, bytes: f64) -> Result<()> {
        self.account.keep(bytes)?;
        self.bytes += bytes;
        Ok(())
    }

    /// Holds at least `bytes`.
    pub(in crate::dice) fn raise_to(&mut self, bytes: f64) -> Result<()> {
        self.add((bytes - self.bytes).max(0.0))
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.account.bytes_held.update(|held| held - self.bytes);
    }
}

/// The cost of a loop, paid in parts so that the watcher is heard while it runs.
pub(super) struct Installments<'a> {
    account: &'a Account<'a>,
    /// The steps not yet paid, and the turns that they are for.
    owed: u64,
    unpaid_turns: u64,
    /// Turns that are paid for and not yet taken.
    credit: u64,
}

impl Installments<'_> {
    /// Pays for the next turn.
    #[inline]
    pub(super) fn pay(&mut self) -> Result<()> {
        self.pay_for(1).map(drop)
    }

    /// Takes from the front of `items`, a turn each, as many as one installment pays for. This
    /// keeps the count out of a loop whose turns are tiny.
    #[inline]
    pub(super) fn batch<'t, T>(&mut self, items: &mut &'t [T]) -> Result<Option<&'t [T]>> {
        if items.is_empty() {
            return Ok(None);
        }
        let paid = self.pay_for(items.len() as u64)?;
        Ok(items.split_off(..paid as usize))
    }

    /// Pays for at least one of the `wanted` turns, and says for how many.
    #[inline]
    fn pay_for(&mut self, wanted: u64) -> Result<u64> {
        if self.credit == 0 {
            self.pay_installment()?;
        }
        let turns = wanted.min(self.credit);
        self.credit -= turns;
        Ok(turns)
    }

    #[cold]
    fn pay_installment(&mut self) -> Result<()> {
        assert!(self.unpaid_turns > 0, "a loop takes no more turns than it declared");
        let each = self.owed.div_ceil(self.unpaid_turns).max(1);
        self.credit = (INSTALLMENT / each).clamp(1, self.unpaid_turns);
        let steps = self.owed.min(each * self.credit);
        self.unpaid_turns -= self.credit;
        self.owed -= steps;
        self.account.pay(steps)
    }
}

/// Judges from the early turns of a loop whether the rest can be paid for.
pub(super) struct Forecast<'a> {
    account: &'a Account<'a>,
    turns: u64,
    done: u64,
    spent_after_first: u64,
}

impl Forecast<'_> {
    pub(super) fn end_turn(&mut self) -> Result<()> {
        self.done += 1;
        // The first turn fills the caches, so it says little about the others.
        if self.done == 1 {
            self.spent_after_first = self.account.recurring();
        }
        // Dividing by a little too much gives a small sample the benefit of the doubt.
        let each =
            (self.account.recurring() - self.spent_after_first) as f64 / (self.done + 1) as f64;
        self.account.foresee(each * (self.turns - self.done) as f64)
    }
}
