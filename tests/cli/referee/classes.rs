//! A class's download in, and its marks out.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::sources::CORRECT;
use super::{AMPLE, referee, shell};
use crate::pipes::Ran;
use crate::terminal::Terminal;
use crate::tools::has;

fn miscounting() -> String {
    CORRECT.replace("k=1", "k=0")
}

pub(super) fn zip(path: &Path, files: &[(&str, &[u8])]) {
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn mark(folder: &Path, flags: &str) -> Ran {
    shell(&format!(
        "cd {} && \"$0\" referee highlow {AMPLE} --no-sandbox --json {flags}",
        folder.display()
    ))
}

fn scores(ran: &Ran) -> Value {
    let class = ran.json()["submissions"].as_array().unwrap().clone();
    class.iter().map(|it| (it["name"].as_str().unwrap(), it["score"].clone())).collect()
}

#[test]
fn a_download_from_moodle_becomes_marks_for_moodle() {
    if !has("bash") {
        return;
    }
    let folder = folder_of(&[]);
    let at = |name| folder.path().join(name);
    let zipped = |name, text: &str| {
        zip(&at("inner.zip"), &[(name, text.as_bytes())]);
        fs::read(at("inner.zip")).unwrap()
    };
    zip(
        &at("lab.zip"),
        &[
            ("Zoë Roy_11_assignsubmission_file_/work.zip", &zipped("lab/guess.sh", CORRECT)),
            ("Bo Li_12_assignsubmission_file_/guess.sh", miscounting().as_bytes()),
            ("Cy Ng_13_assignsubmission_file_/guess.sh", b""),
            ("Di Wu_14_assignsubmission_file_/guess.pdf", b"%PDF"),
            ("Ed Yu_15_assignsubmission_file_/work.zip", &zipped("../../out.sh", CORRECT)),
        ],
    );
    let ran = mark(folder.path(), "--class lab.zip --out marks");
    assert_eq!(
        scores(&ran),
        json!({"Bo Li": 8, "Cy Ng": 0, "Di Wu": null, "Ed Yu": null, "Zoë Roy": 9})
    );
    assert!(
        ran.status == 1 && ran.err.contains("Di Wu: ") && ran.err.contains("Ed Yu: "),
        "{ran:?}"
    );
    let read = |name| fs::read_to_string(at(name)).unwrap();
    assert!(read("marks/marks.csv").starts_with("\u{feff}name,"));
    assert!(read("marks/moodle.csv").lines().any(|row| row.starts_with("Participant 12,Bo Li,8")));
    assert!(read("marks/index.html").contains("guess.pdf"));
    let feedback = read("marks/feedback/Bo-Li.html");
    assert!(feedback.contains("but you said") && !feedback.contains("Zoë"));
}

#[test]
fn an_assignment_sets_the_points_and_helps_one_learner() {
    if !has("bash") {
        return;
    }
    let locked = format!("read -p 'Password: ' word; [ \"$word\" = sesame ] || exit\n{CORRECT}");
    let assignment = "[points]\ncounts = 2.5\n[learners.Cy]\nanswers = 'sesame'\n\
                      [learners.di]\ncommand = ['bash', 'di.xyz']\n[learners.Nobody]";
    let folder = folder_of(&[
        ("class/al.sh", &miscounting()),
        ("class/bo.sh", &locked),
        ("class/cy.sh", &locked),
        ("class/di.xyz", &CORRECT.replace('\r', "")),
        ("lab.toml", assignment),
    ]);
    let ran = mark(folder.path(), "--class class --assignment lab.toml");
    assert_eq!(scores(&ran), json!({"al": 8, "bo": null, "cy": 10.5, "di": 10.5}));
    assert!(ran.err.contains("\"Nobody\", who is not in the class"), "{ran:?}");
}

#[test]
fn a_stopped_run_keeps_its_marks_and_the_next_does_only_the_rest() {
    if !has("bash") {
        return;
    }
    let folder = folder_of(&[]);
    let at = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(at("class/al.sh"), format!("echo >>{}\n{CORRECT}", at("launches"))).unwrap();
    // It waits without sleeping for long, so that it is neither charged nor done.
    let waits = format!(
        "while [ ! -e {} ]; do printf '%s ' $(tr -dc a-z </dev/urandom | head -c9); sleep 9; done",
        at("go")
    );
    fs::write(at("class/bo.sh"), format!("{waits}\n{CORRECT}")).unwrap();
    let (class, out) = (at("class"), at("marks"));
    let arguments =
        ["referee", "highlow", "--no-sandbox", "--budget", "900", "--class", &class, "--out", &out];
    let mut terminal = Terminal::start_with(&arguments, &[]);
    terminal.wait_until("a mark", |_| {
        let records = fs::read_dir(at("marks/.dragonsmoke")).into_iter().flatten().flatten();
        records.into_iter().any(|it| it.path().extension().is_some_and(|it| it == "json"))
    });
    assert_eq!(terminal.press("\x03").finish(), 130);
    assert!(terminal.screen().contains("1 of 2 marked"), "{}", terminal.screen());
    assert!(fs::read_to_string(at("marks/marks.csv")).unwrap().contains("\nal,pass"));

    let launches = fs::read(at("launches")).unwrap();
    fs::write(at("go"), "").unwrap();
    let ran = referee(&arguments[2..].join(" "), &["--json"]);
    assert_eq!(scores(&ran), json!({"al": 9, "bo": 9}));
    assert_eq!(fs::read(at("launches")).unwrap(), launches);
}

#[test]
fn a_small_budget_decides_the_same_in_a_class_as_alone() {
    if has("bash") {
        let lacks_the_top = CORRECT.replace("% 3", "% 2");
        let names: Vec<_> = (0..16).map(|number| format!("class/{number}.sh")).collect();
        let folder =
            folder_of(&names.iter().map(|name| (&**name, &*lacks_the_top)).collect::<Vec<_>>());
        let class = folder.path().join("class");
        let ran = referee("--json --no-sandbox --budget 5 --class", &[class.to_str().unwrap()]);
        assert!(scores(&ran).as_object().unwrap().values().all(|score| score == 8), "{ran:?}");
    }
}

#[test]
fn a_class_is_marked_with_few_files_to_spare() {
    if has("bash") {
        let names: Vec<_> = (0..6).map(|number| format!("class/{number}.sh")).collect();
        let folder = folder_of(&names.iter().map(|name| (&**name, CORRECT)).collect::<Vec<_>>());
        let class = folder.path().join("class");
        let line = format!(
            "ulimit -n 32; \"$0\" referee highlow --json --no-sandbox --class {}",
            class.display()
        );
        assert!(scores(&shell(&line)).as_object().unwrap().values().all(|score| score == 9));
    }
}

#[test]
fn without_bubblewrap_a_class_stops_and_names_the_flag() {
    shell("PATH=/none \"$0\" referee highlow --class tests/data/referee")
        .assert_refused("--no-sandbox");
}
