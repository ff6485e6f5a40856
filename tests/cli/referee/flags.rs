//! What the user can tell the referee, and what it refuses.

use super::samples::QUIRKS;
use super::{AMPLE, Submission, judge, referee};
use crate::pipes::BINARY;
use crate::tools::has;

#[test]
fn range_supplies_what_is_not_stated_and_skip_drops_rules() {
    if !has("bash") {
        return;
    }
    let untold = judge("--skip announces-range,COUNTS", &[QUIRKS, "hides-range"]);
    untold.assert_passes_all_but(&["in-range", "reaches-ends"]);
    assert_eq!(untold.having("skipped"), ["announces-range", "counts"]);
    assert!(untold.evidence("in-range").contains("--range"));
    let told = judge("--skip announces-range --range 1..6", &[QUIRKS, "hides-range"]);
    told.assert_passes_all_but(&[]);
}

#[test]
fn answer_gets_past_a_question_and_is_dropped_where_none_is_asked() {
    if !has("bash") {
        return;
    }
    let lost = judge("", &[QUIRKS, "wants-a-password"]);
    assert_eq!(lost.having("inconclusive").len(), 9);
    assert!(lost.evidence("plays").contains("--answer"));
    assert_eq!(lost.0["rules"]["plays"]["transcript"][0], "| Password:");
    judge("--answer sesame", &[QUIRKS, "wants-a-password"]).assert_passes_all_but(&[]);
    judge("--answer 3", &[QUIRKS]).assert_passes_all_but(&[]);
}

#[test]
fn named_replies_are_held_to_their_meaning() {
    if !has("bash") {
        return;
    }
    let judge = |flags| judge(flags, &[QUIRKS, "mumbles"]);
    judge("").assert_passes_all_but(&["direction"]);
    judge("--low FEE --high fie --win foe").assert_passes_all_but(&[]);
    judge("--low fie --high fee").assert_fails("direction", "your words say");
}

#[test]
fn a_budget_that_runs_out_charges_nothing() {
    let submission = judge("--budget 0.3", &["sleep", "600"]);
    assert_eq!(submission.having("inconclusive").len(), 9);
    assert!(submission.evidence("plays").contains("--budget"));
}

#[test]
fn waiting_for_quiet_gives_the_same_verdicts() {
    if has("bash") {
        let judge = |quirk| judge("--wait-for-quiet", &[QUIRKS, quirk]);
        judge("").assert_passes_all_but(&[]);
        judge("swaps").assert_fails("direction", "your words say");
    }
}

#[test]
fn one_broken_submission_does_not_stop_a_class() {
    let flags = format!("--json {AMPLE} --each");
    let ran = referee(&flags, &["no/such/file", "false", BINARY, "--", "{}", "play", "highlow"]);
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("cannot start no/such/file"), "{ran:?}");
    let [missing, quitter, correct] =
        [0, 1, 2].map(|place| Submission(ran.json()["submissions"][place].clone()));
    assert_eq!(missing.0["name"], "no/such/file");
    assert_eq!(missing.having("inconclusive").len(), 9);
    quitter.assert_fails("plays", "ended before it asked for a guess");
    correct.assert_passes_all_but(&[]);
}

#[test]
fn a_class_table_keeps_the_part_of_a_long_name_that_differs() {
    let names = ["hand-ins/week_3/alvarez_guess_v2_final", "hand-ins/week_3/okafor"];
    let ran = referee("--each", &[names[0], names[1], "--", "false", "{}"]);
    assert!(
        ran.out.contains("\nalvarez_guess...  FAIL") && ran.out.contains("\nokafor  "),
        "{ran:?}"
    );
}

#[test]
fn unusable_arguments_are_refused() {
    let cases = [
        ("-- no-such-program", "cannot start no-such-program"),
        ("--each a b -- true", "--each needs {}"),
        ("--skip colour -- true", "silly-guesses"),
        ("--range 9..1 -- true", "write 1..9"),
        ("--range 5 -- true", "two numbers or more"),
        ("--range 0..9223372036854775807 -- true", "the limit is"),
        ("--budget 0 -- true", "more than 0"),
        ("--budget 1e30 -- true", "the limit of"),
        ("--answer a\x03b -- true", "plain text"),
        ("--format json --csv -- true", "cannot be used with"),
    ];
    for (line, reason) in cases {
        referee(line, &[]).assert_refused(reason);
    }
}
