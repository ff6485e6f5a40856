//! What must hold for any numbers under any rules.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::plain::{self, assert_one_of_each_class};
use super::{ALL, NEAREST, SIMPLEST, gaps, search};
use crate::puzzle::answer::{Answer, sign_choices};
use crate::puzzle::rules::{Order, Rules, Steps, Supply};
use crate::puzzle::{Function, Operator, Puzzle, Solution};

pub(super) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}

fn number() -> impl Strategy<Value = i64> {
    let extremes = vec![i64::MIN, i64::MIN + 1, i64::MAX, i64::MAX - 1, 1 << 32, 3_037_000_500];
    prop_oneof![
        4 => 0..=2i64,
        10 => 2..=9i64,
        2 => 10..=100i64,
        2 => -4..0i64,
        1 => select(extremes),
    ]
}

pub(super) fn steps() -> impl Strategy<Value = Steps> {
    select(&[Steps::Fractions, Steps::Fractions, Steps::Whole, Steps::NonNegative, Steps::Positive])
}

/// Any rules with `+ - * /` alone.
pub(super) fn basic_rules() -> impl Strategy<Value = Rules> {
    let free = (Just(Supply::Freely), subsequence(&Operator::BASIC, 1..=4));
    let all_free = (Just(Supply::Freely), Just(Operator::BASIC.to_vec()));
    let rationed = (select(&[Supply::Once, Supply::InOrder]), vec(select(&Operator::BASIC), 3..=6));
    let orders = &[Order::Any, Order::Any, Order::Given, Order::Increasing, Order::Decreasing];
    let flags = [0.6, 0.3, 0.2, 0.1, 0.5].map(prop::bool::weighted);
    (prop_oneof![free, all_free, rationed], select(orders), steps(), flags).prop_map(
        |((supply, operators), order, steps, [use_all, join, point, recurring, leading_zeros])| {
            Rules {
                operators,
                supply,
                functions: Vec::new(),
                order,
                use_all,
                steps,
                join,
                point,
                recurring,
                leading_zeros,
                ..Rules::standard()
            }
        },
    )
}

/// Any rules with a power, a root or a factorial.
pub(super) fn bounded_rules() -> impl Strategy<Value = Rules> {
    let operators = subsequence(&[Operator::Power, Operator::Root], 0..=2);
    let rules = (basic_rules(), operators, subsequence(&Function::ALL, 0..=3), any::<bool>());
    let rules = rules.prop_map(|(mut rules, operators, functions, zero_power)| {
        rules.operators.extend(operators);
        Rules { functions, zero_power, ..rules }
    });
    rules.prop_filter("no bound", Rules::is_bounded)
}

/// Puzzles of up to `most` numbers, or `most_ordered` where their order is fixed.
pub(super) fn puzzles(
    rules: impl Strategy<Value = Rules>,
    most: usize,
    most_ordered: usize,
) -> impl Strategy<Value = Puzzle> {
    let numbers = vec(number(), most_ordered);
    (rules, numbers, select(&[0, 0, 0, 1, 1, 2])).prop_filter_map(
        "too few operations",
        move |(rules, numbers, fewer)| {
            let most = if rules.order == Order::Any { most } else { most_ordered };
            Puzzle::new(
                &numbers[..most - fewer - usize::from(rules.has_decimals() && most > 3)],
                rules,
            )
            .ok()
        },
    )
}

#[track_caller]
fn assert_reads_back(puzzle: &Puzzle, solution: &Solution, target: i64) {
    let text = solution.to_string();
    let reading = &Answer::parse(&text).unwrap().readings[0];
    assert!(sign_choices(reading, &puzzle.numbers).any(|it| it == *solution.0), "{text}");
    let judgement = puzzle.check(&text, target).unwrap();
    assert!(judgement.is_valid(), "{text}: {judgement:?}");
}

fn texts<'a>(solutions: impl IntoIterator<Item = &'a Solution>) -> Vec<String> {
    solutions.into_iter().map(Solution::to_string).collect()
}

/// Holds each kind of search to the plain enumeration, for some small targets and some `picks`
/// among the values that can be made.
fn assert_agrees_with_enumeration(puzzle: &Puzzle, picks: &[Index]) {
    let expressions = plain::expressions(puzzle);
    let made: Vec<i64> = expressions.keys().filter_map(|&value| value.try_into().ok()).collect();
    let picked = picks.iter().filter(|_| !made.is_empty()).map(|pick| *pick.get(&made));
    for target in picked.chain([-1, 0, 1, 24, i64::MIN, i64::MAX]) {
        let all = puzzle.solutions(target).unwrap();
        assert_one_of_each_class(&all, expressions.get(&target.into()).map_or(&[], Vec::as_slice));
        all.iter().for_each(|solution| assert_reads_back(puzzle, solution, target));
        assert_eq!(texts(&puzzle.simplest(target).unwrap()), texts(all.first()), "{target}");
    }

    // A range is searched forward where one target is searched backward.
    for (one, all) in search(puzzle, -9..=30, SIMPLEST).iter().zip(search(puzzle, -9..=30, ALL)) {
        assert_eq!(one.solutions.is_empty(), !made.contains(&one.target), "{}", one.target);
        assert_eq!(texts(&one.solutions), texts(all.solutions.first()));
        if one.target == 24 {
            assert_eq!(texts(&all.solutions), texts(&puzzle.solutions(24).unwrap()));
        }
    }

    let ranges = [-5..=-5, 0..=0, 1..=1, -3..=9, 20..=60, 999..=999, i64::MAX..=i64::MAX];
    for finding in ranges.into_iter().flat_map(|targets| search(puzzle, targets, NEAREST)) {
        let target = i128::from(finding.target);
        let nearest = expressions.keys().min_by_key(|value| value.abs_diff(target));
        let expected = nearest.copied().filter(|&value| value != target);
        if expected.is_none_or(|value| value.unsigned_abs() < 1 << 119) {
            assert_eq!(finding.nearest.map(|(value, _)| value), expected, "nearest to {target}");
        }
    }
}

/// What Countdown's rules make of some or all of `numbers`, by joining any two again and again.
fn countdown_values(numbers: &[i64], values: &mut BTreeSet<i64>) {
    values.extend(numbers);
    for (place, &one) in numbers.iter().enumerate() {
        for (other_place, &other) in numbers[..place].iter().enumerate() {
            let (low, high) = (one.min(other), one.max(other));
            let quotient = if high % low == 0 { high / low } else { 0 };
            for result in [high + low, high * low, high - low, quotient] {
                let mut rest = numbers.to_vec();
                rest[other_place] = result;
                rest.remove(place);
                if result > 0 {
                    countdown_values(&rest, values);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(config(250))]

    #[test]
    fn the_search_finds_what_enumeration_finds(
        puzzle in puzzles(basic_rules(), 4, 5),
        picks in vec(any::<Index>(), 3),
    ) {
        assert_agrees_with_enumeration(&puzzle, &picks);
    }

    #[test]
    fn a_bounded_search_finds_what_enumeration_finds(
        puzzle in puzzles(bounded_rules(), 3, 3),
        picks in vec(any::<Index>(), 3),
    ) {
        assert_agrees_with_enumeration(&puzzle, &picks);
    }

    #[test]
    fn a_search_with_a_leading_minus_finds_what_enumeration_finds(
        mut puzzle in puzzles(basic_rules(), 3, 3),
        picks in vec(any::<Index>(), 3),
    ) {
        puzzle.rules.functions.push(Function::Negate);
        assert_agrees_with_enumeration(&puzzle, &picks);
    }

    /// The judge takes an expression in the right numbers exactly if the enumeration holds it.
    #[test]
    fn the_judge_takes_what_enumeration_finds(puzzle in puzzles(basic_rules(), 3, 3)) {
        let allowed = plain::expressions(&puzzle).into_values().flatten();
        let allowed: BTreeSet<String> = allowed.map(|one| one.expression.to_string()).collect();
        let lax = Rules { use_all: false, join: true, point: true, leading_zeros: true, ..Rules::standard() };
        for (value, candidates) in plain::expressions(&Puzzle::new(&puzzle.numbers, lax).unwrap()) {
            let Ok(target) = value.try_into() else { continue };
            for text in candidates.iter().map(|one| one.expression.to_string()) {
                let judgement = puzzle.check(&text, target).unwrap();
                assert_eq!(judgement.is_valid(), allowed.contains(&text), "{text}: {judgement:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    /// With this many numbers, one target is handed down through several sizes of part.
    #[test]
    fn one_target_and_a_range_agree_on_many_numbers(
        puzzle in puzzles(basic_rules(), 6, 8),
        picks in vec(any::<Index>(), 5),
    ) {
        prop_assume!(puzzle.numbers.iter().all(|number| number.unsigned_abs() <= 100));
        let range = search(&puzzle, -20..=300, SIMPLEST);
        for finding in picks.iter().map(|pick| pick.get(&range)).chain([&range[20]]) {
            let alone = puzzle.simplest(finding.target).unwrap();
            assert_eq!(texts(&alone), texts(&finding.solutions));
            alone.iter().for_each(|solution| assert_reads_back(&puzzle, solution, finding.target));
        }
    }

    #[test]
    fn countdown_has_the_gaps_and_nearest_values_of_a_plain_search(
        numbers in vec(prop_oneof![3 => 1..=10i64, 1 => select(&[25, 50, 75, 100])], 5..=6),
        targets in vec(prop_oneof![100..2_000i64, 0..2_000_000i64], 6),
    ) {
        let (puzzle, mut values) = (Puzzle::countdown(&numbers).unwrap(), BTreeSet::new());
        countdown_values(&numbers, &mut values);
        let expected: Vec<i64> = (0..=999).filter(|target| !values.contains(target)).collect();
        assert_eq!(gaps(&puzzle, 0..=999), expected);
        for target in targets {
            let nearest = *values.iter().min_by_key(|value| value.abs_diff(target)).unwrap();
            let mut finding = search(&puzzle, target..=target, NEAREST).remove(0);
            let exact = finding.solutions.pop().map(|solution| (target.into(), solution));
            let (value, solution) = exact.or(finding.nearest).unwrap();
            assert_eq!(value, nearest.into());
            assert_reads_back(&puzzle, &solution, nearest);
        }
    }
}
