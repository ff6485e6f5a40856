//! `play numgame`. Gene 5 gives the numbers 736, 732 and 599.

use crate::pipes::{feed, run};

#[test]
fn a_gene_gives_the_same_series_typed_or_as_a_flag() {
    let moves = "736\nmaybe\n\nY\n500\n732\nyes\n599\nN\n";
    let by_flag = feed("play numgame --gene 5", moves).out;
    assert_eq!(by_flag.matches("Correct!  You took 1 turn.").count(), 2, "{by_flag}");
    assert_eq!(by_flag.matches("Correct!  You took 2 turns.").count(), 1);
    assert!(by_flag.ends_with("Press y or n.\nThanks for playing the Number Game.\n"));

    let typed = feed("play numgame", format!("0\n65536\nfive\n5\n{moves}")).out;
    assert_eq!(typed.matches("random number gene").count(), 4);
    assert!(typed.ends_with(&by_flag));
}

#[test]
fn the_range_only_narrows_and_only_more_than_1000_quits() {
    let ran = feed("play numgame --gene 5", "1000\n500\n800\n-3\nx\n900\n1001\n736\n");
    let told: Vec<_> =
        ran.out.lines().filter_map(|line| line.strip_prefix("Your guess is ")).collect();
    assert_eq!(
        told,
        [
            "above the number.  It is from 1 to 999.",
            "below the number.  It is from 501 to 999.",
            "above the number.  It is from 501 to 799.",
            "below the number.  It is from 501 to 799.",
            "above the number.  It is from 501 to 799.",
        ]
    );
    assert!(ran.out.ends_with("Turn 6.  Your guess? \nThanks for playing the Number Game.\n"));
    assert_eq!(ran.status, 0);
}

#[test]
fn the_end_of_input_ends_the_wait_for_a_key() {
    assert_eq!(feed("play numgame --gene 5", "736\nx\n").status, 0);
}

#[test]
fn a_gene_out_of_range_is_refused() {
    run("play numgame --gene 0").assert_refused("1 to 65535");
    run("play numgame --gene 65536").assert_refused("1 to 65535");
}

#[cfg(unix)]
mod on_a_terminal {
    use crate::terminal::Terminal;

    fn after_a_win() -> Terminal {
        let mut terminal = Terminal::start("play numgame --gene 5");
        terminal.expect("Turn 1").press("736\r").expect("Press y or n.").expect_raw_mode();
        terminal
    }

    #[test]
    fn single_keys_need_no_enter_and_others_are_ignored() {
        let mut terminal = after_a_win();
        terminal.press("x\r\x1b[A7éY").expect("1000.\nTurn 1.  Your guess? ");
        terminal.wait_until("a second game", |terminal| {
            terminal.screen().matches("Turn 1").count() == 2
        });
        terminal.press("1\r732\r").expect("You took 2 turns.").press("N");
        assert_eq!(terminal.expect("Thanks for playing").finish(), 0);
    }

    #[test]
    fn control_keys_end_the_wait_for_a_key() {
        assert_eq!(after_a_win().press("\x04").finish(), 0);
        assert_eq!(after_a_win().press("\x03").finish(), 130);
    }
}
