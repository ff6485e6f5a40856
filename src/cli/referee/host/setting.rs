//! What is to be launched, where, and how much of the machine it may have.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use rustix::process::{Resource, getrlimit};
use serde::{Deserialize, Serialize};

use super::pool::lock;
use crate::cli::referee::source::Launch;
use crate::referee::limits::MAX_RUNNING;

#[derive(Serialize, Deserialize)]
pub(in crate::cli::referee) struct Conditions {
    pub(crate) budget: Duration,
    pub(crate) wait_for_quiet: bool,
    pub(crate) libfaketime: Option<PathBuf>,
    /// How many launches may compute at once. It changes no verdict.
    pub(crate) cores: usize,
}

pub(in crate::cli::referee) struct Setting<'a> {
    pub(crate) launch: &'a Launch,
    pub(crate) folders: Folders<'a>,
    pub(crate) conditions: &'a Conditions,
    /// It is in a sandbox, and so is held to the limits on memory and processes.
    pub(crate) is_confined: bool,
    pub(crate) is_abandoned: &'a AtomicBool,
    /// Is told how many launches run at once, when the program turns out mostly to wait.
    pub(crate) on_waiting: &'a (dyn Fn(usize) + Sync),
}

/// The working folder of each lane, made when it is first needed.
pub(in crate::cli::referee) struct Folders<'a> {
    make: &'a (dyn Fn(usize) -> PathBuf + Sync),
    made: Mutex<Vec<PathBuf>>,
}

impl<'a> Folders<'a> {
    pub(crate) fn new(make: &'a (dyn Fn(usize) -> PathBuf + Sync)) -> Self {
        Self { make, made: Mutex::default() }
    }

    pub(super) fn of(&self, lane: usize) -> PathBuf {
        let mut made = lock(&self.made);
        let missing = made.len()..=lane;
        made.extend(missing.map(self.make));
        made[lane].clone()
    }
}

pub(in crate::cli::referee) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// How many programs the user's limits leave room for. One that could not start a thread would
/// seem to have crashed.
pub(in crate::cli::referee) fn most_programs() -> usize {
    let room =
        |resource, each: u64| getrlimit(resource).current.map_or(u64::MAX, |most| most / each);
    let most = room(Resource::Nproc, 40).min(room(Resource::Nofile, 32).saturating_sub(1));
    most.clamp(1, MAX_RUNNING as u64) as usize
}
