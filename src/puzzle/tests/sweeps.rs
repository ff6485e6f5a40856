//! The sweeps against published figures, and against the general search.

use std::ops::RangeInclusive;

use super::{ALL, gaps, search};
use crate::puzzle::sweep::{self, Sweep};
use crate::puzzle::{Puzzle, Steps};
use crate::work::Work;

fn cards(top: i64, targets: RangeInclusive<i64>) -> Sweep {
    sweep::twenty_four(top, targets, Work::default()).unwrap()
}

fn tiles(large: &[i64], targets: RangeInclusive<i64>) -> Sweep {
    sweep::countdown(large, targets, Work::default()).unwrap()
}

#[test]
fn twenty_four_has_the_published_totals() {
    for (top, hands, solvable) in [(13, 1820, 1362), (10, 715, 566), (9, 495, 404)] {
        let swept = cards(top, 24..=24);
        assert_eq!(swept.hands.len(), hands);
        assert_eq!(swept.by_target, [(24, solvable)]);
    }
    let swept = cards(13, 24..=24);
    assert_eq!(swept.total(|hand| hand.need_fractions), 16);
    assert_eq!(swept.total(|hand| hand.solutions), 3141);
}

#[test]
fn countdown_has_the_published_totals() {
    let swept = tiles(&[25, 50, 75, 100], 100..=999);
    let rows = swept.by_target.iter().map(|(target, hands)| format!("{target}\t{hands}"));
    let published = include_str!("../../../tests/data/puzzle/countdown_by_target.tsv");
    assert_eq!(Vec::from_iter(rows), Vec::from_iter(published.lines().skip(1)));
    assert_eq!(swept.hands.len(), 13_243);
    assert_eq!(swept.total(|hand| hand.solvable), 10_871_986);
    assert_eq!(swept.total(|hand| u64::from(hand.solvable == 900)), 1226);
    assert_eq!(swept.by_target.iter().min_by_key(|(_, hands)| hands), Some(&(947, 9017)));
}

#[test]
fn each_hand_of_cards_has_what_the_general_search_finds() {
    let choices =
        [(13, 24..=24, 1), (5, -6..=12, 1), (30, 0..=0, 499), (6, i64::MIN..=i64::MIN, 9)];
    for (top, targets, stride) in choices {
        for hand in cards(top, targets.clone()).hands.iter().step_by(stride) {
            let mut puzzle = Puzzle::custom(&hand.numbers).unwrap();
            let found = search(&puzzle, targets.clone(), ALL);
            let counts = || found.iter().map(|finding| finding.solutions.len() as u64);
            let impossible = counts().filter(|&count| count == 0).count();
            assert_eq!(hand.solutions, counts().sum::<u64>(), "{hand:?}");
            assert_eq!(hand.solvable as usize, found.len() - impossible, "{hand:?}");
            puzzle.rules.steps = Steps::Whole;
            let need_fractions = gaps(&puzzle, targets.clone()).len() - impossible;
            assert_eq!(hand.need_fractions as usize, need_fractions, "{hand:?}");
        }
    }
}

#[test]
fn each_hand_of_tiles_has_what_the_general_search_finds() {
    let choices: [(&[i64], _); 7] = [
        (&[12, 37, 62, 87], -3..=150),
        (&[], 1..=9000),
        (&[25, 25, 10], 947..=947),
        (&[100, 75], 5000..=5400),
        (&[1000, 999_983], 1..=1200),
        (&[300_007, 40], 299_900..=300_300),
        (&[100, 75, 50], 3_000_000..=3_000_050),
    ];
    for (large, targets) in choices {
        let swept = tiles(large, targets.clone());
        let by_target: u64 = swept.by_target.iter().map(|(_, hands)| hands).sum();
        assert_eq!(by_target, swept.total(|hand| hand.solvable));
        for hand in swept.hands.iter().rev().step_by(swept.hands.len() / 60) {
            let missed = gaps(&Puzzle::countdown(&hand.numbers).unwrap(), targets.clone()).len();
            assert_eq!(hand.solvable as usize + missed, swept.by_target.len(), "{hand:?}");
        }
    }
}
