//! `deal`.

use crate::pipes::{feed, run};

#[test]
fn what_is_dealt_is_right_in_either_format() {
    for rules in
        ["24", "countdown", "krypto", "factory", "fours", "year", "custom --operations +-*/neg"]
    {
        for format in ["", "--csv"] {
            let dealt = run(&format!("deal {rules} --count 4 --seed 1 {format}"));
            assert_eq!((dealt.status, &*dealt.err), (0, ""), "{rules}");
            let checked =
                feed(&format!("check {rules} --batch - --field answer=solution"), dealt.out);
            assert_eq!(checked.out.matches(r#""valid":true"#).count(), 4, "{checked:?}");
        }
    }
}

#[test]
fn a_seed_deals_these_puzzles_for_good() {
    for (flags, last) in [
        ("custom --size 3..4 --count 5000", "29 27 99,684,29*27-99,16.67,5,train"),
        ("countdown --count 100", "25 8 8 4 100 4,432,(100+8)*4,11.45,1,train"),
        (
            "custom --size 3 --order given --split test --count 300",
            "66 76 7,598,66+76*7,16.93,5,test",
        ),
        ("krypto --level 2 --count 100", "6 7 22 9 20,7,(20+9-22-6)*7,10.99,2,train"),
    ] {
        assert_eq!(run(&format!("deal {flags} --seed 1 --csv")).out.lines().last(), Some(last));
    }
}

#[test]
fn asking_for_more_than_exist_gives_those_that_do() {
    let ran = run("deal 24 --count 2000 --seed 1");
    assert_eq!((ran.status, ran.out.lines().count()), (1, 1362));
    assert_eq!(ran.err, "warning: only 1,362 such puzzles exist\n");
    assert_eq!(run("deal 24 --count 1362 --seed 1").status, 0);
    let none = run("deal 24 --from 1..1 --seed 1 --csv");
    assert_eq!((none.status, &*none.out), (1, "numbers,target,solution,rating,level,split\n"));
}

#[test]
fn a_fresh_seed_is_told_and_repeats_the_deal() {
    let first = run("deal custom");
    let seed = first.err.strip_prefix("Seed ").unwrap();
    assert_eq!(run(&format!("deal custom --seed {seed}")).out, first.out);
}

#[test]
fn shapes_that_cannot_be_dealt_are_refused() {
    for (flags, reason) in [
        ("--size 0..3", "at least one number"),
        ("--size 13", "limit of 12 numbers"),
        ("--size 4..3", "runs backwards"),
        ("--from 0..1000000", "limit of 1,000,000 numbers to draw from"),
        ("--from -9223372036854775808..9223372036854775807", "numbers to draw from"),
        ("--from 1..1000000 --size 12", "limit of 120 bits"),
        ("--size 7 --level 2", "to have levels"),
        ("--size 6 --each once", "6 numbers need 5 operations"),
        ("--split dev", "train"),
    ] {
        run(&format!("deal custom {flags}")).assert_refused(reason);
    }
}
