//! `squeeze` beside `tr -d ' '`.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use dragonsmoke::Random;

use crate::measure::{dragonsmoke, median_seconds, printed, scratch, verdict};

const BYTES: usize = 100_000_000;

pub fn compare() -> bool {
    println!(
        "| 100 MB of | dragonsmoke | tr | Ratio | Target 1 |\n| --- | --- | --- | --- | --- |"
    );
    let inputs = [
        ("words", "abcdefghijklmnopqrstuvwxyz     \n"),
        ("no spaces", "ab\n"),
        ("only spaces", " "),
    ];
    inputs.map(|(name, alphabet)| row(name, alphabet.as_bytes())) == [true; 3]
}

fn row(name: &str, alphabet: &[u8]) -> bool {
    let mut random = Random::from_seed(1);
    let mut letter = || alphabet[random.between(0, alphabet.len() as i64 - 1) as usize];
    let path = scratch("squeeze-input");
    fs::write(&path, (0..BYTES).map(|_| letter()).collect::<Vec<_>>()).unwrap();

    let mut tr = Command::new("tr");
    tr.args(["-d", " "]);
    let [(ours, our_text), (theirs, their_text)] =
        [dragonsmoke(&["squeeze"]), tr].map(|mut command| {
            let text = printed(command.stdin(File::open(&path).unwrap()));
            let seconds = median_seconds(5, || {
                let run = command.stdin(File::open(&path).unwrap()).stdout(Stdio::null()).status();
                assert!(run.unwrap().success());
            });
            (seconds, text)
        });
    fs::remove_file(path).unwrap();
    assert!(our_text == their_text, "the outputs differ on {name}");
    let met = ours <= theirs;
    println!("| {name} | {ours:.3} s | {theirs:.3} s | {:.1} | {} |", theirs / ours, verdict(met));
    met
}
