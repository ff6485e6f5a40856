//! The teacher's page, with what needs doing at the top.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::super::points::reason_to_look;
use super::{document, findings};
use crate::cli::referee::marked::Marked;
use crate::referee::{Finding, Verdict};
use crate::text::{counted, printable};

const UNNUMBERED: &str = "The download gave no number, so enter this score by hand.";

pub(in crate::cli::referee) struct Index<'a> {
    pub(crate) title: &'a str,
    pub(crate) class: &'a [Marked],
    /// The address of each learner's own page.
    pub(crate) links: &'a [String],
    pub(crate) unmarked: &'a [String],
    /// The file that the service imports.
    pub(crate) gradebook: Option<&'a str>,
}

impl Index<'_> {
    pub(crate) fn page(&self) -> String {
        let scored = self.class.iter().filter(|marked| marked.score.earned.is_some()).count();
        let learners = counted(self.class.len() + self.unmarked.len(), "learner", "learners");
        let body = html! {
            h1 { (self.title) }
            p {
                (learners) ", " (scored) " with a score. The marks are in "
                a href="marks.csv" { "marks.csv" }
                @if let Some(file) = self.gradebook {
                    ", and the gradebook imports " a href=(file) { (file) }
                }
                "."
            }
            h2 { "Needs a look" }
            (self.looks())
            @if !self.class.is_empty() {
                h2 { "Commonest faults" }
                (self.faults())
                h2 { "The class" }
                (self.table())
                h2 { "Each learner" }
                (self.details())
            }
        };
        document(self.title, body)
    }

    /// A learner's name, which leads to their findings further down.
    fn name(&self, place: usize) -> Markup {
        html! { a href={ "#learner-" (place) } { (self.class[place].name) } }
    }

    fn rules(&self) -> impl Iterator<Item = &str> {
        let findings = self.class.iter().take(1).flat_map(|first| &first.report.findings);
        findings.map(|(rule, _)| rule.as_str())
    }

    fn looks(&self) -> Markup {
        let reasons = self.class.iter().enumerate().filter_map(|(place, marked)| {
            let is_left_out = self.gradebook.is_some() && marked.id.is_none();
            Some((place, reason_to_look(marked).or(is_left_out.then_some(UNNUMBERED))?))
        });
        let reasons: Vec<_> = reasons.collect();
        html! {
            @if reasons.is_empty() && self.unmarked.is_empty() {
                p { "Nobody: every learner has a score." }
            } @else {
                ul.notice {
                    @for (place, reason) in reasons {
                        li { (self.name(place)) ": " (printable(reason)) }
                    }
                    @if !self.unmarked.is_empty() {
                        li {
                            strong { "Not reached" } " before the run was stopped: "
                            (self.unmarked.join(", ")) ". Run the same command to mark the rest."
                        }
                    }
                }
            }
        }
    }

    fn faults(&self) -> Markup {
        let failures = |at: usize| -> Vec<(usize, &Finding)> {
            let findings = self.class.iter().map(|marked| marked.report.findings.get(at));
            let findings = findings.enumerate().filter_map(|(place, it)| Some((place, &it?.1)));
            findings.filter(|(_, finding)| finding.fails()).collect()
        };
        let mut faults: Vec<_> =
            self.rules().enumerate().map(|(at, rule)| (rule, failures(at))).collect();
        faults.retain(|(_, failures)| !failures.is_empty());
        faults.sort_by_key(|(_, failures)| Reverse(failures.len()));
        html! {
            @if faults.is_empty() { p { "No rule failed." } }
            @for (rule, failures) in faults {
                section.rule.fail {
                    header {
                        strong { (rule) } " "
                        span.points { (failures.len()) " of " (self.class.len()) " failed" }
                    }
                    @for (cause, places) in by_cause(&failures) {
                        p {
                            @if let Some(cause) = cause { em { "Usual cause:" } " " (cause) br; }
                            @for (at, &place) in places.iter().enumerate() {
                                @if at > 0 { ", " }
                                (self.name(place))
                            }
                        }
                    }
                }
            }
        }
    }

    fn table(&self) -> Markup {
        let out_of = self.class.first().map(|first| first.score.out_of()).unwrap_or_default();
        html! {
            div.wide tabindex="0" role="region" aria-label="The class" {
                table {
                    thead { tr {
                        th scope="col" { "Learner" }
                        th scope="col" { "Score of " (out_of) }
                        @for rule in self.rules() { th scope="col" { (rule) } }
                    } }
                    tbody { @for (place, marked) in self.class.iter().enumerate() { tr {
                        th scope="row" {
                            (self.name(place))
                            @if marked.is_late { " " span.faint { "late" } }
                        }
                        td {
                            @if let Some(earned) = marked.score.earned { (earned) } @else { "none" }
                        }
                        @for (_, finding) in &marked.report.findings {
                            td.(finding.verdict.name()) { span.verdict { (mark(finding.verdict)) } }
                        }
                    } } }
                }
            }
            p.faint { "A question mark is an inconclusive rule, and a dash a skipped one." }
        }
    }

    fn details(&self) -> Markup {
        html! {
            @for (place, (marked, link)) in self.class.iter().zip(self.links).enumerate() {
                details {
                    summary {
                        strong { (marked.name) } " "
                        span.points { (findings::score(marked)) }
                    }
                    // A link to something inside a `details` opens it.
                    div id={ "learner-" (place) } {
                        p { a href=(link) { "The page for this learner" } }
                        (findings::all(marked))
                    }
                }
            }
        }
    }
}

/// The learners who share each cause, the commonest first.
fn by_cause<'a>(failures: &[(usize, &'a Finding)]) -> Vec<(Option<&'a str>, Vec<usize>)> {
    let mut causes: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (place, finding) in failures {
        causes.entry(finding.cause.as_deref()).or_default().push(*place);
    }
    let mut causes = Vec::from_iter(causes);
    causes.sort_by_key(|(_, places)| Reverse(places.len()));
    causes
}

/// The verdict in four letters or fewer, which stands out without colour too.
fn mark(verdict: Verdict) -> &'static str {
    ["pass", "FAIL", "?", "-"][verdict as usize]
}
