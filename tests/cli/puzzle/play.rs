//! `play factory|24|countdown`.

use crate::pipes::{feed, run};

#[test]
fn the_factory_is_won_with_the_solvers_answers() {
    for (rules, digits) in [("", 10), ("--order increasing", 6), ("--operator-order /*-+", 10)] {
        let answers = run(&format!("solve factory {rules}")).out;
        let ran = feed(&format!("play factory {rules}"), answers);
        assert_eq!((ran.status, &*ran.err), (0, ""));
        assert!(
            ran.out.ends_with(&format!("You made {digits} of {digits}. Thanks for playing.\n"))
        );
    }
}

#[test]
fn bad_input_loses_nothing() {
    let typed = b"(5+4)*(1-2/3)\r\n\r\nhnit\n1+\n\xff\n1+2\n  2 x 3 / 1 + 4 - 5\nQUIT\n";
    let ran = feed("play factory", typed);
    assert_eq!(ran.status, 0);
    for message in ["`hnit` is not a move", "expected a number", "not UTF-8"] {
        assert!(ran.err.contains(message), "{ran:?}");
    }
    assert!(ran.out.contains("Wrong: -, * and / are not used."), "{ran:?}");
    assert!(ran.out.contains(" 2  [3]  4  [5]  6 ") && ran.out.contains("You made 2 of 10."));
}

#[test]
fn a_game_deals_what_a_worksheet_does() {
    for puzzle in ["24", "countdown --difficulty hard"] {
        let sheet = run(&format!("worksheet {puzzle} --seed 3 --count 3 --csv")).out;
        let answers =
            sheet.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().to_owned() + "\n");
        let ran = feed(&format!("play {puzzle} --seed 3 --count 3"), String::from_iter(answers));
        assert_eq!(ran.out.matches("Simplest: ").count(), 3);
        assert!(ran.out.ends_with("You made 3 of 3. Thanks for playing.\n"), "{ran:?}");
    }
}

#[test]
fn giving_up_or_leaving_shows_the_simplest_solution() {
    let ending = "Simplest: (11+10-9)*2 = 24\nYou made 0 of 1. Thanks for playing.\n";
    for typed in ["Give Up\nquit\n", "give up\n"] {
        let ran = feed("play 24 --seed 7", typed);
        assert_eq!(ran.status, 0);
        assert!(
            ran.out.contains("Simplest: (11-10)*8*3 = 24") && ran.out.ends_with(ending),
            "{ran:?}"
        );
    }
}

#[test]
fn the_factory_skips_one_digit_and_gives_up_all() {
    let answers = |typed| feed("play factory", typed).out.matches("Simplest: ").count();
    assert_eq!(
        ["skip\n", "skip 7\nskip\n", "give up 7\n", "give up\n"].map(answers),
        [1, 2, 1, 10]
    );
}

#[test]
fn countdown_tells_how_near_a_fair_miss_came() {
    let ran = feed("play countdown --seed 7", "50*7+25-6\n50*7+9\n");
    assert!(ran.out.contains("Wrong: it makes 369, not 365.\nThat is 4 away.\n"), "{ran:?}");
    assert_eq!(ran.out.matches(" away.").count(), 1);
}

#[test]
fn a_seed_picks_the_factorys_challenge_for_good() {
    let opening = |level| run(&format!("play factory --seed 7 --difficulty {level}")).out;
    assert!(opening("easy").contains("0 of 10 made"));
    assert!(opening("medium").contains("Use each of / * - + once, in that order"));
    assert!(opening("hard").contains("in decreasing order"));
}

#[test]
fn rules_that_leave_nothing_to_deal_are_refused() {
    run("play 24 --operations - --steps positive --seed 1").assert_refused("no puzzle");
}

#[test]
fn a_level_and_a_choice_of_large_tiles_are_obeyed() {
    for (puzzle, flags) in [("24", ""), ("countdown", "--large 0"), ("countdown", "--large 3")] {
        for level in 1..=5 {
            let sheet = format!("worksheet {puzzle} {flags} --level {level} --count 2 --seed 1");
            for dealt in run(&format!("{sheet} --json")).json()["puzzles"].as_array().unwrap() {
                let numbers = dealt["numbers"].as_array().unwrap();
                let large = numbers.iter().filter(|number| number.as_i64() >= Some(25)).count();
                assert!(flags.is_empty() || flags == format!("--large {large}"), "{dealt}");
                let hand = Vec::from_iter(numbers.iter().map(|it| it.to_string())).join(",");
                let solve = format!("solve {puzzle} {hand} --target {} --json", dealt["target"]);
                assert_eq!(run(&solve).json()["results"][0]["level"], level, "{dealt}");
            }
        }
    }
}

#[test]
fn the_help_offers_levels_in_place_of_difficulties() {
    for command in ["play 24", "play countdown", "worksheet"] {
        let help = run(&format!("{command} --help")).out;
        assert!(help.contains("--level") && !help.contains("--difficulty"), "{help}");
    }
}

#[test]
fn choices_that_cannot_be_met_are_refused() {
    for (flags, reason) in [
        ("24 --level 6", "from 1 (easiest) to 5"),
        ("24 --level 5 --top 2", "level 5 allow no puzzle"),
        ("countdown --level 2 --operations +*^", "to have levels"),
        ("24 --large 1", "no large tiles"),
        ("countdown --large 5", "0 to 4 large tiles"),
        ("countdown --large -1", "0 to 4 large tiles"),
        ("24 --clock 0", "expected seconds"),
        ("24 --clock 86401", "86,400"),
        ("24 1 2 3", "takes four numbers"),
        ("24 1 2 3 4 --level 2 --count 2", "no level or count"),
        ("24 --daily 2025-02-29", "the calendar has no"),
        ("24 --daily 01-02-2025", "YYYY-MM-DD"),
        ("24 1 2 3 4 --daily 2025-01-01", "no numbers"),
        ("countdown --daily 2025-01-01 --use all --large 1", "no change of rules or choice"),
    ] {
        run(&format!("play {flags}")).assert_refused(reason);
    }
}

#[cfg(unix)]
mod on_a_terminal {
    use crate::terminal::Terminal;

    #[test]
    fn digits_fill_in_and_a_line_can_be_edited() {
        let mut game = Terminal::start("play factory");
        game.expect("0 of 10 made").expect_raw_mode().press("(5+4)*(1-2/3\r");
        game.expect("never closed").expect_raw_mode().press("\x1b[A)\r");
        game.expect("[3]").expect_raw_mode().press("\x04");
        game.expect("You made 1 of 10.");
        assert_eq!(game.finish(), 0);
    }

    #[test]
    fn ctrl_c_leaves_the_terminal_as_it_was() {
        let mut game = Terminal::start_with(&["play", "countdown"], &[("NO_COLOR", "1")]);
        game.expect("Make ").expect_raw_mode().press("hint\r");
        game.expect("Hint: ").expect_raw_mode().press("\x03");
        assert_eq!(game.finish(), 130);
        assert!(!String::from_utf8_lossy(&game.raw).contains("\x1b[1m"));
    }

    #[test]
    fn long_work_shows_progress() {
        let sweep = ["sweep", "countdown", "--target", "1..100000"];
        Terminal::start_with(&sweep, &[("RAYON_NUM_THREADS", "1")]).expect("Sweeping");
    }
}
