//! Matches the numbers written in an answer with the numbers of its puzzle.

use super::definition::Puzzle;
use super::evaluate::decimal;
use super::expression::Expression;
use super::parse::Answer;
use super::phrases::{distinct, how_often, said_of};
use super::rules::{Order, Rules, Steps};
use crate::text::{excerpt, spaced};

/// Whether digits may be written together like this: `20` and `0.2` may, and `02` may not.
pub(super) fn is_well_formed(digits: &str) -> bool {
    let before_point = digits.split('.').next().unwrap_or_default();
    before_point.len() < 2 || !before_point.starts_with('0')
}

impl Answer {
    /// The numbers as they are written, for a puzzle whose numbers were not given.
    pub(super) fn literals(&self) -> Vec<String> {
        written(&self.expression, &[]).0
    }
}

/// What is wrong with the choice, the number and the order of the numbers.
pub(super) fn problems(puzzle: &Puzzle, expression: &Expression) -> Vec<String> {
    let Puzzle { numbers, rules } = puzzle;
    let (literals, stray_minus) = written(expression, numbers);
    let (mut unused, mut extra) = (numbers.clone(), Vec::new());
    for literal in &literals {
        let in_stock = plain(literal).filter(|number| unused.contains(number));
        let Some(parts) = in_stock.map(|number| vec![number]).or_else(|| digits(literal, rules))
        else {
            extra.push(literal.clone());
            continue;
        };
        for part in parts {
            match unused.iter().position(|&number| number == part) {
                Some(place) => drop(unused.remove(place)),
                None => extra.push(part.to_string()),
            }
        }
    }

    let mut problems = Vec::new();
    if stray_minus {
        problems.push("a leading minus is not allowed".to_owned());
    }
    problems.extend(extra_problems(numbers, &extra));
    if rules.use_all {
        problems.extend(said_of(&unused, "not used"));
    }
    let arranged = rules.arrange(numbers);
    if extra.is_empty() && rules.order != Order::Any && !follow(&literals, &arranged, rules) {
        problems.push(format!("the numbers must come in the order {}", spaced(arranged)));
    }
    problems
}

/// The literals from left to right, and whether a minus stands before anything but a negative one
/// of `numbers`.
fn written(expression: &Expression, numbers: &[i64]) -> (Vec<String>, bool) {
    let (mut literals, mut stray_minus, mut sign) = (Vec::new(), false, "");
    for node in expression.nodes() {
        match node {
            Expression::Literal(text) => literals.push(std::mem::take(&mut sign).to_owned() + text),
            Expression::Negative(inner) => {
                let number = plain(&format!("-{inner}")).filter(|number| numbers.contains(number));
                sign = if number.is_some() { "-" } else { "" };
                stray_minus |= number.is_none();
            }
            Expression::Call(..) | Expression::Binary(..) => {}
        }
    }
    (literals, stray_minus)
}

fn plain(literal: &str) -> Option<i64> {
    literal.parse().ok().filter(|number: &i64| number.to_string() == literal)
}

/// The single digits that a literal is made of, if the rules let them be written so.
fn digits(literal: &str, rules: &Rules) -> Option<Vec<i64>> {
    let digits = literal.chars().filter(|&c| c != '.').map(|c| c.to_digit(10).map(i64::from));
    let digits: Vec<i64> = digits.collect::<Option<_>>()?;
    let allowed = (rules.join || digits.len() == 1)
        && (rules.point || !literal.contains('.'))
        && (rules.steps == Steps::Fractions || decimal(literal).is_int());
    (allowed && is_well_formed(literal)).then_some(digits)
}

fn extra_problems(numbers: &[i64], extra: &[String]) -> Vec<String> {
    /// More than this are too many to read.
    const SHOWN: usize = 6;
    let describe = |literal: &String| {
        let given = numbers.iter().filter(|&&number| Some(number) == plain(literal)).count();
        let used = given + extra.iter().filter(|&other| other == literal).count();
        match given {
            0 => format!("{} is not one of the numbers", excerpt(literal)),
            _ => format!(
                "{literal} is used {}, but given only {}",
                how_often(used),
                how_often(given)
            ),
        }
    };
    distinct(extra).into_iter().take(SHOWN).map(describe).collect()
}

/// Whether the literals can be read off `numbers` from left to right. `12` may be one number or
/// two.
fn follow(literals: &[String], numbers: &[i64], rules: &Rules) -> bool {
    let Some((first, later)) = literals.split_first() else { return true };
    let readings = [plain(first).map(|number| vec![number]), digits(first, rules)];
    readings.into_iter().flatten().any(|parts| {
        let mut rest = numbers.iter();
        parts.iter().all(|part| rest.any(|number| number == part))
            && follow(later, rest.as_slice(), rules)
    })
}
