//! The referee inside a sandbox, where the processes around it are hidden or numbered otherwise.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::manual::{block_with, run_in_a_class};
use super::samples::QUIRKS;
use super::{AMPLE, Submission};
use crate::pipes::BINARY;
use crate::tools::{has, skip};

/// Whether `sandbox` can run a command here. Unlike a tool, that right cannot be installed.
fn is_allowed(sandbox: &mut Command) -> bool {
    let works = sandbox.arg("true").output().unwrap().status.success();
    if !works {
        skip("this system forbids the sandbox");
    }
    works
}

/// Judges a shell game in a new process namespace, whose session has its leader outside.
fn judge_unshared(flags: &[&str], quirk: &[&str]) -> Option<Submission> {
    let unshare = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--pid", "--fork"]).args(flags);
        command
    };
    (has("bash") && has("unshare") && is_allowed(&mut unshare())).then_some(())?;
    let referee = [BINARY, "referee", "highlow", "--json"].into_iter().chain(AMPLE.split(' '));
    let ran = unshare().args(referee).args(["--", QUIRKS]).args(quirk).output().unwrap();
    let report: Value = serde_json::from_slice(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    Some(Submission(report["submissions"][0].clone()))
}

#[test]
fn a_session_that_began_outside_is_no_obstacle() {
    if let Some(submission) = judge_unshared(&["--mount-proc"], &["leaves-children", "/dev/null"]) {
        submission.assert_passes_all_but(&[]);
    }
}

#[test]
fn the_processes_outside_are_not_taken_for_the_program() {
    if let Some(submission) = judge_unshared(&[], &[]) {
        submission.assert_passes_all_but(&[]);
    }
}

#[test]
fn the_sandbox_in_the_manual_marks_a_class() {
    let probe = "--unshare-all --ro-bind / / --proc /proc --dev /dev".split(' ');
    if has("/usr/bin/python3") && has("bwrap") && is_allowed(Command::new("bwrap").args(probe)) {
        let (folder, ran) = run_in_a_class(block_with("bwrap"));
        let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
        let failed = |name| {
            let row = marks.lines().find(|row| row.starts_with(name));
            row.unwrap_or_else(|| panic!("{ran:?}")).matches(",fail,").count()
        };
        assert_eq!([failed("class/right.py"), failed("class/short.py")], [0, 1], "{marks}");
    }
}
