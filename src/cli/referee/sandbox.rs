//! A bubblewrap sandbox for one submission, and the limits that the worker inside puts on itself.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io};

use rustix::process::{Resource, Rlimit, geteuid, getrlimit, setrlimit};
use serde::{Deserialize, Serialize};

use super::job::Trouble;
use super::limits::{MAX_FILE_BYTES, MAX_OPEN_FILES, MAX_TEMPORARY_BYTES, MAX_THREADS};
use crate::referee::limits::MAX_MEMORY;
use crate::text::clipped;

/// Where the worker finds the submission, read-only.
pub const SUBMISSION: &str = "/submission";
const WORKER: &str = "/referee";
pub const TEMPORARY: &str = "/tmp";

const SHARED_MEMORY_BYTES: u64 = 16 << 20;

/// Links into `/usr` on most systems, and folders on the rest.
const SYSTEM: [&str; 7] = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32"];
/// The starts of the names in `/etc` that compilers and interpreters need.
const SETTINGS: [&str; 9] = [
    "alternatives",
    "ld.so.",
    "ld-musl",
    "java",
    "fpc",
    "crypto-policies",
    "terminfo",
    "python",
    "localtime",
];
/// Ids that systems give to nobody: the second is for containers that have only 65,536.
const SPARE_USERS: [Range<u32>; 2] = [0x7000_0000..0x7ffe_0000, 60_600..65_500];

#[derive(Debug)]
pub struct Sandbox {
    bwrap: PathBuf,
    executable: PathBuf,
    /// The ids for workers, if each is to become a user of its own. `None` uses a user namespace.
    users: Option<Range<u32>>,
    /// It starts at random, to keep clear of other runs.
    next_user: AtomicU32,
}

impl Sandbox {
    /// The error is a sentence for the teacher.
    pub fn find() -> Result<Self, String> {
        if !cfg!(target_os = "linux") {
            return Err("bubblewrap runs only on Linux".into());
        }
        let mut sandbox = Self {
            bwrap: which::which("bwrap").map_err(|_| "bubblewrap (bwrap) is not installed")?,
            executable: env::current_exe()
                .map_err(|error| format!("the referee cannot find its own executable: {error}"))?,
            users: spare_users(),
            next_user: AtomicU32::new(RandomState::new().hash_one(()) as u32),
        };
        if sandbox.users.is_some() && sandbox.probe().is_ok_and(|status| can_change_user(&status)) {
            return Ok(sandbox);
        }
        sandbox.users = None;
        sandbox.probe().map(|_| sandbox)
    }

    /// What a process inside sees of itself.
    fn probe(&self) -> Result<String, String> {
        let mut command = self.walls(None, &[], &[]);
        let output = command.args(["cat", "/proc/self/status"]).stdin(Stdio::null()).output();
        let output =
            output.map_err(|error| Trouble::of("cannot start bubblewrap", &error).reason)?;
        let said = String::from_utf8_lossy(&output.stderr);
        match said.lines().next() {
            _ if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
            Some(line) if line.contains("Unknown option") => {
                Err("bubblewrap is too old: 0.8 or later is needed".into())
            }
            line => Err(format!(
                "the system does not let bubblewrap make a sandbox: {}",
                line.map_or(output.status.to_string(), |line| clipped(line, 200))
            )),
        }
    }

    /// Runs this executable in a sandbox, which ends with the thread that spawns it.
    ///
    /// `submission` must be readable by all, and each of `hidden` must exist already.
    pub fn command(&self, submission: &Path, visible: &[PathBuf], hidden: &[PathBuf]) -> Command {
        let mut command = self.walls(Some(submission), visible, hidden);
        command.arg(WORKER);
        command
    }

    fn walls(&self, submission: Option<&Path>, visible: &[PathBuf], hidden: &[PathBuf]) -> Command {
        let mut command = Command::new(&self.bwrap);
        command.env_clear().env("PATH", search_path(visible)).env("LANG", "C.UTF-8");
        command.env("HOME", TEMPORARY).env("TMPDIR", TEMPORARY);
        command.args(["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"]);
        command.args(["--unshare-cgroup-try", "--as-pid-1", "--die-with-parent", "--new-session"]);
        command.args(["--cap-drop", "ALL"]);
        match self.users {
            Some(_) => command.args(["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]),
            // In a namespace of its own making, a program could mount a file system with no cap.
            None => command.args(["--unshare-user", "--disable-userns"]),
        };
        command.args(["--proc", "/proc", "--dev", "/dev"]);
        for (place, size) in [(TEMPORARY, MAX_TEMPORARY_BYTES), ("/dev/shm", SHARED_MEMORY_BYTES)] {
            command.args(["--perms", "1777", "--size", &size.to_string(), "--tmpfs", place]);
        }
        let mounts = mounts(system().chain(visible.iter().cloned()), hidden);
        for (place, mount) in &mounts {
            // The folders that bubblewrap makes unasked are closed to other users.
            let above: Vec<_> = place.ancestors().skip(1).collect();
            for folder in above.into_iter().rev().skip(1) {
                command.arg("--dir").arg(folder);
            }
            match mount {
                Mount::Shown => command.arg("--ro-bind").arg(place),
                Mount::Link(target) => command.arg("--symlink").arg(target),
                Mount::Masked if place.is_dir() => command.arg("--tmpfs"),
                Mount::Masked => command.args(["--ro-bind", "/dev/null"]),
            }
            .arg(place);
        }
        for (place, _) in
            mounts.iter().filter(|(at, mount)| **mount == Mount::Masked && at.is_dir())
        {
            command.arg("--remount-ro").arg(place);
        }
        if let Some(submission) = submission {
            command.arg("--ro-bind").arg(submission).arg(SUBMISSION);
        }
        command.arg("--ro-bind").arg(&self.executable).arg(WORKER);
        command.args(["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", TEMPORARY, "--"]);
        command
    }

    /// Each worker needs a fresh one.
    pub fn confinement(&self) -> Confinement {
        let next = self.next_user.fetch_add(1, Ordering::Relaxed);
        let user = self.users.as_ref().map(|ids| ids.start + next % (ids.end - ids.start));
        Confinement { user, caps_processes: self.caps_processes() }
    }

    /// The limit does not bind root, and before Linux 5.14 all of a user's sandboxes shared it.
    pub fn caps_processes(&self) -> bool {
        let release = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
        let version: Vec<u32> = release.split('.').map_while(|part| part.parse().ok()).collect();
        self.users.is_some() || (!geteuid().is_root() && version >= vec![5, 14])
    }
}

/// For root, ids that exist here and that it may change to.
fn spare_users() -> Option<Range<u32>> {
    let read = |name| fs::read_to_string(format!("/proc/self/{name}")).unwrap_or_default();
    let is_free = geteuid().is_root() && read("setgroups").trim() != "deny";
    let exists =
        |ids: &Range<u32>| is_mapped(&read("uid_map"), ids) && is_mapped(&read("gid_map"), ids);
    SPARE_USERS.into_iter().find(|ids| is_free && exists(ids))
}

fn is_mapped(map: &str, ids: &Range<u32>) -> bool {
    map.lines().any(|line| {
        let numbers: Vec<u64> = line.split_whitespace().flat_map(str::parse).collect();
        matches!(numbers[..], [first, _, count]
            if first <= ids.start.into() && first + count >= ids.end.into())
    })
}

fn can_change_user(status: &str) -> bool {
    const SETGID_AND_SETUID: u64 = 0b1100_0000;
    let held = status.lines().find_map(|line| line.strip_prefix("CapEff:"));
    held.and_then(|bits| u64::from_str_radix(bits.trim(), 16).ok()) == Some(SETGID_AND_SETUID)
}

fn system() -> impl Iterator<Item = PathBuf> {
    let is_needed = |entry: &fs::DirEntry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_needed);
    SYSTEM.into_iter().map(PathBuf::from).chain(settings.map(|entry| entry.path()))
}

/// Toolchains come first, so that a teacher's `python3` is the same one inside as outside.
fn search_path(visible: &[PathBuf]) -> std::ffi::OsString {
    let programs = |path: &PathBuf| match path.parent() {
        Some(folder) if path.is_file() => folder.to_owned(),
        _ if path.ends_with("bin") => path.clone(),
        _ => path.join("bin"),
    };
    let own = visible.iter().map(programs);
    let own = own.filter(|folder| folder.is_dir() && env::join_paths([folder]).is_ok());
    env::join_paths(own.chain(["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from)))
        .unwrap_or_default()
}

#[derive(Debug, PartialEq, Eq)]
enum Mount {
    Shown,
    Masked,
    Link(PathBuf),
}

/// What to put where, each folder before those within it.
fn mounts(visible: impl Iterator<Item = PathBuf>, hidden: &[PathBuf]) -> BTreeMap<PathBuf, Mount> {
    let mut wanted = BTreeMap::new();
    for path in visible {
        // Only real paths are bound, so that nothing hidden can be reached by a second name.
        let Ok(real) = path.canonicalize() else { continue };
        if real != path && path.is_absolute() && path.iter().all(|part| part != "..") {
            wanted.insert(path, Mount::Link(real.clone()));
        }
        wanted.insert(real, Mount::Shown);
    }
    let hidden = hidden.iter().flat_map(|path| path.canonicalize());
    // Some system accounts have such a folder as their home.
    let is_system = |path: &Path| ["/usr", "/usr/bin", "/usr/sbin"].iter().any(|top| path == *top);
    wanted.extend(hidden.filter(|path| !is_system(path)).map(|path| (path, Mount::Masked)));
    let mut mounts = BTreeMap::new();
    for (path, mount) in wanted {
        let around = path.ancestors().find_map(|folder| mounts.get(folder));
        let is_there = matches!(around, Some(Mount::Shown | Mount::Link(_)));
        if is_there == (mount == Mount::Masked) {
            mounts.insert(path, mount);
        }
    }
    mounts
}

/// The limits that a worker puts on itself and on all that it starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Confinement {
    user: Option<u32>,
    caps_processes: bool,
}

impl Confinement {
    /// To be called before the worker starts a thread, since Linux keeps ids for each thread.
    pub fn apply(&self) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        self.stand_apart()?;
        let limits = [
            // Of what it can write to: Java, Go and Node reserve far more than they use.
            (Resource::Data, MAX_MEMORY),
            (Resource::Fsize, MAX_FILE_BYTES),
            (Resource::Nofile, MAX_OPEN_FILES),
            (Resource::Core, 0),
        ];
        let processes = self.caps_processes.then_some((Resource::Nproc, MAX_THREADS));
        for (resource, most) in limits.into_iter().chain(processes) {
            let most = Some(getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
            setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        Ok(())
    }

    #[cfg(target_os = "linux")]
    fn stand_apart(&self) -> io::Result<()> {
        use rustix::process::{self, DumpableBehavior, Gid, Signal, Uid};
        use rustix::thread::{self, CapabilitySet, CapabilitySets};

        // If memory runs out, the system should end a submission rather than the teacher's work.
        let _ = fs::write("/proc/self/oom_score_adj", "500");
        if let Some(id) = self.user {
            let (user, group) = (Uid::from_raw(id), Gid::from_raw(id));
            thread::set_thread_groups(&[])?;
            thread::set_thread_res_gid(group, group, group)?;
            // Bubblewrap has no capabilities, and can end the worker only while its saved id is
            // root's. A program does not inherit that, since `exec` overwrites it.
            thread::set_thread_res_uid(user, user, Uid::ROOT)?;
            let none = CapabilitySet::empty();
            let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
            thread::set_capabilities(None, sets)?;
            // A change of user cancels `--die-with-parent`.
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
        }
        // Otherwise a program could open the worker's memory and output through `/proc/1`.
        Ok(process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_folder_is_masked_round_a_toolchain() {
        let top = tempfile::tempdir().unwrap();
        let at = |name: &str| top.path().canonicalize().unwrap().join(name);
        for name in ["opt/home/python", "opt/lib", "marks"] {
            fs::create_dir_all(at(name)).unwrap();
        }
        std::os::unix::fs::symlink(at("opt"), at("link")).unwrap();
        let visible = ["link", "opt/lib", "opt/home/python", "absent"].map(at);
        let expected = [
            (at("link"), Mount::Link(at("opt"))),
            (at("opt"), Mount::Shown),
            (at("opt/home"), Mount::Masked),
            (at("opt/home/python"), Mount::Shown),
        ];
        assert_eq!(mounts(visible.into_iter(), &["link/home", "marks"].map(at)), expected.into());
    }

    #[test]
    fn a_container_has_only_the_low_ids() {
        let has = |map| SPARE_USERS.map(|ids| is_mapped(map, &ids));
        assert_eq!(has("0 0 4294967295"), [true, true]);
        assert_eq!(has("0 1000 1\n1 100000 65536"), [false, true]);
        assert_eq!(has("0 1000 1"), [false, false]);
    }
}
