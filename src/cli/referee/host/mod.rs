//! Runs real programs for the referee, each under a pseudo-terminal.

mod activity;
mod family;
mod launcher;
mod listener;
mod pool;
mod process;
mod screen;
mod ticker;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::Conditions;
use super::submission::{Marked, Submission};
use crate::cli::failure::Failure;
use crate::referee::limits::{MAX_IN_FLIGHT, MAX_RUNNING};
use crate::referee::{Report, Settings, judge};
use crate::text::excerpt;
use launcher::Launcher;
use pool::Pool;
use process::Reaper;

/// What all the submissions share.
struct Machine {
    core_count: usize,
    /// A program holds a core from its launch until it first sleeps.
    cores: Pool,
    terminals: Pool,
    reaper: Reaper,
    /// The submissions that are being judged.
    in_flight: AtomicUsize,
    /// The signal that asked the referee to stop, or 0.
    signal: Arc<AtomicUsize>,
}

pub(super) fn judge_all(
    submissions: &[Submission],
    settings: &Settings,
    conditions: &Conditions,
) -> Result<Vec<Marked>, Failure> {
    let core_count = thread::available_parallelism().map_or(1, usize::from);
    let machine = Machine {
        core_count,
        cores: Pool::new(core_count),
        terminals: Pool::new(MAX_RUNNING),
        reaper: Reaper::new(),
        in_flight: AtomicUsize::new(0),
        signal: Arc::default(),
    };
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register_usize(signal, Arc::clone(&machine.signal), signal as usize)?;
    }
    let marked = ticker::with_progress(submissions.len(), |done| {
        side_by_side(submissions.len(), MAX_IN_FLIGHT, |index| {
            let marked = machine.mark(&submissions[index], settings, conditions);
            done.fetch_add(1, Relaxed);
            Some(marked)
        })
    });
    // Every program has been ended by now.
    match machine.signal.load(Relaxed) as i32 {
        0 if marked.is_empty() => Err(Failure::refused("the system lets no thread start")),
        0 => Ok(marked),
        SIGINT => Err(Failure::Interrupted),
        signal => {
            signal_hook::low_level::emulate_default_handler(signal)?;
            Err(Failure::Interrupted)
        }
    }
}

impl Machine {
    fn mark(
        &self,
        submission: &Submission,
        settings: &Settings,
        conditions: &Conditions,
    ) -> Marked {
        let began = Instant::now();
        self.in_flight.fetch_add(1, Relaxed);
        let launcher = Launcher::new(self, &submission.command, conditions);
        let report = judge(&launcher, settings);
        self.in_flight.fetch_sub(1, Relaxed);

        let program = excerpt(&submission.command[0].to_string_lossy());
        let error = launcher.error().filter(|_| report.games == 0);
        let error = error.map(|error| format!("cannot start {program}: {error}"));
        let report = match &error {
            Some(error) => Report::unplayed(&format!("The referee {error}."), &settings.skip),
            None => report,
        };
        Marked {
            name: submission.name.clone(),
            report,
            error,
            seconds: began.elapsed().as_secs_f64(),
        }
    }

    fn is_stopping(&self) -> bool {
        self.signal.load(Relaxed) != 0
    }
}

/// Does `count` jobs on up to `threads` new threads, and gives their results in order. A thread
/// stops at a job that gives nothing.
fn side_by_side<T: Send>(
    count: usize,
    threads: usize,
    job: impl Fn(usize) -> Option<T> + Sync,
) -> Vec<T> {
    // The threads mostly wait, and the usual stack would use up a capped address space.
    const STACK: usize = 256 << 10;
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < count);
        indices.map_while(|index| Some((index, job(index)?))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work).ok();
        let workers: Vec<_> = (0..threads.min(count)).map_while(spawn).collect();
        let joined = workers
            .into_iter()
            .map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.flatten().collect::<Vec<_>>()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
