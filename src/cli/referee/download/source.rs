//! A zip or a folder, as one list of entries that can be read.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipArchive;

use super::clutter;
use crate::cli::referee::limits::MAX_CLASS_FILES;
use crate::text::{clipped, grouped};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// Never empty, and no part is `.` or `..` or holds a slash.
    pub(super) path: Vec<String>,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    File(Place),
    Folder,
    /// A symbolic link, a pipe or a device.
    Special,
    /// Only its name is kept, which can show that a folder is a repository.
    Clutter,
    /// Its name, given here as it came, starts from the root or has `..` in it.
    Outside(String),
    /// With a sentence that says why.
    Unreadable(String),
}

#[derive(Clone, Debug)]
pub(super) enum Place {
    OnDisk(PathBuf),
    InZip(usize),
}

pub(super) trait Bytes: Read + Seek {}

impl<T: Read + Seek> Bytes for T {}

/// Gives the bytes of the entries that were listed with it.
pub(super) struct Source(Option<ZipArchive<Box<dyn Bytes>>>);

type Listed = Result<(Source, Vec<Entry>), String>;

impl Source {
    /// A folder, or else a zip. A link is followed here alone, since the user named it.
    pub(super) fn open(path: &Path) -> Listed {
        let name = name_of(path);
        let failed = |error: io::Error| unreadable(&name, &error);
        let metadata = path.metadata().map_err(failed)?;
        if metadata.is_dir() {
            path.read_dir().map_err(failed)?;
            Self::folder(path)
        } else if metadata.is_file() {
            Self::zip(&name, BufReader::new(File::open(path).map_err(failed)?))
        } else {
            Err(format!("{} is neither a file nor a folder.", quoted(&name)))
        }
    }

    /// One file, as if it were alone in a folder.
    pub(super) fn file(path: &Path) -> (Self, Vec<Entry>) {
        let entry = Entry::new(&name_of(path), Kind::File(Place::OnDisk(path.to_owned())));
        (Self(None), entry.into_iter().collect())
    }

    fn folder(root: &Path) -> Listed {
        let mut entries = Vec::new();
        let mut walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        let name = |path: &Path| decoded(path.strip_prefix(root).unwrap_or(path));
        while let Some(found) = walk.next() {
            let found = match found {
                Ok(found) => found,
                Err(error) => {
                    let name = name(error.path().unwrap_or(root));
                    let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    let kind = Kind::Unreadable(unreadable(&name, &cause));
                    // It stands for what the folder holds, and so goes to the folder's owner.
                    entries.extend(Entry::new(&format!("{name}/*"), kind));
                    continue;
                }
            };
            let kind = match found.file_type() {
                kind if kind.is_dir() => Kind::Folder,
                kind if kind.is_file() => Kind::File(Place::OnDisk(found.path().to_owned())),
                _ => Kind::Special,
            };
            let Some(entry) = Entry::new(&name(found.path()), kind) else { continue };
            if matches!(entry.kind, Kind::Clutter) && found.file_type().is_dir() {
                walk.skip_current_dir();
            }
            add(entry, &mut entries)?;
        }
        Ok((Self(None), entries))
    }

    pub(super) fn zip(name: &str, bytes: impl Bytes + 'static) -> Listed {
        let damaged = |_| format!("{} is damaged, or is not a zip.", quoted(name));
        let archive = ZipArchive::new(Box::new(bytes) as Box<dyn Bytes>).map_err(damaged)?;
        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let found = archive.by_index_data(index).map_err(damaged)?;
            // macOS writes UTF-8 and does not say so. The library reads anything else as CP437.
            let name = match str::from_utf8(found.name_raw()) {
                Ok(name) => name.into(),
                Err(_) => found.name().unwrap_or(String::from_utf8_lossy(found.name_raw())),
            };
            let kind = match found.unix_mode().unwrap_or_default() & TYPE {
                _ if name.ends_with(['/', '\\']) => Kind::Folder,
                DIRECTORY => Kind::Folder,
                0 | REGULAR if found.encrypted() => {
                    Kind::Unreadable(format!("{} is locked with a password.", quoted(&name)))
                }
                0 | REGULAR if !matches!(found.compression(), Stored | Deflated) => {
                    let name = quoted(&name);
                    Kind::Unreadable(format!(
                        "{name} is compressed by a method other than Deflate."
                    ))
                }
                0 | REGULAR => Kind::File(Place::InZip(index)),
                _ => Kind::Special,
            };
            if let Some(entry) = Entry::new(&name, kind) {
                add(entry, &mut entries)?;
            }
        }
        Ok((Self(Some(archive)), entries))
    }

    /// At most `most` bytes of a file, whatever size its header claims.
    pub(super) fn read(&mut self, name: &str, place: &Place, most: u64) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let mut fill = |file: &mut dyn Read| file.take(most).read_to_end(&mut bytes);
        let damaged = || format!("{} is damaged in its zip.", quoted(name));
        match (place, &mut self.0) {
            (Place::OnDisk(path), _) => File::open(path)
                .and_then(|mut file| fill(&mut file))
                .map_err(|error| unreadable(name, &error)),
            (&Place::InZip(index), Some(archive)) => {
                fill(&mut archive.by_index(index).map_err(|_| damaged())?).map_err(|_| damaged())
            }
            (Place::InZip(_), None) => Err(damaged()),
        }?;
        Ok(bytes)
    }
}

/// The bits of a Unix mode that give a file's type, as zips store them on every system.
const TYPE: u32 = 0o170_000;
const REGULAR: u32 = 0o100_000;
const DIRECTORY: u32 = 0o040_000;

fn add(entry: Entry, entries: &mut Vec<Entry>) -> Result<(), String> {
    // A zip lists every file of a `node_modules`, and they all come to the same entry.
    let is_repeat = |last: &Entry| matches!(entry.kind, Kind::Clutter) && last.path == entry.path;
    if entries.last().is_some_and(is_repeat) {
        return Ok(());
    }
    if entries.len() >= MAX_CLASS_FILES {
        return Err(format!("There are more than {} files.", grouped(MAX_CLASS_FILES)));
    }
    entries.push(entry);
    Ok(())
}

impl Entry {
    fn new(name: &str, mut kind: Kind) -> Option<Self> {
        let mut parts = name.split(['/', '\\']).peekable();
        let is_root = |part: &&str| matches!(part.as_bytes(), [] | [b'A'..=b'z', b':']);
        let is_absolute = parts.next_if(is_root).is_some();
        let leads_out = is_absolute || parts.clone().any(|part| part == "..");
        // macOS stores an accent apart from its letter, which no import or keyboard does.
        let parts = parts.filter(|part| !matches!(*part, "" | "." | ".."));
        let mut path: Vec<String> = parts.map(|part| part.nfc().collect()).collect();
        if leads_out {
            kind = Kind::Outside(name.to_owned());
        } else if let Some(start) = clutter::start(&path) {
            path.truncate(start + 1);
            kind = Kind::Clutter;
        }
        (!path.is_empty()).then_some(Self { path, kind })
    }

    /// The first part of its path.
    pub(super) fn top(&self) -> &str {
        self.path.first().map_or("", String::as_str)
    }

    /// Whether its `top` is a folder.
    pub(super) fn is_under_folder(&self) -> bool {
        self.path.len() > 1 || matches!(self.kind, Kind::Folder)
    }
}

pub(super) fn name_of(path: &Path) -> String {
    decoded(path.file_name().map_or(path, Path::new))
}

/// Bytes that are not UTF-8 are read as Latin-1, so that different names stay different.
fn decoded(path: &Path) -> String {
    let latin = || path.as_os_str().as_encoded_bytes().iter().copied().map(char::from).collect();
    path.to_str().map_or_else(latin, str::to_owned)
}

pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", clipped(name, 100))
}

fn unreadable(name: &str, error: &io::Error) -> String {
    format!("{} cannot be read: {}.", quoted(name), error.kind())
}
