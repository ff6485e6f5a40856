//! The examples in `docs/referee.md`, whose output differs from run to run.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

use super::AMPLE;
use super::samples::{python, source};
use crate::pipes::BINARY;

/// The first example that holds `text`, without its fences.
pub(super) fn block_with(text: &str) -> &'static str {
    let mut blocks = include_str!("../../../docs/referee.md").split("```").skip(1).step_by(2);
    blocks.find(|block| block.contains(text)).unwrap().split_once('\n').unwrap().1
}

/// Runs a shell script in a folder that holds the files which the examples name.
pub(super) fn run_in_a_class(script: &str) -> (TempDir, Output) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let place = |name| folder.path().join(name);
    fs::create_dir(place("class")).unwrap();
    for (sample, name) in [
        ("counts_one_short.py", "guess.py"),
        ("counts_one_short.py", "class/short.py"),
        ("plain.py", "class/right.py"),
    ] {
        fs::copy(source(sample), place(name)).unwrap();
    }
    fs::hard_link(BINARY, place("dragonsmoke")).unwrap();
    let python = python().unwrap();
    let python = Path::new(&python).parent().unwrap().display();
    let path = format!("{python}:.:{}", std::env::var("PATH").unwrap());
    let script = script.replace("highlow", &format!("highlow {AMPLE}"));
    let mut shell = Command::new("sh");
    let ran = shell.args(["-c", &script]).env("PATH", path).current_dir(&folder).output().unwrap();
    (folder, ran)
}

/// The lines of a report, without the figures and the game that chance decides.
fn outline(report: &str) -> Vec<String> {
    let lines = report.lines().filter(|line| !line.trim_start().starts_with(['>', '|']));
    lines.map(|line| line.replace(|c: char| c.is_ascii_digit(), "")).collect()
}

#[test]
fn the_first_report_is_as_the_manual_shows() {
    if python().is_some() {
        let (command, shown) = block_with("guess.py").split_once('\n').unwrap();
        let (_, ran) = run_in_a_class(command.strip_prefix("$ ").unwrap());
        assert_eq!(outline(&String::from_utf8_lossy(&ran.stdout)), outline(shown), "{ran:?}");
    }
}

#[test]
fn the_first_class_is_marked_as_the_manual_says() {
    if python().is_some() {
        let command = block_with("class/*.py").lines().next().unwrap();
        let (_, ran) = run_in_a_class(command.strip_prefix("$ ").unwrap());
        let report = String::from_utf8_lossy(&ran.stdout);
        let failures = |name| {
            let row = report.lines().rfind(|line| line.starts_with(name));
            row.unwrap_or_else(|| panic!("{ran:?}")).matches("FAIL").count()
        };
        assert_eq!([failures("class/right.py"), failures("class/short.py")], [0, 1], "{report}");
    }
}
