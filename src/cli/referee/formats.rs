//! Reports for other programs: JSON, CSV, JUnit XML and Gradescope's results file.

use std::io::{self, Write};

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Map, Value, json};

use super::submission::Marked;
use super::text::understanding;
use crate::error::Error;
use crate::referee::{Finding, Line, Report, Rule, Verdict};
use crate::render::csv::cell;
use crate::render::json::write_line;

pub(super) fn write_json(out: &mut impl Write, class: &[Marked]) -> Result<(), Error> {
    let submissions: Vec<Value> = class.iter().map(submission_json).collect();
    write_line(&json!({ "submissions": submissions }), out)
}

fn submission_json(marked: &Marked) -> Value {
    let Report { findings, understood, games } = &marked.report;
    let rules: Map<_, _> =
        findings.iter().map(|(rule, it)| (rule.name().to_owned(), finding_json(it))).collect();
    json!({
        "name": marked.name,
        "rules": rules,
        "understood": {
            "answers": understood.answers,
            "range": understood.range.as_ref().map(|range| [range.start(), range.end()]),
            "tries": understood.tries,
            "low": understood.low,
            "high": understood.high,
            "win": understood.win,
        },
        "games": games,
        "seconds": (marked.seconds * 1000.0).round() / 1000.0,
        "error": marked.error,
    })
}

fn finding_json(finding: &Finding) -> Value {
    json!({
        "verdict": finding.verdict.name(),
        "evidence": finding.evidence,
        "cause": finding.cause,
        "transcript": transcript(finding).collect::<Vec<_>>(),
    })
}

fn transcript(finding: &Finding) -> impl Iterator<Item = String> {
    finding.transcript.iter().map(|line| match line {
        Line::Said(text) => format!("| {text}"),
        Line::Typed(text) => format!("> {text}"),
        Line::Gap => "...".to_owned(),
    })
}

/// The evidence, the transcript and the usual cause, as plain lines.
fn explanation(finding: &Finding) -> String {
    let cause = finding.cause.map(|cause| format!("Usual cause: {cause}"));
    let lines: Vec<_> =
        [finding.evidence.clone()].into_iter().chain(transcript(finding)).chain(cause).collect();
    lines.join("\n")
}

fn understanding_lines(report: &Report) -> String {
    understanding(report).iter().map(|(label, text)| format!("{label}: {text}\n")).collect()
}

/// A row for each submission and a column for each rule, as a mark book has them.
pub(super) fn write_csv(out: &mut impl Write, class: &[Marked]) -> Result<(), Error> {
    let mut writer = csv::Writer::from_writer(out);
    let extras = ["failed", "notes", "low", "high", "win"];
    writer.write_record([&["name"], &Rule::ALL.map(Rule::name)[..], &extras].concat())?;
    for Marked { name, report, .. } in class {
        writer.write_field(&*cell(name))?;
        for (_, finding) in &report.findings {
            writer.write_field(finding.verdict.name())?;
        }
        writer.write_field(report.count(Verdict::Fail).to_string())?;
        writer.write_field(notes(report))?;
        let replies = [&report.understood.low, &report.understood.high, &report.understood.win];
        let replies = replies.map(|reply| cell(reply.as_deref().unwrap_or_default()));
        writer.write_record(replies.iter().map(|reply| reply.as_bytes()))?;
    }
    Ok(writer.flush()?)
}

fn notes(report: &Report) -> String {
    let note = |(rule, finding): &(Rule, Finding)| format!("{}: {}", rule.name(), finding.evidence);
    report.worth_noting().into_iter().map(note).collect::<Vec<_>>().join(" ")
}

pub(super) fn write_junit(out: &mut impl Write, class: &[Marked]) -> io::Result<()> {
    let mut document = quick_junit::Report::new("dragonsmoke referee highlow");
    for marked in class {
        let mut suite = TestSuite::new(&marked.name);
        for (rule, finding) in &marked.report.findings {
            let mut status = match finding.verdict {
                Verdict::Pass => TestCaseStatus::success(),
                Verdict::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
                _ if *rule == Rule::Plays && marked.error.is_some() => {
                    TestCaseStatus::non_success(NonSuccessKind::Error)
                }
                Verdict::Inconclusive | Verdict::Skipped => TestCaseStatus::skipped(),
            };
            status.set_type(finding.verdict.name());
            status.set_message(&finding.evidence).set_description(explanation(finding));
            let mut case = TestCase::new(rule.name(), status);
            case.set_classname(&marked.name);
            suite.add_test_case(case);
        }
        suite.set_system_out(understanding_lines(&marked.report));
        document.add_test_suite(suite);
    }
    // By way of a string, so that a closed pipe is still known as one.
    out.write_all(document.to_string().map_err(io::Error::other)?.as_bytes())
}

/// A point for each rule that is judged, which only a failure loses.
pub(super) fn write_gradescope(out: &mut impl Write, class: &[Marked]) -> Result<(), Error> {
    let mut tests = Vec::new();
    let mut score = 0;
    for Marked { name, report, .. } in class {
        for (rule, finding) in
            report.findings.iter().filter(|(_, it)| it.verdict != Verdict::Skipped)
        {
            let is_kept = finding.verdict != Verdict::Fail;
            let doubt = if finding.verdict == Verdict::Inconclusive {
                "Inconclusive, so no marks are lost. "
            } else {
                ""
            };
            score += u32::from(is_kept);
            tests.push(json!({
                "name": if class.len() > 1 { format!("{name}: {}", rule.name()) } else { rule.name().to_owned() },
                "name_format": "text",
                "score": u32::from(is_kept),
                "max_score": 1,
                "status": if is_kept { "passed" } else { "failed" },
                "output": doubt.to_owned() + &explanation(finding),
                "output_format": "text",
            }));
        }
    }
    let understood = match class {
        [only] => understanding_lines(&only.report),
        _ => String::new(),
    };
    write_line(
        &json!({ "score": score, "output": understood, "output_format": "text", "tests": tests }),
        out,
    )
}
