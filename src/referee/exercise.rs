//! An exercise as it was set: all that the rest of the product needs to know of one.

use serde::{Deserialize, Serialize};

use super::highlow::{self, Rule};
use super::program::Program;
use super::report::{Finding, PLAYS, Report, Verdict};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Exercise {
    pub(crate) settings: highlow::Settings,
    /// The names of the rules that are left out.
    pub(crate) skip: Vec<String>,
}

impl Exercise {
    pub(crate) fn name(&self) -> &'static str {
        "highlow"
    }

    /// Words that pick its program out of several, or their starts.
    pub(crate) fn topic(&self) -> &'static [&'static str] {
        highlow::TOPIC
    }

    /// A short heading for each finding.
    pub(crate) fn headings(&self) -> Vec<&'static str> {
        Rule::all(&self.settings.wants).map(Rule::heading).collect()
    }

    pub(crate) fn judge(&self, program: &impl Program) -> Report {
        let rules = Rule::all(&self.settings.wants).filter(|rule| !self.skips(rule.name()));
        highlow::judge(program, &self.settings, &rules.collect::<Vec<_>>())
    }

    /// The report on a program that was never run. `plays` says why.
    pub(crate) fn unplayed(&self, plays: Finding) -> Report {
        highlow::unplayed(plays, &self.settings)
    }

    /// The report, with no verdict on the rules that are left out.
    pub(crate) fn without_skipped(&self, mut report: Report) -> Report {
        let plays = report.plays();
        // It still settles the score.
        if self.skips(PLAYS) && plays.verdict != Verdict::Pass {
            report.notes.push(plays.evidence.clone());
        }
        for (_, finding) in report.findings.iter_mut().filter(|(rule, _)| self.skips(rule)) {
            *finding = Finding::new(Verdict::Skipped, "This rule was left out.");
        }
        report
    }

    fn skips(&self, rule: &str) -> bool {
        self.skip.iter().any(|skipped| skipped == rule)
    }
}
