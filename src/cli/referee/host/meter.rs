//! The time that a submission has used: that of the processor, and what it has kept the referee
//! waiting. Time spent queueing for a core is no part of it, so load changes no verdict.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use super::pool::lock;

/// Less sleep than this is not worth doing anything about.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub(super) struct Meter {
    /// The processor time that had gone before, on building for one.
    before: Duration,
    waited_nanoseconds: AtomicU64,
    /// The sleep of all launches since a moment, and the processor time at that moment.
    slept: Mutex<(Duration, Duration)>,
}

impl Meter {
    pub(super) fn start() -> Self {
        let before = processor_time();
        Self { before, waited_nanoseconds: 0.into(), slept: (Duration::ZERO, before).into() }
    }

    /// Launches that sleep side by side share the cost.
    pub(super) fn add_sleep(&self, sleep: Duration, sharing: u32) {
        lock(&self.slept).0 += sleep;
        self.add_wait(sleep / sharing);
    }

    pub(super) fn has_mostly_slept(&self) -> bool {
        let (slept, since) = *lock(&self.slept);
        slept > NOTICEABLE && slept > processor_time().saturating_sub(since) / 2
    }

    pub(super) fn forget_sleep(&self) {
        *lock(&self.slept) = (Duration::ZERO, processor_time());
    }

    pub(super) fn add_wait(&self, wait: Duration) {
        self.waited_nanoseconds.fetch_add(wait.as_nanos() as u64, Relaxed);
    }

    pub(super) fn waited(&self) -> Duration {
        Duration::from_nanos(self.waited_nanoseconds.load(Relaxed))
    }

    pub(super) fn used(&self) -> Duration {
        processor_time().saturating_sub(self.before) + self.waited()
    }
}

/// That of this worker, and of the launches that have ended.
fn processor_time() -> Duration {
    let usages = [UsageWho::RUSAGE_SELF, UsageWho::RUSAGE_CHILDREN].into_iter().flat_map(getrusage);
    let times = usages.map(|usage| (usage.user_time() + usage.system_time()).num_microseconds());
    Duration::from_micros(times.sum::<i64>().unsigned_abs())
}
