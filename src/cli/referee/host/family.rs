//! Processes and their descendants, as Linux's `/proc` lists them.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use rustix::param::page_size;
use rustix::process::{Pid, RawPid, getpid};

/// Whether `/proc` lists children, and numbers processes as we do. A sandbox may show the `/proc`
/// of the world outside it, where our numbers name other processes.
pub(super) static IS_LISTED: LazyLock<bool> =
    LazyLock::new(|| Path::new(&format!("/proc/self/task/{}/children", getpid())).exists());

/// No more processes than this are looked at: they may multiply faster than they can be listed.
const MOST: usize = 256;

pub(super) struct Member {
    pub(super) process: Pid,
    /// The main one comes first.
    pub(super) threads: Vec<Pid>,
    /// Read before the threads and children are listed, so that one which is missed changes it.
    processor_time: Option<Duration>,
}

/// Whether no thread is about to run, and none has run since the family was listed.
pub(super) fn is_at_rest(family: &[Member]) -> bool {
    !family.iter().any(|it| it.threads.iter().any(|&thread| is_runnable(it.process, thread)))
        && family.iter().all(|it| processor_time(it.process) == it.processor_time)
}

/// A process and its descendants.
pub(super) fn family(leader: Pid) -> Vec<Member> {
    let mut family = Vec::new();
    let mut unvisited = vec![leader];
    while let Some(process) = unvisited.pop().filter(|_| family.len() < MOST) {
        let (processor_time, threads) = (processor_time(process), threads(process));
        unvisited.extend(threads.iter().flat_map(|&thread| children(process, thread)));
        family.push(Member { process, threads, processor_time });
    }
    family
}

fn threads(process: Pid) -> Vec<Pid> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    entries.filter_map(|entry| pid(entry.file_name().to_str()?)).collect()
}

pub(super) fn children(process: Pid, thread: Pid) -> Vec<Pid> {
    let path = format!("/proc/{process}/task/{thread}/children");
    let list = IS_LISTED.then(|| fs::read_to_string(path).ok()).flatten();
    list.unwrap_or_default().split_whitespace().filter_map(pid).collect()
}

fn is_runnable(process: Pid, thread: Pid) -> bool {
    let line = fs::read(format!("/proc/{process}/task/{thread}/stat")).unwrap_or_default();
    line.rsplit(|&byte| byte == b')').next().is_some_and(|rest| rest.starts_with(b" R"))
}

/// That of all its threads, to the nanosecond.
#[cfg(target_os = "linux")]
fn processor_time(process: Pid) -> Option<Duration> {
    let process = nix::unistd::Pid::from_raw(process.as_raw_pid());
    Some(nix::time::clock_getcpuclockid(process).ok()?.now().ok()?.into())
}

#[cfg(not(target_os = "linux"))]
fn processor_time(_: Pid) -> Option<Duration> {
    None
}

fn pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}

#[derive(Debug, PartialEq)]
pub(super) struct Status {
    /// It is 0 if the session began outside our container, and rustix's `getsid` panics on that.
    pub(super) session: RawPid,
    /// That of the children which it has waited for too.
    pub(super) processor_time: Duration,
    pub(super) memory: u64,
}

impl Status {
    pub(super) fn of(process: Pid) -> Option<Self> {
        Self::parse(&fs::read(format!("/proc/{process}/stat")).ok()?)
    }

    fn parse(line: &[u8]) -> Option<Self> {
        // The second field is the program's name in brackets, which may hold any bytes.
        let line = String::from_utf8_lossy(line);
        let fields: Vec<_> = line.rsplit_once(')')?.1.split_whitespace().collect();
        let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
        Some(Self {
            session: fields.get(3)?.parse().ok()?,
            // Linux reports hundredths of a second whatever its own tick.
            processor_time: Duration::from_millis(10 * (11..=14).map(number).sum::<Option<u64>>()?),
            memory: number(21)? * page_size() as u64,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn work_done_since_the_listing_is_noticed_though_it_is_over() {
        use std::io::{Read, Write};
        use std::process::{Command, Stdio};

        let mut cat =
            Command::new("cat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let leader = Pid::from_child(&cat);
        let mut echo_and_rest = || {
            cat.stdin.as_ref().unwrap().write_all(b"x").unwrap();
            cat.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            // Its call shows only once it has left its core, and then its time is up to date.
            while fs::read(format!("/proc/{leader}/syscall")).unwrap().starts_with(b"running") {}
            std::iter::repeat_with(|| family(leader)).find(|it| is_at_rest(it)).unwrap()
        };
        let before = echo_and_rest();
        echo_and_rest();
        assert!(!is_at_rest(&before));
        cat.wait().unwrap();
    }

    #[test]
    fn a_status_is_read_whatever_the_name_or_session() {
        let status = |name: &[u8], session| {
            let rest =
                format!(") S 1 6 {session} 0 -1 4194560 90 0 0 0 120 20 7 3 20 0 1 0 9 9 2\n");
            Status::parse(&[b"7 (", name, rest.as_bytes()].concat())
        };
        let (processor_time, memory) = (Duration::from_millis(1500), 2 * page_size() as u64);
        assert_eq!(status(b"game", 0), Some(Status { session: 0, processor_time, memory }));
        // Linux cuts a name at 15 bytes, even within a letter.
        assert_eq!(status(b"a) b \xc3", 5), Some(Status { session: 5, processor_time, memory }));
    }
}
