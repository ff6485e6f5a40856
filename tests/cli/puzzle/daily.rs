//! `play --daily`, and its file.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::pipes::{BINARY, run};

/// A user with a home of their own, in a time zone where midnight is hours away.
struct Player {
    home: TempDir,
    zone: String,
}

impl Player {
    fn new() -> Self {
        let seconds = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
        let hours_past_noon = (seconds / 3600 % 24) as i64 - 12;
        Self { home: TempDir::new().unwrap(), zone: format!("LOCAL{hours_past_noon}") }
    }

    fn file(&self) -> PathBuf {
        self.home.path().join(".local/share/dragonsmoke/daily.json")
    }

    fn keep(&self, text: &str) {
        fs::create_dir_all(self.file().parent().unwrap()).unwrap();
        fs::write(self.file(), text).unwrap();
    }

    fn kept(&self) -> Value {
        serde_json::from_slice(&fs::read(self.file()).unwrap()).unwrap()
    }

    /// What is printed, and what is complained of.
    fn play(&self, flags: &str, typed: &str) -> [String; 2] {
        let mut game = Command::new(BINARY);
        game.arg("play").args(flags.split(' ')).env_remove("XDG_DATA_HOME");
        game.env("HOME", self.home.path()).env("TZ", &self.zone).stdin(Stdio::piped());
        let mut game = game.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        game.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        let output = game.wait_with_output().unwrap();
        assert!(output.status.success());
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    }

    /// Today's date, and the answer to its 24.
    fn peek(&self) -> (chrono::NaiveDate, String) {
        let [out, _] = self.play("24 --daily", "quit\n");
        let after = |start| out.lines().find_map(|line| line.strip_prefix(start)).unwrap();
        let answer = run(&format!("solve 24 {}", after("Make 24 from ").replace('.', ""))).out;
        (after("Daily 24 for ").parse().unwrap(), answer)
    }
}

#[test]
fn a_streak_grows_once_a_day_and_each_puzzle_has_its_own() {
    let player = Player::new();
    let (today, answer) = player.peek();
    player.play("24 --daily 2025-12-25", "give up\n");
    assert!(!player.file().exists(), "neither leaving nor an old puzzle is recorded");

    let record = json!({"last": today.pred_opt().unwrap().to_string(), "streak": 5, "best": 5});
    player.keep(&json!({"version": 1, "puzzles": {"24": record}}).to_string());
    for typed in [&*answer, &answer, "give up\n"] {
        let [out, err] = player.play("24 --daily", typed);
        assert!(out.contains("Your streak is 6 days") && err.is_empty(), "{out}{err}");
    }
    player.play(&format!("countdown --daily {today}"), "give up\n");
    let record = |days| json!({"last": today.to_string(), "streak": days, "best": days});
    let puzzles = json!({"24": record(6), "countdown": record(0)});
    assert_eq!(player.kept(), json!({"version": 1, "puzzles": puzzles}));
}

#[test]
fn the_first_result_makes_the_file() {
    let player = Player::new();
    player.play("24 --daily", &player.peek().1);
    assert_eq!(player.kept()["puzzles"]["24"]["streak"], 1);
    assert_eq!(fs::read_dir(player.file().parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let player = Player::new();
    let answer = player.peek().1;
    for (text, complaint) in [
        ("", "is damaged"),
        ("{\"version\":1,\"puzz", "is damaged"),
        (r#"{"version":1,"puzzles":{"24":{"streak":-1}}}"#, "is damaged"),
        (r#"{"version":2,"days":[]}"#, "newer"),
    ] {
        player.keep(text);
        let [out, err] = player.play("24 --daily", &answer);
        assert!(out.contains("You made 1 of 1") && err.contains(complaint), "{out}{err}");
        assert_eq!(fs::read_to_string(player.file()).unwrap(), text);
    }
}

#[test]
fn the_date_is_the_local_one() {
    let date_in = |zone: &str| Player { zone: zone.to_owned(), ..Player::new() }.peek().0;
    assert!(date_in("WEST12") < date_in("EAST-14"));
}
