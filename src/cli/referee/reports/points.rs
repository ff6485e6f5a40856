//! What each rule of a submission earned.

use crate::cli::referee::marked::Marked;
use crate::referee::{Finding, Points};

pub(super) struct Share<'a> {
    pub(super) rule: &'a str,
    pub(super) finding: &'a Finding,
    /// `None` where the submission has no score.
    pub(super) earned: Option<Points>,
    pub(super) worth: Points,
}

/// The shares add up to the score.
pub(super) fn shares(marked: &Marked) -> impl Iterator<Item = Share<'_>> {
    let is_void = does_not_play(marked);
    marked.report.findings.iter().zip(&marked.score.worth).map(move |((rule, finding), &worth)| {
        let kept = if is_void || finding.fails() { Points::default() } else { worth };
        Share { rule, finding, earned: marked.score.earned.map(|_| kept), worth }
    })
}

pub(super) fn does_not_play(marked: &Marked) -> bool {
    marked.report.plays().fails()
}

/// Why a teacher must look at a submission, if one must.
pub(super) fn reason_to_look(marked: &Marked) -> Option<&str> {
    let doubt = marked.score.earned.is_none().then(|| marked.report.plays().evidence.as_str());
    marked.error.as_deref().or(doubt)
}

/// The score for a cell, which is empty where there is none.
pub(super) fn grade(marked: &Marked) -> String {
    marked.score.earned.map(|earned| earned.to_string()).unwrap_or_default()
}
