//! What the referee found.

use std::ops::RangeInclusive;

use super::rules::Rule;
use super::transcript::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Pass,
    Fail,
    Inconclusive,
    Skipped,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        ["pass", "fail", "inconclusive", "skipped"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) verdict: Verdict,
    /// One sentence on what was seen.
    pub(crate) evidence: String,
    /// What usually lies behind this failure.
    pub(crate) cause: Option<&'static str>,
    pub(crate) transcript: Vec<Line>,
}

impl Finding {
    pub(super) fn new(verdict: Verdict, evidence: impl Into<String>) -> Self {
        Self { verdict, evidence: evidence.into(), cause: None, transcript: Vec::new() }
    }

    pub(super) fn pass(evidence: impl Into<String>) -> Self {
        Self::new(Verdict::Pass, evidence)
    }

    pub(super) fn unsure(reason: impl Into<String>) -> Self {
        Self::new(Verdict::Inconclusive, reason)
    }

    pub(super) fn fail(
        evidence: impl Into<String>,
        cause: &'static str,
        transcript: Vec<Line>,
    ) -> Self {
        Self { cause: Some(cause), transcript, ..Self::new(Verdict::Fail, evidence) }
    }

    /// For a rule that cannot be judged while `other` is broken.
    pub(super) fn blocked_by(other: Rule) -> Self {
        Self::unsure(format!("This cannot be judged until `{}` passes.", other.name()))
    }

    pub(super) fn showing(self, transcript: Vec<Line>) -> Self {
        Self { transcript, ..self }
    }
}

/// How the program's replies were taken, so that a teacher can check it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Understanding {
    pub(crate) answers: Vec<String>,
    pub(crate) range: Option<RangeInclusive<i64>>,
    /// An example of the reply to a guess that is too low, too high and right.
    pub(crate) low: Option<String>,
    pub(crate) high: Option<String>,
    pub(crate) win: Option<String>,
    /// Its limit on tries.
    pub(crate) tries: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    /// A finding for each of `Rule::ALL`.
    pub(crate) findings: Vec<(Rule, Finding)>,
    pub(crate) understood: Understanding,
    pub(crate) games: usize,
}

impl Report {
    /// A report on a program with which no game was played: `plays` says why.
    pub(crate) fn unplayed(reason: &str, skip: &[Rule]) -> Self {
        let finding = |rule| match rule {
            Rule::Plays => Finding::unsure(reason),
            _ => Finding::unsure("No game could be played."),
        };
        Self::new(finding, skip, Understanding::default(), 0)
    }

    pub(super) fn new(
        finding: impl Fn(Rule) -> Finding,
        skip: &[Rule],
        understood: Understanding,
        games: usize,
    ) -> Self {
        let skipped = || Finding::new(Verdict::Skipped, "This rule was left out.");
        let findings =
            Rule::ALL.map(|it| (it, if skip.contains(&it) { skipped() } else { finding(it) }));
        Self { findings: findings.into(), understood, games }
    }

    /// The failures or, where there are none, the first reason for doubt.
    pub(crate) fn worth_noting(&self) -> Vec<&(Rule, Finding)> {
        let having = |verdict| self.findings.iter().filter(move |(_, it)| it.verdict == verdict);
        let doubts =
            having(Verdict::Inconclusive).take(usize::from(self.count(Verdict::Fail) == 0));
        having(Verdict::Fail).chain(doubts).collect()
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.findings.iter().filter(|(_, finding)| finding.verdict == verdict).count()
    }
}
