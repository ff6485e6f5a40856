//! Keeps the cores busy with workers, and gathers what they say.

use std::collections::VecDeque;
use std::io::{self, PipeReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::host::{cores, most_programs};
use super::job::{Job, Message, Outcome, Trouble, WORKER};
use crate::cli::failure::Failure;
use crate::cli::progress::Bar;
use crate::error::Error;
use crate::text::clipped;

const TICK: Duration = Duration::from_millis(100);

/// The signal that has asked the referee to stop, or 0. A hang-up is left alone, so that `nohup`
/// works: if it ends the referee, the workers find their input closed.
pub(super) struct Stop(Arc<AtomicUsize>);

impl Stop {
    pub(super) fn on_signals() -> io::Result<Self> {
        let stop = Self(Arc::default());
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(signal, Arc::clone(&stop.0), signal as usize)?;
        }
        Ok(stop)
    }

    pub(super) fn is_asked(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    pub(super) fn obey(&self) -> Result<(), Failure> {
        match self.0.load(Relaxed) as i32 {
            0 => return Ok(()),
            SIGINT => {}
            signal => signal_hook::low_level::emulate_default_handler(signal)?,
        }
        Err(Failure::Interrupted)
    }
}

/// A job, and the command that starts this program where it is to be done.
pub(super) struct Order {
    pub(super) place: usize,
    pub(super) command: Command,
    pub(super) job: Job,
}

struct Worker {
    child: Child,
    said: PipeReader,
    text: Vec<u8>,
    began: Instant,
    /// The programs that it runs, once it mostly waits.
    waiting: Option<usize>,
}

/// Does the orders, and gives `done` the place, outcome and seconds of each.
pub(super) fn run(
    orders: Vec<Order>,
    stop: &Stop,
    mut done: impl FnMut(usize, Outcome, f64) -> Result<(), Error>,
) -> Result<(), Error> {
    let (bar, total) = (Bar::new("Refereeing"), orders.len());
    let mut orders = VecDeque::from(orders);
    let mut workers: Vec<(Order, Worker)> = Vec::new();
    let mut most = most_programs();
    while !stop.is_asked() && orders.len() + workers.len() > 0 {
        let mut ended = Vec::new();
        let busy = workers.iter().filter(|(_, worker)| worker.waiting.is_none()).count();
        let programs: usize = workers.iter().map(|(_, worker)| worker.waiting.unwrap_or(1)).sum();
        if busy < cores()
            && programs < most
            && let Some(mut order) = orders.pop_front()
        {
            match Worker::start(&mut order) {
                Ok(worker) => workers.push((order, worker)),
                Err(error) => {
                    ended.push((order, Err(Trouble::of("cannot start a process", &error)), 0.0))
                }
            }
        } else {
            for at in ready(&workers).into_iter().rev() {
                if !workers[at].1.listen() {
                    let (order, mut worker) = workers.remove(at);
                    ended.push((order, worker.outcome(), worker.began.elapsed().as_secs_f64()));
                }
            }
        }
        for (order, outcome, seconds) in ended {
            if most > 1 && outcome.as_ref().is_err_and(|trouble| trouble.is_shortage) {
                most = programs.min(most).div_ceil(2).max(1);
                orders.push_front(order);
            } else {
                done(order.place, outcome, seconds)?;
            }
        }
        bar.work().report((total - orders.len() - workers.len()) as u64, total as u64).ok();
    }
    // All are told before any is waited for.
    workers.iter_mut().for_each(|(_, worker)| worker.child.stdin = None);
    Ok(())
}

/// The places of the workers that have something to say, after a short wait for one.
fn ready(workers: &[(Order, Worker)]) -> Vec<usize> {
    let mut files: Vec<_> =
        workers.iter().map(|(_, it)| PollFd::new(&it.said, PollFlags::IN)).collect();
    // A signal cuts the wait short, which is no error.
    poll(&mut files, Timespec::try_from(TICK).ok().as_ref()).ok();
    (0..files.len()).filter(|&at| !files[at].revents().is_empty()).collect()
}

impl Worker {
    fn start(order: &mut Order) -> io::Result<Self> {
        let (said, says) = io::pipe()?;
        if order.command.get_args().last().is_none_or(|last| last != WORKER) {
            // In a group of its own, it is not ended by Ctrl-C before it has ended its programs.
            order.command.arg(WORKER).process_group(0).stdin(Stdio::piped());
        }
        let child = order.command.stdout(says.try_clone()?).stderr(says).spawn();
        // The command would keep the pipe open.
        order.command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut worker =
            Self { child: child?, said, text: Vec::new(), began: Instant::now(), waiting: None };
        let job = serde_json::to_string(&order.job)? + "\n";
        // A worker that has died already says why on its own.
        worker.child.stdin.as_mut().map(|input| input.write_all(job.as_bytes()));
        Ok(worker)
    }

    fn messages(&self) -> impl Iterator<Item = Message> {
        self.text.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice)
    }

    /// Tells whether there may be more.
    fn listen(&mut self) -> bool {
        let mut bytes = [0; 1 << 16];
        let count = self.said.read(&mut bytes).unwrap_or(0);
        self.text.extend(&bytes[..count]);
        let waits = self
            .messages()
            .filter_map(|it| if let Message::Waits(count) = it { Some(count) } else { None });
        self.waiting = waits.max();
        count > 0
    }

    fn outcome(&mut self) -> Outcome {
        let done = self
            .messages()
            .find_map(|it| if let Message::Done(outcome) = it { Some(outcome) } else { None });
        done.unwrap_or_else(|| {
            let status = self.child.wait().map(|status| status.to_string()).unwrap_or_default();
            let text = String::from_utf8_lossy(&self.text);
            let last = text.lines().rfind(|line| !line.starts_with('{')).unwrap_or(&status);
            let reason = format!("the process that judged it was stopped ({})", clipped(last, 200));
            // As when the system runs out of memory, or cannot make one more sandbox.
            Err(Trouble { reason, is_shortage: true })
        })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // This closes its input first.
        self.child.wait().ok();
    }
}
