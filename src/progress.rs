//! How an engine tells its caller how far it has come, without a clock or a screen.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Two counters that an engine's threads write and a display reads.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    /// Announces `steps` more steps of work.
    pub(crate) fn expect(&self, steps: u64) {
        self.total.fetch_add(steps, Relaxed);
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.done.fetch_add(steps, Relaxed);
    }

    /// The steps done and the steps announced.
    pub(crate) fn read(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }
}
