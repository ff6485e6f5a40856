//! What scripts were promised. `tests/data/released.jsonl` records what a released program did, so
//! its lines are added to and never changed. Fields, columns and lines of text may be added.

use serde_json::Value;

use crate::pipes::run_with;

/// Stands for a message, whose wording is free to change.
const ANY_TEXT: &str = "*";

fn cases(with: &str) -> Vec<Value> {
    let lines = include_str!("../data/released.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| case.get(with).is_some()).collect();
    assert!(!cases.is_empty());
    cases
}

fn arguments(case: &Value) -> Vec<String> {
    shlex::split(case["command"].as_str().unwrap()).unwrap()
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap())
}

fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(a, b)| keeps(a, b))
        }
        _ => now == released || now.is_string() && released == ANY_TEXT,
    }
}

#[test]
fn statuses_json_csv_and_seeded_games_are_as_released() {
    for case in cases("status") {
        let ran = run_with(arguments(&case), case["input"].as_str().unwrap_or_default());
        let mut lines = ran.out.lines();
        let is_kept = if let Some(json) = case.get("json") {
            keeps(&ran.json(), json) && lines.count() == 1
        } else if let Some(rows) = case.get("csv") {
            let starts = |row: &str, then| format!("{row},").starts_with(&format!("{then},"));
            texts(rows).all(|then| lines.next().is_some_and(|row| starts(row, then)))
                && lines.next().is_none()
        } else if let Some(said) = case.get("lines") {
            texts(said).all(|then| lines.any(|line| line == then))
        } else {
            true
        };
        assert!(is_kept && case["status"] == ran.status, "{case}\n{ran:?}");
    }
}

#[test]
fn every_released_flag_is_known() {
    for case in cases("flags") {
        for flag in texts(&case["flags"]) {
            let ran = run_with([arguments(&case), vec![format!("{flag}=?")]].concat(), "");
            assert!(!ran.err.contains("unexpected argument"), "{}: {ran:?}", case["command"]);
        }
    }
}
