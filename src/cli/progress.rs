//! A progress bar on stderr, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::work::{Watcher, Work};

const DELAY: Duration = Duration::from_millis(500);
/// A smaller share of the work than one in this many is not worth a look at the clock.
const FINEST: u64 = 10_000;

/// Shows how far a stage of the work has come, once it has taken half a second.
#[derive(Default)]
pub(super) struct Bar {
    stage: Mutex<Option<Stage>>,
    last_done: AtomicU64,
}

struct Stage {
    doing: &'static str,
    start: Instant,
    shown: Option<ProgressBar>,
}

impl Bar {
    pub(super) fn new(doing: &'static str) -> Self {
        let bar = Self::default();
        bar.begin(Some(doing));
        bar
    }

    pub(super) fn work(&self) -> Work<'_> {
        if io::stderr().is_terminal() { Work::default().watched_by(self) } else { Work::default() }
    }

    /// Clears the bar, and starts another stage, or one that is not to be shown.
    pub(super) fn begin(&self, doing: Option<&'static str>) {
        if let Ok(mut stage) = self.stage.lock() {
            *stage = doing.map(|doing| Stage { doing, start: Instant::now(), shown: None });
        }
    }
}

impl Watcher for Bar {
    fn watch(&self, done: u64, total: u64) -> ControlFlow<()> {
        if done.abs_diff(self.last_done.load(Relaxed)) >= total / FINEST
            && let Ok(mut stage) = self.stage.try_lock()
        {
            self.last_done.store(done, Relaxed);
            if let Some(stage) = stage.as_mut().filter(|stage| stage.start.elapsed() >= DELAY) {
                stage.show(done, total);
            }
        }
        ControlFlow::Continue(())
    }
}

impl Stage {
    fn show(&mut self, done: u64, total: u64) {
        let bar = self.shown.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
            let bar = ProgressBar::new(1).with_style(style.expect("the template is fixed"));
            bar.with_message(self.doing).with_elapsed(self.start.elapsed())
        });
        bar.update(|state| {
            state.set_len(total.max(1));
            state.set_pos(done);
        });
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.shown.iter().for_each(ProgressBar::finish_and_clear);
    }
}
