//! The sign teller's challenge: seven ways to tell a sign with neither of Rust's branching keywords.
//!
//!     cargo run --example sign_seven_ways -- -7 0 42

use std::collections::HashMap;

const NEGATIVE: &str = "NEGATIVE";
const ZERO: &str = "ZERO";
const POSITIVE: &str = "POSITIVE";

/// Shift the sign bits of the number and of its negation into a table's index.
fn by_bits(n: i64) -> String {
    let sign_bit = |n: i128| (n as u128 >> 127) as usize;
    [ZERO, POSITIVE, NEGATIVE][sign_bit(n.into()) << 1 | sign_bit(-i128::from(n))].into()
}

/// Write all three words, each as many times as it is true.
fn by_repeating(n: i64) -> String {
    NEGATIVE.repeat((n < 0).into())
        + &ZERO.repeat((n == 0).into())
        + &POSITIVE.repeat((n > 0).into())
}

/// `&&` and `||` stop as soon as they know their answer.
fn by_short_circuit(n: i64) -> String {
    let mut word = String::new();
    let mut say = |text| {
        word.push_str(text);
        true
    };
    let _ = (n < 0 && say(NEGATIVE)) || (n > 0 && say(POSITIVE)) || say(ZERO);
    word
}

/// Only a positive number has a logarithm, and only a negative one lacks a square root.
fn by_failing(n: i64) -> String {
    let logarithm = n.checked_ilog2().and(Some(POSITIVE));
    logarithm.or(n.checked_isqrt().and(Some(ZERO))).unwrap_or(NEGATIVE).into()
}

/// Look at how the number is written.
fn by_spelling(n: i64) -> String {
    let words = HashMap::from([("-", NEGATIVE), ("0", ZERO)]);
    words.get(&n.to_string()[..1]).unwrap_or(&POSITIVE).to_string()
}

/// Hold an election, which the nearest of -1, 0 and 1 wins.
fn by_distance(n: i64) -> String {
    let mut candidates = [(-1, NEGATIVE), (0, ZERO), (1, POSITIVE)];
    candidates.sort_by_key(|&(place, _)| n.abs_diff(place));
    candidates[0].1.into()
}

/// A loop that never starts is a branch not taken.
fn by_looping(mut n: i64) -> String {
    let mut word = ZERO;
    while n > 0 {
        (word, n) = (POSITIVE, n / 2);
    }
    while n < 0 {
        (word, n) = (NEGATIVE, n / 2);
    }
    word.into()
}

const WAYS: [fn(i64) -> String; 7] =
    [by_bits, by_repeating, by_short_circuit, by_failing, by_spelling, by_distance, by_looping];

fn main() -> Result<(), std::num::ParseIntError> {
    for argument in std::env::args().skip(1) {
        let n = argument.parse()?;
        println!("{n}: {}", WAYS.map(|way| way(n)).join(" "));
    }
    Ok(())
}

#[test]
fn the_seven_ways_agree_with_the_sign_teller() {
    let powers = (0..63).flat_map(|power| [1 << power, -1 << power]);
    for n in (-300..=300).chain(powers).chain([i64::MIN, i64::MAX]) {
        let told = format!("{:?}", dragonsmoke::sign(&n.to_string()).unwrap()).to_uppercase();
        assert_eq!(WAYS.map(|way| way(n)), [told.as_str(); 7], "{n}");
    }
}
