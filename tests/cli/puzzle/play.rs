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
