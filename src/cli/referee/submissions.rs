//! Who handed in what: a class's download, one learner's source, or commands.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use super::download::{self, Service};
use super::flags::Flags;
use super::source::gather;
use crate::error::Error;
use crate::text::printable;

const PLACEHOLDER: &str = "{}";

pub(super) struct Submissions {
    /// What to call them, if the assignment has no title.
    pub(super) title: String,
    pub(super) service: Service,
    pub(super) all: Vec<Submission>,
}

pub(super) struct Submission {
    /// Harmless to a terminal.
    pub(super) name: String,
    pub(super) id: Option<String>,
    pub(super) is_late: bool,
    /// The error says why it could not be unpacked.
    pub(super) handed_in: Result<HandedIn, String>,
}

pub(super) enum HandedIn {
    /// A command, and the path that was put into it.
    Command(Vec<OsString>, Option<PathBuf>),
    /// A copy of its files, and the one among them that the user named.
    Files(PathBuf, Option<PathBuf>),
}

impl Submissions {
    /// Files are copied or unpacked under `scratch`.
    pub(super) fn find(flags: &Flags, scratch: &Path) -> Result<Self, Error> {
        if let Some(path) = &flags.class {
            let real = |path: &Path| path.canonicalize().ok();
            if flags.out.as_deref().and_then(real).is_some_and(|out| Some(out) == real(path)) {
                return Err(Error::input("--out must not be the folder of the class itself"));
            }
            let download = download::read(path, scratch)?;
            let all = download.learners.into_iter().map(|it| Submission {
                name: it.name,
                id: it.id,
                is_late: it.is_late,
                handed_in: it.folder.map(|folder| HandedIn::Files(folder, None)),
            });
            let title = shown(real(path).as_deref().and_then(Path::file_stem).unwrap_or_default());
            return Ok(Self { title, service: download.service, all: all.collect() });
        }
        let named = match &flags.source {
            Some(path) => vec![(shown(path.as_os_str()), copy(path, &scratch.join("1"))?)],
            None => commands(&flags.command, &flags.each)?,
        };
        let all = named.into_iter().map(|(name, it)| Submission {
            name,
            id: None,
            is_late: false,
            handed_in: Ok(it),
        });
        Ok(Self { title: "Marks".to_owned(), service: Service::Plain, all: all.collect() })
    }
}

fn shown(text: &OsStr) -> String {
    printable(&text.to_string_lossy())
}

fn copy(path: &Path, into: &Path) -> Result<HandedIn, Error> {
    let refusal =
        |why: String| Error::input(format!("cannot use {}: {why}", shown(path.as_os_str())));
    let kind = fs::metadata(path).map_err(|error| refusal(error.kind().to_string()))?;
    if kind.is_dir() || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        download::unpack_one(path, into).map_err(refusal)?;
        return Ok(HandedIn::Files(into.to_owned(), None));
    }
    gather(path, into).map_err(|error| refusal(error.to_string()))?;
    Ok(HandedIn::Files(into.to_owned(), path.file_name().map(PathBuf::from)))
}

/// One for each path, or the command as it stands where there are none.
fn commands(command: &[OsString], paths: &[OsString]) -> Result<Vec<(String, HandedIn)>, Error> {
    if paths.is_empty() {
        let name = shown(&command.join(OsStr::new(" ")));
        return Ok(vec![(name, HandedIn::Command(command.to_vec(), None))]);
    }
    if !command.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER)) {
        return Err(Error::input("--each needs {} in the command, as in: -- python3 {}"));
    }
    let filled = |path: &OsString| {
        let words = command.iter().enumerate().map(|(at, word)| fill(word, path, at == 0));
        (shown(path), HandedIn::Command(words.collect(), Some(path.into())))
    };
    Ok(paths.iter().map(filled).collect())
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
