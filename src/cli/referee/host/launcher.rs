//! Launches one submission again and again, within its budget and its share of the machine.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::listener::Listener;
use super::process::Process;
use super::{Conditions, Machine, side_by_side};
use crate::referee::{Program, Run};

/// Runs side by side of a program that spends its time asleep.
const SLEEPY_LANES: usize = 24;
/// The longest that the referee goes without looking for Ctrl-C.
pub(super) const LONGEST_NAP: Duration = Duration::from_millis(20);

pub(super) struct Launcher<'a> {
    machine: &'a Machine,
    command: &'a [OsString],
    pub(super) conditions: &'a Conditions,
    began: Instant,
    /// Nanoseconds spent queueing behind other submissions, which the budget does not pay for.
    queued: AtomicU64,
    pub(super) is_sleepy: AtomicBool,
    /// Last lines after which the program has stayed quiet for long.
    pub(super) prompts: Mutex<HashSet<String>>,
    error: OnceLock<io::Error>,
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

    fn launch(&self, time: Duration, lanes: usize) -> Option<Listener<'_>> {
        self.rest_until(time);
        let asked = Instant::now();
        let is_in_time = !self.time_left().is_zero();
        let places =
            is_in_time.then(|| (self.machine.terminals.take(), self.machine.cores.take()))?;
        if self.machine.in_flight.load(Relaxed) > 1 {
            // A launch that waits for the clock loses nothing until it misses its second.
            let slack = if time.is_zero() { Duration::ZERO } else { Duration::from_secs(1) };
            let lost = asked.elapsed().saturating_sub(slack) / lanes as u32;
            self.queued.fetch_add(lost.as_nanos() as u64, Relaxed);
        }
        if self.machine.is_stopping() {
            return None;
        }
        let started = self.now();
        let process = Process::spawn(self.command, &self.machine.reaper);
        let process = process.map_err(|error| self.error.set(error)).ok()?;
        Some(Listener::new(self, process, started, places))
    }
}

impl Program for Launcher<'_> {
    fn launch_each<T: Send>(
        &self,
        times: &[Duration],
        play: impl Fn(usize, &mut dyn Run) -> T + Sync,
    ) -> Vec<T> {
        let lanes = self.lanes().min(times.len());
        side_by_side(times.len(), lanes, |index| {
            Some(play(index, &mut self.launch(times[index], lanes)?))
        })
    }

    fn lanes(&self) -> usize {
        let share = self.machine.core_count / self.machine.in_flight.load(Relaxed).max(1);
        share.max(if self.is_sleepy.load(Relaxed) { SLEEPY_LANES } else { 1 })
    }

    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn time_left(&self) -> Duration {
        if self.machine.is_stopping() || self.error().is_some() {
            return Duration::ZERO;
        }
        let queued = Duration::from_nanos(self.queued.load(Relaxed));
        (self.conditions.budget + queued).saturating_sub(self.began.elapsed())
    }
}
