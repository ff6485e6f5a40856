//! The progress bar of a class. Its programs mostly wait, so a thread keeps the bar's clock going.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::cli::progress::Bar;

const TICK: Duration = Duration::from_millis(100);

/// Runs `job`, which adds 1 to its counter as each of `total` submissions is marked.
pub(super) fn with_progress<T>(total: usize, job: impl FnOnce(&AtomicU64) -> T) -> T {
    let (bar, done) = (Bar::new("Refereeing"), &AtomicU64::new(0));
    let work = bar.work();
    thread::scope(|scope| {
        // Dropping the sender when the job ends wakes the thread at once.
        let (_working, ended) = mpsc::channel::<()>();
        let tick = move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout)
                && work.report(done.load(Relaxed), total as u64).is_ok()
            {}
        };
        if io::stderr().is_terminal() {
            // Without a thread there is no bar, and nothing else is lost.
            thread::Builder::new().spawn_scoped(scope, tick).ok();
        }
        job(done)
    })
}
