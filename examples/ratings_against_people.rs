//! Measures how well ratings follow people's success at 24, as docs/difficulty.md reports it.
//!
//! ```text
//! cargo run --example ratings_against_people -- 24.csv
//! ```

use std::env;
use std::error::Error;

use dragonsmoke::{Work, answer};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Row {
    #[serde(rename = "Puzzles")]
    cards: String,
    #[serde(rename = "Solved rate")]
    solved: String,
}

struct Hand {
    cards: Vec<i64>,
    /// The percentage of people who solved it.
    solved: f64,
    rating: f64,
    level: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("give the path of 24.csv")?;
    let rows = csv::Reader::from_path(path)?.into_deserialize();
    let mut hands = rows.map(|row| rate(&row?)).collect::<Result<Vec<_>, _>>()?;
    // The file is in order of difficulty, to which the halves must be blind.
    hands.sort_by(|one, other| one.cards.cmp(&other.cards));

    println!("Hands     Count  Rating  Level");
    for (name, first, step) in [("Fitted", 0, 2), ("Held out", 1, 2), ("All", 0, 1)] {
        let some = Vec::from_iter(hands.iter().skip(first).step_by(step));
        let missed = ranks(&some, |hand| -hand.solved);
        let by_rating = correlation(&ranks(&some, |hand| hand.rating), &missed);
        let by_level = correlation(&ranks(&some, |hand| hand.level as f64), &missed);
        println!("{name:8} {:6} {by_rating:7.3} {by_level:6.3}", some.len());
    }
    println!("\nLevel  Hands  Mean solved  Least   Most");
    for level in 1..=5 {
        let some = hands.iter().filter(|hand| hand.level == level);
        let mut solved = Vec::from_iter(some.map(|hand| hand.solved));
        solved.sort_by(f64::total_cmp);
        if let Some((least, most)) = solved.first().zip(solved.last()) {
            let (count, mean) = (solved.len(), mean(&solved));
            println!("{level:5} {count:6} {mean:11.1}% {least:5.1}% {most:5.1}%");
        }
    }
    Ok(())
}

fn rate(row: &Row) -> Result<Hand, Box<dyn Error>> {
    let cards = row.cards.split_whitespace().map(str::parse).collect::<Result<Vec<i64>, _>>()?;
    let request = json!({"command": "solve", "puzzle": "24", "numbers": cards});
    let mut written = Vec::new();
    answer(&request.to_string(), Work::default())?.write_json(&mut written)?;
    let result = &serde_json::from_slice::<Value>(&written)?["results"][0];
    let rated = result["rating"].as_f64().zip(result["level"].as_u64());
    let (rating, level) = rated.ok_or_else(|| format!("{} has no solution", row.cards))?;
    Ok(Hand { cards, solved: row.solved.trim_end_matches('%').parse()?, rating, level })
}

/// Equal figures share the mean of their ranks.
fn ranks(hands: &[&Hand], figure: impl Fn(&Hand) -> f64) -> Vec<f64> {
    let figures = Vec::from_iter(hands.iter().map(|hand| figure(hand)));
    let rank = |one: &f64| {
        let below = figures.iter().filter(|&other| other < one).count();
        let equal = figures.iter().filter(|&other| other == one).count();
        below as f64 + equal as f64 / 2.0
    };
    figures.iter().map(rank).collect()
}

fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let covariance = |xs: &[f64], ys: &[f64]| {
        let (x_mean, y_mean) = (mean(xs), mean(ys));
        xs.iter().zip(ys).map(|(x, y)| (x - x_mean) * (y - y_mean)).sum::<f64>()
    };
    covariance(one, other) / (covariance(one, one) * covariance(other, other)).sqrt()
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}
