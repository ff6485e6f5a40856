//! Runs the library's work on other threads, while the caller waits without the GIL and listens
//! for signals.
//!
//! Rayon's global pool is never started, since a forked child would inherit it without its threads.
//! Each call borrows a whole pool of this process's own, so a short call never queues behind a
//! long one.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{mem, process};

use dragonsmoke::Work;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);

/// Locked only while the GIL is held. Python forks with the GIL held too, so never while it is locked.
static POOLS: Mutex<Pools> = Mutex::new(Pools { process: 0, all: Vec::new() });

thread_local! {
    /// The flag of the pool to which this thread belongs.
    static STOP: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

struct Pools {
    process: u32,
    /// A pool is busy while a call holds another reference to it.
    all: Vec<Arc<Pool>>,
}

struct Pool {
    threads: ThreadPool,
    stop: Arc<AtomicBool>,
}

/// Work that stops along with whichever call is doing it. A document keeps its work, and may be
/// written by a later call on another pool.
pub(crate) fn work() -> Work<'static> {
    Work::default().watched_by(&|_, _| match STOP
        .with(|stop| stop.get().is_some_and(|stop| stop.load(Ordering::Relaxed)))
    {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    })
}

/// Gives the result of `job`. If a signal handler raises, its [`work`] is stopped, and the
/// exception is given once the job has ended.
pub(crate) fn run<T: Send>(py: Python<'_>, job: impl FnOnce() -> T + Send) -> PyResult<T> {
    // A loop in C, such as `list`, makes many short calls and checks nothing between them.
    py.check_signals()?;
    let Some(pool) = idle_pool(py) else { return Ok(py.detach(job)) };
    pool.stop.store(false, Ordering::Relaxed);
    let (sender, mut receiver) = mpsc::sync_channel(1);
    let mut interruption = None;
    let result = pool.threads.in_place_scope(|scope| {
        scope.spawn(move |_| drop(sender.send(job())));
        loop {
            let receiver = &mut receiver;
            match py.detach(move || receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS)) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return ended,
            }
            if let Err(exception) = py.check_signals() {
                pool.stop.store(true, Ordering::Relaxed);
                interruption = Some(exception);
            }
        }
    });
    interruption.map_or_else(|| Ok(result.expect("the scope passes on a panic")), Err)
}

/// There is none where the system allows no more threads.
fn idle_pool(_holding_the_gil: Python<'_>) -> Option<Arc<Pool>> {
    let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
    if mem::replace(&mut pools.process, process::id()) != pools.process {
        // Dropping the parent's pools would take locks that its threads may have held.
        mem::forget(mem::take(&mut pools.all));
    }
    if let Some(idle) = pools.all.iter().find(|pool| Arc::strong_count(pool) == 1) {
        return Some(Arc::clone(idle));
    }
    // The nth pool is used only beside n - 1 others, so it has an nth of the cores.
    let share = |first: &Arc<Pool>| first.threads.current_num_threads() / (pools.all.len() + 1);
    let pool = Arc::new(Pool::start(pools.all.first().map(|first| share(first).max(1)))?);
    pools.all.push(Arc::clone(&pool));
    Some(pool)
}

impl Pool {
    fn start(size: Option<usize>) -> Option<Self> {
        let builder = ThreadPoolBuilder::new().thread_name(|_| "dragonsmoke".to_owned());
        let threads = builder.num_threads(size.unwrap_or(0)).build().ok()?;
        let stop = Arc::default();
        // This also waits until every thread has started, so that no fork catches one half way.
        threads.broadcast(|_| STOP.with(|own| own.set(Arc::clone(&stop)).ok()));
        Some(Self { threads, stop })
    }
}
