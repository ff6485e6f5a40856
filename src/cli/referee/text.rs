//! Reports for people: one submission in full, or a class in a table.

use console::{measure_text_width, truncate_str};

use super::submission::Marked;
use crate::error::Error;
use crate::referee::{Finding, Line, Report, Rule, Verdict};
use crate::render::Meaning::{Accent, Bad, Doubtful, Faint, Good, Strong};
use crate::render::{Markup, Meaning, Page};
use crate::text::{counted, listed};

const VERDICTS: [Verdict; 4] =
    [Verdict::Pass, Verdict::Fail, Verdict::Inconclusive, Verdict::Skipped];

fn meaning(verdict: Verdict) -> Meaning {
    [Good, Bad, Doubtful, Faint][verdict as usize]
}

/// The verdict in four letters or fewer, which stands out without colour too.
fn mark(verdict: Verdict) -> &'static str {
    ["pass", "FAIL", "?", "-"][verdict as usize]
}

pub(super) fn write_one(marked: &Marked, page: &mut Page) -> Result<(), Error> {
    let report = &marked.report;
    page.line(Strong.of(&marked.name))?;
    for (label, text) in understanding(report) {
        page.lines(
            page.screen.wrap(Markup::from("  ") + Faint.of(format_args!("{label:8}")), text),
        )?;
    }
    page.blank()?;
    for (rule, finding) in &report.findings {
        write_finding(*rule, finding, page)?;
    }
    let counts = VERDICTS.map(|verdict| (report.count(verdict), verdict.name()));
    let counts = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, name)| format!("{count} {name}"));
    let games = counted(report.games, "game", "games");
    page.blank()?;
    page.line(format!("{}, after {games} in {:.1} s.", listed(counts, "and"), marked.seconds))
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

fn write_finding(rule: Rule, finding: &Finding, page: &mut Page) -> Result<(), Error> {
    let (screen, indent) = (page.screen, || Markup::from("      "));
    let verdict = meaning(finding.verdict).of(format_args!("{:4}", mark(finding.verdict)));
    page.lines(screen.wrap(verdict + format!("  {:17}", rule.name()), &*finding.evidence))?;
    for line in &finding.transcript {
        match line {
            Line::Said(text) => page.lines(screen.wrap(indent() + Faint.of("|") + " ", &**text))?,
            Line::Typed(text) => page.line(indent() + Accent.of(format_args!("> {text}")))?,
            Line::Gap => page.line(indent() + Faint.of("..."))?,
        }
    }
    let cause = finding.cause.map(|cause| screen.wrap(indent(), format!("Usual cause: {cause}")));
    page.lines(cause.unwrap_or_default())
}

/// The failures and doubts come first, so that the table is what stays on the screen.
pub(super) fn write_class(class: &[Marked], page: &mut Page) -> Result<(), Error> {
    for marked in class {
        let findings = marked.report.worth_noting();
        if !findings.is_empty() {
            page.line(Strong.of(&marked.name))?;
            findings.iter().try_for_each(|(rule, finding)| write_finding(*rule, finding, page))?;
            page.blank()?;
        }
    }
    write_summary(class, page)
}

fn write_summary(class: &[Marked], page: &mut Page) -> Result<(), Error> {
    let headings = Rule::ALL.map(heading);
    let taken: usize = headings.iter().map(|heading| heading.len().max(4) + 2).sum();
    let room = page.screen.columns.saturating_sub(taken).max(16);
    let rows = class.iter().zip(short_names(class, room)).map(|(marked, name)| {
        let verdicts = marked.report.findings.iter().map(|(_, finding)| finding.verdict);
        let marks = verdicts.map(|verdict| meaning(verdict).of(mark(verdict)));
        std::iter::once(name.into()).chain(marks).collect()
    });
    let (align, header) =
        ("<".repeat(1 + headings.len()), ["submission"].into_iter().chain(headings));
    page.lines(page.screen.table(&align, header, rows))?;
    let broken = class.iter().filter(|marked| marked.report.count(Verdict::Fail) > 0).count();
    let submissions = counted(class.len(), "submission", "submissions");
    page.blank()?;
    page.line(format!(
        "{broken} of {submissions} broke a rule. ? is inconclusive, and costs no marks."
    ))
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
