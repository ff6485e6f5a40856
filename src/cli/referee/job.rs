//! What passes between the referee and a worker: a job in, and messages out, each a line of JSON.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::host::Conditions;
use super::sandbox::Confinement;
use super::source::{Source, Toolchain};
use crate::referee::{Exercise, Report};

/// The argument that makes this program a worker.
pub(in crate::cli) const WORKER: &str = "--referee-worker";

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) exercise: Exercise,
    pub(super) program: Recipe,
    /// The files that were handed in, and an empty place for copies of them.
    pub(super) files: Option<(PathBuf, PathBuf)>,
    pub(super) conditions: Conditions,
    pub(super) confinement: Option<Confinement>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Recipe {
    Run(Vec<OsString>),
    Build(Source, Toolchain),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    /// It spends its time waiting, in this many programs at once, and so needs no core of its own.
    Waits(usize),
    Done(Outcome),
}

pub(super) type Outcome = Result<Box<Report>, Trouble>;

/// What kept a program from being judged, through no fault of its own.
#[derive(Serialize, Deserialize)]
pub(super) struct Trouble {
    /// In lower case, with no full stop.
    pub(super) reason: String,
    /// The machine was short of something, and may have enough with fewer programs at once.
    pub(super) is_shortage: bool,
}

impl Trouble {
    pub(super) fn new(reason: String) -> Self {
        Self { reason, is_shortage: false }
    }

    /// `doing` is as in `cannot start python3`.
    pub(super) fn of(doing: &str, error: &std::io::Error) -> Self {
        let shortages = [libc::EAGAIN, libc::ENOMEM, libc::EMFILE, libc::ENFILE, libc::ENOSPC];
        let is_shortage = error.raw_os_error().is_some_and(|code| shortages.contains(&code));
        let hint = if is_shortage { "; see ulimit -u and ulimit -n" } else { "" };
        Self { reason: format!("{doing}: {error}{hint}"), is_shortage }
    }
}
