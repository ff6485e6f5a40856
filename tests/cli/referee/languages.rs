//! Correct programs pass and each fault fails its own rule, in shell, Python, C and Pascal.

use super::samples::{QUIRKS, compiled, python, source};
use super::{AMPLE, Submission, judge, shell};
use crate::pipes::BINARY;
use crate::tools::has;

fn judge_python(name: &str) -> Option<Submission> {
    Some(judge("", &[&python()?, "-S", &source(name)]))
}

#[test]
fn our_own_game_passes_all_nine_rules() {
    let submission = judge("", &[BINARY, "play", "highlow"]);
    assert_eq!(submission.having("pass").len(), 9, "{:#}", submission.0);
    let understood = &submission.0["understood"];
    assert_eq!(understood["range"], serde_json::json!([0, 20]));
    assert_eq!(understood["low"], "Your guess is low.");
    assert_eq!(understood["high"], "Your guess is high.");
}

#[test]
fn our_own_game_with_a_seed_is_predictable() {
    let submission = judge("", &[BINARY, "play", "highlow", "--seed", "21"]);
    submission.assert_fails("unpredictable", "Your number was 11 at every launch");
}

#[test]
fn a_shell_game_passes_with_each_harmless_habit() {
    if has("bash") {
        for quirk in [
            "",
            "counts-after-a-key",
            "counts-after-a-name",
            "counts-after-a-yes",
            "counts-after-a-no",
            "has-three-tries",
            "runs-into-the-prompt",
            "says-more",
        ] {
            judge("", &[QUIRKS, quirk]).assert_passes_all_but(&[]);
        }
    }
}

#[test]
fn each_fault_in_a_shell_game_fails_one_rule() {
    let faults = [
        ("hides-range", "announces-range", "never say"),
        ("names-its-course", "announces-range", "never say"),
        ("shows-its-secret", "announces-range", "never say"),
        ("says-nothing-in-three-tries", "plays", "but you did not say so"),
        ("loses-at-the-last-try", "consistent", "and it lost"),
        ("miscounts-after-a-key", "counts", "guesses, but you said"),
        ("narrows", "silly-guesses", "got no hint"),
        ("redraws", "consistent", "You said"),
        ("redraws-once", "consistent", "You said"),
        ("swaps", "direction", "your words say"),
        ("strays", "in-range", "outside 1 to 6"),
        ("lacks-the-top", "reaches-ends", "never 6"),
        ("refuses", "silly-guesses", "got no hint"),
    ];
    if has("bash") {
        for (quirk, rule, evidence) in faults {
            let submission = judge("", &[QUIRKS, quirk]);
            submission.assert_fails(rule, evidence);
            assert!(submission.0["rules"][rule]["transcript"][0].is_string());
        }
    }
}

#[test]
fn an_offer_of_help_is_not_taken_for_another_game() {
    if has("bash") {
        let submission = judge("", &[QUIRKS, "offers-help"]);
        assert_eq!(submission.having("fail"), [""; 0], "{:#}", submission.0);
    }
}

#[test]
fn a_range_in_unknown_words_is_not_charged() {
    if has("bash") {
        judge("", &[QUIRKS, "spells-its-range"]).assert_passes_all_but(&[
            "announces-range",
            "in-range",
            "reaches-ends",
        ]);
    }
}

#[test]
fn a_guess_is_not_charged_where_no_guess_was_asked_for() {
    if has("bash") {
        let submission = judge("", &[QUIRKS, "may-skip-its-game"]);
        assert!(!submission.having("fail").contains(&"silly-guesses"), "{:#}", submission.0);
    }
}

#[test]
fn wrong_guesses_that_win_are_found_out() {
    if has("bash") {
        judge("", &[QUIRKS, "is-generous"])
            .assert_fails("consistent", "no guess was ever too high");
    }
}

#[test]
fn a_python_game_with_many_habits_passes() {
    let Some(submission) = judge_python("many_habits.py") else { return };
    submission.assert_passes_all_but(&[]);
    assert_eq!(submission.0["understood"]["answers"], serde_json::json!(["Referee", "1"]));
}

#[test]
fn each_fault_in_a_python_game_fails_one_rule() {
    let faults = [
        ("counts_one_short.py", "counts", "The win took 2 guesses, but you said 1."),
        ("never_picks_the_top.py", "reaches-ends", "never 5"),
        ("crashes_at_the_win.py", "plays", "crashed after the guess"),
    ];
    for (name, rule, evidence) in faults {
        let Some(submission) = judge_python(name) else { return };
        submission.assert_fails(rule, evidence);
    }
}

#[test]
fn a_seed_from_the_clock_is_correct() {
    let Some(program) = compiled("clock_seeded.c") else { return };
    let ran = shell(&format!(
        "DRAGONSMOKE_LIBFAKETIME= \"$0\" referee highlow --json {AMPLE} -- {program} 9999"
    ));
    Submission(ran.json()["submissions"][0].clone()).assert_passes_all_but(&["reaches-ends"]);
}

#[test]
fn a_c_game_with_no_seed_is_predictable() {
    let Some(program) = compiled("unseeded.c") else { return };
    judge("", &[&program]).assert_fails("unpredictable", "at every launch");
}

#[test]
fn a_c_game_that_reads_once_floods() {
    let Some(program) = compiled("reads_once.c") else { return };
    judge("", &[&program]).assert_fails("plays", "printed without end");
}

#[test]
fn text_that_is_not_utf_8_is_followed() {
    let Some(program) = compiled("old_encoding.c") else { return };
    judge("", &[&program]).assert_passes_all_but(&["direction"]);
}

#[test]
fn a_pascal_game_on_a_crt_screen_passes() {
    let Some(program) = compiled("crt_screen.pas") else { return };
    judge("", &[&program]).assert_passes_all_but(&[]);
}

#[test]
fn a_pascal_game_that_keeps_a_byte_is_fooled() {
    let Some(program) = compiled("keeps_a_byte.pas") else { return };
    judge("--skip in-range,reaches-ends", &[&program]).assert_fails("silly-guesses", ", though ");
}
