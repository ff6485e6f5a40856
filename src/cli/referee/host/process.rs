//! A program in a session and on a terminal of its own, and the end of all that it started.

use std::collections::HashSet;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Child;
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, waitpid,
};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr, ttyname};

use super::activity::Watcher;
use super::clock::Clock;
use super::family::{Status, children, family};
use super::pool::lock;
use crate::cli::referee::source::Launch;
use crate::referee::State;

/// Held to start a program, and held alone to do what a new program must not see half done: a
/// terminal is marked close-on-exec only after it is opened, and a child is no stray though its
/// session is not yet listed.
static STARTING: RwLock<()> = RwLock::new(());

pub(super) struct Process<'a> {
    // The terminal is closed before the program is waited for: on macOS, a program cannot end
    // while its output is unread.
    pty: Pty,
    /// The program's side of the terminal, kept to see whether typed input has been read.
    pts: OwnedFd,
    session: Session<'a>,
}

struct Session<'a> {
    child: Child,
    clock: &'a Clock<'a>,
    reaper: &'a Reaper,
}

impl<'a> Process<'a> {
    pub(super) fn spawn(
        launch: &Launch,
        folder: &Path,
        clock: &'a Clock,
        reaper: &'a Reaper,
    ) -> io::Result<Self> {
        let plain = |error| match error {
            pty_process::Error::Io(error) => error,
            pty_process::Error::Rustix(error) => error.into(),
        };
        let (pty, pts) = {
            let _alone = STARTING.write().unwrap_or_else(PoisonError::into_inner);
            pty_process::blocking::open().map_err(plain)?
        };
        // Wide enough that a program which wraps its own lines has no need to.
        pty.resize(Size::new(50, 200)).map_err(plain)?;
        let mut modes = tcgetattr(&pts)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&pts, OptionalActions::Now, &modes)?;
        // A program that never reads must not be able to block the referee's typing.
        rustix::io::ioctl_fionbio(&pty, true)?;
        let program =
            Command::new(&launch.command[0]).args(&launch.command[1..]).current_dir(folder);
        let program =
            program.env("TERM", "xterm").envs(launch.environment.clone()).envs(clock.environment());
        let kept = pts.as_fd().try_clone_to_owned()?;
        let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
        let child = program.spawn(pts).map_err(plain)?;
        lock(&reaper.sessions).insert(Pid::from_child(&child));
        Ok(Self { pty, pts: kept, session: Session { child, clock, reaper } })
    }

    fn leader(&self) -> Pid {
        Pid::from_child(&self.session.child)
    }

    /// That of the program, and of each of its living children.
    pub(super) fn statuses(&self) -> Vec<Status> {
        family(self.leader()).into_iter().filter_map(|(process, _)| Status::of(process)).collect()
    }

    pub(super) fn watcher(&self) -> Option<Watcher> {
        Watcher::new(self.leader(), &ttyname(&self.pts, Vec::new()).ok()?)
    }

    pub(super) fn type_in(&self, keys: &str) {
        // If the terminal is full or closed, the program is found not to answer.
        let _ = rustix::io::write(&self.pty, keys.as_bytes());
    }

    /// Adds to `output` what is printed within `wait`, and tells whether there was anything.
    pub(super) fn listen(&self, output: &mut Vec<u8>, wait: Duration) -> bool {
        output.reserve(4096);
        is_readable(self.pty.as_fd(), wait)
            && rustix::io::read(&self.pty, rustix::buffer::spare_capacity(output))
                .is_ok_and(|count| count > 0)
    }

    pub(super) fn has_unread_input(&self) -> bool {
        is_readable(self.pts.as_fd(), Duration::ZERO)
    }

    /// Whether the program takes keys as they are pressed.
    pub(super) fn is_raw(&self) -> bool {
        tcgetattr(&self.pts).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ICANON))
    }

    pub(super) fn ending(&mut self) -> Option<State> {
        let status = self.session.child.try_wait().ok()??;
        status.code().map(State::Exited).or(status.signal().map(State::Killed))
    }
}

fn is_readable(file: BorrowedFd, wait: Duration) -> bool {
    let mut files = [PollFd::new(&file, PollFlags::IN)];
    poll(&mut files, Timespec::try_from(wait).ok().as_ref()).is_ok()
        && files[0].revents().contains(PollFlags::IN)
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        // This fails only if there is nothing left to end.
        let _ = kill_process_group(self.leader(), Signal::KILL);
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        let leader = Pid::from_child(&self.child);
        let _ = self.child.wait();
        self.clock.clear_up_after(leader);
        self.reaper.close_session(leader);
    }
}

/// Ends the processes that leave a program's group. On Linux they become children of the worker's
/// main thread when their parents end.
pub(super) struct Reaper {
    /// The leaders of the sessions that are in play.
    sessions: Mutex<HashSet<Pid>>,
}

impl Reaper {
    pub(super) fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self { sessions: Mutex::default() }
    }

    fn close_session(&self, leader: Pid) {
        /// Ending one process may leave us its children, but they may also multiply for ever.
        const GENERATIONS: usize = 100;
        lock(&self.sessions).remove(&leader);
        let strays = || {
            let sessions = lock(&self.sessions);
            let is_in_play = |child: &Pid| {
                let session = || Status::of(*child).and_then(|it| Pid::from_raw(it.session));
                sessions.contains(child) || session().is_some_and(|it| sessions.contains(&it))
            };
            children(getpid(), getpid())
                .into_iter()
                .filter(|it| !is_in_play(it))
                .collect::<Vec<_>>()
        };
        for _ in (0..GENERATIONS).take_while(|_| !strays().is_empty()) {
            let _alone = STARTING.write().unwrap_or_else(PoisonError::into_inner);
            let killed: Vec<_> =
                strays().into_iter().filter(|&it| kill_process(it, Signal::KILL).is_ok()).collect();
            for stray in killed {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}
