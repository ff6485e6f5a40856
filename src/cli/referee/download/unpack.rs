//! Writing one learner's files into a folder of their own, within the limits.

use std::fs::{self, File, Permissions};
use std::io::{self, Cursor, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use super::source::{Entry, Kind, Source, quoted};
use crate::cli::referee::limits::{
    MAX_BYTES, MAX_FILES, MAX_FOLDER_DEPTH, MAX_ZIP_DEPTH, MEGABYTE,
};
use crate::text::grouped;

/// Gives the count of bytes read. No link is ever made, so nothing can be written through one.
pub(super) fn unpack(source: &mut Source, entries: &[Entry], into: &Path) -> Result<u64, String> {
    let made = fs::create_dir_all(into).and_then(|()| open_to_all(into));
    made.map_err(|error| format!("A folder for the files cannot be made: {}.", error.kind()))?;
    let mut unpacking = Unpacking { root: into, bytes: 0, files: 0, written: 0, special: None };
    unpacking.all(source, entries, &[], 0)?;
    match unpacking.special {
        // An empty folder would be marked as if nothing had been handed in.
        Some(name) if unpacking.written == 0 => {
            Err(format!("{} is a link or a special file, and is not read.", quoted(&name)))
        }
        _ => Ok(unpacking.bytes),
    }
}

/// The name without its `.zip`, if it has one.
pub(super) fn zip_stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    (extension.eq_ignore_ascii_case("zip") && !matches!(stem, "" | "." | "..")).then_some(stem)
}

struct Unpacking<'a> {
    root: &'a Path,
    bytes: u64,
    files: usize,
    written: usize,
    special: Option<String>,
}

impl Unpacking<'_> {
    fn all(
        &mut self,
        source: &mut Source,
        entries: &[Entry],
        under: &[String],
        zips: usize,
    ) -> Result<(), String> {
        let entries: Vec<_> =
            entries.iter().filter(|it| !matches!(it.kind, Kind::Clutter)).collect();
        self.files += entries.len();
        if self.files > MAX_FILES {
            return Err(format!("There are more than {} files.", grouped(MAX_FILES)));
        }
        for entry in &entries {
            let path = [under, &entry.path].concat();
            let Some((name, parents)) = path.split_last() else { continue };
            match &entry.kind {
                Kind::Outside(name) => {
                    return Err(format!("{} would unpack outside its folder.", quoted(name)));
                }
                Kind::Unreadable(sentence) => return Err(sentence.clone()),
                Kind::Clutter => {}
                Kind::Special => self.special = Some(name.clone()),
                Kind::Folder => drop(self.folder(&path)?),
                Kind::File(place) => {
                    let bytes = source.read(name, place, MAX_BYTES - self.bytes + 1)?;
                    self.bytes += bytes.len() as u64;
                    if self.bytes > MAX_BYTES {
                        let most = MAX_BYTES / MEGABYTE;
                        return Err(format!("The files come to more than {most} MB."));
                    }
                    let folder = self.folder(parents)?;
                    let Some(stem) = zip_stem(name).filter(|_| zips < MAX_ZIP_DEPTH) else {
                        write(&folder.join(unused(&folder, name)), &bytes)
                            .map_err(|error| unwritable(name, &error))?;
                        self.written += 1;
                        continue;
                    };
                    // With company, a zip gets a folder of its own, so that it replaces nothing.
                    let is_beside = |other: &&Entry| other.path.iter().any(|part| part == stem);
                    let own = match entries.len() {
                        1 => None,
                        _ if entries.iter().any(is_beside) => Some(format!("{stem}-zip")),
                        _ => Some(stem.to_owned()),
                    };
                    let mut under = parents.to_vec();
                    under.extend(own.map(|own| unused(&folder, &own)));
                    let (mut inner, entries) = Source::zip(name, Cursor::new(bytes))?;
                    self.all(&mut inner, &entries, &under, zips + 1)?;
                }
            }
        }
        Ok(())
    }

    fn folder(&self, path: &[String]) -> Result<PathBuf, String> {
        if path.len() > MAX_FOLDER_DEPTH {
            return Err(format!("There are folders more than {MAX_FOLDER_DEPTH} deep."));
        }
        let mut folder = self.root.to_owned();
        for name in path {
            folder.push(name);
            if !folder.is_dir() {
                let made = fs::create_dir(&folder).and_then(|()| open_to_all(&folder));
                made.map_err(|error| unwritable(name, &error))?;
            }
        }
        Ok(folder)
    }
}

/// `name`, or `guess-2.py` and so on where it is taken.
fn unused(folder: &Path, name: &str) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let others = (2..=MAX_FILES).map(|count| format!("{stem}-{count}{extension}"));
    let mut names = [name.to_owned()].into_iter().chain(others);
    names.find(|name| folder.join(name).symlink_metadata().is_err()).unwrap_or(name.to_owned())
}

/// The modes are set outright, since a sandbox's user must read these whatever the umask.
fn open_to_all(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o755))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.set_permissions(Permissions::from_mode(0o644))?;
    file.write_all(bytes)
}

fn unwritable(name: &str, error: &io::Error) -> String {
    format!("{} cannot be unpacked: {}.", quoted(name), error.kind())
}
