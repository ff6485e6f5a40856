//! The sandbox of each submission, and the referee inside one of the user's own.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::manual::{block_with, run_in_a_class};
use super::samples::QUIRKS;
use super::sources::CORRECT;
use super::{AMPLE, Submission, referee};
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

fn has_sandbox() -> bool {
    let probe = "--unshare-all --ro-bind / / --proc /proc --dev /dev".split(' ');
    has("bash") && has("bwrap") && is_allowed(Command::new("bwrap").args(probe))
}

/// The reports on a class of shell games, each of which starts with its own lines.
fn mark(folder: &Path, starts: &[&str]) -> Vec<Submission> {
    let (class, out) = (folder.join("class"), folder.join("marks"));
    fs::create_dir(&class).unwrap();
    for (place, start) in starts.iter().enumerate() {
        fs::write(class.join(format!("{place}.sh")), format!("{start}\n{CORRECT}")).unwrap();
    }
    let flags = format!("--json {AMPLE} --class {} --out {}", class.display(), out.display());
    referee(&flags, &[]).json()["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .cloned()
        .map(Submission)
        .collect()
}

#[test]
fn a_submission_sees_nothing_but_its_own_files() {
    if !has_sandbox() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (top, port) = (folder.path().display(), listener.local_addr().unwrap().port());
    // Each quits, and so fails `plays`, if it gets what it is after.
    let tries = [
        format!("ls {top}/class || ls {top}/marks || ls {}/Cargo.toml", env!("CARGO_MANIFEST_DIR")),
        "find /tmp /submission -name 0.sh | grep .".to_owned(),
        format!("exec 3<>/dev/tcp/127.0.0.1/{port}"),
        "touch /submission/new || touch /usr/new || ls /proc/1/fd/1 || ! kill -0 $$".to_owned(),
    ];
    let starts = tries.map(|it| format!("({it}) >/dev/null 2>&1 && exit"));
    for submission in mark(folder.path(), &starts.each_ref().map(String::as_str)) {
        submission.assert_passes_all_but(&[]);
    }
}

#[test]
fn a_submission_that_takes_too_much_fails_alone() {
    if !has_sandbox() {
        return;
    }
    let greedy = [
        "for _ in {1..300}; do sleep 600 & done; wait",
        "dd if=/dev/zero of=/dev/null bs=1500M count=1 || exit",
        "head -c 200M /dev/zero >big || exit",
    ];
    let class = mark(tempfile::tempdir().unwrap().path(), &[greedy[0], greedy[1], greedy[2], ":"]);
    class[0].assert_fails("plays", "too many processes");
    class[1..3].iter().for_each(|submission| submission.assert_fails("plays", "ended before"));
    class[3].assert_passes_all_but(&[]);
}

#[test]
fn the_class_in_the_manual_is_marked() {
    if has("python3") && has_sandbox() {
        // The second run finds the marks of the first, since the file changes nothing.
        let script =
            [block_with("--class download.zip"), block_with("generate assignment")].concat();
        let (folder, ran) = run_in_a_class(&script);
        assert_eq!(ran.status.code(), Some(1), "{ran:?}");
        let marks = fs::read_to_string(folder.path().join("marks/marks.csv"));
        let marks = marks.unwrap_or_else(|_| panic!("{ran:?}"));
        let row = |name| marks.lines().find(|row| row.starts_with(name)).unwrap();
        assert!(row("right").ends_with(",9,9") && row("short").ends_with(",8,9"), "{marks}");
    }
}
