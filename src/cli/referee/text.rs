//! Reports for people: one submission in full, or a class in a table.

use std::io::{self, Write};

use anstyle::Style;
use console::{measure_text_width, truncate_str};

use super::submission::Marked;
use crate::cli::output::{
    ACCENT, BAD, DOUBTFUL, FAINT, GOOD, STRONG, paint, screen, wrapped, write_table,
};
use crate::referee::{Finding, Line, Report, Rule, Verdict};
use crate::text::{counted, listed};

const VERDICTS: [Verdict; 4] =
    [Verdict::Pass, Verdict::Fail, Verdict::Inconclusive, Verdict::Skipped];

fn style(verdict: Verdict) -> Style {
    [GOOD, BAD, DOUBTFUL, FAINT][verdict as usize]
}

/// The verdict in four letters or fewer, which stands out without colour too.
fn mark(verdict: Verdict) -> &'static str {
    ["pass", "FAIL", "?", "-"][verdict as usize]
}

pub(super) fn write_one(out: &mut impl Write, marked: &Marked) -> io::Result<()> {
    let report = &marked.report;
    writeln!(out, "{}", paint(STRONG, &marked.name))?;
    for (label, text) in understanding(report) {
        write_wrapped(out, &format!("  {:8}", paint(FAINT, label)), &text)?;
    }
    writeln!(out)?;
    for (rule, finding) in &report.findings {
        write_finding(out, *rule, finding)?;
    }
    let counts = VERDICTS.map(|verdict| (report.count(verdict), verdict.name()));
    let counts = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, name)| format!("{count} {name}"));
    let games = counted(report.games, "game", "games");
    writeln!(out, "\n{}, after {games} in {:.1} s.", listed(counts, "and"), marked.seconds)
}

/// How the replies were taken, as labelled lines.
pub(super) fn understanding(report: &Report) -> Vec<(&'static str, String)> {
    let understood = &report.understood;
    let answers = understood.answers.iter().map(|answer| format!("\"{answer}\""));
    let lines = [
        ("typed", Some(listed(answers, "and")).filter(|answers| !answers.is_empty())),
        ("range", understood.range.as_ref().map(|it| format!("{} to {}", it.start(), it.end()))),
        ("tries", understood.tries.map(|tries| tries.to_string())),
        ("low", understood.low.clone()),
        ("high", understood.high.clone()),
        ("win", understood.win.clone()),
    ];
    lines.into_iter().filter_map(|(label, text)| Some((label, text?))).collect()
}

fn write_finding(out: &mut impl Write, rule: Rule, finding: &Finding) -> io::Result<()> {
    const INDENT: &str = "      ";
    let verdict = paint(style(finding.verdict), mark(finding.verdict));
    write_wrapped(out, &format!("{verdict:4}  {:17}", rule.name()), &finding.evidence)?;
    for line in &finding.transcript {
        match line {
            Line::Said(text) => {
                write_wrapped(out, &format!("{INDENT}{} ", paint(FAINT, "|")), text)?
            }
            Line::Typed(text) => writeln!(out, "{INDENT}{}", paint(ACCENT, format!("> {text}")))?,
            Line::Gap => writeln!(out, "{INDENT}{}", paint(FAINT, "..."))?,
        }
    }
    match finding.cause {
        Some(cause) => write_wrapped(out, INDENT, &format!("Usual cause: {cause}")),
        None => Ok(()),
    }
}

/// Writes `text` after `lead`, broken at spaces to fit the screen and indented to line up.
fn write_wrapped(out: &mut impl Write, lead: &str, text: &str) -> io::Result<()> {
    let indent = " ".repeat(measure_text_width(lead));
    writeln!(out, "{lead}{}", wrapped(text, &indent).trim_start())
}

/// The failures and doubts come first, so that the table is what stays on the screen.
pub(super) fn write_class(out: &mut impl Write, class: &[Marked]) -> io::Result<()> {
    for marked in class {
        let findings = marked.report.worth_noting();
        if !findings.is_empty() {
            writeln!(out, "{}", paint(STRONG, &marked.name))?;
            findings.iter().try_for_each(|(rule, finding)| write_finding(out, *rule, finding))?;
            writeln!(out)?;
        }
    }
    write_summary(out, class)
}

fn write_summary(out: &mut impl Write, class: &[Marked]) -> io::Result<()> {
    let headings = Rule::ALL.map(heading);
    let taken: usize = headings.iter().map(|heading| heading.len().max(4) + 2).sum();
    let room = screen().0.saturating_sub(taken).max(16);
    let rows = class.iter().zip(short_names(class, room)).map(|(marked, name)| {
        let verdicts = marked.report.findings.iter().map(|(_, finding)| finding.verdict);
        let marks = verdicts.map(|verdict| paint(style(verdict), mark(verdict)).to_string());
        std::iter::once(name).chain(marks).collect()
    });
    write_table(
        out,
        &"<".repeat(1 + headings.len()),
        ["submission"].into_iter().chain(headings),
        rows,
    )?;
    let broken = class.iter().filter(|marked| marked.report.count(Verdict::Fail) > 0).count();
    let submissions = counted(class.len(), "submission", "submissions");
    writeln!(
        out,
        "\n{broken} of {submissions} broke a rule. ? is inconclusive, and costs no marks."
    )
}

/// Short enough for nine columns and a name to fit in 80.
fn heading(rule: Rule) -> &'static str {
    match rule {
        Rule::Plays => "plays",
        Rule::AnnouncesRange => "ann.",
        Rule::Consistent => "cons.",
        Rule::Direction => "dir.",
        Rule::InRange => "range",
        Rule::ReachesEnds => "ends",
        Rule::Unpredictable => "unpr.",
        Rule::Counts => "count",
        Rule::SillyGuesses => "silly",
    }
}

/// Where a name does not fit, all lose the start that they share, and then as much of the end as
/// they must.
fn short_names(class: &[Marked], room: usize) -> Vec<String> {
    let names = || class.iter().map(|marked| marked.name.as_str());
    let first = names().next().filter(|_| names().any(|name| measure_text_width(name) > room));
    let starts = first.unwrap_or_default().rmatch_indices(['/', '_', '-', ' ']);
    let mut starts = starts.filter_map(|(at, _)| first?.get(..=at));
    let shared =
        starts.find(|start| names().all(|name| name.starts_with(start))).map_or(0, str::len);
    names().map(|name| truncate_str(&name[shared..], room, "...").into_owned()).collect()
}
