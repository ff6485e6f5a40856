//! Figures that are published, or that an independent enumeration gave.

use foldhash::HashSet;
use serde_json::Value;

use super::{ALL, SIMPLEST, gaps, search};
use crate::puzzle::fingerprint::Fingerprint;
use crate::puzzle::{Operator, Order, Preset, Puzzle, Supply, operations};

fn cases(name: &str) -> Vec<Value> {
    let cases = include_str!("../../../tests/data/puzzle/cases.json");
    serde_json::from_str::<Value>(cases).unwrap()[name].as_array().unwrap().clone()
}

#[test]
fn the_factory_has_the_known_counts_under_each_challenge() {
    for case in cases("factory") {
        let mut puzzle = Puzzle::factory();
        puzzle.rules.order = match case["order"].as_str().unwrap() {
            "increasing" => Order::Increasing,
            "decreasing" => Order::Decreasing,
            _ => Order::Any,
        };
        if let Some(order) = case["operator_order"].as_str() {
            puzzle.rules.operators = operations(order).unwrap().0;
            puzzle.rules.supply = Supply::InOrder;
        }
        let counts = search(&puzzle, 0..=9, ALL).into_iter().map(|found| found.solutions.len());
        assert_eq!(counts.collect::<Value>(), case["count_by_digit"], "{case}");
    }
}

#[test]
fn games_have_the_known_counts() {
    for case in cases("games") {
        let numbers: Vec<i64> = serde_json::from_value(case["numbers"].clone()).unwrap();
        let name = if case["puzzle"] == "countdown" { "countdown" } else { "custom" };
        let preset = Preset::named(name).unwrap();
        let puzzle = preset.puzzle(&numbers, preset.rules.clone()).unwrap();
        let solutions = puzzle.solutions(case["target"].as_i64().unwrap()).unwrap();
        assert_eq!(solutions.len(), case["count"], "{case}");
    }
}

/// OEIS A060315. The benchmark checks ten numbers.
#[test]
fn countdown_from_one_to_n_first_fails_where_it_is_known_to() {
    for (count, first_gap) in (4..).zip([29, 76, 284, 1413, 7187, 38103]) {
        let puzzle = Puzzle::countdown(&Vec::from_iter(1..=count)).unwrap();
        assert_eq!(gaps(&puzzle, 1..=first_gap), [first_gap]);
    }
}

#[test]
fn the_century_puzzle_first_fails_where_knuth_found() {
    let mut puzzle = Puzzle::century();
    assert_eq!(gaps(&puzzle, 1..=6964), [6964]);
    puzzle.rules.join = false;
    assert_eq!(gaps(&puzzle, 1..=2284), [2284]);
}

#[test]
fn four_fours_miss_five_targets() {
    assert_eq!(gaps(&Puzzle::fours(), 0..=100), [73, 77, 87, 93, 99]);
}

/// OEIS A140606.
#[test]
fn unrelated_numbers_have_the_known_counts_of_distinct_expressions() {
    let mut by_subset = vec![HashSet::default()];
    for subset in 1..1usize << 6 {
        let mut functions = HashSet::default();
        if subset.is_power_of_two() {
            functions.insert(Fingerprint::of_number(subset as i64 + 1, 1));
        }
        for left in (1..subset).filter(|left| left & subset == *left) {
            for &one in &by_subset[left] {
                for &other in &by_subset[subset ^ left] {
                    let apply = |operator| Fingerprint::apply(one, operator, other);
                    functions.extend(Operator::BASIC.map(apply));
                }
            }
        }
        by_subset.push(functions);
    }
    let counts = [1, 2, 3, 4, 5, 6].map(|numbers| by_subset[(1 << numbers) - 1].len());
    assert_eq!(counts, [1, 6, 68, 1170, 27_142, 793_002]);
}

#[test]
fn what_makes_two_solutions_the_same() {
    let count =
        |numbers: &[i64], target| Puzzle::custom(numbers).unwrap().solutions(target).unwrap().len();
    assert_eq!(count(&[2, 2], 4), 2, "2+2 is not 2*2");
    assert_eq!(count(&[7, 1], 7), 1, "7*1 is 7/1");
    assert_eq!(count(&[7, 3, 3], 7), 1, "7+3-3 is 7*3/3");
    assert_eq!(count(&[20, 7, 3], 24), 1, "20+7-3 is 20-(3-7)");
}

#[test]
fn nothing_overflows() {
    let simplest = |numbers: &[i64], target| {
        Puzzle::custom(numbers).unwrap().simplest(target).unwrap().map(|found| found.to_string())
    };
    let (most, least) = (i64::MAX, i64::MIN);
    assert_eq!(simplest(&[1 << 32, 1 << 32], 0).unwrap(), "4294967296-4294967296");
    assert_eq!(simplest(&[most, 1], least), None);
    assert_eq!(simplest(&[least, -1], least), None);
    assert_eq!(simplest(&[most, most], -2), None);
    // The product passes 64 bits on the way.
    let (three, five) = (3 * (1 << 40), 5 * (1 << 40));
    let found = simplest(&[three, five, 1 << 40], 15 << 40).unwrap();
    assert_eq!(found, "5497558138880*3298534883328/1099511627776");
}

#[test]
fn the_simplest_has_the_fewest_numbers_then_no_fraction_then_the_fewest_brackets() {
    let first = |puzzle: &Puzzle, target| {
        search(puzzle, target..=target, SIMPLEST)[0].solutions[0].to_string()
    };
    assert_eq!(first(&Puzzle::countdown(&[25, 100, 9, 6, 2, 5]).unwrap(), 602), "100*6+2");
    let mut in_order = Puzzle::custom(&[6, 4, 2]).unwrap();
    in_order.rules.order = Order::Given;
    assert_eq!(first(&in_order, 3), "6/(4-2)");
    assert_eq!(first(&Puzzle::custom(&[1, 2, 3, 4]).unwrap(), 24), "4*3*2*1");
}
