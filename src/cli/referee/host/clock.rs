//! libfaketime, which shows each launch a different time and shortens its sleeps. It costs time at
//! every launch, so it is used only once a program has shown a need for it.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, fs};

use rustix::process::Pid;

/// Names the library, where it is not in a usual place.
const VARIABLE: &str = "DRAGONSMOKE_LIBFAKETIME";
/// The build for programs with threads.
const LIBRARY: &str = "faketime/libfaketimeMT.so.1";
/// A faster clock would run out a game's own time limit on a busy machine.
const SPEED: u32 = 100;
/// A year, in seconds.
const FURTHEST: u64 = 365 * 86_400;

pub(in crate::cli::referee) fn libfaketime() -> Option<PathBuf> {
    if let Some(named) = env::var_os(VARIABLE) {
        return fs::canonicalize(named).ok();
    }
    let beside_the_command =
        which::which("faketime").ok().and_then(|it| Some(it.parent()?.parent()?.join("lib")));
    let multiarch = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    let usual = [&multiarch, "/usr/lib64", "/usr/lib", "/usr/local/lib"].map(PathBuf::from);
    usual
        .into_iter()
        .chain(beside_the_command)
        .map(|folder| folder.join(LIBRARY))
        .find(|it| it.is_file())
}

#[derive(Default)]
pub(super) struct Clock<'a> {
    library: Option<&'a Path>,
    /// The program's numbers come no faster than the clock ticks.
    pub(super) has_slow_seed: AtomicBool,
    has_slept: AtomicBool,
    has_been_faked: AtomicBool,
}

impl<'a> Clock<'a> {
    pub(super) fn new(library: Option<&'a Path>) -> Self {
        Self { library, ..Self::default() }
    }

    /// What to add to the environment of the next launch.
    pub(super) fn environment(&self) -> Vec<(&'static str, OsString)> {
        let has_slept = self.has_slept.load(Relaxed);
        let Some(library) = self.library.filter(|_| self.is_wanted()) else {
            return Vec::new();
        };
        self.has_been_faked.store(true, Relaxed);
        let offset = RandomState::new().hash_one(()) % FURTHEST;
        let speed = if has_slept { format!(" x{SPEED}") } else { String::new() };
        let mut preloaded = OsString::from(library);
        preloaded
            .extend(env::var_os("LD_PRELOAD").into_iter().flat_map(|others| [":".into(), others]));
        vec![
            ("LD_PRELOAD", preloaded),
            ("FAKETIME", format!("+{offset}{speed}").into()),
            ("NO_FAKE_STAT", "1".into()),
        ]
    }

    /// Tells whether that makes a difference.
    pub(super) fn speed_up(&self) -> bool {
        !self.has_slept.swap(true, Relaxed) && self.library.is_some()
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.has_slept.load(Relaxed) || self.has_slow_seed.load(Relaxed)
    }

    pub(super) fn has_been_faked(&self) -> bool {
        self.has_been_faked.load(Relaxed)
    }

    /// A program that is killed leaves the library's shared memory behind.
    pub(super) fn clear_up_after(&self, leader: Pid) {
        for name in
            ["faketime_shm", "sem.faketime_sem"].into_iter().filter(|_| self.has_been_faked())
        {
            fs::remove_file(format!("/dev/shm/{name}_{leader}")).ok();
        }
    }

    pub(super) fn what_would_have_helped(&self) -> &'static str {
        match self.has_slept.load(Relaxed) {
            true => {
                "This program sleeps. With libfaketime installed, its sleeps are skipped and more is decided."
            }
            false => {
                "Its seed is the clock. With libfaketime installed, each launch gets a clock of its own and more is decided."
            }
        }
    }
}

/// Without what the loader prints when a program of 32 bits cannot take the library.
pub(super) fn without_complaint(text: String) -> String {
    const COMPLAINT: &str = "ERROR: ld.so: object '";
    if !text.contains(COMPLAINT) {
        return text;
    }
    text.split_inclusive('\n').filter(|line| !line.starts_with(COMPLAINT)).collect()
}
