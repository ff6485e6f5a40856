//! Threads side by side, and a fixed number of places for them, given out in turn.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

pub(super) struct Pool(Mutex<Queue>);

struct Queue {
    free: usize,
    waiting: VecDeque<Sender<()>>,
}

/// Dropping it hands the place on.
pub(super) struct Place<'a>(&'a Pool);

impl Pool {
    pub(super) fn new(places: usize) -> Self {
        Self(Mutex::new(Queue { free: places, waiting: VecDeque::new() }))
    }

    pub(super) fn take(&self) -> Place<'_> {
        let mut queue = lock(&self.0);
        if queue.free > 0 {
            queue.free -= 1;
        } else {
            let (call, called) = mpsc::channel();
            queue.waiting.push_back(call);
            drop(queue);
            // Dropping the sender is the call.
            let _ = called.recv();
        }
        Place(self)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut queue = lock(&self.0.0);
        if queue.waiting.pop_front().is_none() {
            queue.free += 1;
        }
    }
}

/// Does the work of each lane, the first on this thread. Where the system allows no more threads,
/// the later lanes are left out.
pub(super) fn side_by_side<T: Send>(lanes: usize, work: impl Fn(usize) -> Vec<T> + Sync) -> Vec<T> {
    // The threads mostly wait, and the usual stack would use up a capped address space.
    const STACK: usize = 512 << 10;
    let work = &work;
    thread::scope(|scope| {
        let spawn = |lane| {
            thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || work(lane)).ok()
        };
        let others: Vec<_> = (1..lanes).map_while(spawn).collect();
        let mut results = work(0);
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

/// Programs must still be ended while another thread panics.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
