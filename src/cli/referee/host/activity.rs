//! What a program is doing, as Linux's `/proc` shows it: the system call that each of its threads
//! is blocked in. That tells a program that waits for a guess from one that sleeps, with no delay.

use std::ffi::{CStr, OsStr};
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

use super::calls::{Call, call};
use super::family::{IS_LISTED, Member, family, is_at_rest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Activity {
    /// It can do nothing until another thread does.
    Idle,
    Asleep,
    /// It can do nothing until it gets input.
    Reading,
    /// It may be waiting for input, or for a timer that is due within this time.
    Unsure(Duration),
    Computing,
}

pub(super) struct Watcher {
    leader: Pid,
    /// The leader's folder of threads, and the children and system call of its main thread.
    folder: File,
    children: File,
    call: File,
    terminal: PathBuf,
}

impl Watcher {
    /// `None` where the system does not show system calls.
    pub(super) fn new(leader: Pid, terminal: &CStr) -> Option<Self> {
        let open =
            |name: &str| IS_LISTED.then(|| File::open(format!("/proc/{leader}/{name}")))?.ok();
        Some(Self {
            leader,
            folder: open("task")?,
            children: open(&format!("task/{leader}/children"))?,
            call: open("syscall")?,
            terminal: OsStr::from_bytes(terminal.to_bytes()).into(),
        })
    }

    /// Most programs are one thread, whose files are kept open.
    pub(super) fn activity(&self) -> Activity {
        match self.thread_activity(self.leader, &self.call) {
            Activity::Computing => Activity::Computing,
            Activity::Reading if self.is_alone() => Activity::Reading,
            _ => self.activity_of_family(),
        }
    }

    /// Whether any thread waits for input, whatever the others do.
    pub(super) fn has_a_reader(&self) -> bool {
        family(self.leader).iter().any(|member| {
            let reads = |call| self.thread_activity(member.process, &call) == Activity::Reading;
            calls(member).into_iter().flatten().any(reads)
        })
    }

    fn is_alone(&self) -> bool {
        // A folder has two links, and one for each folder in it.
        self.folder.metadata().is_ok_and(|it| it.nlink() == 3)
            && self.children.read_at(&mut [0], 0).is_ok_and(|count| count == 0)
    }

    /// While one process reads, another, such as `tee`, may still have output to pass on.
    fn activity_of_family(&self) -> Activity {
        let family = family(self.leader);
        let of =
            |it: &Member| calls(it).map_or(UNKNOWN, |calls| self.activity_of(it.process, &calls));
        match family.iter().map(of).fold(Activity::Asleep, Activity::max) {
            // A thread that has been woken shows its old call until it runs, and work may pass
            // between threads while they are looked at in turn.
            Activity::Reading if !is_at_rest(&family) => Activity::Computing,
            activity => activity,
        }
    }

    fn activity_of(&self, process: Pid, calls: &[File]) -> Activity {
        let mut all = calls.iter().map(|call| self.thread_activity(process, call));
        let main = all.next().unwrap_or(Activity::Idle);
        let busiest = |most: Activity, next| {
            if most == Activity::Computing { Err(most) } else { Ok(most.max(next)) }
        };
        match all.try_fold(main, busiest).unwrap_or_else(|most| most) {
            // A runtime's own threads sleep all the time, but a main thread that does so while
            // another reads may owe a reply.
            Activity::Reading if main == Activity::Asleep => UNKNOWN,
            most => most,
        }
    }

    fn thread_activity(&self, process: Pid, call_file: &File) -> Activity {
        let mut line = [0; 256];
        let length = match call_file.read_at(&mut line, 0) {
            Ok(length) => length,
            Err(error) if error.raw_os_error() == Some(libc::ESRCH) => return Activity::Idle,
            Err(_) => return UNKNOWN,
        };
        let line = String::from_utf8_lossy(&line[..length]);
        let mut fields = line.split_whitespace();
        let Some(number) = fields.next().and_then(|number| number.parse().ok()) else {
            return Activity::Computing;
        };
        let fields: Vec<_> =
            fields.filter_map(|field| u64::from_str_radix(field.get(2..)?, 16).ok()).collect();
        let &[first, second, third, fourth, fifth, _, stack, _] = &fields[..] else {
            // It waits in no call: for a page of memory, unless it has ended.
            return if fields.iter().all(|&it| it == 0) {
                Activity::Idle
            } else {
                Activity::Computing
            };
        };
        let by_pointer = |timeout| if timeout == 0 { Activity::Reading } else { UNKNOWN };
        let in_milliseconds = |timeout| match u64::try_from(timeout as i32) {
            Ok(milliseconds) => Activity::Unsure(Duration::from_millis(milliseconds)),
            Err(_) => Activity::Reading,
        };
        let (files, activity) = match call(number, stack <= u32::MAX.into()) {
            Some(Call::Read) => (Some(vec![first]), Activity::Reading),
            Some(Call::Select) => (selected(process, first, second), by_pointer(fifth)),
            Some(Call::Poll) => (polled(process, first, second), in_milliseconds(third)),
            Some(Call::Ppoll) => (polled(process, first, second), by_pointer(third)),
            Some(Call::Epoll) => (watched(process, first), in_milliseconds(fourth)),
            Some(Call::Futex) if fourth == 0 => return Activity::Idle,
            Some(Call::Disk) => return Activity::Computing,
            Some(Call::Futex) | None => return Activity::Asleep,
        };
        let targets = files
            .into_iter()
            .flatten()
            .flat_map(|file| fs::read_link(format!("/proc/{process}/fd/{file}")));
        let targets: Vec<_> = targets.collect();
        if targets.iter().any(|target| target.ends_with("ptmx")) {
            // It passes input on to a terminal of its own, as `script` does.
            UNKNOWN
        } else if targets.iter().any(|it| *it == self.terminal || it == Path::new("/dev/tty")) {
            activity
        } else if activity == Activity::Reading {
            Activity::Idle
        } else {
            Activity::Asleep
        }
    }
}

/// The files that show the threads' system calls. One that has ended meanwhile is left out.
fn calls(Member { process, threads, .. }: &Member) -> Option<Vec<File>> {
    let files =
        threads.iter().map(|thread| File::open(format!("/proc/{process}/task/{thread}/syscall")));
    let has_ended =
        |error: &io::Error| matches!(error.raw_os_error(), Some(libc::ENOENT | libc::ESRCH));
    files.filter(|file| !file.as_ref().is_err_and(has_ended)).collect::<Result<_, _>>().ok()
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
