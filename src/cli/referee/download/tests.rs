//! Whole downloads, each tried as a zip and as a folder where it can be both.

use std::io::{Cursor, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;

use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::*;
use crate::cli::referee::limits::{MAX_BYTES, MAX_FILES, MAX_FOLDER_DEPTH};

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zipped_by(method: CompressionMethod, files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zipped(files: Files) -> Vec<u8> {
    zipped_by(CompressionMethod::Stored, files)
}

/// The bytes, with `new` written `offset` after the start of each `pattern`.
fn patched(mut bytes: Vec<u8>, pattern: &[u8], offset: usize, new: &[u8]) -> Vec<u8> {
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(pattern) {
            bytes[at + offset..][..new.len()].copy_from_slice(new);
        }
    }
    bytes
}

const CENTRAL_HEADER: &[u8] = b"PK\x01\x02";

fn folder_of(files: Files) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn listing(folder: &Path) -> String {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.unwrap();
        let is_folder = entry.file_type().is_dir();
        let mode = entry.path().symlink_metadata().unwrap().permissions().mode();
        assert_eq!(mode, if is_folder { 0o040_755 } else { 0o100_644 }, "{entry:?}");
        if !is_folder {
            names.push(entry.path().strip_prefix(folder).unwrap().display().to_string());
        }
    }
    names.join(" ")
}

/// The service, and a line for each learner.
fn summary(path: &Path) -> (Service, Vec<String>) {
    let around = tempdir().unwrap();
    let download = read(path, &around.path().join("scratch")).unwrap();
    let accepted = download.learners.iter().filter(|it| it.folder.is_ok()).count();
    assert_eq!(around.path().read_dir().unwrap().count(), 1);
    assert_eq!(around.path().join("scratch").read_dir().unwrap().count(), accepted);
    let line = |Learner { name, id, is_late, folder }| {
        let id = id.map(|id| format!(" #{id}")).unwrap_or_default();
        let files = folder.map_or_else(|why| why, |folder| listing(&folder));
        format!("{name}{id}{}: {files}", if is_late { " late" } else { "" })
    };
    (download.service, download.learners.into_iter().map(line).collect())
}

fn from_zip(zip: &[u8]) -> (Service, Vec<String>) {
    summary(&folder_of(&[("class.zip", zip)]).path().join("class.zip"))
}

#[track_caller]
fn check(files: Files, service: Service, learners: &[&str]) {
    for read in [from_zip(&zipped(files)), summary(folder_of(files).path())] {
        assert_eq!(read.1, learners);
        assert_eq!(read.0, service);
    }
}

/// What becomes of a learner's zip. A classmate must come through it.
fn fate(zip: &[u8]) -> String {
    let (_, mut lines) = from_zip(&zipped(&[("ann.zip", zip), ("bo.py", b"")]));
    assert_eq!(lines[1..], ["bo: bo.py"]);
    lines.remove(0).replacen("ann: ", "", 1)
}

#[test]
fn moodle_in_folders_and_flat() {
    let project = zipped(&[("game/Main.java", b""), ("__MACOSX/game/._Main.java", b"")]);
    let files: Files = &[
        ("Zoe\u{308} O'Neil_7_assignsubmission_file_/my game.py", b""),
        ("Zoe\u{308} O'Neil_7_assignsubmission_onlinetext_/onlinetext.html", b""),
        ("Bo Li_8_assignsubmission_file/Project.ZIP", &project),
        ("Bo Li_9_assignsubmission_file_my_game.c", b""),
        ("Bo Li_9_assignsubmission_file_.DS_Store", b""),
        (". Cy_6_assignsubmission_file/a.py", b""),
        ("notes.txt", b""),
    ];
    let learners = [
        ". Cy #6: a.py",
        "Bo Li (8) #8: game/Main.java",
        "Bo Li (9) #9: my_game.c",
        "notes: notes.txt",
        "Zoë O'Neil #7: my game.py onlinetext.html",
    ];
    check(files, Service::Moodle, &learners);
}

#[test]
fn one_learner_is_not_a_wrapper() {
    check(&[("a/a/Bo_8_assignsubmission_file/a.py", b"")], Service::Moodle, &["Bo #8: a.py"]);
    check(&[("class/bo/a.py", b"")], Service::Plain, &["bo: a.py"]);
    let files: Files = &[("guess-bo/.git/HEAD", b""), ("guess-bo/a.py", b"")];
    check(files, Service::Classroom, &["guess-bo: a.py"]);
}

#[test]
fn canvas_gives_files_their_own_names() {
    let files: Files = &[
        ("submissions/leeann_LATE_12_345_Guess-1.java", b""),
        ("submissions/leeann_LATE_12_346_Dice-2.java", b""),
        ("submissions/libo_13_347_part-1.py", b""),
        ("submissions/libo_13_348_part-2.py", b""),
        ("submissions/libo_13_349_main-1.c", b"#include \"lab-3.h\""),
        ("submissions/libo_13_350_lab-3.h", b""),
        ("submissions/royjo_14_link.html", b""),
        ("__MACOSX/._submissions", b""),
    ];
    let learners = [
        "leeann #12 late: Dice.java Guess.java",
        "libo #13: lab-3.h main.c part-1.py part-2.py",
        "royjo #14: link.html",
    ];
    check(files, Service::Canvas, &learners);
}

#[test]
fn classroom_gives_usernames() {
    let files: Files = &[
        ("high-low-ann-lee/.git/HEAD", b""),
        ("high-low-ann-lee/a.py", b""),
        ("high-low-bo/.git/HEAD", b""),
    ];
    check(files, Service::Classroom, &["ann-lee: a.py", "bo: "]);
    let files: Files = &[("g-submissions/g-ann-a/a.py", b""), ("g-submissions/g-ann-b/a.py", b"")];
    check(files, Service::Classroom, &["ann-a: a.py", "ann-b: a.py"]);
}

#[test]
fn a_plain_folder_keeps_everybody_apart() {
    let files: Files = &[
        ("ann.py", b""),
        ("ann.c", b""),
        ("ann/a.py", b""),
        ("Bo.tar.gz", b""),
        ("cy/a.js", b""),
        ("cy/.dragonsmoke/1.json", b""),
        ("cy/node_modules/x/index.js", b""),
        ("cy/target/debug/a", b""),
        ("d\x1b.py", b""),
        (".DS_Store", b""),
        ("marks/index.html", b""),
        ("marks/.dragonsmoke/1.json", b""),
    ];
    let learners = [
        "ann: a.py",
        "ann.c: ann.c",
        "ann.py: ann.py",
        "Bo: Bo.tar.gz",
        "cy: .dragonsmoke/1.json a.js",
        "d\\u{1b}: d\x1b.py",
    ];
    check(files, Service::Plain, &learners);
}

#[test]
fn names_from_windows_are_read() {
    let zip =
        zipped(&[("game\\", b""), ("game\\Zo#.py", b""), ("game/a.py", b""), ("game\\a.py", b"")]);
    assert_eq!(fate(&patched(zip, b"Zo#", 2, b"\x89")), "game/Zoë.py game/a-2.py game/a.py");
}

#[test]
fn zips_in_zips_are_unpacked_to_a_depth() {
    let wrapped = |zip: Vec<u8>| zipped(&[("in.zip", &zip)]);
    let inner = zipped(&[("a.py", b"")]);
    assert_eq!(fate(&wrapped(wrapped(inner.clone()))), "a.py");
    assert_eq!(fate(&wrapped(wrapped(wrapped(inner.clone())))), "in.zip");
    let both = zipped(&[("g.zip", &inner), ("g/a.py", b""), ("h.zip", &inner), ("...zip", b"")]);
    assert_eq!(fate(&both), "...zip g/a.py g-zip/a.py h/a.py");
}

#[test]
fn a_name_that_leads_outside_refuses_its_learner_alone() {
    for name in ["../a.py", "x/../../a.py", "..\\a.py", "/a.py", "C:\\a.py", "venv/../../a.py"] {
        let why = fate(&zipped(&[("b.py", b""), (name, b"")]));
        assert_eq!(why, format!("\"{name}\" would unpack outside its folder."));
    }
    let outer = zipped(&[("c/ann/../bo/b.py", b""), ("c/bo/a.py", b""), ("../cy.py", b"")]);
    let (_, lines) = from_zip(&outer);
    assert!(lines[0].starts_with("ann: \"c/ann/../bo/b.py\" would"), "{lines:?}");
    assert_eq!(lines[1..], ["bo: a.py", "cy: \"../cy.py\" would unpack outside its folder."]);
}

#[test]
fn too_much_refuses_its_learner_alone() {
    let zeros = vec![0; MAX_BYTES as usize / 20];
    let part = zipped_by(CompressionMethod::Deflated, &[("zeros", &zeros)]);
    let names: Vec<_> = (0..=MAX_FILES).map(|count| format!("{count}.zip")).collect();
    let parts: Vec<_> = names.iter().map(|name| (name.as_str(), &part[..])).collect();
    assert_eq!(fate(&zipped(&parts[..20])), "The files come to more than 100 MB.");
    assert_eq!(fate(&zipped(&parts)), "There are more than 2,000 files.");
    let deep = "a/".repeat(MAX_FOLDER_DEPTH + 1) + "a.py";
    assert_eq!(fate(&zipped(&[(&deep, b"")])), "There are folders more than 32 deep.");

    let understated = patched(part, CENTRAL_HEADER, 24, &1_u32.to_le_bytes());
    let parts: Vec<_> = names.iter().map(|name| (name.as_str(), &understated[..])).collect();
    let why = fate(&zipped(&parts[..20]));
    assert!(why.contains("is damaged") || why.contains("more than 100 MB"), "{why}");
}

#[test]
fn a_zip_that_cannot_be_read_refuses_its_learner_alone() {
    let zip = zipped(&[("a.py", b"print()")]);
    let spoilt = |pattern, offset, new: &[u8]| fate(&patched(zip.clone(), pattern, offset, new));
    assert_eq!(fate(&zip[..zip.len() / 2]), "\"ann.zip\" is damaged, or is not a zip.");
    assert_eq!(spoilt(b"print", 0, b"P"), "\"a.py\" is damaged in its zip.");
    assert_eq!(spoilt(CENTRAL_HEADER, 8, &[1]), "\"a.py\" is locked with a password.");
    assert!(spoilt(CENTRAL_HEADER, 10, &[14]).contains("other than Deflate"));
    assert!(fate(&zipped(&[("a", b""), ("a/b", b"")])).starts_with("\"a\" cannot be unpacked"));

    let outer = patched(zipped(&[("ann.py", b"print()"), ("bo.py", b"")]), b"print", 0, b"P");
    assert_eq!(from_zip(&outer).1, ["ann: \"ann.py\" is damaged in its zip.", "bo: bo.py"]);
}

#[test]
fn no_spoilt_byte_panics() {
    let zip = zipped_by(CompressionMethod::Deflated, &[("g/a.py", b"print()")]);
    for at in 0..zip.len() {
        let mut zip = zip.clone();
        zip[at] ^= 0xff;
        fate(&zip);
    }
}

#[test]
fn links_and_special_files_are_left() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("up", "..", SimpleFileOptions::default()).unwrap();
    zip.start_file("up/a.py", SimpleFileOptions::default()).unwrap();
    assert_eq!(fate(&zip.finish().unwrap().into_inner()), "up/a.py");

    let class = folder_of(&[("ann/a.py", b""), ("bo/b.py", b"")]);
    symlink("../bo", class.path().join("ann/bo")).unwrap();
    symlink("bo/b.py", class.path().join("cy.py")).unwrap();
    UnixListener::bind(class.path().join("ann/socket")).unwrap();
    let link = "cy: \"cy.py\" is a link or a special file, and is not read.";
    assert_eq!(summary(class.path()).1, ["ann: a.py", "bo: b.py", link]);
}

#[test]
fn a_link_that_the_user_names_is_followed() {
    let folder = folder_of(&[("class/ann.py", b"")]);
    symlink("class", folder.path().join("latest")).unwrap();
    assert_eq!(summary(&folder.path().join("latest")).1, ["ann: ann.py"]);
}

#[test]
fn what_is_no_class_is_an_error() {
    let folder = folder_of(&[("a.py", b""), ("empty/.DS_Store", b"")]);
    for (name, why) in [("a.py", "not a zip"), ("empty", "no submissions"), ("none", "not found")] {
        let error = read(&folder.path().join(name), &folder.path().join("scratch")).unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
}

#[test]
fn a_fingerprint_follows_names_and_bytes_alone() {
    let print = |path: &Path| {
        let into = tempdir().unwrap();
        unpack_one(path, into.path()).unwrap();
        fingerprint(into.path()).unwrap()
    };
    let files: Files = &[("g/a.py", b"1"), ("b.py", b"2"), (".DS_Store", b"")];
    let first = print(folder_of(files).path());
    assert_eq!(print(&folder_of(&[("x.zip", &zipped(files))]).path().join("x.zip")), first);
    assert_ne!(print(folder_of(&[("g/a.py", b"2"), ("b.py", b"1")]).path()), first);
    assert_ne!(print(folder_of(&[("g/c.py", b"1"), ("b.py", b"2")]).path()), first);
}
