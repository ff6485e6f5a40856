//! Programs that hang, flood, crash or leave children behind.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, test_kill_process};

use super::judge;
use super::samples::QUIRKS;
use crate::terminal::Terminal;
use crate::tools::has;

#[test]
fn a_program_that_floods_crashes_or_quits_fails_plays() {
    let cases =
        [("floods", "printed without end"), ("crashes", "crashed"), ("quits", "ended before")];
    if has("bash") {
        for (quirk, evidence) in cases {
            judge("", &[QUIRKS, quirk]).assert_fails("plays", evidence);
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux shows what a program is doing")]
fn a_program_that_computes_without_end_is_cut_off() {
    if has("bash") {
        judge("", &[QUIRKS, "spins"]).assert_fails("plays", "stopped responding after the guess");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux shows what a program is doing")]
fn a_program_that_sleeps_without_end_is_cut_off() {
    judge("", &["sleep", "600"]).assert_fails("plays", "stopped responding before it asked");
}

#[track_caller]
fn assert_all_ended(list: &Path) {
    let list = fs::read_to_string(list).unwrap();
    assert!(!list.is_empty());
    for process in list.split_whitespace() {
        let process = Pid::from_raw(process.parse().unwrap()).unwrap();
        assert!(test_kill_process(process).is_err(), "{process} is still there");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux hands orphans to the referee")]
fn children_are_ended_with_their_program() {
    if has("bash") {
        let list = tempfile::NamedTempFile::new().unwrap();
        let command = [QUIRKS, "leaves-children", list.path().to_str().unwrap()];
        judge("", &command).assert_passes_all_but(&[]);
        assert_all_ended(list.path());
    }
}

#[test]
fn ctrl_c_ends_every_program() {
    let list = tempfile::NamedTempFile::new().unwrap();
    let script = "trap '' HUP INT TERM; echo $$ >>\"$0\"; exec sleep 600";
    let command = ["sh", "-c", script, list.path().to_str().unwrap(), "{}"];
    let arguments = [&["referee", "highlow", "--each", "a", "b", "--"], &command[..]].concat();
    let mut terminal = Terminal::start_with(&arguments, &[]);
    terminal.wait_until("both programs", |_| {
        fs::read_to_string(list.path()).unwrap().lines().count() >= 2
    });
    assert_eq!(terminal.press("\x03").finish(), 130);
    assert_all_ended(list.path());
}
