//! The referee inside a sandbox, where the processes around it are hidden or numbered otherwise.

use std::process::Command;

use serde_json::Value;

use super::samples::{QUIRKS, has, skip};
use super::{AMPLE, Submission};
use crate::pipes::BINARY;

/// Judges a shell game in a new process namespace, whose session has its leader outside.
fn judge_unshared(flags: &[&str], quirk: &[&str]) -> Option<Submission> {
    let unshare = || {
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--pid", "--fork"]).args(flags);
        command
    };
    (has("bash") && has("unshare")).then_some(())?;
    // Unlike a tool, this right cannot be installed.
    if !unshare().arg("true").output().unwrap().status.success() {
        skip("this system allows no namespaces");
        return None;
    }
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
