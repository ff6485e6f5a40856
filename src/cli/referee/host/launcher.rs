//! What the runs of one submission share: its command, its budget, and what is known of its habits.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::machine::{Conditions, Machine};

/// The longest that the referee goes without looking for Ctrl-C.
pub(super) const LONGEST_NAP: Duration = Duration::from_millis(20);

pub(super) struct Launcher<'a> {
    pub(super) machine: &'a Machine,
    pub(super) command: &'a [OsString],
    pub(super) conditions: &'a Conditions,
    began: Instant,
    /// Nanoseconds spent queueing behind other submissions, which the budget does not pay for.
    pub(super) queued: AtomicU64,
    pub(super) is_sleepy: AtomicBool,
    /// Last lines after which the program has stayed quiet for long.
    pub(super) prompts: Mutex<HashSet<String>>,
    pub(super) error: OnceLock<io::Error>,
}

impl<'a> Launcher<'a> {
    pub(super) fn new(
        machine: &'a Machine,
        command: &'a [OsString],
        conditions: &'a Conditions,
    ) -> Self {
        Self {
            machine,
            command,
            conditions,
            began: Instant::now(),
            queued: AtomicU64::new(0),
            is_sleepy: AtomicBool::new(false),
            prompts: Mutex::default(),
            error: OnceLock::new(),
        }
    }

    /// Why a launch failed, if one did. No more are made after it.
    pub(super) fn error(&self) -> Option<&io::Error> {
        self.error.get()
    }

    pub(super) fn rest_until(&self, time: Duration) {
        // The clock may be set back, so the wait is fixed beforehand.
        let end = Instant::now() + time.saturating_sub(self.now());
        while let Some(rest) = end.checked_duration_since(Instant::now())
            && !self.time_left().is_zero()
        {
            thread::sleep(rest.min(5 * LONGEST_NAP));
        }
    }

    pub(super) fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    pub(super) fn time_left(&self) -> Duration {
        if self.machine.is_stopping() || self.error().is_some() {
            return Duration::ZERO;
        }
        let queued = Duration::from_nanos(self.queued.load(Relaxed));
        (self.conditions.budget + queued).saturating_sub(self.began.elapsed())
    }
}
