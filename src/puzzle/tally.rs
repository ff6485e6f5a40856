//! Matches the numbers written in an answer with the numbers of its puzzle.

use super::literal;
use super::phrases::{distinct, how_often, said_of};
use super::rules::{Order, Rules};
use crate::text::{excerpt, spaced};

/// More problems with numbers than this are too many to read.
const SHOWN: usize = 6;

/// What is wrong with the choice, the number and the order of the numbers.
pub(super) fn problems(numbers: &[i64], rules: &Rules, literals: &[&str]) -> Vec<String> {
    let (mut unused, mut extra) = (numbers.to_vec(), Vec::new());
    for &literal in literals {
        let mut take = |wanted: i64| {
            unused.iter().position(|&number| number == wanted).map(|at| unused.remove(at)).is_some()
        };
        if plain(literal).is_some_and(&mut take) {
            continue;
        }
        match digits(literal, rules) {
            Some(parts) => extra.extend(parts.iter().filter(|&&it| !take(it)).map(i64::to_string)),
            None => extra.push(literal.to_owned()),
        }
    }

    let mut problems = misspellings(rules, &mut extra, &mut unused);
    let is_spelled_right = problems.is_empty();
    problems.extend(extra_problems(numbers, &extra, literals));
    if rules.use_all {
        problems.extend(said_of(&unused, "not used"));
    }
    if is_spelled_right && extra.is_empty() && rules.order != Order::Any {
        let arranged = rules.arrange(numbers);
        if !follow(literals, &arranged, rules) {
            problems.push(format!("the numbers must come in the order {}", spaced(arranged)));
        }
    }
    problems
}

fn plain(literal: &str) -> Option<i64> {
    let has_spare_zero = literal != "0" && literal.trim_start_matches('-').starts_with('0');
    literal.parse().ok().filter(|_| !has_spare_zero)
}

/// The single digits that a literal is made of, if the rules let them be written so.
fn digits(literal: &str, rules: &Rules) -> Option<Vec<i64>> {
    let is_allowed = !literal.starts_with('-') && literal::forbidden_by(rules, literal).is_none();
    is_allowed.then(|| literal::digits(literal))
}

/// Takes out the `extra` literals that are made of `unused` digits, and names the rule that each
/// breaks. `36` where there are a 3 and a 6 is more often a slip, unless digits may be joined.
fn misspellings(rules: &Rules, extra: &mut Vec<String>, unused: &mut Vec<i64>) -> Vec<String> {
    let mut problems = Vec::new();
    extra.retain(|literal| {
        if plain(literal).is_some() {
            return true;
        }
        let why = literal::forbidden_by(rules, literal);
        let mut left = unused.clone();
        let mut take = |digit| left.iter().position(|&it| it == digit).map(|at| left.remove(at));
        let is_there = literal::digits(literal).into_iter().all(|digit| take(digit).is_some());
        let Some(why) = why.filter(|_| is_there) else { return true };
        problems.push(format!("{} has {why}, which the rules do not allow", excerpt(literal)));
        *unused = left;
        false
    });
    distinct(problems).into_iter().take(SHOWN).collect()
}

fn extra_problems(numbers: &[i64], extra: &[String], literals: &[&str]) -> Vec<String> {
    let zero_point = literals.iter().find(|literal| literal.starts_with("0."));
    let describe = |literal: &String| {
        if let Some(decimal) = zero_point.filter(|_| literal == "0") {
            return format!(
                "there is no 0 to spare for {}; write {}",
                excerpt(decimal),
                excerpt(&decimal[1..])
            );
        }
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
fn follow(literals: &[&str], numbers: &[i64], rules: &Rules) -> bool {
    let after = |from: usize, part: &i64| {
        numbers[from..].iter().position(|number| number == part).map(|place| from + place + 1)
    };
    // The reading that ends soonest leaves the most for the others.
    let end = literals.iter().try_fold(0, |from, literal| {
        let readings = [plain(literal).map(|number| vec![number]), digits(literal, rules)];
        readings.into_iter().flatten().filter_map(|parts| parts.iter().try_fold(from, after)).min()
    });
    end.is_some()
}
