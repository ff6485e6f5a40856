//! A progress bar on stderr, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::Work;

const DELAY: Duration = Duration::from_millis(500);

/// Runs `job`, showing how far it has come once it has taken half a second.
pub(super) fn with_progress<T>(doing: &'static str, job: impl FnOnce(Work) -> T) -> T {
    if !io::stderr().is_terminal() {
        return job(Work::default());
    }
    let (start, bar) = (Instant::now(), OnceLock::new());
    let show = |done, total: u64| {
        if start.elapsed() >= DELAY {
            bar.get_or_init(|| new_bar(doing, start)).update(|state| {
                state.set_len(total.max(1));
                state.set_pos(done);
            });
        }
        ControlFlow::Continue(())
    };
    let result = job(Work::default().watched_by(&show));
    bar.get().map(ProgressBar::finish_and_clear);
    result
}

fn new_bar(doing: &'static str, start: Instant) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}")
        .expect("the template is fixed");
    ProgressBar::new(1).with_style(style).with_message(doing).with_elapsed(start.elapsed())
}

/// The same for `total` jobs that mostly wait, so that the bar needs a thread to keep its clock
/// going. `job` is given a function to call as each one ends.
#[cfg(unix)]
pub(super) fn with_ticking_progress<T>(
    doing: &'static str,
    total: u64,
    job: impl FnOnce(&(dyn Fn() + Sync)) -> T,
) -> T {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    use std::sync::mpsc::{self, RecvTimeoutError};

    const TICK: Duration = Duration::from_millis(100);
    let done = &AtomicU64::new(0);
    with_progress(doing, |work| {
        std::thread::scope(|scope| {
            // Dropping the sender when the job ends wakes the clock at once.
            let (_working, ended) = mpsc::channel::<()>();
            let tick = move || {
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout)
                    && work.report(done.load(Relaxed), total).is_ok()
                {}
            };
            // Without a thread there is no bar, and nothing else is lost.
            let _ = std::thread::Builder::new().spawn_scoped(scope, tick);
            job(&|| {
                done.fetch_add(1, Relaxed);
            })
        })
    })
}
