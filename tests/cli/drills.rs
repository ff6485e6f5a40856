//! `sign`, `squeeze` and `split`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::pipes::{BINARY, feed, run, run_with};

fn signs(out: &str) -> Vec<&str> {
    out.lines().map(|line| line.strip_prefix("YOUR NUMBER IS ").unwrap()).collect()
}

#[test]
fn sign_answers_its_arguments() {
    let ran = run("sign -7 −7 -.5 -1e-400 -0 0,0 +3 .5 1,234.5 0,5 1e-400");
    assert_eq!(signs(&ran.out), [&["NEGATIVE"; 4][..], &["ZERO"; 2], &["POSITIVE"; 5]].concat());
    assert_eq!(ran.status, 0);
}

#[test]
fn sign_is_exact_at_any_length() {
    let zeros = "0".repeat(1_000_000);
    let ran = feed("sign", format!("-0.{zeros}1\n{zeros}e9{zeros}\n1e-9{zeros}\n"));
    assert_eq!(signs(&ran.out), ["NEGATIVE", "ZERO", "POSITIVE"]);
}

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_are_answered() {
    let long = vec![b'1'; 17 << 20];
    let ran = feed("sign", [b"1\r\n\r\nNaN\r\n\xff\n\x1b[2J\n", &long[..], b"\n-1"].concat());
    assert_eq!(signs(&ran.out), ["POSITIVE", "NEGATIVE"]);
    for problem in [
        "line 3: \"NaN\"",
        "line 4: the line is not UTF-8",
        r"line 5: ",
        "line 6: the line is longer",
    ] {
        ran.assert_refused(problem);
    }
    assert!(!ran.err.contains('\x1b'));
}

#[test]
fn split_gives_two_lines_or_its_complaint() {
    let ran = run("split 07 23 123 1.2 -23 ten");
    assert_eq!(ran.out, "TENS DIGIT = 2\nONES DIGIT = 3\n");
    assert_eq!(ran.err.matches("MUST BE A WHOLE NUMBER, 10 TO 99").count(), 5);
    ran.assert_refused("argument 3");
}

#[test]
fn squeeze_removes_spaces_and_nothing_else() {
    let ran = run_with(["squeeze", "THE FORCE IS WITH YOU", "-3 D 6"], "");
    assert_eq!(ran.out, "THEFORCEISWITHYOU\n-3D6\n");
    let line = b"a b\t\xc2\xa0 \xff\0\r\n\n  c";
    let ran = feed("squeeze", line.repeat(50_000));
    assert_eq!((ran.status, ran.out), (0, "ab\t\u{a0}\u{fffd}\0\r\n\nc".repeat(50_000)));
}

#[test]
fn filters_answer_before_their_input_ends() {
    for (drill, answer) in
        [("sign", "YOUR NUMBER IS POSITIVE"), ("squeeze", "42"), ("split", "TENS DIGIT = 4")]
    {
        let mut child = Command::new(BINARY)
            .arg(drill)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all(b" 42\n\n13").unwrap();
        let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
        assert_eq!(first.unwrap().unwrap(), answer);
        child.wait().unwrap();
    }
}

#[cfg(unix)]
#[test]
fn on_a_terminal_each_asks_again_and_again() {
    use crate::terminal::Terminal;

    let mut sign = Terminal::start("sign");
    sign.expect(
        "ENTER A NUMBER AND I'LL TELL YOU WHETHER YOUR NUMBER IS POSITIVE, NEGATIVE OR ZERO",
    );
    sign.expect("YOUR NUMBER? ")
        .press("x\r-7\r")
        .expect("-7\nYOUR NUMBER IS NEGATIVE\nYOUR NUMBER? ");
    assert_eq!(sign.press("\x04").finish(), 0);

    let mut squeeze = Terminal::start("squeeze");
    squeeze.expect("YOUR STRING? ").press("3 D 6\r").expect("\n3D6\nYOUR STRING? ");
    squeeze.press("a \tb\r").wait_until("a tab", |terminal| {
        String::from_utf8_lossy(&terminal.raw).contains("\na\tb\r\n")
    });
    assert_eq!(squeeze.press("\x03").finish(), 130);

    let mut split = Terminal::start("split");
    split.expect("TWO-DIGIT NUMBER, PLEASE? ").press("07\r23\r");
    split
        .expect("07\nMUST BE A WHOLE NUMBER, 10 TO 99\n")
        .expect("TENS DIGIT = 2\nONES DIGIT = 3\nTWO");
    assert_eq!(split.press("\x04").finish(), 0);
}
