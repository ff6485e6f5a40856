//! `play --clock`.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::pipes::{BINARY, feed};
use crate::terminal::Terminal;

#[test]
fn it_runs_out_on_a_pipe_that_stays_open() {
    for (typed, points) in [("", 0), ("50*7+25-6\n369-", 7)] {
        let mut game = Command::new(BINARY);
        game.args("play countdown --seed 7 --clock 2 --count 1".split(' '));
        let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut pipe = game.stdin.take().unwrap();
        pipe.write_all(typed.as_bytes()).unwrap();
        let out = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
        assert!(out.contains("Time is up.") && out.contains(&format!("score {points} points.")));
    }
}

#[test]
fn answers_that_come_in_time_count() {
    let ran = feed("play 24 --seed 7 --clock 600 --count 2", "(11-10)*8*3\n(11+10-9)*2\n");
    assert!(ran.out.ends_with("You made 2 of 2. Thanks for playing.\n"), "{ran:?}");
}

#[test]
fn it_ticks_and_runs_out_in_the_middle_of_a_line() {
    let mut game = Terminal::start("play countdown --seed 7 --clock 3");
    game.expect(" > ").press("50*7+25-6\r369-");
    game.expect("0:00 > 369-").expect("Time is up.").expect("You score 7 points");
    game.expect("Press Enter").expect_raw_mode().press("quit\r");
    assert_eq!(game.finish(), 0);
    assert!(!game.screen().contains("Make 877"));
}

#[test]
fn a_timed_line_can_be_edited_and_left() {
    for (key, status) in [("\x04", 0), ("\x03", 130)] {
        let mut game = Terminal::start_narrow("play 24 3 3 8 8 --clock 600", 40);
        game.expect(" > ").press(&"9".repeat(60)).press("\x153−8÷39\x7f)\x01(\x1b[D8/\r");
        game.expect("Right").finish();
        assert!(!game.has_overflowed());

        let mut game = Terminal::start("play 24 --clock 600");
        game.expect(" > ").press(key);
        assert_eq!(game.finish(), status);
    }
}
