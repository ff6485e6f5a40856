//! The flags that change a puzzle's rules, and those rules in words.

use clap::Args;

use crate::cli::arguments::choice;
use crate::puzzle::{
    Function, Kind, Operator, Order, Puzzle, PuzzleRules, Steps, Supply, operations, spaced,
};
use crate::text::listed;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleFlags {
    /// The operations allowed, from + - * / ^ ! sqrt
    #[arg(long, value_name = "LIST", value_parser = operations, allow_hyphen_values = true)]
    operations: Option<(Vec<Operator>, Vec<Function>)>,
    /// How often each of + - * / ^ may be used
    #[arg(long, value_name = "HOW", ignore_case = true,
          value_parser = choice(&[("once", Supply::Once), ("freely", Supply::Freely)]))]
    each: Option<Supply>,
    /// The operations from left to right, such as '+-*/'
    #[arg(long, value_name = "LIST", value_parser = sequence, allow_hyphen_values = true,
          conflicts_with = "each")]
    operator_order: Option<Sequence>,
    /// The order of the numbers
    #[arg(long, ignore_case = true, value_parser = choice(&[
        ("any", Order::Any),
        ("given", Order::Given),
        ("increasing", Order::Increasing),
        ("decreasing", Order::Decreasing),
    ]))]
    order: Option<Order>,
    /// Whether every number must be used
    #[arg(long = "use", value_name = "WHICH", ignore_case = true,
          value_parser = choice(&[("all", true), ("some", false)]))]
    use_all: Option<bool>,
    /// What each step may give
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = choice(&[
        ("fractions", Steps::Fractions),
        ("whole", Steps::Whole),
        ("positive", Steps::Positive),
    ]))]
    steps: Option<Steps>,
    /// Allow joined digits, such as 44
    #[arg(long, overrides_with = "no_join")]
    join: bool,
    /// Forbid joined digits
    #[arg(long)]
    no_join: bool,
    /// Allow a decimal point, such as .4
    #[arg(long, overrides_with = "no_point")]
    point: bool,
    /// Forbid a decimal point
    #[arg(long)]
    no_point: bool,
}

#[derive(Clone)]
struct Sequence(Vec<Operator>);

impl RuleFlags {
    /// The rules of `kind`, as the flags change them.
    pub(super) fn over(&self, kind: Kind) -> PuzzleRules {
        let mut rules = kind.rules();
        if let Some((operators, functions)) = &self.operations {
            rules.operators.clone_from(operators);
            rules.operators.sort_unstable();
            rules.functions = Function::ALL.into_iter().filter(|f| functions.contains(f)).collect();
        }
        rules.supply = self.each.unwrap_or(rules.supply);
        if rules.supply == Supply::Freely {
            rules.operators.dedup();
        }
        if let Some(Sequence(operators)) = &self.operator_order {
            (rules.operators, rules.supply) = (operators.clone(), Supply::InOrder);
        }
        rules.order = self.order.unwrap_or(rules.order);
        rules.use_all = self.use_all.unwrap_or(rules.use_all);
        rules.steps = self.steps.unwrap_or(rules.steps);
        rules.join = self.join || rules.join && !self.no_join;
        rules.point = self.point || rules.point && !self.no_point;
        rules
    }
}

fn sequence(text: &str) -> Result<Sequence, &'static str> {
    match operations(text) {
        Ok((operators, functions)) if functions.is_empty() => Ok(Sequence(operators)),
        _ => Err("expected operations from + - * / ^"),
    }
}

/// The rules, as a player needs to know them.
pub(super) fn in_words(puzzle: &Puzzle) -> String {
    let rules = &puzzle.rules;
    let times = |exactly| if exactly { "once" } else { "at most once" };
    let order = match rules.order {
        Order::Any => "",
        Order::Given => ", in the order shown",
        Order::Increasing => ", in increasing order",
        Order::Decreasing => ", in decreasing order",
    };
    let mut sentences = vec![format!("Use each number {}{order}.", times(rules.use_all))];
    let (operators, each) = (spaced(&rules.operators), times(puzzle.needs_every_operator()));
    sentences.push(match rules.supply {
        Supply::Freely => format!("Use {operators} and brackets freely."),
        Supply::Once => format!("Use each of {operators} {each}, with any brackets."),
        Supply::InOrder => {
            format!("Use each of {operators} {each}, in that order, with any brackets.")
        }
    });
    let extras = [(rules.join, "joined digits"), (rules.point, "a decimal point")];
    let extras = extras.into_iter().filter(|(allowed, _)| *allowed).map(|(_, name)| name.into());
    let extras: Vec<String> =
        rules.functions.iter().map(Function::to_string).chain(extras).collect();
    if !extras.is_empty() {
        sentences.push(format!("You may also use {}.", listed(extras, "and")));
    }
    match rules.steps {
        Steps::Fractions => {}
        Steps::Whole => sentences.push("Every step must give a whole number.".into()),
        Steps::Positive => sentences.push("Every step must give a positive whole number.".into()),
    }
    sentences.join(" ")
}
