//! Steps, counted where they are taken and passed to the budget in batches. The threads then
//! seldom touch its shared counters, and the watcher still hears from the middle of a long loop.

use crate::budget::{Budget, Halt};

/// Well under a millisecond of work, which is how soon each thread learns of a stop.
pub(super) const STEPS_AT_ONCE: u64 = 1 << 16;

/// Its last batch counts only once it is flushed.
pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    settle: fn(&Budget, u64) -> Result<(), Halt>,
    steps: u64,
}

impl<'a> Meter<'a> {
    /// For work that is paid for as it is done.
    pub(super) fn spending(budget: &'a Budget<'a>) -> Self {
        Self { budget, settle: |budget, steps| budget.spend(steps), steps: 0 }
    }

    /// For work that has been reserved.
    pub(super) fn finishing(budget: &'a Budget<'a>) -> Self {
        Self { budget, settle: |budget, steps| budget.finish(steps), steps: 0 }
    }

    /// For work that has no price, or that another thread pays for.
    pub(super) fn unpaid(budget: &'a Budget<'a>) -> Self {
        let settle =
            |budget: &Budget, steps| if steps < STEPS_AT_ONCE { Ok(()) } else { budget.report() };
        Self { budget, settle, steps: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, steps: u64) -> Result<(), Halt> {
        self.steps += steps;
        if self.steps < STEPS_AT_ONCE { Ok(()) } else { self.flush() }
    }

    pub(super) fn flush(&mut self) -> Result<(), Halt> {
        (self.settle)(self.budget, std::mem::take(&mut self.steps))
    }
}
