//! Data sets, against a list of every hand.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::ThreadPoolBuilder;
use serde_json::{Value, json};

use crate::binding::{Checker, DataSet, Dealt};
use crate::{ErrorKind, Limits, Work, answer};

fn deal(request: &Value) -> Vec<Dealt> {
    let mut data_set = DataSet::new(&request.to_string()).unwrap();
    let batches = std::iter::repeat_with(|| data_set.next_rows(Work::default()).unwrap());
    batches.take_while(|rows| !rows.is_empty()).flatten().collect()
}

fn with(request: &Value, field: &str, value: impl Into<Value>) -> Value {
    let mut request = request.clone();
    request[field] = value.into();
    request
}

fn sorted(numbers: &[i64]) -> Vec<i64> {
    let mut numbers = numbers.to_vec();
    numbers.sort_unstable();
    numbers
}

fn counts<K: Ord>(keys: impl IntoIterator<Item = K>) -> BTreeMap<K, u32> {
    let mut counts = BTreeMap::new();
    keys.into_iter().for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

fn as_json(rows: &[Dealt]) -> String {
    serde_json::to_string(rows).unwrap()
}

#[test]
fn every_puzzle_that_exists_is_dealt_once_as_solve_gives_it() {
    for rules in [
        json!({}),
        json!({"use": "some", "steps": "positive"}),
        json!({"order": "given", "operations": "+-*"}),
        json!({"order": "decreasing", "each": "once"}),
        json!({"join": true, "operations": "+ * sqrt"}),
    ] {
        let identity =
            |hand: &[i64]| if rules["order"] == "given" { hand.to_vec() } else { sorted(hand) };
        let longer = |hands: &Vec<Vec<i64>>| {
            let with_each =
                |hand: &Vec<i64>| [-1, 0, 1, 2, 3, 4].map(|next| [hand, &[next][..]].concat());
            Some(hands.iter().flat_map(with_each).collect())
        };
        let hands = std::iter::successors(Some(vec![Vec::new()]), longer).skip(2).take(2).flatten();
        let mut expected = BTreeMap::new();
        for hand in BTreeSet::from_iter(hands.map(|hand| identity(&hand))) {
            let request = json!({"command": "solve", "puzzle": "custom", "numbers": hand, "target": "-2..12", "rules": rules});
            let mut text = Vec::new();
            answer(&request.to_string(), Work::default()).unwrap().write_json(&mut text).unwrap();
            for row in
                serde_json::from_slice::<Value>(&text).unwrap()["results"].as_array().unwrap()
            {
                let is_step = |text: &&str| text.trim_matches(['(', ')']).parse::<i64>().is_err();
                if let Some(solution) = row["solutions"][0].as_str().filter(is_step) {
                    let puzzle = (hand.clone(), row["target"].as_i64().unwrap());
                    expected.insert(puzzle, (solution.to_owned(), row["rating"].as_f64()));
                }
            }
        }
        let shape = json!({"puzzle": "custom", "size": "2..3", "from": "-1..4", "target": "-2..12", "seed": 1});
        let dealt = deal(&with(&shape, "rules", rules.clone()));
        assert_eq!(dealt.len(), expected.len(), "{rules}");
        let entry = |row: Dealt| ((identity(&row.numbers), row.target), (row.solution, row.rating));
        assert_eq!(BTreeMap::from_iter(dealt.into_iter().map(entry)), expected, "{rules}");
    }
}

#[test]
fn the_decks_give_their_published_counts() {
    assert_eq!(deal(&json!({"puzzle": "24", "seed": 1})).len(), 1362);
    // Each pair of tiles makes its sum, and only the ten small ones come twice.
    let pairs = json!({"puzzle": "countdown", "size": 2, "target": "1..200", "rules": {"operations": "+"}, "seed": 1});
    assert_eq!(deal(&pairs).len(), 14 * 13 / 2 + 10);
    let krypto = deal(&json!({"puzzle": "krypto", "count": 500, "seed": 1}));
    assert!(krypto.iter().all(|row| row.target < 18 || !row.numbers.contains(&row.target)));
}

fn tiny_zero(count: u32) -> Value {
    json!({"puzzle": "custom", "size": "3..4", "from": "1..100", "target": "1..100", "count": count, "seed": 7})
}

#[test]
fn sizes_and_targets_are_even_and_solutions_are_right() {
    let rows = deal(&tiny_zero(6000));
    let by_shape = counts(rows.iter().map(|row| (row.numbers.len(), row.target)));
    assert_eq!(Vec::from_iter(by_shape.into_values()), [30; 200]);
    let checker = Checker::new(r#"{"puzzle": "custom"}"#).unwrap();
    assert!(
        rows.iter()
            .all(|row| checker.check(&row.solution, &row.numbers, Some(row.target)).unwrap().valid)
    );
    // One order in six is ascending.
    let ascending = rows.iter().filter(|row| row.numbers.len() == 3 && row.numbers.is_sorted());
    assert!((420..620).contains(&ascending.count()));
}

#[test]
fn each_hand_is_as_likely_as_another() {
    let request = json!({"puzzle": "24", "from": "1..6", "count": 2});
    let all = deal(&json!({"puzzle": "24", "from": "1..6", "seed": 0})).len();
    for place in 0..2 {
        let drawn = |seed: usize| sorted(&deal(&with(&request, "seed", seed))[place].numbers);
        let times = counts((0..25 * all).map(drawn));
        let chi_square = times.values().map(|&times| times.abs_diff(25).pow(2)).sum::<u32>() / 25;
        assert_eq!(times.len(), all);
        assert!(
            (chi_square as usize) < all + 4 * (2 * all).isqrt(),
            "{chi_square} for {all} hands"
        );
    }
}

#[test]
fn a_hand_has_one_split_whatever_the_seed_the_target_or_the_rules() {
    let request =
        json!({"puzzle": "custom", "size": 4, "from": "1..12", "target": "1..3", "seed": 1});
    let hands = |request: &Value, split: &str| {
        let rows = deal(&with(request, "split", split));
        assert!(rows.iter().all(|row| row.split == split));
        (BTreeSet::from_iter(rows.iter().map(|row| sorted(&row.numbers))), rows.len())
    };
    let ((train, trained), (test, tested)) = (hands(&request, "train"), hands(&request, "test"));
    assert_eq!(trained + tested, deal(&request).len());
    assert!((7..13).contains(&(100 * tested / (trained + tested))));
    let other = json!({"puzzle": "24", "rules": {"use": "some"}, "seed": 2});
    assert!(
        hands(&other, "test").0.is_disjoint(&train) && hands(&other, "train").0.is_disjoint(&test)
    );
}

#[test]
fn the_levels_share_out_the_puzzles() {
    let request = json!({"puzzle": "24", "seed": 3});
    let at = |level: u8| {
        let rows = deal(&with(&request, "level", level));
        assert!(rows.iter().all(|row| row.level == Some(level)));
        rows.len()
    };
    assert_eq!((1..=5).map(at).sum::<usize>(), 1362);
}

#[test]
fn a_seed_gives_the_same_on_any_threads_and_more_only_adds() {
    let on = |threads, count| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        as_json(&pool.install(|| deal(&tiny_zero(count)))[..2500])
    };
    assert_eq!(on(1, 2500), on(5, 4000));
}

#[test]
fn a_stop_loses_no_puzzle() {
    let calls = AtomicU32::new(0);
    let fickle = |_, _| match calls.fetch_add(1, Relaxed) % 2 {
        0 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let (mut data_set, mut rows) = (DataSet::new(&tiny_zero(500).to_string()).unwrap(), Vec::new());
    while rows.len() < 500 {
        match data_set.next_rows(Work::default().watched_by(&fickle)) {
            Ok(more) => rows.extend(more),
            Err(error) => assert_eq!(error.kind(), ErrorKind::Stopped),
        }
    }
    assert!(calls.into_inner() > 2);
    assert_eq!(as_json(&rows), as_json(&deal(&tiny_zero(500))));
}

#[test]
fn a_target_that_is_never_made_holds_up_no_other_and_ends_at_the_limit() {
    let request = json!({"puzzle": "custom", "from": "1..1000", "target": "-1..0", "rules": {"operations": "+*"}, "seed": 1});
    let work = Work::default().within(Limits { search_steps: 1_000_000, ..Limits::default() });
    let refusal = DataSet::new(&request.to_string()).unwrap().next_rows(work).err().unwrap();
    assert_eq!(refusal.kind(), ErrorKind::Limit);
    let request = json!({"puzzle": "custom", "from": "1..100", "target": "-1..0", "count": 20, "rules": {"steps": "nonnegative"}, "seed": 1});
    assert_eq!(counts(deal(&request).iter().map(|row| row.target)), [(0, 20)].into());
}
