//! `sweep`.

use serde_json::json;

use crate::pipes::run;

#[test]
fn json_has_the_totals() {
    let totals = json!({
        "hands": 1820, "solvable": 1362, "complete_hands": 1362, "solutions": 3141,
        "need_fractions": 16, "by_target": {"24": 1362},
    });
    assert_eq!(run("sweep 24 --json").json(), totals);
    let swept = run("sweep countdown --target 946..947 --json").json();
    assert_eq!((&swept["hands"], &swept["by_target"]["947"]), (&json!(13_243), &json!(9017)));
}

#[test]
fn csv_has_a_row_for_each_hand() {
    let rows = run("sweep 24 --top 9 --csv").out;
    assert_eq!(rows.lines().count(), 1 + 495);
    assert!(rows.starts_with("hand,solvable,solutions,need_fractions\n1 1 1 1,0,0,0\n"));
    assert!(rows.contains("\n3 3 8 8,1,1,1\n"));

    let rows = run("sweep countdown --large 12,37,62,87 --target 81 --csv").out;
    assert_eq!(rows.lines().count(), 1 + 13_243);
    assert!(rows.starts_with("hand,solvable\n1 1 2 2 3 3,1\n"));
}

#[test]
fn impossible_cards_and_tiles_are_refused() {
    run("sweep 24 --top 0").assert_refused("at least 1");
    run("sweep countdown --large -25").assert_refused("at least 1");
}
