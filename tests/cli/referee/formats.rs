//! Each form of report, on a submission whose name and output look like formulas, markup and
//! terminal escapes.

use serde_json::json;

use super::samples::QUIRKS;
use super::{AMPLE, referee};
use crate::pipes::Ran;
use crate::tools::has;

const NAME: &str = "=1+1,\"<i>&\x1b[2J\n.py";
const SHOWN: &str = r#"=1+1,"<i>&\u{1b}[2J\n.py"#;

/// A report in which `announces-range` fails, two rules are open and `counts` is skipped.
fn report(format: &str) -> Option<Ran> {
    let flags = format!("{AMPLE} --skip counts --format {format} --each");
    let ran = has("bash").then(|| referee(&flags, &[NAME, "--", QUIRKS, "prints-markup", "{}"]))?;
    assert_eq!(ran.status, 1, "{ran:?}");
    let is_inert = |c: char| c == '\n' || !c.is_control() && !"\u{202e}\u{fffe}".contains(c);
    assert!(ran.out.chars().all(is_inert), "{ran:?}");
    Some(ran)
}

#[test]
fn a_class_in_text_ends_in_one_table() {
    let Some(ran) = report("text") else { return };
    assert!(ran.out.starts_with(SHOWN), "{ran:?}");
    assert!(ran.out.contains("FAIL  announces-range  You never say"), "{ran:?}");
    assert!(
        ran.out.contains("pass   FAIL  pass   pass  ?      ?     pass   -      pass"),
        "{ran:?}"
    );
    assert!(ran.out.lines().all(|line| line.chars().count() <= 80), "{ran:?}");
}

#[test]
fn one_report_in_text_shows_the_replies_the_transcript_and_the_cause() {
    if !has("bash") {
        return;
    }
    let ran = referee(AMPLE, &["--", QUIRKS, "swaps"]);
    for part in ["  low     Too high.", "FAIL  direction", "      | Too high.", "Usual cause: "] {
        assert!(ran.out.contains(part), "{ran:?}");
    }
}

#[test]
fn json_holds_the_text_as_it_was_read() {
    let Some(ran) = report("json") else { return };
    let submission = &ran.json()["submissions"][0];
    assert_eq!(submission["name"], SHOWN);
    assert_eq!(submission["understood"]["high"], "@SUM(A1) </failure> high");
    assert_eq!(submission["rules"]["counts"]["verdict"], "skipped");
}

#[test]
fn no_csv_cell_is_a_formula() {
    let Some(ran) = report("csv") else { return };
    let mut reader = csv::Reader::from_reader(ran.out.as_bytes());
    let header: Vec<_> = reader.headers().unwrap().iter().collect();
    assert_eq!(header[..3], ["name", "plays", "announces-range"]);
    assert_eq!(header[10..], ["failed", "notes", "low", "high", "win", "score", "out_of"]);
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let [row] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!([&row[0], &row[2], &row[10]], [&format!("'{SHOWN}"), "fail", "1"]);
    assert_eq!(&row[13], "'@SUM(A1) </failure> high");
    assert!(row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{row:?}");
}

#[test]
fn junit_has_no_markup_but_its_own() {
    let Some(ran) = report("junit") else { return };
    let tags: Vec<_> =
        ran.out.split('<').skip(1).filter_map(|rest| rest.split([' ', '>', '/']).next()).collect();
    let own =
        ["?xml", "testsuites", "testsuite", "testcase", "failure", "skipped", "system-out", ""];
    assert!(tags.iter().all(|tag| own.contains(tag)), "{ran:?}");
    let count = |name| tags.iter().filter(|&&tag| tag == name).count();
    assert_eq!(["testcase", "failure", "skipped"].map(count), [9, 1, 3]);
    assert!(ran.out.contains("&lt;!--") && ran.out.contains("&amp;amp;"), "{ran:?}");
}

#[test]
fn gradescope_takes_marks_only_for_a_failure_and_passes_only_what_passed() {
    let Some(ran) = report("gradescope") else { return };
    let results = ran.json();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!((tests.len(), &results["score"]), (8, &7.into()));
    for test in tests {
        let expected = match test["name"].as_str().unwrap() {
            "announces-range" => json!([0, "failed"]),
            "in-range" | "reaches-ends" => json!([null, null]),
            _ => json!([1, "passed"]),
        };
        assert_eq!(json!([test["score"], test["status"]]), expected);
        assert_eq!(test["output_format"], "text");
    }
}

#[test]
fn a_command_that_cannot_start_still_gets_its_document() {
    for (format, part) in
        [("gradescope", "\"tests\""), ("junit", "<error"), ("json", "\"score\":null")]
    {
        let ran = referee(&format!("--format {format} -- no-such-program"), &[]);
        assert!(ran.status == 2 && ran.out.contains(part), "{ran:?}");
    }
}
