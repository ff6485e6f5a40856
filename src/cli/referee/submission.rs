//! A program to mark: its name, and the command that runs it.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::cli::failure::Failure;
use crate::referee::Report;
use crate::text::printable;

pub(super) struct Submission {
    /// Harmless to a terminal.
    pub(super) name: String,
    pub(super) command: Vec<OsString>,
}

pub(super) struct Marked {
    pub(super) name: String,
    pub(super) report: Report,
    /// Why its command could not be started.
    pub(super) error: Option<String>,
    pub(super) seconds: f64,
}

const PLACEHOLDER: &str = "{}";

impl Submission {
    /// One submission for each path, or the command as it stands where there are none.
    pub(super) fn list(command: &[OsString], paths: &[OsString]) -> Result<Vec<Self>, Failure> {
        let name = |text: &OsStr| printable(&text.to_string_lossy());
        if paths.is_empty() {
            let name = name(&command.join(OsStr::new(" ")));
            return Ok(vec![Self { name, command: command.to_vec() }]);
        }
        if !command.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER)) {
            return Err(Failure::refused("--each needs {} in the command, as in: -- python3 {}"));
        }
        let submission = |path: &OsString| Self {
            name: name(path),
            command: command
                .iter()
                .enumerate()
                .map(|(at, word)| fill(word, path, at == 0))
                .collect(),
        };
        Ok(paths.iter().map(submission).collect())
    }
}

/// `word` with `path` in place of each `{}`.
fn fill(word: &OsStr, path: &OsStr, is_program: bool) -> OsString {
    let Some(word) = word.to_str() else { return word.to_owned() };
    // A file's name must not be taken for an option, or for a program to look for on the PATH.
    let needs_folder = word.starts_with(PLACEHOLDER)
        && (path.as_encoded_bytes().starts_with(b"-")
            || is_program && !path.as_encoded_bytes().contains(&b'/') && Path::new(path).exists());
    let mut filled = OsString::from(if needs_folder { "./" } else { "" });
    filled.push(word.split(PLACEHOLDER).map(OsStr::new).collect::<Vec<_>>().join(path));
    filled
}
