//! Launches one submission again and again, within its budget and its share of the machine.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::launcher::Launcher;
use super::listener::Listener;
use super::machine::side_by_side;
use super::process::Process;
use crate::referee::{Program, Run};

/// Runs side by side of a program that spends its time asleep.
const SLEEPY_LANES: usize = 24;

impl Launcher<'_> {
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
        Launcher::now(self)
    }

    fn time_left(&self) -> Duration {
        Launcher::time_left(self)
    }
}
