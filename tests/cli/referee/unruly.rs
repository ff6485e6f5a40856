//! Programs that hang, flood, crash or leave children behind.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, test_kill_process};

use super::samples::{QUIRKS, source};
use super::{judge, shell};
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

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_program_of_32_bits_is_followed() {
    if has("cc") && has("/usr/lib32/libc.so") {
        let program = format!("{}/plain32", env!("CARGO_TARGET_TMPDIR"));
        assert_eq!(shell(&format!("cc -m32 -o {program} {}", source("plain.c"))).status, 0);
        judge("", &[&program]).assert_passes_all_but(&[]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_behind_a_second_terminal_is_followed() {
    if has("bash") && has("script") {
        judge("", &["script", "-qec", QUIRKS, "/dev/null"]).assert_passes_all_but(&[]);
    }
}

#[test]
fn a_hang_up_is_ignored_under_nohup() {
    if has("bash") {
        let mark = tempfile::NamedTempFile::new().unwrap();
        let game = format!("sh -c 'echo >>{}; exec {QUIRKS}'", mark.path().display());
        let started = format!("until [ -s {} ]; do sleep 0.01; done", mark.path().display());
        let ran = shell(&format!(
            "nohup \"$0\" referee highlow --json -- {game} & {started}; kill -HUP $!; wait $!"
        ));
        assert_eq!((ran.status, &ran.json()["submissions"][0]["score"]), (0, &9.into()));
    }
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
