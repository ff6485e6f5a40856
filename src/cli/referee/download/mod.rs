//! A class's download, as a folder of files for each learner.

mod canvas;
mod claim;
mod classroom;
mod clutter;
mod fingerprint;
mod moodle;
mod roll;
mod source;
#[cfg(test)]
mod tests;
mod unpack;

use std::fs;
use std::path::{Path, PathBuf};

use super::limits::{MAX_CLASS_BYTES, MEGABYTE};
use crate::error::Error;
use crate::text::{grouped, printable};
use claim::Owner;
pub(super) use fingerprint::{fingerprint, hash};
use source::{Source, name_of};
use unpack::{unpack, zip_stem};

/// The subfolder in which a folder of marks keeps its records. Such a folder is not a learner.
pub(super) const RECORDS: &str = ".dragonsmoke";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Service {
    Moodle,
    Canvas,
    Classroom,
    Plain,
}

#[derive(Debug)]
pub(super) struct Download {
    pub(super) service: Service,
    /// Sorted by name, and never empty.
    pub(super) learners: Vec<Learner>,
}

#[derive(Debug)]
pub(super) struct Learner {
    /// Nobody else's in the class, and harmless to a terminal.
    pub(super) name: String,
    /// The number by which the service's gradebook knows the learner.
    pub(super) id: Option<String>,
    pub(super) is_late: bool,
    /// A copy of the learner's files, or a sentence on why they were refused.
    pub(super) folder: Result<PathBuf, String>,
}

/// Reads a zip or a folder, and gives each learner a numbered folder in `scratch`.
pub(super) fn read(path: &Path, scratch: &Path) -> Result<Download, Error> {
    let shown = printable(&path.to_string_lossy());
    let refused = |why: &str| Error::input(format!("cannot use the class in {shown}. {why}"));
    let (mut source, entries) = Source::open(path).map_err(|why| refused(&why))?;
    let download = name_of(&path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    let (service, roll) = roll::call(entries, zip_stem(&download).unwrap_or(&download));
    if roll.is_empty() {
        return Err(refused("It holds no submissions."));
    }
    let (mut learners, mut bytes) = (Vec::new(), 0);
    for (place, (Owner { name, id, is_late }, entries)) in (1_usize..).zip(roll) {
        let folder = scratch.join(place.to_string());
        fs::create_dir_all(scratch).and_then(|()| fs::create_dir(&folder)).map_err(|error| {
            refused(&format!("A folder to unpack it in cannot be made: {}.", error.kind()))
        })?;
        let unpacked = unpack(&mut source, &entries, &folder);
        if service == Service::Canvas {
            canvas::restore_names(&folder);
        }
        match unpacked {
            Ok(more) => bytes += more,
            // Only to free the space: nothing looks at the folder again.
            Err(_) => drop(fs::remove_dir_all(&folder)),
        }
        if bytes > MAX_CLASS_BYTES {
            let most = grouped(MAX_CLASS_BYTES / MEGABYTE);
            return Err(refused(&format!("It comes to more than {most} MB.")));
        }
        learners.push(Learner { name, id, is_late, folder: unpacked.map(|_| folder) });
    }
    Ok(Download { service, learners })
}

/// Copies one learner's folder, zip or file into a folder, by the rules for a class.
pub(super) fn unpack_one(path: &Path, into: &Path) -> Result<(), String> {
    let (mut source, entries) =
        if path.is_file() { Source::file(path) } else { Source::open(path)? };
    unpack(&mut source, &entries, into).map(drop)
}
