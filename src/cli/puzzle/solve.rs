//! `solve PUZZLE`: the simplest solution for each target, or all the distinct ones.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::numbers::Numbers;
use super::rules::RuleFlags;
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::cli::output::{FAINT, Out, STRONG, paint, stdout, wrapped, write_json};
use crate::cli::progress::with_progress;
use crate::puzzle::limits::search_budget;
use crate::puzzle::{Challenge, Finding, Kind, Puzzle, Solution, Wanted};
use crate::text::{counted, listed};

const BOUND: &str = "every step has a numerator and a denominator of at most 64 bits";

#[derive(Args)]
pub(in crate::cli) struct Request {
    #[command(flatten)]
    numbers: Numbers,
    /// Show every distinct solution, simplest first
    #[arg(long)]
    all: bool,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Args)]
pub(in crate::cli) struct Factory {
    /// Solve under all nine combinations of the challenges
    #[arg(long, conflicts_with_all = ["order", "operator_order"])]
    challenges: bool,
    #[command(flatten)]
    request: Request,
}

impl Request {
    pub(super) fn run(self, kind: Kind) -> Outcome {
        let report = self.solve(kind, &[])?;
        let mut out = stdout();
        if self.json {
            write_json(&mut out, &report.document())?;
        } else {
            report.write(&mut out)?;
        }
        out.flush()?;
        Ok(Answer::from(report.gaps().is_empty()))
    }

    fn solve(&self, kind: Kind, challenges: &[Challenge]) -> Result<Report, Failure> {
        let mut rules = self.rules.over(kind);
        challenges.iter().for_each(|challenge| challenge.impose(&mut rules));
        let puzzle = kind.puzzle(&self.numbers.given(), rules)?;
        let targets = self.numbers.targets(kind, None)?;
        let wanted = Wanted { all: self.all, nearest: kind == Kind::Countdown };
        let findings = with_progress("Solving", |progress| {
            puzzle.search(targets, wanted, &search_budget(progress))
        })?;
        Ok(Report { kind, puzzle, all: self.all, findings })
    }
}

impl Factory {
    pub(super) fn run(self) -> Outcome {
        if !self.challenges {
            return self.request.run(Kind::Factory);
        }
        let (mut out, mut documents, mut solved) = (stdout(), Vec::new(), true);
        for (place, [on_numbers, on_operators]) in Challenge::combinations().enumerate() {
            let challenges: Vec<_> = on_numbers.into_iter().chain(on_operators).collect();
            let report = self.request.solve(Kind::Factory, &challenges)?;
            solved &= report.gaps().is_empty();
            if self.request.json {
                documents.push(Combination {
                    order: on_numbers.map_or("any".to_owned(), Challenge::name),
                    operator_order: on_operators.map(Challenge::name),
                    document: report.document(),
                });
            } else {
                let title =
                    if place == 0 { "no challenge".into() } else { listed(challenges, "and") };
                let gap = if place == 0 { "" } else { "\n" };
                writeln!(out, "{gap}{}", paint(STRONG, format!("With {title}")))?;
                report.write(&mut out)?;
            }
        }
        if self.request.json {
            write_json(&mut out, &serde_json::json!({ "challenges": documents }))?;
        }
        out.flush()?;
        Ok(Answer::from(solved))
    }
}

#[derive(Serialize)]
struct Combination {
    order: String,
    operator_order: Option<String>,
    #[serde(flatten)]
    document: Document,
}

#[derive(Serialize)]
struct Document {
    results: Vec<Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<&'static str>,
}

#[derive(Serialize)]
struct Row {
    target: i64,
    solutions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<Nearest>,
}

#[derive(Serialize)]
struct Nearest {
    value: i128,
    solution: String,
}

struct Report {
    kind: Kind,
    puzzle: Puzzle,
    all: bool,
    findings: Vec<Finding>,
}

impl Report {
    fn gaps(&self) -> Vec<i64> {
        let unsolved = self.findings.iter().filter(|finding| finding.solutions.is_empty());
        unsolved.map(|finding| finding.target).collect()
    }

    fn document(&self) -> Document {
        let nearest =
            |(value, how): &(i128, Solution)| Nearest { value: *value, solution: how.to_string() };
        let row = |finding: &Finding| Row {
            target: finding.target,
            solutions: finding.solutions.iter().map(Solution::to_string).collect(),
            nearest: finding.nearest.as_ref().map(nearest),
        };
        let bound = self.puzzle.rules.is_bounded().then_some(BOUND);
        Document { results: self.findings.iter().map(row).collect(), bound }
    }

    fn write(&self, out: &mut Out) -> io::Result<()> {
        match &self.findings[..] {
            [only] => self.write_one(out, only)?,
            range => write_range(out, range)?,
        }
        let count: usize = self.findings.iter().map(|finding| finding.solutions.len()).sum();
        if self.all && count > 0 {
            writeln!(out, "{}.", counted(count, "distinct solution", "distinct solutions"))?;
        }
        if self.puzzle.rules.is_bounded() {
            writeln!(out, "{}", paint(FAINT, format!("Bound: {BOUND}.")))?;
        }
        match self.gaps() {
            _ if self.findings.len() == 1 => Ok(()),
            gaps if gaps.is_empty() => writeln!(out, "Every target can be made."),
            gaps => writeln!(out, "{}", no_solution(&self.puzzle, &gaps)),
        }
    }

    fn write_one(&self, out: &mut Out, finding: &Finding) -> io::Result<()> {
        let target = finding.target;
        if finding.solutions.is_empty() {
            writeln!(out, "{}", no_solution(&self.puzzle, &[target]))?;
        }
        if let Some((value, solution)) = &finding.nearest {
            writeln!(out, "The nearest is {value}, {} away:", value.abs_diff(target.into()))?;
            self.write_solution(out, solution, *value, true)?;
        }
        let mut solutions = finding.solutions.iter();
        solutions
            .try_for_each(|solution| self.write_solution(out, solution, target.into(), !self.all))
    }

    fn write_solution(
        &self,
        out: &mut Out,
        how: &Solution,
        value: i128,
        alone: bool,
    ) -> io::Result<()> {
        writeln!(out, "{how} = {}", paint(STRONG, value))?;
        if alone && self.kind == Kind::Countdown {
            how.working().iter().try_for_each(|step| writeln!(out, "  {step}"))?;
        }
        Ok(())
    }
}

fn write_range(out: &mut Out, findings: &[Finding]) -> io::Result<()> {
    let ends = findings.first().into_iter().chain(findings.last());
    let width = ends.map(|finding| finding.target.to_string().len()).max().unwrap_or(0);
    for Finding { target, solutions, nearest } in findings {
        for solution in solutions {
            writeln!(out, "{:>width$} = {solution}", paint(STRONG, target))?;
        }
        if let Some((value, solution)) = nearest {
            let line = format!("{target:>width$}   none; the nearest is {value} = {solution}");
            writeln!(out, "{}", paint(FAINT, line))?;
        }
    }
    Ok(())
}

/// A sentence that lists ascending gaps, with long runs as ranges.
pub(super) fn no_solution(puzzle: &Puzzle, gaps: &[i64]) -> String {
    let runs = gaps.chunk_by(|before, after| before + 1 == *after).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first}..{last}")],
        _ => run.iter().map(i64::to_string).collect(),
    });
    let bound = if puzzle.rules.is_bounded() { " within the bound" } else { "" };
    wrapped(&format!("No solution: {} cannot be made{bound}.", listed(runs, "and")), "")
}
