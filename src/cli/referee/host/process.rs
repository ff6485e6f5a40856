//! A program in a session and on a terminal of its own, and the end of all that it started.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::Mutex;
use std::time::Duration;

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, waitpid,
};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr, ttyname};

use super::activity::Watcher;
use super::family::{Status, children};
use super::pool::lock;
use crate::referee::State;

pub(super) struct Process<'a> {
    child: Child,
    pty: Pty,
    /// The program's side of the terminal, kept to see whether typed input has been read.
    pts: OwnedFd,
    reaper: &'a Reaper,
}

impl<'a> Process<'a> {
    pub(super) fn spawn(command: &[OsString], reaper: &'a Reaper) -> io::Result<Self> {
        let plain = |error| match error {
            pty_process::Error::Io(error) => error,
            other => io::Error::other(other),
        };
        let (pty, pts) = pty_process::blocking::open().map_err(plain)?;
        // Wide enough that a program which wraps its own lines has no need to.
        pty.resize(Size::new(50, 200)).map_err(plain)?;
        let mut modes = tcgetattr(&pts)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&pts, OptionalActions::Now, &modes)?;
        // A program that never reads must not be able to block the referee's typing.
        rustix::io::ioctl_fionbio(&pty, true)?;
        let program = Command::new(&command[0]).args(&command[1..]).env("TERM", "xterm");
        let kept = pts.as_fd().try_clone_to_owned()?;
        let child = program.spawn(pts).map_err(plain)?;
        lock(&reaper.sessions).insert(Pid::from_child(&child));
        Ok(Self { child, pty, pts: kept, reaper })
    }

    pub(super) fn watcher(&self) -> Option<Watcher> {
        Watcher::new(Pid::from_child(&self.child), &ttyname(&self.pts, Vec::new()).ok()?)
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
        let status = self.child.try_wait().ok()??;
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
        let leader = Pid::from_child(&self.child);
        // Each of these fails only if there is nothing left to end.
        let _ = kill_process_group(leader, Signal::KILL);
        let _ = self.child.wait();
        self.reaper.close_session(leader);
    }
}

/// Ends the processes that leave a program's group. On Linux they become children of the
/// referee's main thread when their parents end, and that thread starts none of its own.
pub(super) struct Reaper {
    /// The leaders of the sessions that are in play.
    sessions: Mutex<HashSet<Pid>>,
    /// Children that the referee was started with.
    inherited: Vec<Pid>,
}

impl Reaper {
    pub(super) fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self { sessions: Mutex::default(), inherited: children(getpid(), getpid()) }
    }

    fn close_session(&self, leader: Pid) {
        let mut sessions = lock(&self.sessions);
        sessions.remove(&leader);
        let session_of = |process| Status::of(process).map(|status| status.session);
        let is_stray = |orphan: &Pid| {
            let session = session_of(*orphan);
            !self.inherited.contains(orphan)
                && session != session_of(getpid())
                && sessions.iter().all(|leader| Some(leader.as_raw_pid()) != session)
        };
        // Ending one may leave us its children.
        while let Some(stray) = children(getpid(), getpid()).into_iter().find(is_stray)
            && kill_process(stray, Signal::KILL).is_ok()
        {
            let _ = waitpid(Some(stray), WaitOptions::empty());
        }
    }
}
