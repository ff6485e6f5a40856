//! Habits of learners' programs that are hard to follow. Each sample states its right verdicts.

use super::samples::source;
use super::{Submission, judge_source};
use crate::tools::has;

fn judge(flags: &str, name: &str) -> Option<Submission> {
    has("python3").then(|| judge_source(flags, source(&format!("habits/{name}.py"))))
}

#[test]
fn a_harmless_habit_costs_nothing() {
    for name in [
        "french_relative_clause",
        "plus_minus_signs",
        "reads_on_a_thread",
        "rests_after_a_win",
        "yes_in_full",
    ] {
        let Some(submission) = judge("", name) else { return };
        submission.assert_passes_all_but(&[]);
        assert_eq!((&submission.0["score"], &submission.0["out_of"]), (&9.into(), &9.into()));
    }
}

#[test]
fn a_program_that_does_not_play_scores_nothing() {
    for (name, evidence) in [
        ("crash_on_second_guess", "crashed after the guess"),
        ("hints_for_ever", "printed without end"),
        ("no_hints_in_range", "too high, but you did not say so"),
    ] {
        let Some(submission) = judge("", name) else { return };
        submission.assert_fails("plays", evidence);
        assert_eq!(submission.0["score"], 0);
    }
}

#[test]
fn one_fault_fails_one_rule() {
    for (name, rule, evidence) in [
        ("count_from_banner", "counts", "did not say so"),
        ("count_from_next_prompt", "counts", "did not say so"),
        ("first_guess_no_hint", "announces-range", "never say"),
        ("refusal_repeats_hint", "silly-guesses", "The guess"),
        ("small_missing_end", "reaches-ends", "never 10 "),
    ] {
        let Some(submission) = judge("", name) else { return };
        submission.assert_fails(rule, evidence);
        assert_eq!(submission.0["score"], 8);
    }
}

#[test]
fn a_narrow_draw_is_charged_in_fewer_games_than_its_range_has_numbers() {
    let Some(submission) = judge("", "narrow_draw") else { return };
    submission.assert_fails("reaches-ends", "never above 10 ");
    assert_eq!(submission.having("inconclusive"), [""; 0]);
    assert_eq!(submission.0["score"], 8);
    assert!(submission.0["games"].as_u64().unwrap() < 1000, "{:#}", submission.0);
}

#[test]
fn several_faults_fail_their_own_rules() {
    for (name, rules) in [
        ("ignores_negative", &["reaches-ends", "silly-guesses"][..]),
        ("level_is_the_top", &["in-range", "counts", "silly-guesses"]),
    ] {
        let Some(submission) = judge("", name) else { return };
        assert_eq!(submission.having("fail"), rules, "{:#}", submission.0);
    }
}

#[test]
fn a_refusal_is_not_taken_for_a_hint() {
    let Some(submission) = judge("", "refusal_then_wrong_side") else { return };
    assert!(submission.evidence("silly-guesses").contains("got no hint"), "{:#}", submission.0);
    assert!(!submission.evidence("consistent").contains("You said"), "{:#}", submission.0);
    assert!(submission.0["understood"]["low"].as_str().unwrap().contains("меньше"));
}

#[test]
fn a_win_that_also_says_lost_is_a_win() {
    let Some(submission) = judge("--skip in-range,reaches-ends", "win_then_lose_text") else {
        return;
    };
    submission.assert_fails("counts", "did not say so");
    assert!(submission.0["notes"][0].as_str().unwrap().contains("lost"));
}

#[test]
fn a_pause_after_the_win_is_not_taken_for_a_prompt() {
    let flags = "--wait-for-quiet --skip in-range,reaches-ends,silly-guesses";
    if let Some(submission) = judge(flags, "quiet_pause_after_win") {
        submission.assert_passes_all_but(&[]);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "libfaketime is used only on Linux")]
fn libfaketime_settles_a_seed_from_the_clock() {
    if has("cc") && has("faketime") {
        judge_source("", source("habits/clock_misses_the_top.c"))
            .assert_fails("reaches-ends", "never 100 ");
    }
}

#[test]
fn libfaketime_is_named_where_it_would_have_helped() {
    if has("cc") {
        let sample = source("habits/clock_misses_the_top.c");
        let ran = super::shell(&format!(
            "DRAGONSMOKE_LIBFAKETIME= \"$0\" referee highlow --json {sample}"
        ));
        let submission = Submission(ran.json()["submissions"][0].clone());
        submission.assert_passes_all_but(&["reaches-ends"]);
        assert!(submission.0["notes"][0].as_str().unwrap().contains("libfaketime"));
    }
}
