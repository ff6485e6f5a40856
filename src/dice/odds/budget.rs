//! The account of work and memory. Each method says what it will cost before it starts, and pays
//! as it goes in case it was wrong. Costs are counted, not timed, so every machine refuses alike.

use std::cell::Cell;

use dashu_base::BitTest;
use dashu_int::UBig;

use crate::budget::Budget;
use crate::dice::error::{DiceError, Result};
use crate::dice::limits::{MAX_CHECKING_STEPS, MAX_OUTCOMES};
use crate::work::Work;

pub(crate) struct Account<'a> {
    steps: Budget<'a>,
    held: Cell<f64>,
}

impl<'a> Account<'a> {
    pub(crate) fn new(work: Work<'a>) -> Self {
        Self { steps: Budget::new(work.limits.odds_steps, work), held: Cell::new(0.0) }
    }

    pub(crate) fn brief(work: Work<'a>) -> Self {
        let limit = work.limits.odds_steps.min(MAX_CHECKING_STEPS);
        Self { steps: Budget::new(limit, work), held: Cell::new(0.0) }
    }

    /// The steps so far.
    pub(crate) fn spent(&self) -> u64 {
        self.steps.spent()
    }

    /// Refuses now if `work` more steps cannot be paid for.
    pub(super) fn foresee(&self, work: f64) -> Result<()> {
        Ok(self.steps.foresee(work as u64)?)
    }

    pub(crate) fn spend(&self, work: f64) -> Result<()> {
        self.foresee(work)?;
        Ok(self.steps.spend(work as u64)?)
    }

    /// Refuses a table of `outcomes` weights, each of so many words, if there is no room for it.
    pub(super) fn fit(&self, outcomes: f64, words: f64) -> Result<()> {
        if outcomes > MAX_OUTCOMES as f64 {
            return Err(DiceError::too_much("outcomes", MAX_OUTCOMES as u64, "results"));
        }
        self.hold(table_bytes(outcomes, words)).map(drop)
    }

    /// Sets memory aside for as long as the answer is kept.
    pub(super) fn hold(&self, bytes: f64) -> Result<Held<'_>> {
        let mut held =
            Held { limit: self.steps.limits().odds_bytes, total: &self.held, bytes: 0.0 };
        held.add(bytes)?;
        Ok(held)
    }

    /// Sets memory aside for good.
    pub(super) fn keep(&self, bytes: f64) -> Result<()> {
        self.hold(bytes).map(|mut held| held.bytes = 0.0)
    }
}

pub(super) struct Held<'a> {
    limit: u64,
    total: &'a Cell<f64>,
    bytes: f64,
}

impl Held<'_> {
    pub(super) fn add(&mut self, bytes: f64) -> Result<()> {
        if self.total.get() + bytes > self.limit as f64 {
            return Err(DiceError::too_much("memory", self.limit / 1_000_000, "MB"));
        }
        self.bytes += bytes;
        self.total.set(self.total.get() + bytes);
        Ok(())
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.total.set(self.total.get() - self.bytes);
    }
}

/// Judges from the early turns of a loop whether the rest can be paid for.
pub(super) struct Pace<'a> {
    budget: &'a Account<'a>,
    turns: f64,
    done: f64,
    after_first: f64,
}

impl<'a> Pace<'a> {
    pub(super) fn new(budget: &'a Account<'a>, turns: f64) -> Self {
        Self { budget, turns, done: 0.0, after_first: 0.0 }
    }

    pub(super) fn step(&mut self) -> Result<()> {
        self.done += 1.0;
        // The first turn fills the caches, so it says little about the others.
        if self.done == 1.0 {
            self.after_first = self.budget.spent() as f64;
        }
        // Dividing by a little too much gives a small sample the benefit of the doubt.
        let each = (self.budget.spent() as f64 - self.after_first) / (self.done + 1.0);
        self.budget.foresee(each * (self.turns - self.done))
    }
}

/// The size of a number in 64-bit words, with a fraction so that it can be scaled to its powers.
pub(super) fn words(number: &UBig) -> f64 {
    number.bit_len() as f64 / 64.0
}

pub(super) fn table_bytes(entries: f64, words: f64) -> f64 {
    entries * (64.0 + 9.0 * words)
}

/// The steps to multiply numbers of `a` and `b` words, and add the product to another.
pub(super) fn product_cost(a: f64, b: f64) -> f64 {
    let (short, long) = (a.min(b).max(1.0), a.max(b));
    10.0 + (long + 2.0) * (short + 0.5).min(7.0 * short.sqrt()).min(350.0)
}

/// The ways to choose `count` things of `sorts` sorts, or `cap` if that is less.
pub(super) fn multisets(count: f64, sorts: f64, cap: f64) -> f64 {
    let (few, many) = (count.min(sorts - 1.0), count.max(sorts - 1.0));
    let mut ways = 1.0;
    for step in 1..=few as u64 {
        ways *= (many + step as f64) / step as f64;
        if ways >= cap {
            break;
        }
    }
    cap.min(ways)
}
