//! Tells the watcher how many groups and hands a sweep has worked out. Its size is limited before
//! it starts, so it has no budget of steps.

use std::sync::{Mutex, MutexGuard};

use crate::work::{Stopped, Work};

/// Groups or hands that a thread works out between two reports: about a millisecond's worth.
pub(super) const BATCH: usize = 128;

pub(super) struct Progress<'a> {
    work: Work<'a>,
    /// It is held while the watcher is called, so that reports come in order and none after a stop.
    count: Mutex<Count>,
}

struct Count {
    done: u64,
    total: u64,
    verdict: Result<(), Stopped>,
}

impl<'a> Progress<'a> {
    pub(super) fn new(work: Work<'a>) -> Self {
        Self { work, count: Mutex::new(Count { done: 0, total: 0, verdict: Ok(()) }) }
    }

    /// Adds to the total. All is expected before any is done, so that a bar never runs backwards.
    pub(super) fn expect(&self, more: usize) {
        self.count().total += more as u64;
    }

    pub(super) fn advance(&self, more: usize) -> Result<(), Stopped> {
        let mut count = self.count();
        count.verdict?;
        count.done += more as u64;
        count.verdict = self.work.report(count.done, count.total);
        count.verdict
    }

    fn count(&self) -> MutexGuard<'_, Count> {
        self.count.lock().expect("no thread has panicked")
    }
}
