//! A puzzle's rules in plain words.

use super::definition::Puzzle;
use super::expression::Function;
use super::rules::{Order, Steps, Supply};
use crate::text::{listed, spaced};

impl Puzzle {
    /// The rules, as a player needs to know them.
    pub(crate) fn reading(&self) -> String {
        let rules = &self.rules;
        let times = |exactly| if exactly { "once" } else { "at most once" };
        let order = match rules.order {
            Order::Any => "",
            Order::Given => ", in the order shown",
            Order::Increasing => ", in increasing order",
            Order::Decreasing => ", in decreasing order",
        };
        let mut sentences = vec![format!("Use each number {}{order}.", times(rules.use_all))];
        let (operators, each) = (spaced(&rules.operators), times(self.needs_every_operator()));
        sentences.push(match rules.supply {
            Supply::Freely => format!("Use {operators} and brackets freely."),
            Supply::Once => format!("Use each of {operators} {each}, with any brackets."),
            Supply::InOrder => {
                format!("Use each of {operators} {each}, in that order, with any brackets.")
            }
        });
        let extras = [(rules.join, "joined digits"), (rules.point, "a decimal point")];
        let extras =
            extras.into_iter().filter(|(allowed, _)| *allowed).map(|(_, name)| name.into());
        let extras: Vec<String> =
            rules.functions.iter().map(Function::to_string).chain(extras).collect();
        if !extras.is_empty() {
            sentences.push(format!("You may also use {}.", listed(extras, "and")));
        }
        match rules.steps {
            Steps::Fractions => {}
            Steps::Whole => sentences.push("Every step must give a whole number.".into()),
            Steps::Positive => {
                sentences.push("Every step must give a positive whole number.".into())
            }
        }
        sentences.join(" ")
    }
}
