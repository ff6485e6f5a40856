//! A fixed number of places, given out in the order that they were asked for.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};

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

/// Programs must still be ended while another thread panics.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
