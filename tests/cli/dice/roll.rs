use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::pipes::{BINARY, run};

fn totals(line: &str) -> Vec<i64> {
    let rolls = run(line).json()["rolls"].as_array().unwrap().clone();
    rolls.iter().map(|roll| roll["total"].as_i64().unwrap()).collect()
}

#[test]
fn a_seed_gives_the_same_rolls_for_good() {
    assert_eq!(totals("roll 3d6 --seed 7 --count 5 --json"), [11, 12, 9, 12, 15]);
    assert_eq!(totals("roll {4d6r1+2d8!}kh3+d% --seed 7 --count 5 --json"), [93, 107, 67, 83, 60]);
    assert_eq!(
        totals("roll 3d100r<100+d1000000000 --seed 7 --count 2 --json"),
        [966_065_026, 100_458_642]
    );
}

#[test]
fn the_seed_that_is_shown_replays_the_roll() {
    let first = run("roll 10d100").out;
    let seed = first.lines().find_map(|line| line.strip_prefix("Seed ")).unwrap();
    assert_eq!(run(&format!("roll 10d100 --seed {seed}")).out, first);
    assert_ne!(run("roll 10d100").out, first);
}

#[test]
fn spaces_and_signs_need_no_quoting() {
    assert_eq!(totals("roll 2d1 + 3 --json"), [5]);
    assert_eq!(totals("roll -d1 --json"), [-1]);
    assert_eq!(totals("roll --json d1 - 1 -2 --count 2"), [-2, -2]);
    assert_eq!(run("roll -3d1 --count 2 --csv --seed 1").out, "total\n-3\n-3\n");
}

#[test]
fn the_dice_that_are_shown_add_up_to_the_total() {
    for roll in
        run("roll 5d6r1!kh3 --count 200 --seed 1 --json").json()["rolls"].as_array().unwrap()
    {
        let dice = roll["terms"][0]["dice"].as_array().unwrap();
        let kept = dice.iter().filter(|die| die["dropped"] != true && die["rerolled"] != true);
        let kept: Vec<i64> = kept.map(|die| die["value"].as_i64().unwrap()).collect();
        assert_eq!((kept.len(), kept.iter().sum()), (3, roll["total"].as_i64().unwrap()));
        assert!(dice.iter().all(|die| (die["value"] == 6) == (die["exploded"] == true)));
    }
}

#[test]
fn a_roll_that_could_fail_is_refused_whatever_the_luck() {
    run("roll d6/(d1000-1) --seed 1").assert_refused("divide by zero");
    run("roll (d1000-2)d6 --seed 1").assert_refused("negative");
    run("roll d(d100)! --seed 1").assert_refused("every face");
    assert_eq!(run("roll let n = d2-1; if n == 0 then 0 else 6/n --count 50").status, 0);
}

#[test]
fn a_billion_rolls_stream_and_end_quietly_when_the_reader_leaves() {
    for line in [
        "roll 3d6",
        "roll 3d6 --json",
        "roll 3d6 --csv",
        "character",
        "character --json",
        "character --csv",
    ] {
        let mut child = Command::new(BINARY)
            .args(line.split(' ').chain(["--count", "1000000000", "--seed", "1"]))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        assert!(!BufReader::new(child.stdout.take().unwrap()).fill_buf().unwrap().is_empty());
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0), "{line}");
    }
}
