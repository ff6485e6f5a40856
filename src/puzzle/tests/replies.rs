//! Answers as models write them. `@` stands for a right answer to 1 2 4 8, and `#` for a wrong one.

use std::borrow::Cow;

use crate::puzzle::limits::MAX_REPLY;
use crate::puzzle::{Puzzle, marked_answer};

pub(super) const RIGHT: &str = "(8 + 4) * 2 * 1";
const WRONG: &str = "(8 - 4) * 2 + 1";

pub(super) fn filled(template: &str, answer: &str) -> String {
    template.replace("###", "\0").replace('#', WRONG).replace('\0', "###").replace('@', answer)
}

/// Nothing for a right answer, and otherwise its problems or its error.
pub(super) fn verdict(numbers: &[i64], reply: &str) -> String {
    match Puzzle::custom(numbers).unwrap().check(reply, 24) {
        Ok(judgement) => judgement.problems().join("; "),
        Err(error) => format!("error: {error}"),
    }
}

#[track_caller]
fn assert_all(is_right: bool, templates: &[&str]) {
    let judged = templates.iter().map(|it| (it, verdict(&[1, 2, 4, 8], &filled(it, RIGHT))));
    let misjudged = Vec::from_iter(judged.filter(|(_, verdict)| verdict.is_empty() != is_right));
    assert!(misjudged.is_empty(), "{misjudged:#?}");
}

#[test]
fn the_last_answer_is_found() {
    assert_all(
        true,
        &[
            "<answer>#</answer> No: <answer>@</answer>",
            r"<answer>#</answer> \boxed{@}",
            "\\boxed{#}\nAnswer: @",
            r"@ = \boxed{24}",
            r"<answer>@ = \boxed{24}</answer>",
            r"24 = \boxed{@}",
            r"# \fbox {@} in a box",
            "**@**",
            "`@`",
            "@.",
            "# = 9\n@",
            "<solution>@</solution><eos>",
            "{\"answer\": \"@\"}",
            "Try #. No, wait: @ = 24!",
            "# = 9, not 24, but @ works",
            "1. # = 9 (too low)\n2. @ = 24 ✓",
            "Tries:\n- #\n- @",
            "@\n= 12 * 2\n= 24\n\nThat uses 1, 2, 4 and 8, and I'm 100% sure.",
            "@ = 12 * 2 = 24",
            "<answer>(8 + 4)\n* 2 * 1</answer>",
            "答案是@。",
            "@</answer>",
            "@ = 24 - as wanted",
            "@ = 24.0",
            "@ = 24. So the answer is 24.",
            "<answer>@</answer> I checked the answer: it is correct.",
            "I must use <think> tags. <answer>@</answer> That is in <answer> tags.",
            "The answer is @, since 12 * 2 = 24.",
            "{\"answer\": \"@\", \"value\": 24}",
            "(1) 8 + 4 = 12\n(2) 12 ✕ 2 = 24\n(3) 24 * 1 = 24",
            "$#$ is 9.\n- 8 + 4 = 12, then multiply 12 * 2 = 24\n- 24 * 1 = 24",
        ],
    );
}

#[test]
fn no_other_answer_counts() {
    assert_all(
        false,
        &[
            "<answer>@</answer><answer>#</answer>",
            "<answer>@</answer><answer>#",
            "<answer>@</answer><answer>",
            "<answer>@</answer><answer></answer>",
            r"\boxed{@} \boxed{#}",
            r"\boxed{@} \boxed{",
            r"<answer>@</answer> \boxed{#}",
            "\\boxed{@}\nFinal answer: #",
            r"\boxed{@} Actually, the answer is #.",
            "<answer>@</answer>\nAnswer: none",
            "@\n#",
            "@ = 24\nLet me try 8 *",
            "<think>@</think>",
            r"<think>\boxed{@}",
            "<answer>@</answer></think>",
            "<think><answer>@</answer></think> I give up.",
            "@ = 24 <answer>24</answer>",
            "@ = 24, so \\boxed{24}",
            "@ = 24\nAnswer: 24",
            "@ = 24\nThere is no solution.",
            "@\nThat doesn't work.",
            "@ is not 24",
            "It is not @",
            "@ = 24 (wrong)",
            "~~@~~",
            "<answer>@</answer><answer",
            r"\boxed{@} \boxed 24",
            r"\boxed{@} The answer should be #",
            "<s>@</s>",
            "$$- @$$",
            "(8 + 4),12 * 2 * 1",
            "Try @ = 24.\nI give up.",
            "Let me try @. Hmm.\nI couldn't find one.",
            "Let me try @.\nThe answer is None.",
            "<answer>@</answer>\nFinal expression: #",
            "Answer: @\nWait, no. The correct equation is # = 24.",
            "- one\n- two\n\\[\n- @ = 24\n\\]",
            "- one\n- two\n```\n- @\n```",
            "So:\n- @",
            "Try @ = 24.\nThe final answer is 25.",
            "Try @ = 24.\nThe final answer is None",
            "Answer: @\nFinal answer (corrected): #",
            "Answer: @\nFinal answer = #",
            "<answer>#</answer>\nIncorrect answer: @",
            "<answer>#</answer> I don't think the answer is @.",
            "<answer>@</answer> That is wrong but the answer is #",
            "<answer>the reciprocal of @</answer>",
            "<answer>@ and subtract four</answer>",
            "@ = 24, then add 9 to get 33.",
            "Try @ = 24.\nI was unable to find a solution.",
        ],
    );
}

#[test]
fn several_answers_under_one_mark_are_none() {
    for separator in [" or ", ", ", "; ", "\n", " ", " and ", r" \quad ", r" \\ ", " = 24, ", " = "]
    {
        for other in ["#", "6 * 4", "25"] {
            for mark in ["<answer>%</answer>", r"\boxed{%}"] {
                assert_all(false, &[&mark.replace('%', &format!("{other}{separator}@"))]);
                // `@ = 6 * 4` is working.
                if (separator, other) != (" = ", "6 * 4") {
                    assert_all(false, &[&mark.replace('%', &format!("@{separator}{other}"))]);
                }
            }
        }
    }
    assert_all(
        false,
        &[
            r"<answer>\boxed{#} \boxed{@}</answer>",
            "<answer>@ (also #)</answer>",
            "Answer: #, @",
            "Answer:\n- @\n- #",
            "# or @",
            "#, @",
        ],
    );
}

#[test]
fn markup_is_put_in_plain_notation() {
    for (marked, plain) in [
        (r"\frac{8}{3-\frac{8}{3}}", "(8/(3-(8/3)))"),
        (r"6 \div \dfrac14 \cdot \left[ 2 \right]", "6/(1/4)*[2]"),
        (r"\frac{1+2}{3}\times\bigl\{4\bigr\}", "((1+2)/3)*{4}"),
        (r"\sqrt{4}^{1+1} + \sqrt[3]{8} + .\overline{4}", "sqrt(4)^(1+1)+root(3,8)+.(4)"),
        (r"{8+4}\times\textcolor{red}{2}", "8+4*2"),
        ("**2**3**", "2^3"),
    ] {
        assert_eq!(marked_answer(&format!(r"\boxed{{{marked}}}")).unwrap().replace(' ', ""), plain);
    }
}

#[test]
fn markup_that_bears_on_the_value_is_not_dropped() {
    for marked in [
        r"\lfloor @ \rfloor",
        r"\sqrt{@}",
        "(@)^2",
        "(@)^{}",
        r"\binom{@}{}",
        r"@ \text{ + 1}",
        r"@ \text{ squared}",
        r"\text{half of } @",
        r"@\pi",
        r"@ \text{ add one}",
        "@ e",
        "floor(@)",
        r"@ \neq 24",
        "@ != 24",
        "@ < 24",
        "@ = 25",
        r"@ \approx 24",
        "|@|",
        "- (@)",
        "(@)!",
        r"@\%",
        r"(8 + 4) \phantom{* 2} * 1",
        "(8 + 4) * 2 // 1",
        "(8 + 4) * 1**2",
        "{8 + 4} * 2 * 1 $$",
        "(8 + 4) * {2}{1} $$",
        r"(8 + 4) * 1\frac{2}{1}",
        "(@)<sup>2</sup>",
        "two + @",
        "@ + two",
    ] {
        assert_all(
            false,
            &[&format!("<answer>{marked}</answer>"), &format!(r"\boxed{{{marked}}}")],
        );
    }
    assert_ne!(verdict(&[3, 16, 2], r"\boxed{3\frac{16}{2}}"), "");
    for joined in [r"1\,2", "1**2", "1$2", "1`2`", "1{2}", r"1\text{}2", "1_2", "1<b>2</b>", "1,2"]
    {
        assert_ne!(verdict(&[12, 2], &format!(r"\boxed{{{joined} * 2}}")), "", "{joined}");
    }
}

#[test]
fn steps_are_joined_into_one_expression() {
    assert_all(
        true,
        &[
            "8 + 4 = 12 (left: 1 2 12)\n12 * 2 = 24 (left: 1 24)\n24 * 1 = 24 (left: 24)",
            "8 + 4 = 12, 2 * 1 = 2, 12 * 2 = 24",
            "8+4=12;2*1=2 then 24=12*2",
            "Try 8 * 4 = 32. Too many.\n1. **8 + 4 = 12**\n2. **1 / 2 = 0.5**\n3. **12 / 0.5 = 24**",
            "<answer>Step 1: 4 - 8 = -4\nStep 2: 1 + 2 = 3\nStep 3: 3 - -4 = 7</answer>\nAnswer: @",
            "<answer>Add 8 and 4: 8 + 4 = 12\nThen 12 * 2 * 1 = 24\nAnswer: 24</answer>",
            "<answer>8 + 4 = 12\n12 * 2 = 24\n24 * 1 = 24\n\\boxed{@}</answer>",
            r"\boxed{\begin{aligned} 8 + 4 &= 12 \\ 12 \times 2 \div 1 &= 24 \end{aligned}}",
            "8 + 4 = 12\n2 * 1 = 2\n12 * 2 = \\boxed{24}",
            "Answer:\nStep 1: 8 + 4 = 12\nStep 2: 12 * 2 * 1 = 24\nDone in 1 + 1 steps.",
            "8 + 4 = 13\nAnswer: @",
            "2 * 2 = 4\n@",
        ],
    );
    for (numbers, steps) in [
        ([3, 3, 8, 8], "8/3 = 8/3\n3 - 8/3 = 1/3\n8 / 1/3 = 24"),
        ([3, 3, 8, 8], r"$3 - \frac{8}{3} = \frac{1}{3}$, so $8 \div \frac{1}{3} = 24$"),
        ([1, 2, 5, 11], "1 - 5 = -4; -4 * 2 = -8; 11 - (-8) = 19; 19 + 5 = 24"),
    ] {
        let expected = if numbers[0] == 1 { "5 is used twice, but given only once" } else { "" };
        assert_eq!(verdict(&numbers, steps), expected);
    }
    let tiles = Puzzle::countdown(&[100, 25, 6, 3]).unwrap();
    assert!(tiles.check("100 * 25 = 2,500\n2,500 + 6 = 2,506", 2506).unwrap().is_valid());
}

#[test]
fn what_is_wrong_with_steps_is_named() {
    for (steps, expected) in [
        ("8 + 4 = 13\n13 * 2 * 1 = 24", "the step 8 + 4 = 13 is false"),
        ("8 + 4 = 12 * 2 * 1 = 24", "the step 8 + 4 = 12 * 2 * 1 = 24 is false"),
        ("@ = 5 * 5 = 24", "is false"),
        ("8 + 4 = 12\n12 + 12 = 24", "12 is not one of the numbers"),
        ("8 - 2 = 6\n6 * 4 = 24", "1 is not used"),
        ("2 + 1 = 3\n3 * 8 = 24\n4 / 4 = 1\n24 * 1 = 24", "4 is used twice"),
        ("8 / (2 - 2) = 6\n6 * 4 = 24", "division by zero"),
        ("<answer>4 - 1 = 3\n@</answer>", "error: give one answer"),
        ("<answer>8 + (4</answer>", "error: cannot read `8 + (4`: this bracket is never closed"),
    ] {
        let verdict = verdict(&[1, 2, 4, 8], &filled(steps, RIGHT));
        assert!(verdict.contains(expected), "{steps}: {verdict}");
    }
}

#[test]
fn a_slip_on_one_line_keeps_its_place() {
    for (typed, fault) in
        [("1 + (2", "("), ("1 + two", "two"), ("1+2 = 0.5", "0.5"), ("1+2, 5", ","), ("1 +\n", "")]
    {
        let error = Puzzle::factory().check(typed, 3).unwrap_err();
        assert_eq!(&typed[error.span().unwrap()], fault, "{typed}");
    }
}

#[test]
fn a_plain_answer_in_a_tag_is_not_copied() {
    let reply = "<think>8 * 4</think>\n<answer> (1 + 2) * 8 </answer>";
    assert!(matches!(marked_answer(reply), Some(Cow::Borrowed("(1 + 2) * 8"))));
}

#[test]
fn long_replies_are_read_up_to_the_limit() {
    for piece in ["(", r"\frac{", "<answer>", "1+1=2\n", "answer is ", "** ", "<think></think>a"] {
        let noise = piece.repeat(100_000 / piece.len());
        assert_ne!(verdict(&[1, 2, 4, 8], &noise), "");
        assert_all(true, &[&format!("{noise}\n<answer>@</answer>")]);
    }
    let padded = |length| "é".repeat(length) + r"\boxed{8*3}";
    assert_eq!(verdict(&[8, 3], &padded(MAX_REPLY - 11)), "");
    assert!(verdict(&[8, 3], &padded(MAX_REPLY - 10)).contains("1,000,000 characters in a reply"));
    let long = format!("<answer>{}1</answer>", "1+".repeat(500));
    assert!(verdict(&[1], &long).contains("1,000 characters"));
}
