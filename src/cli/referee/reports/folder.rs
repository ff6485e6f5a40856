//! The folder that `--out` names: the reports, and the records that let a run be taken up again.

use std::collections::HashSet;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{formats, gradebook, pages};
use crate::cli::referee::download::{RECORDS, Service, hash};
use crate::cli::referee::marked::Marked;
use crate::error::Error;
use crate::referee::{PLAYS, Report};
use crate::text::printable;

/// Another release may judge differently. Raise the last number when a record's meaning changes.
const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/1");
const FEEDBACK: &str = "feedback";
/// Without it, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The most characters of a name in a file's name: at four bytes each, it stays within 255.
const NAME_LENGTH: usize = 56;

pub(in crate::cli::referee) struct Folder {
    path: PathBuf,
}

/// What is kept of a submission that has been judged.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::cli::referee) struct Stored {
    pub(crate) report: Report,
    pub(crate) source: Option<String>,
    pub(crate) seconds: f64,
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    version: String,
    stored: T,
}

impl Folder {
    /// Makes the folder, and finds out now, and not after the marking, if it cannot be written to.
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let records = path.join(RECORDS);
        let tried = fs::create_dir_all(&records).and_then(|()| tempfile::tempfile_in(&records));
        tried.map_err(|error| unwritable(path, &error))?;
        Ok(Self { path: path.to_owned() })
    }

    /// What was kept under this key, unless it is damaged or from another version.
    pub(crate) fn recall(&self, key: &str) -> Option<Stored> {
        let Record::<Stored> { version, stored } =
            serde_json::from_slice(&fs::read(self.record(key)).ok()?).ok()?;
        let is_whole = stored.report.findings.first().is_some_and(|(rule, _)| rule == PLAYS);
        (version == VERSION && is_whole).then_some(stored)
    }

    pub(crate) fn keep(&self, key: &str, stored: &Stored) -> Result<(), Error> {
        let record = serde_json::to_vec(&Record { version: VERSION.to_owned(), stored });
        replace(&self.record(key), &record.map_err(io::Error::from)?)
    }

    fn record(&self, key: &str) -> PathBuf {
        self.path.join(RECORDS).join(hash(key.as_bytes()) + ".json")
    }

    /// Writes every report. `unmarked` names the learners that an interrupted run did not reach.
    pub(crate) fn write(
        &self,
        title: &str,
        service: Service,
        class: &[Marked],
        unmarked: &[String],
    ) -> Result<(), Error> {
        let mut marks = Vec::from(BYTE_ORDER_MARK);
        formats::write_csv(&mut marks, class)?;
        replace(&self.path.join("marks.csv"), &marks)?;

        let mut grades = Vec::new();
        let gradebook = match service {
            Service::Moodle => {
                gradebook::write_moodle(&mut grades, class)?;
                Some("moodle.csv")
            }
            Service::Canvas => {
                gradebook::write_canvas(&mut grades, title, class)?;
                Some("canvas.csv")
            }
            Service::Classroom | Service::Plain => None,
        };
        if let Some(name) = gradebook {
            replace(&self.path.join(name), &grades)?;
        }

        let links = self.write_feedback(title, class)?;
        let index = pages::Index { title, class, links: &links, unmarked, gradebook };
        replace(&self.path.join("index.html"), index.page().as_bytes())
    }

    /// Gives the address of each learner's page.
    fn write_feedback(&self, title: &str, class: &[Marked]) -> Result<Vec<String>, Error> {
        let folder = self.path.join(FEEDBACK);
        fs::create_dir_all(&folder).map_err(|error| unwritable(&folder, &error))?;
        // A page from an earlier run could be sent out for this one. Other files are the teacher's.
        for entry in folder.read_dir().map_err(|error| unwritable(&folder, &error))?.flatten() {
            let path = entry.path();
            let is_page = path.is_file() && path.extension().is_some_and(|it| it == "html");
            if is_page && fs::read_to_string(&path).is_ok_and(|page| pages::is_ours(&page)) {
                fs::remove_file(&path).map_err(|error| unwritable(&path, &error))?;
            }
        }
        let names = file_names(class.iter().map(|marked| marked.name.as_str()));
        for (marked, name) in class.iter().zip(&names) {
            replace(&folder.join(name), pages::feedback(title, marked).as_bytes())?;
        }
        Ok(names.iter().map(|name| format!("{FEEDBACK}/{name}")).collect())
    }
}

/// Names that every system allows and tells apart, and that need no escape in a link.
fn file_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    // Windows keeps these for devices, whatever the extension.
    let ports = (0..10).flat_map(|port| [format!("com{port}"), format!("lpt{port}")]);
    let mut taken: HashSet<_> =
        ["con", "prn", "aux", "nul"].map(String::from).into_iter().chain(ports).collect();
    let file_name = |name: &str| {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String = words.collect::<Vec<_>>().join("-").chars().take(NAME_LENGTH).collect();
        let stem = if stem.is_empty() { "learner" } else { &stem };
        let (mut name, mut count) = (stem.to_owned(), 1);
        while !taken.insert(name.to_lowercase()) {
            count += 1;
            name = format!("{stem}-{count}");
        }
        name + ".html"
    };
    names.map(file_name).collect()
}

/// A reader, or a run that is cut short, finds the old file or the new one and never a part.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        let mut file = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(path.parent().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::input(format!("cannot write {}: {}", printable(&path.to_string_lossy()), error.kind()))
}

#[cfg(test)]
mod tests {
    use super::super::samples::{class, faulty};
    use super::*;

    fn stored() -> Stored {
        Stored { report: faulty().report, source: None, seconds: 2.0 }
    }

    #[test]
    fn a_record_is_recalled_by_its_key_after_many_write_it_at_once() {
        let out = tempfile::tempdir().unwrap();
        let folder = Folder::open(&out.path().join("a/b")).unwrap();
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| folder.keep("../key", &stored()).unwrap());
            }
        });
        let again = Folder::open(&out.path().join("a/b")).unwrap();
        assert_eq!(again.recall("../key").unwrap().report.findings.len(), 4);
        assert!(again.recall("other").is_none());
    }

    #[test]
    fn a_damaged_or_foreign_record_is_not_recalled() {
        let out = tempfile::tempdir().unwrap();
        let folder = Folder::open(out.path()).unwrap();
        folder.keep("key", &stored()).unwrap();
        let text = fs::read_to_string(folder.record("key")).unwrap();
        for text in [&text[..50], &text.replace(VERSION, "0"), &text.replace(PLAYS, "other")] {
            fs::write(folder.record("key"), text).unwrap();
            assert!(folder.recall("key").is_none());
        }
    }

    #[test]
    fn a_second_run_leaves_no_page_of_the_first() {
        let out = tempfile::tempdir().unwrap();
        let (folder, at) = (Folder::open(out.path()).unwrap(), |name| out.path().join(name));
        folder.write("Lab", Service::Moodle, &class(), &[]).unwrap();
        assert!(fs::read_to_string(at("marks.csv")).unwrap().starts_with("\u{feff}name,"));
        assert!(at("moodle.csv").exists() && at("feedback/Bo-Li.html").exists());

        fs::write(at("feedback/mine.html"), "<p>").unwrap();
        folder.write("Lab", Service::Moodle, &[faulty()], &["Bo Li".into()]).unwrap();
        assert!(at("feedback/Zoë-Roy.html").exists() && at("feedback/mine.html").exists());
        assert!(!at("feedback/Bo-Li.html").exists());
        folder.write("Lab", Service::Canvas, &[], &["Bo Li".into()]).unwrap();
    }

    #[test]
    fn a_file_in_the_folders_place_is_an_error() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(Folder::open(file.path()).is_err_and(|it| it.to_string().starts_with("cannot")));
    }

    #[test]
    fn file_names_are_safe_and_distinct() {
        let names = file_names(["../a b", "A:B", "a-b-2", "..", "Con", "ann.py"].into_iter());
        let stems = ["a-b", "A-B-2", "a-b-2-2", "learner", "Con-2", "ann-py"];
        assert_eq!(names, stems.map(|stem| format!("{stem}.html")));
    }
}
