//! `roll`, `odds`, `anydice` and `character`.

mod anydice;
mod character;
mod limits;
mod manual;
mod named;
mod notes;
mod odds;
mod roll;
mod tables;

use crate::pipes::{Ran, run_with};

/// Runs a command line whose arguments may hold spaces.
fn call(arguments: &[&str]) -> Ran {
    run_with(arguments, "")
}

/// The picture that `odds` draws.
fn picture(arguments: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("chart.svg");
    let ran = call(&[&["odds", "--svg", file.to_str().unwrap()], arguments].concat());
    assert_eq!(ran.status, 0, "{ran:?}");
    std::fs::read_to_string(file).unwrap()
}

/// Each line of a text, without its bars or its padding.
fn words(text: &str) -> Vec<String> {
    let is_word = |word: &&str| !word.starts_with(|c| ('█'..='▏').contains(&c));
    text.lines()
        .map(|line| Vec::from_iter(line.split_whitespace().filter(is_word)).join(" "))
        .collect()
}

#[track_caller]
fn assert_has_lines(ran: &Ran, lines: &[&str]) {
    let printed = words(&ran.out);
    assert!(printed.windows(lines.len()).any(|some| some == lines), "{}{}", ran.out, ran.err);
}

#[track_caller]
fn assert_fits_the_screen(ran: &Ran) {
    assert_eq!(ran.status, 0, "{ran:?}");
    assert!(ran.out.lines().count() <= 23, "{}", ran.out);
    assert!(ran.out.lines().all(|line| line.chars().count() <= 80), "{}", ran.out);
}
