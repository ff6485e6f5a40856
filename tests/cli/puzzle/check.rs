//! `check`.

use serde_json::json;

use super::check;

#[test]
fn a_right_answer_has_status_0() {
    for answer in ["8/(3-8/3)", "8 ÷ [3 − 8 ÷ 3] = 24", " 24 = 8/(3-8/3)\r\n"] {
        let ran = check("24", answer, "3 3 8 8");
        assert_eq!((ran.status, &*ran.out), (0, "Right: it makes 24.\n"), "{ran:?}");
    }
    assert_eq!(check("24", "(K - A) x 2 x A", "A,A,2,K").status, 0);
    assert_eq!(check("fours", "√4 + 4! - 4/4", "").out, "Right: it makes 25.\n");
    assert_eq!(check("custom", "-3*4", "-3,4 --target -12").status, 0);
    assert_eq!(check("countdown", "100*6+2 = 602", "25 100 9 6 2 5").status, 0);
}

#[test]
fn a_wrong_answer_has_status_1() {
    let ran = check("custom", "81*1", "1 81 1 1 --target 81 --json");
    let verdict = json!({"valid": false, "value": "81", "problems": ["1 and 1 are not used"], "allowed_by": ["--use some"]});
    assert_eq!((ran.status, ran.json()), (1, verdict));

    let ran = check("24", "8*8/(3-3)", "3 3 8 8 --json");
    assert_eq!((ran.status, &ran.json()["value"]), (1, &json!(null)));
    assert_eq!(check("24", "8/3+8-3", "3 3 8 8").out, "Wrong: it makes 23/3, not 24.\n");
    assert_eq!(check("custom", "65536*65536", "65536 65536 --target 0").status, 1);
}

#[test]
fn without_numbers_those_of_the_answer_are_taken() {
    assert_eq!(check("24", "8/(3-8/3)", "").status, 0);
    let ran = check("24", "8*3", "");
    let flag = "It would be right with --use some";
    assert_eq!(ran.out, format!("Wrong: it uses 2 numbers, but 24 is played with four.\n{flag}\n"));
    assert_eq!(check("24", "1.5*16*1*1", "").out, "Wrong: 1.5 is not one of the numbers.\n");
}

#[test]
fn unreadable_text_has_status_2_and_a_caret() {
    let ran = check("24", "8 ÷ (3 − ) 8", "3 3 8 8");
    ran.assert_refused("1 | 8 ÷ (3 − ) 8\n  |          ^");
    assert_eq!(ran.out, "");
    assert!(!check("24", "1+\x1b[2J", "").err.contains('\x1b'));
}

#[test]
fn the_factory_names_the_digit_and_the_challenges_met() {
    assert_eq!(
        check("factory", "(5+4)*(1-2/3)", "").out,
        "Right: it makes 3.\nChallenges met: none.\n"
    );
    let verdict = check("factory", "(1+2-3)*4/5", "--json").json();
    assert_eq!(verdict["challenges"], json!(["increasing", "+-*/"]));
    assert_eq!(
        check("factory", "5*4+3-2/1", "").out,
        "Wrong: it makes 21, not a whole number from 0 to 9.\n"
    );
    assert_eq!(check("factory", "(1+2-3)*4/5", "--order decreasing").status, 1);
}

#[test]
fn the_last_answer_of_a_reply_is_judged() {
    let reply = "<think>8 * 3?</think>\n<answer>\\boxed{\\frac{8}{3 - \\frac{8}{3}}}</answer>";
    assert_eq!(check("24", reply, "3 3 8 8").out, "Right: it makes 24.\n");
    assert_eq!(check("24", &format!("{reply}\nAnswer: 8 * 3"), "3 3 8 8").status, 1);
    check("24", "<answer>8 * 3 or 8/(3-8/3)</answer>", "3 3 8 8").assert_refused("the word `or`");
}

#[test]
fn steps_serve_for_any_puzzle() {
    assert_eq!(check("24", "13 - 9 = 4\n10 - 4 = 6\n4 * 6 = 24", "").status, 0);
    assert_eq!(check("fours", "4 * 4 = 16, 4 / 4 = 1, 16 + 1 = 17", "").status, 0);
    assert_eq!(check("year", "2 + 0 = 2\n2 + 0 + 2 + 7 = 11", "2027").status, 0);
    assert_eq!(check("countdown", "100 * 6 = 600\n600 + 2 = 602", "100 9 6 2").status, 0);
}
