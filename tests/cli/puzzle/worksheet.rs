//! `worksheet`.

use std::collections::HashSet;

use super::check;
use crate::pipes::run;

#[test]
fn a_sheet_has_twenty_different_puzzles_with_right_answers() {
    let sheet = run("worksheet 24 --seed 1 --json").json();
    let mut hands = HashSet::new();
    for puzzle in sheet["puzzles"].as_array().unwrap() {
        let mut cards =
            Vec::from_iter(puzzle["numbers"].as_array().unwrap().iter().map(|n| n.to_string()));
        assert_eq!(check("24", puzzle["solution"].as_str().unwrap(), &cards.join(" ")).status, 0);
        cards.sort();
        hands.insert(cards);
    }
    assert_eq!(hands.len(), 20);
}

#[test]
fn the_seed_that_is_printed_repeats_the_sheet() {
    let sheet = run("worksheet countdown --count 3").out;
    let seed = sheet.split_once("(seed ").unwrap().1.split_once(')').unwrap().0;
    let questions = run(&format!("worksheet countdown --count 3 --seed {seed} --no-answers")).out;
    assert_eq!(sheet.split_once("\nAnswers").unwrap().0, questions);
}

#[test]
fn a_seed_deals_these_puzzles_for_good() {
    for (choice, rows) in [
        ("24", "1,8 3 10 11,24,(11-10)*8*3\n2,10 2 11 9,24,(11+10-9)*2"),
        ("24 --difficulty easy", "1,4 10 2 11,24,11*4-10*2\n2,9 12 10 11,24,12+11+10-9"),
        ("24 --difficulty medium", "1,8 3 10 11,24,(11-10)*8*3\n2,10 2 11 9,24,(11+10-9)*2"),
        ("24 --difficulty hard", "1,5 8 10 4,24,(8-10/5)*4\n2,13 4 1 5,24,(13-5)*(4-1)"),
        ("countdown", "1,25 75 50 4 6 7,365,50*7+25-6-4\n2,25 75 50 7 9 7,877,(75+50)*7+9-7"),
        (
            "countdown --difficulty easy",
            "1,25 75 50 4 6 7,375,50*7+25\n2,25 75 50 7 9 7,875,(75+50)*7",
        ),
        (
            "countdown --difficulty medium",
            "1,25 75 50 4 6 7,364,(50+6-4)*7\n2,25 75 50 7 9 7,874,(75-9)*(7+7)-50",
        ),
        (
            "countdown --difficulty hard",
            "1,75 1 9 7 6 8,799,(8*6+75-9)*7+1\n2,50 75 100 25 3 8,455,(100+50)*75/25+8-3",
        ),
    ] {
        let sheet = run(&format!("worksheet {choice} --seed 7 --count 2 --csv")).out;
        assert_eq!(sheet, format!("puzzle,numbers,target,solution\n{rows}\n"));
    }
}

#[test]
fn the_cards_and_the_targets_can_be_chosen() {
    let sheet = run("worksheet 24 --top 6 --target 10..50 --count 200 --seed 1 --json").json();
    let (mut cards, mut targets) = (HashSet::new(), HashSet::new());
    for puzzle in sheet["puzzles"].as_array().unwrap() {
        cards.extend(puzzle["numbers"].as_array().unwrap().iter().map(|n| n.as_i64().unwrap()));
        targets.insert(puzzle["target"].as_i64().unwrap());
    }
    assert_eq!(cards, HashSet::from_iter(1..=6));
    assert_eq!((targets.iter().min(), targets.iter().max()), (Some(&10), Some(&50)));

    let sheet = run("worksheet countdown --target 952 --count 1 --csv --no-answers --seed 1").out;
    assert!(sheet.starts_with("puzzle,numbers,target\n") && sheet.ends_with(",952\n"), "{sheet}");
    run("worksheet countdown --top 9").assert_refused("only 24 has a top card");
    run("play 24 --top 51").assert_refused("limit of 50");
    run("play 24 --target 1..100000000000000").assert_refused("targets in a range");
}
