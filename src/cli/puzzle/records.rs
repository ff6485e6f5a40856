//! The file that keeps each daily puzzle's record. One that cannot be read is never written over.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::request::Record;
use crate::text::printable;

const VERSION: u64 = 1;
/// Far more than the records of every puzzle need.
const MAX_BYTES: u64 = 1 << 16;

#[derive(Deserialize, Serialize)]
struct Contents {
    version: u64,
    puzzles: BTreeMap<String, Record>,
}

pub(super) struct Records(PathBuf);

impl Records {
    /// Each error is a sentence for the player.
    pub(super) fn of_the_user() -> Result<Self, String> {
        let folder = dirs::data_dir().ok_or("this user has no folder for data")?;
        Ok(Self(folder.join("dragonsmoke").join("daily.json")))
    }

    pub(super) fn get(&self, puzzle: &str) -> Result<Option<Record>, String> {
        Ok(self.read()?.puzzles.remove(puzzle))
    }

    /// The file is read again, since another game may have ended meanwhile.
    pub(super) fn set(&self, puzzle: &str, record: Record) -> Result<(), String> {
        let mut contents = self.read()?;
        if contents.puzzles.get(puzzle).is_some_and(|kept| kept.last >= record.last) {
            return Ok(());
        }
        contents.puzzles.insert(puzzle.to_owned(), record);
        self.write(&contents).map_err(|error| self.fault(&format!("cannot be written: {error}")))
    }

    fn read(&self) -> Result<Contents, String> {
        let (mut bytes, damaged) = (Vec::new(), || self.fault("is damaged"));
        match fs::metadata(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Contents { version: VERSION, puzzles: BTreeMap::new() });
            }
            Ok(found) if !found.is_file() => return Err(self.fault("is not a file")),
            _ => {}
        }
        File::open(&self.0)
            .and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
            .map_err(|error| self.fault(&format!("cannot be read: {error}")))?;
        let json: Value = serde_json::from_slice(&bytes).map_err(|_| damaged())?;
        match json["version"].as_u64() {
            Some(VERSION) => serde_json::from_value(json).map_err(|_| damaged()),
            Some(VERSION..) => Err(self.fault("is from a newer dragonsmoke")),
            _ => Err(damaged()),
        }
    }

    /// Through a second file, so that a crash or a full disk leaves the first whole.
    fn write(&self, contents: &Contents) -> io::Result<()> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        // A link to the file stays a link.
        let path = fs::canonicalize(&self.0).unwrap_or_else(|_| self.0.clone());
        let draft = path.with_extension(format!("{}.new", process::id()));
        let text = serde_json::to_string(contents)? + "\n";
        File::create(&draft)
            .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()))
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn fault(&self, what: &str) -> String {
        format!("{} {what}", printable(&self.0.to_string_lossy()))
    }
}
