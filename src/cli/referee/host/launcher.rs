//! Launches one submission again and again, within its budget.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant, SystemTime};
use std::{io, iter};

use super::clock::Clock;
use super::listener::Listener;
use super::meter::Meter;
use super::pool::{Pool, side_by_side};
use super::process::{Process, Reaper};
use super::setting::{Setting, most_programs};
use crate::referee::{Finding, Program, Report, Run, Verdict};

/// The longest that a worker goes without looking whether it is still wanted.
pub(super) const LONGEST_NAP: Duration = Duration::from_millis(20);
/// Launches side by side of a program that spends its time asleep.
const SLEEPY_LANES: usize = 24;

pub(super) struct Launcher<'a> {
    pub(super) setting: &'a Setting<'a>,
    pub(super) clock: Clock<'a>,
    pub(super) meter: Meter,
    /// A launch holds a core until it first sleeps.
    cores: Pool,
    reaper: Reaper,
    is_sleepy: AtomicBool,
    /// The last second of the clock that a launch has waited for.
    last_second: AtomicU64,
    /// Last lines after which the program has stayed quiet for long.
    pub(super) prompts: Mutex<HashSet<String>>,
    /// Why a launch failed. No more are made after it.
    error: OnceLock<io::Error>,
}

impl<'a> Launcher<'a> {
    pub(super) fn new(setting: &'a Setting<'a>, libfaketime: Option<&'a Path>) -> Self {
        Self {
            setting,
            clock: Clock::new(libfaketime),
            meter: Meter::start(),
            cores: Pool::new(setting.conditions.cores),
            reaper: Reaper::new(),
            is_sleepy: AtomicBool::new(false),
            last_second: AtomicU64::new(0),
            prompts: Mutex::default(),
            error: OnceLock::new(),
        }
    }

    pub(super) fn into_error(self) -> Option<io::Error> {
        self.error.into_inner()
    }

    /// Whether a rule is undecided, and much of the time went on sleeps or on the clock.
    pub(super) fn has_waited_in_vain(&self, report: &Report) -> bool {
        let is_held_up = self.clock.is_wanted() && 2 * self.meter.waited() > self.meter.used();
        // More time helps just those rules that ask for it.
        let is_open = |(_, finding): &(String, Finding)| {
            finding.verdict == Verdict::Inconclusive && finding.evidence.contains("--budget")
        };
        is_held_up && report.findings.iter().any(is_open)
    }

    /// A program that spends much of its time asleep gets a faster clock. It is sleepy if it still
    /// does so then.
    fn is_sleepy(&self) -> bool {
        if !self.is_sleepy.load(Relaxed) && self.meter.has_mostly_slept() {
            if self.clock.speed_up() {
                self.meter.forget_sleep();
            } else if !self.is_sleepy.swap(true, Relaxed) {
                (self.setting.on_waiting)(SLEEPY_LANES);
            }
        }
        self.is_sleepy.load(Relaxed)
    }

    /// Each second that is waited for costs one, however much of it has passed already.
    pub(super) fn rest_until(&self, time: Duration) {
        if time.is_zero() {
            return;
        }
        let last = self.last_second.fetch_max(time.as_secs(), Relaxed);
        if last == 0 {
            (self.setting.on_waiting)(1);
        }
        if last < time.as_secs() {
            self.meter.add_wait(Duration::from_secs(1));
        }
        // The clock may be set back, so the wait is fixed beforehand.
        let end = Instant::now() + time.saturating_sub(self.now());
        while let Some(rest) = end.checked_duration_since(Instant::now())
            && !self.time_left().is_zero()
        {
            thread::sleep(rest.min(5 * LONGEST_NAP));
        }
    }

    /// `sharing` is how many launches share the cost of each other's sleeps.
    fn launch(&self, time: Duration, lane: usize, sharing: usize) -> Option<Listener<'_>> {
        self.rest_until(time);
        let core = self.cores.take();
        if self.time_left().is_zero() {
            return None;
        }
        let started = self.now();
        let process = Process::spawn(
            self.setting.launch,
            &self.setting.folders.of(lane),
            &self.clock,
            &self.reaper,
        );
        let process = process.map_err(|error| self.error.set(error)).ok()?;
        Some(Listener::new(self, process, core, started, sharing))
    }
}

impl Program for Launcher<'_> {
    fn launch_each<T: Send>(
        &self,
        times: &[Duration],
        play: impl Fn(usize, &mut dyn Run) -> T + Sync,
    ) -> Vec<T> {
        let (next, mut results) = (AtomicUsize::new(0), Vec::new());
        // The batch is taken up again with more lanes if the program turns out to sleep.
        while next.load(Relaxed) < times.len() && !self.time_left().is_zero() {
            let (is_sleepy, left) = (self.is_sleepy(), times.len() - next.load(Relaxed));
            let sharing = if is_sleepy { SLEEPY_LANES.min(left) } else { 1 };
            let launch = |lane| {
                let at = (self.is_sleepy() == is_sleepy).then(|| next.fetch_add(1, Relaxed))?;
                Some((at, play(at, &mut self.launch(*times.get(at)?, lane, sharing)?)))
            };
            let lanes = sharing.max(self.setting.conditions.cores).min(left).min(most_programs());
            results.extend(side_by_side(lanes, |lane| iter::from_fn(|| launch(lane)).collect()));
        }
        results.sort_by_key(|&(at, _)| at);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn vary_clock(&self) {
        self.clock.has_slow_seed.store(true, Relaxed);
    }

    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn time_left(&self) -> Duration {
        if self.setting.is_abandoned.load(Relaxed) || self.error.get().is_some() {
            return Duration::ZERO;
        }
        self.setting.conditions.budget.saturating_sub(self.meter.used())
    }
}
