//! Runs one real program for the referee, again and again, each time under a pseudo-terminal.

mod activity;
mod calls;
mod clock;
mod family;
mod launcher;
mod listener;
mod meter;
mod pool;
mod process;
mod screen;
mod setting;
mod spawn;

use std::io;

use crate::referee::{Exercise, Report, Verdict};
pub(super) use clock::libfaketime;
use launcher::Launcher;
pub(super) use setting::{Conditions, Folders, Setting, cores, most_programs};

/// The error is that of a launch that failed. No verdict is given then, since a fault might have
/// gone unseen.
pub(super) fn judge(exercise: &Exercise, setting: &Setting) -> io::Result<Report> {
    let mut launcher = Launcher::new(setting, setting.conditions.libfaketime.as_deref());
    let mut report = exercise.judge(&launcher);
    // Some programs cannot stand libfaketime, and that is no fault of theirs.
    if report.plays().verdict != Verdict::Pass && launcher.clock.has_been_faked() {
        launcher = Launcher::new(setting, None);
        report = exercise.judge(&launcher);
    }
    if setting.conditions.libfaketime.is_none() && launcher.has_waited_in_vain(&report) {
        report.notes.push(launcher.clock.what_would_have_helped().to_owned());
    }
    launcher.into_error().map_or(Ok(report), Err)
}
