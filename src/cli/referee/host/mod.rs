//! Runs real programs for the referee, each under a pseudo-terminal.

mod activity;
mod family;
mod launcher;
mod listener;
mod machine;
mod pool;
mod process;
mod program;
mod screen;
mod ticker;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::submission::{Marked, Submission};
use crate::cli::failure::Failure;
use crate::referee::limits::{MAX_IN_FLIGHT, MAX_RUNNING};
use crate::referee::{Report, Settings, judge};
use crate::text::excerpt;
use launcher::Launcher;
pub(super) use machine::Conditions;
use machine::{Machine, side_by_side};
use pool::Pool;
use process::Reaper;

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
}
