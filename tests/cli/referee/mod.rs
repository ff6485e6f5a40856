//! The referee, against the programs in `tests/data/referee`.

mod flags;
mod formats;
mod languages;
mod manual;
mod samples;
#[cfg(target_os = "linux")]
mod sandboxes;
mod unruly;

use serde_json::Value;

use crate::pipes::{Ran, run_with};

/// Play stops when the rules are decided, so only a loaded machine comes near this.
const AMPLE: &str = "--budget 240";

/// Runs the referee with `flags`, which hold no spaces, and then `rest` as it stands.
fn referee(flags: &str, rest: &[&str]) -> Ran {
    let start = ["referee", "highlow"].into_iter().chain(flags.split_whitespace());
    run_with(start.chain(rest.iter().copied()), "")
}

/// The JSON report on one command.
fn judge(flags: &str, command: &[&str]) -> Submission {
    let budget = if flags.contains("--budget") { "" } else { AMPLE };
    let ran = referee(&format!("--json {budget} {flags} --"), command);
    let submission = Submission(ran.json()["submissions"][0].clone());
    assert_eq!(ran.status, i32::from(!submission.having("fail").is_empty()), "{ran:?}");
    submission
}

struct Submission(Value);

impl Submission {
    fn having(&self, verdict: &str) -> Vec<&str> {
        let rules = self.0["rules"].as_object().unwrap().iter();
        rules.filter(|(_, it)| it["verdict"] == verdict).map(|(rule, _)| rule.as_str()).collect()
    }

    fn evidence(&self, rule: &str) -> &str {
        self.0["rules"][rule]["evidence"].as_str().unwrap()
    }

    /// Checks that every rule passes or is skipped, but for those that are left open.
    #[track_caller]
    fn assert_passes_all_but(&self, open: &[&str]) {
        assert_eq!(self.having("fail"), [""; 0], "{:#}", self.0);
        assert_eq!(self.having("inconclusive"), open, "{:#}", self.0);
    }

    /// Checks that `rule` alone fails, and that the failure teaches.
    #[track_caller]
    fn assert_fails(&self, rule: &str, evidence: &str) {
        assert_eq!(self.having("fail"), [rule], "{:#}", self.0);
        assert!(self.evidence(rule).contains(evidence), "{:#}", self.0);
        assert!(self.0["rules"][rule]["cause"].is_string());
    }
}
