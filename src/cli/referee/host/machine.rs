//! What the runs of all the submissions share: the teacher's conditions, the cores and the threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::pool::Pool;
use super::process::Reaper;

/// How to run the submissions.
pub(crate) struct Conditions {
    pub(crate) budget: Duration,
    pub(crate) wait_for_quiet: bool,
}

/// What all the submissions share.
pub(super) struct Machine {
    pub(super) core_count: usize,
    /// A program holds a core from its launch until it first sleeps.
    pub(super) cores: Pool,
    pub(super) terminals: Pool,
    pub(super) reaper: Reaper,
    /// The submissions that are being judged.
    pub(super) in_flight: AtomicUsize,
    /// The signal that asked the referee to stop, or 0.
    pub(super) signal: Arc<AtomicUsize>,
}

impl Machine {
    pub(super) fn is_stopping(&self) -> bool {
        self.signal.load(Relaxed) != 0
    }
}

/// Does `count` jobs on up to `threads` new threads, and gives their results in order. A thread
/// stops at a job that gives nothing.
pub(super) fn side_by_side<T: Send>(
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
