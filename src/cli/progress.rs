//! A progress bar on stderr, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;

const DELAY: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// Runs `work`, showing how far it has come once it has taken half a second.
pub(super) fn with_progress<T>(doing: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    thread::scope(|scope| {
        // Dropping the sender when the work ends wakes the display at once.
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let busy_after = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !busy_after(DELAY) {
                return;
            }
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}")
                .expect("the template is fixed");
            let bar = ProgressBar::new(1).with_style(style).with_message(doing);
            loop {
                let (done, total) = progress.read();
                bar.update(|state| {
                    state.set_len(total.max(1));
                    state.set_pos(done);
                });
                if !busy_after(REDRAW) {
                    break bar.finish_and_clear();
                }
            }
        });
        work(progress)
    })
}
