//! What holds for any reply, whatever surrounds its answer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::properties::config;
use super::replies::{RIGHT, filled, verdict};
use crate::puzzle::{Answer, Puzzle, marked_answer};

/// Each makes its `@` the last answer, whatever comes before.
const MARKED: [&str; 24] = [
    "<answer>@</answer>",
    "<ANSWER>\n@\n</ANSWER><|eot_id|>",
    "<answer>$@$</answer> I checked that 2 + 2 = 4.",
    "<answer>\n\\[\n\\boxed{@}\n\\]\n</answer>",
    "<answer>The expression is **@**.</answer>",
    "<answer>```\n@\n```</answer>",
    "<answer>@, which equals 24</answer>",
    "<answer>@",
    "<answer>@</answer><think>Or # perhaps? <answer>#</answer></think>",
    r"$$\boxed{@}$$",
    r"\boxed{\displaystyle @ = 24}. So the answer is **24**.",
    r"\boxed{\text{@}} I hope that this answer is useful.",
    r"\\boxed{\\left(@\\right)}",
    "Answer: @",
    "Answer: @ = 24 (using 1, 2, 4 and 8)\nThis works since 12 * 2 = 24.",
    "**Answer:** `@`",
    "**Final Answer: @ = 24**",
    "### Final Answer\n\n\\[ @ = 24 \\]\n\nIt uses 1, 2, 4, 8.",
    "\\textbf{Answer}: \\(@\\)",
    "The answer is @.",
    "So the final answer is:\n\n*@*",
    "<think>#</think>@",
    "#\n</reasoning>\n@ = 24",
    "<think>Put it in <answer> after <think></think><answer>@</answer>",
];

/// Scraps of every notation, in any order.
fn noise() -> impl Strategy<Value = String> {
    let scraps = "<answer>|</answer>|\\boxed{|}|{|\\frac|\\sqrt[|\\|$|**|*|Answer:|answer is |\n| |(|)|\
        =|24|8|.|,|:|!|-|/|é|√|step |x|or |(left|^|\\text{|<think></think>|…|：";
    vec(select(Vec::from_iter(scraps.split('|').chain([RIGHT]))), 0..12).prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_marked_answer_is_judged_as_it_is_alone(
        numbers in vec(1..=13i64, 4),
        before in noise(),
        template in select(&MARKED[..]),
    ) {
        let solution = Puzzle::custom(&numbers).unwrap().simplest(24).unwrap();
        let sum = format!("{} + {} - {} * {}", numbers[0], numbers[1], numbers[2], numbers[3]);
        // An unmarked answer yields to a marked one.
        let before = if template.ends_with('@') || template.ends_with("@ = 24") { "" } else { &before };
        for answer in solution.iter().map(ToString::to_string).chain([sum]) {
            let reply = format!("{before}\n{}", filled(template, &answer));
            let is_right = verdict(&numbers, &answer).is_empty();
            prop_assert_eq!(verdict(&numbers, &reply).is_empty(), is_right, "{}", reply);
        }
    }

    #[test]
    fn a_reply_is_judged_as_its_last_answer_is(before in noise(), after in noise()) {
        for reply in [format!("{before}{RIGHT}{after}"), before] {
            let whole = verdict(&[1, 2, 4, 8], &reply);
            if let Some(last) = marked_answer(&reply).filter(|it| Answer::parse(it).is_ok()) {
                prop_assert_eq!(verdict(&[1, 2, 4, 8], &last), whole, "{}", reply);
            }
        }
    }
}
