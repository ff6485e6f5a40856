//! What a program is doing, as Linux's `/proc` shows it: the system call that each of its threads
//! is blocked in. That tells a program that waits for a guess from one that sleeps, with no delay.

use std::ffi::{CStr, OsStr};
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

use super::family::{IS_LISTED, Status, family};

/// In rising order of weight: what a process does is the most that any thread of it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Activity {
    Asleep,
    /// It may be waiting for input, or for a timer that is due within this time.
    Unsure(Duration),
    Computing,
    /// It can do nothing until it gets input.
    Reading,
}

/// The ways of waiting for a file.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
enum Call {
    Read,
    Select,
    /// Its timeout is in milliseconds, and none is -1.
    Poll,
    /// Its timeout is a pointer, and none is null.
    Ppoll,
    Epoll,
}

#[cfg(target_os = "linux")]
fn call(number: libc::c_long) -> Option<Call> {
    match number {
        libc::SYS_read | libc::SYS_readv => Some(Call::Read),
        libc::SYS_pselect6 => Some(Call::Select),
        libc::SYS_ppoll => Some(Call::Ppoll),
        libc::SYS_epoll_pwait => Some(Call::Epoll),
        #[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
        libc::SYS_select => Some(Call::Select),
        #[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
        libc::SYS_poll => Some(Call::Poll),
        #[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
        libc::SYS_epoll_wait => Some(Call::Epoll),
        _ => None,
    }
}

#[cfg(not(target_os = "linux"))]
fn call(_: libc::c_long) -> Option<Call> {
    None
}

pub(super) struct Watcher {
    leader: Pid,
    /// The system call of the leader's main thread, which is nearly always the one that reads.
    leader_call: File,
    terminal: PathBuf,
}

impl Watcher {
    /// `None` where the system does not show system calls.
    pub(super) fn new(leader: Pid, terminal: &CStr) -> Option<Self> {
        let leader_call = IS_LISTED.then(|| File::open(format!("/proc/{leader}/syscall")))?.ok()?;
        Some(Self { leader, leader_call, terminal: OsStr::from_bytes(terminal.to_bytes()).into() })
    }

    pub(super) fn activity(&self) -> Activity {
        match self.thread_activity(self.leader, &self.leader_call) {
            certain @ (Activity::Reading | Activity::Computing) => certain,
            _ => self.activity_of_all(),
        }
    }

    /// While one process reads, another, such as `tee`, may still have output to pass on.
    fn activity_of_all(&self) -> Activity {
        let of_process = |(process, threads): (Pid, Vec<Pid>)| {
            let open = |thread| File::open(format!("/proc/{process}/task/{thread}/syscall"));
            let of_thread =
                |thread| open(thread).map_or(UNKNOWN, |call| self.thread_activity(process, &call));
            threads.into_iter().map(of_thread).max().unwrap_or(Activity::Asleep)
        };
        let all: Vec<_> = family(self.leader).into_iter().map(of_process).collect();
        let most = all.iter().max().copied().unwrap_or(Activity::Asleep);
        if all.contains(&Activity::Computing) { Activity::Computing } else { most }
    }

    /// The processor time that the program and its living children have used.
    pub(super) fn processor_time(&self) -> Duration {
        let statuses = family(self.leader).into_iter().filter_map(|(it, _)| Status::of(it));
        statuses.map(|status| status.processor_time).sum()
    }

    fn thread_activity(&self, process: Pid, call_file: &File) -> Activity {
        let mut line = [0; 256];
        let Ok(length) = call_file.read_at(&mut line, 0) else { return UNKNOWN };
        let line = String::from_utf8_lossy(&line[..length]);
        let mut fields = line.split_whitespace();
        let Some(number) = fields.next().and_then(|number| number.parse().ok()) else {
            return Activity::Computing;
        };
        let arguments = fields.filter_map(|field| u64::from_str_radix(field.get(2..)?, 16).ok());
        let blocked = call(number)
            .and_then(|call| self.wait_for_terminal(process, call, &arguments.collect::<Vec<_>>()));
        blocked.unwrap_or(Activity::Asleep)
    }

    /// How a call waits for the terminal, if it does.
    fn wait_for_terminal(&self, process: Pid, call: Call, arguments: &[u64]) -> Option<Activity> {
        let &[first, second, third, fourth, fifth, ..] = arguments else { return None };
        let by_pointer = |timeout| if timeout == 0 { Activity::Reading } else { UNKNOWN };
        let in_milliseconds = |timeout| match u64::try_from(timeout as i32) {
            Ok(milliseconds) => Activity::Unsure(Duration::from_millis(milliseconds)),
            Err(_) => Activity::Reading,
        };
        let (files, activity) = match call {
            Call::Read => (vec![first], Activity::Reading),
            Call::Select => (selected(process, first, second)?, by_pointer(fifth)),
            Call::Poll => (polled(process, first, second)?, in_milliseconds(third)),
            Call::Ppoll => (polled(process, first, second)?, by_pointer(third)),
            Call::Epoll => (watched(process, first)?, in_milliseconds(fourth)),
        };
        let is_terminal = |file: &u64| {
            let target = fs::read_link(format!("/proc/{process}/fd/{file}"));
            target.is_ok_and(|target| target == self.terminal || target == Path::new("/dev/tty"))
        };
        files.iter().any(is_terminal).then_some(activity)
    }
}

pub(super) const UNKNOWN: Activity = Activity::Unsure(Duration::ZERO);

/// Only this many files of a `select` or a `poll` are looked at.
const FILES: u64 = 64;

fn selected(process: Pid, count: u64, address: u64) -> Option<Vec<u64>> {
    let set = u64::from_ne_bytes(memory(process, address, 8)?.try_into().ok()?);
    Some((0..count.min(FILES)).filter(|file| set >> file & 1 == 1).collect())
}

fn polled(process: Pid, address: u64, count: u64) -> Option<Vec<u64>> {
    let entries = memory(process, address, count.min(FILES) as usize * size_of::<libc::pollfd>())?;
    let wants_input =
        |entry: &&[u8; 8]| i16::from_ne_bytes([entry[4], entry[5]]) & libc::POLLIN != 0;
    let entries = entries.as_chunks().0.iter().filter(wants_input);
    Some(entries.map(|&[a, b, c, d, ..]| u32::from_ne_bytes([a, b, c, d]).into()).collect())
}

fn watched(process: Pid, epoll: u64) -> Option<Vec<u64>> {
    let information = fs::read_to_string(format!("/proc/{process}/fdinfo/{epoll}")).ok()?;
    let file = |line: &str| line.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok();
    Some(information.lines().filter_map(file).collect())
}

fn memory(process: Pid, address: u64, length: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length];
    File::open(format!("/proc/{process}/mem")).ok()?.read_exact_at(&mut bytes, address).ok()?;
    Some(bytes)
}
