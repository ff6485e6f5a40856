//! The places where the program may find itself: narrow screens, signals, no threads, odd input.

use std::process::Command;

use crate::pipes::{BINARY, feed, run};

const GAMES: [&str; 6] = ["highlow", "highlow --reverse", "numgame", "factory", "24", "countdown"];

#[test]
fn utf16_is_refused_once_with_its_cause() {
    let encoded = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    let games = GAMES.map(|game| format!("play {game}"));
    for command in games.iter().map(String::as_str).chain(["sign", "split", "squeeze"]) {
        // Without its mark, the input of `squeeze` might be any bytes.
        let unmarked = (command != "squeeze").then_some("5\n23\n");
        for text in ["\u{feff}23\r\n5\r\n7\r\n"].into_iter().chain(unmarked) {
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let ran = feed(command, encoded(text, bytes));
                ran.assert_refused("UTF-16");
                assert_eq!(ran.err.matches("error").count(), 1, "{command}: {ran:?}");
            }
        }
    }
    feed("play highlow", b"\xff\xfe").assert_refused("UTF-16");
    assert_eq!(feed("squeeze", b"\xff\xfe a").status, 0);
    assert!(feed("play highlow --seed 21", b"\xff\xfe\n11\n").out.contains("correct"));
}

#[test]
fn full_width_characters_are_read_wherever_a_number_is() {
    let widen = |text: &str| -> String {
        let wide = |c| char::from_u32(u32::from(c) + 0xfee0).unwrap();
        text.chars().map(|c: char| if c.is_ascii_graphic() { wide(c) } else { c }).collect()
    };
    for (command, value, input) in [
        ("split", "23", ""),
        ("sign", "-1/2", ""),
        ("sign", "", "1.5e3\n"),
        ("solve highlow --max", "100", ""),
        ("solve", "24 3 3 8 8", ""),
        ("solve 24", "3,3,8,Q", ""),
        ("solve factory --target", "2..4", ""),
        ("roll d6 --csv --seed 1 --count", "12", ""),
        ("roll d6 --csv --seed", "12", ""),
        ("roll --csv --seed 1", "4d6kh3 + max(d4,2)", ""),
        ("odds d4! --depth", "2", ""),
        ("character --seed 1 --csv --min-total", "80", ""),
        ("play highlow --seed 21", "", "5\nhelp\n11\n"),
        ("play highlow --reverse", "", "l\nc\n"),
        ("play numgame", "", "5\n736\ny\n732\nn\n"),
    ] {
        let plain = feed(&format!("{command} {value}"), input);
        let wide = feed(&format!("{command} {}", widen(value)), widen(input));
        assert_eq!((wide.status, wide.out), (0, plain.out), "{command} {value}: {}", wide.err);
    }
}

#[test]
fn colour_is_forced_into_a_pipe_by_any_value_but_0() {
    for line in ["odds d6", "roll d0", "roll d6 --count 0", "character --stat x", "--help", ""] {
        let has_colour = |force| {
            let mut command = Command::new(BINARY);
            command.args(line.split_whitespace()).env_remove("NO_COLOR");
            let output = command.env("CLICOLOR_FORCE", force).output().unwrap();
            [output.stdout, output.stderr].concat().contains(&0x1b)
        };
        assert_eq!(["1", "0", ""].map(has_colour), [true, false, false], "{line}");
    }
}

#[test]
fn whole_numbers_past_2_to_the_53_are_strings_in_json() {
    let (exact, past) = (1_i64 << 53, (1_i64 << 53) + 1);
    let target = |n: i64| run(&format!("solve custom {n} 1 --target {n} --json")).json();
    assert_eq!(target(exact)["results"][0]["target"], exact);
    assert_eq!(target(past)["results"][0]["target"], past.to_string());
    assert_eq!(target(-past)["results"][0]["target"], (-past).to_string());

    let missed = run(&format!("solve countdown {past} --target 1 --json")).json();
    assert_eq!(missed["results"][0]["nearest"]["value"], past.to_string());
    let rules = "--operations *^ --use some --top 8";
    let sheet = run(&format!("worksheet 24 {rules} --target {} --count 1 --json", 1_i64 << 54));
    assert_eq!(sheet.json()["puzzles"][0]["target"], (1_i64 << 54).to_string());
}

#[test]
fn help_give_up_and_quit_work_in_the_guessing_games() {
    let ran = feed("play highlow --seed 21 --coach", "help\n5\nGive up\n11\n").out;
    assert!(ran.contains("Type give up") && ran.contains("The number was 11.\n"), "{ran}");
    assert!(
        ran.contains("You made 1.") && ran.ends_with("Thanks for playing High/Low.\n"),
        "{ran}"
    );

    let ran = feed("play highlow --reverse", "?\nlow\ngive up\nc\n");
    assert!(ran.out.contains("Say how my guess stands") && ran.status == 0, "{ran:?}");
    assert!(ran.out.ends_with("left 11 to 20 (10 numbers).\nThanks for playing High/Low.\n"));

    let ran = feed("play numgame", "help\n5\nhelp\ngive up\nhelp\ny\n732\n").out;
    assert!(ran.starts_with("A gene decides which numbers"), "{ran}");
    for said in ["from 1 to 65535, or quit", "was 736.\nAnother", "n quits", "You took 1 turn."] {
        assert!(ran.replace("\n6", " 6").contains(said), "{said}: {ran}");
    }
    for word in ["quit", "EXIT", "q", "give up"] {
        let ran = feed("play numgame --gene 5", format!("736\n{word}\ny\n"));
        assert_eq!((ran.status, ran.out.matches("I have a number").count()), (0, 1), "{word}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn where_no_thread_can_start_one_does_the_work() {
    // No system can give a thread such a stack, and unlike `ulimit -u` this binds root too.
    let alone = |line: &str| {
        let mut command = Command::new(BINARY);
        command.args(line.split(' ')).env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
        let output = command.output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    for line in ["sweep 24", "sweep countdown --target 947", "solve century", "odds 999d6 --json"] {
        assert!(alone(line) == (Some(0), run(line).out), "{line}");
    }
}

#[cfg(unix)]
mod on_a_terminal {
    use rustix::process::Signal;

    use super::GAMES;
    use crate::terminal::Terminal;

    #[test]
    fn a_signal_at_any_prompt_leaves_the_terminal_as_it_was() {
        for signal in [Signal::TERM, Signal::HUP, Signal::INT, Signal::USR1] {
            for (line, typed, prompt) in [
                ("play highlow", "", "Take a guess."),
                ("play factory", "", "> "),
                ("play numgame --gene 5", "736\r", "Press y or n."),
                ("sign", "", "YOUR NUMBER? "),
                ("character", "", "press Q"),
            ] {
                let mut terminal = Terminal::start(line);
                terminal.expect_raw_mode().press(typed).expect(prompt).expect_sleep().send(signal);
                assert_eq!(terminal.finish(), 128 + signal.as_raw(), "{line}");
            }
        }
    }

    #[test]
    fn a_signal_that_was_ignored_stays_so() {
        let mut terminal =
            Terminal::start_script(r#"trap '' HUP; exec "$0" play highlow --seed 21"#);
        terminal.expect("Take a guess.").expect_sleep().send(Signal::HUP);
        assert_eq!(terminal.press("11\r").expect("correct").finish(), 0);
    }

    #[test]
    fn a_word_can_be_typed_where_a_key_is_asked_for() {
        let mut terminal = Terminal::start("play numgame --gene 5");
        terminal.expect("Turn 1").press("736\r").expect("Press y or n.").expect_raw_mode();
        terminal.press("help\r").expect("n quits.\nAnother game?").expect_raw_mode();
        assert_eq!(terminal.press("exit\r").finish(), 0);
    }

    #[test]
    fn quit_leaves_nothing_for_the_shell_to_run() {
        let script = r#""$0" play numgame --gene 5; echo ended; read -r line; echo "ran: $line.""#;
        let mut terminal = Terminal::start_script(script);
        terminal.expect("Turn 1").press("736\r").expect("Press y or n.").expect_sleep();
        terminal.press("quit\r").expect("ended").press("ls\r").expect("ran: ls.");
    }

    #[test]
    fn everything_fits_40_columns() {
        let games = GAMES.map(|game| format!("play {game} --seed 7"));
        for line in games.iter().map(String::as_str).chain([
            "play numgame",
            "sign",
            "character --seed 7",
            "character --count 3 --stat Luck=d% --seed 7",
            "character --count 2 --stat Luck=d% --stat Sanity=d%",
            "character --odds",
            "character --odds --min-total 80",
            "character --min-total 120",
            "odds 4d6kh3 d20 2d10!",
            "odds 1+1+1+1+1+1+1+1+1+1+1+5+d20>=15+1+1+1+1+1+1+1+1+1+1",
            "roll 12d6kh3 --seed 7",
            "sweep countdown --large 25",
            "solve fours --target 72..78",
            "solve highlow",
            "worksheet countdown --count 3 --seed 7",
            "solve 24 --help",
            "highlow",
            "",
        ]) {
            let mut terminal = Terminal::start_narrow(line, 40);
            if line.starts_with("play") || ["sign", "character --seed 7"].contains(&line) {
                terminal.expect_raw_mode().press("?\r\x04");
            }
            terminal.finish();
            assert!(!terminal.has_overflowed(), "{line}:\n{}", terminal.screen());
        }
    }
}
