//! `play highlow` and `solve highlow`.

use std::collections::HashSet;

use serde_json::json;

use crate::pipes::{feed, run};

/// The number of this game is 11.
const GAME: &str = "play highlow --seed 21";

const DIALOGUE: &str = "\
I am thinking of a number between 0 and 20.
Take a guess.
Your guess is low.
Take a guess.
Your guess is high.
Take a guess.
Your guess is low.
Take a guess.
Your guess is correct.  You made 4 guesses altogether.
Thanks for playing High/Low.
";

#[test]
fn the_dialogue_is_exact_however_the_guesses_were_saved() {
    for input in ["1\n13\n7\n11\n", "\u{feff}1\r\n\r\n 13 \r\n+7\r\n\t011"] {
        let ran = feed(GAME, input);
        assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, DIALOGUE, ""));
    }
}

#[test]
fn silly_guesses_count_and_other_text_does_not() {
    let huge = "9".repeat(5000);
    let ran = feed(GAME, format!("5\n5\n−{huge}\n{huge}\n267\none\n3.5\n1.000\n11\n"));
    assert_eq!(ran.out.matches("Your guess is low.").count(), 3);
    assert_eq!(ran.out.matches("Your guess is high.").count(), 2);
    assert_eq!(ran.out.matches("is not a guess.").count(), 3);
    assert!(ran.out.contains("You made 6 guesses altogether."), "{ran:?}");
}

#[test]
fn a_line_that_cannot_be_read_does_not_end_the_game() {
    let ran = feed(GAME, [b"\xff\xfe\n", &vec![b'1'; 17 << 20][..], b"\n11\n"].concat());
    assert!(ran.err.contains("not UTF-8") && ran.err.contains("limit of 16,777,216"), "{ran:?}");
    assert!(ran.out.contains("You made 1 guess altogether."), "{ran:?}");
}

#[test]
fn the_end_of_input_ends_the_game() {
    for input in ["", "3\n", "QUIT\n11\n"] {
        let ran = feed(GAME, input);
        assert!(ran.status == 0 && ran.out.ends_with("Take a guess.\n"), "{ran:?}");
    }
}

#[test]
fn without_a_seed_the_number_changes() {
    let game = || feed("play highlow --max 9223372036854775807 --tries 1", "-1\n").out;
    assert_eq!(HashSet::from([game(), game(), game()]).len(), 3);
}

#[test]
fn the_last_try_can_win_and_a_loss_reveals_the_number() {
    let limited = format!("{GAME} --tries 2");
    assert!(feed(&limited, "1\nx\n11\n").out.contains("You made 2 guesses"));
    let lost = feed(&limited, "1\n2\n11\n");
    assert!(lost.out.contains("The number was 11.") && !lost.out.contains("correct"), "{lost:?}");
}

#[test]
fn the_coach_shows_what_is_left_and_what_was_wasted() {
    let out = feed(&format!("{GAME} --coach"), "1\n13\n15\n11\n").out;
    assert!(out.contains("  0 ··███████████········ 20\n  Still possible: 2 to 12 (11 numbers)."));
    assert_eq!(out.matches("That guess could tell you nothing").count(), 1);
    assert!(out.contains("It finds 11 in 4 guesses: 10, 15, 12 and 11.  You made 4."), "{out}");
}

#[test]
fn the_coach_fits_the_screen_at_the_ends_of_64_bits() {
    let game = format!("{GAME} --coach --tries 2 --min {} --max {}", i64::MIN, i64::MAX);
    let ran = feed(&game, format!("{}\n{}\n", i64::MIN, i64::MAX));
    assert!(ran.out.contains("at most 65 guesses"), "{ran:?}");
    assert!(ran.out.lines().skip(1).all(|line| line.chars().count() <= 80), "{}", ran.out);
}

#[test]
fn in_reverse_the_program_finds_the_number() {
    let ran = feed("play highlow --reverse", "LOW\r\nwhat\nToo high.\nlower\nc\n");
    assert!(ran.out.contains("Your number is 11.  I made 4 guesses altogether."), "{ran:?}");
}

#[test]
fn in_reverse_a_contradiction_is_named() {
    let ran = feed("play highlow --reverse", "l\nh\nh\nh\n");
    assert!(ran.status == 1 && ran.out.contains("You said 10 was low and 11 was high"), "{ran:?}");
    let ran = feed("play highlow --reverse --min -5 --max -4", "l\nl\n");
    assert!(ran.out.contains("You said -4 was low, but your number was to be between -5 and -4."));
}

#[test]
fn best_play_is_exact() {
    let solve = |range: &str| run(&format!("solve highlow --json {range}")).json();
    assert_eq!(solve(""), json!({"worst": 5, "mean": "79/21", "first_guess": "10"}));
    assert_eq!(
        solve("--min 1 --max 100"),
        json!({"worst": 7, "mean": "29/5", "first_guess": "50"})
    );
    assert_eq!(
        solve("--min -50 --max −50"),
        json!({"worst": 1, "mean": "1", "first_guess": "-50"})
    );
    assert_eq!(
        solve(&format!("--min {} --max {}", i64::MIN, i64::MAX)),
        json!({"worst": 65, "mean": "581072438321850875937/9223372036854775808", "first_guess": "-1"})
    );
}

#[test]
fn impossible_bounds_are_refused() {
    run("play highlow --min 21").assert_refused("--min 21 is above --max 20");
    run("solve highlow --max 9223372036854775808").assert_refused("64 bits");
    run("play highlow --tries 0").assert_refused("--tries");
}

#[cfg(unix)]
mod on_a_terminal {
    use super::GAME;
    use crate::terminal::Terminal;

    #[test]
    fn guesses_can_be_edited_recalled_and_pasted() {
        let mut terminal = Terminal::start(GAME);
        terminal.expect("Take a guess.").expect_raw_mode().press("x3\x1b[D\x7f1\r");
        terminal.expect("20.\nTake a guess.\n13\nYour guess is high.\nTake a guess.");
        terminal.expect_raw_mode().press("\x1b[A\r7\r11\r");
        assert_eq!(
            terminal.expect("guess.\n11\nYour guess is correct.  You made 4 guesses").finish(),
            0
        );
    }

    #[test]
    fn control_keys_end_the_game() {
        assert_eq!(Terminal::start(GAME).expect("Take a guess.").press("\x04").finish(), 0);
        assert_eq!(Terminal::start(GAME).expect("Take a guess.").press("1\x03").finish(), 130);
        assert_eq!(Terminal::start(GAME).press("\x04").finish(), 0);
    }

    #[test]
    fn colour_gives_way_to_no_color() {
        for (setting, coloured) in [("", true), ("1", false)] {
            let arguments = ["play", "highlow", "--coach"];
            let mut terminal = Terminal::start_with(&arguments, &[("NO_COLOR", setting)]);
            terminal.expect("Take a guess.").press("-1\r").expect("Still possible");
            assert_eq!(String::from_utf8_lossy(&terminal.raw).contains("\x1b[36m"), coloured);
        }
    }
}
