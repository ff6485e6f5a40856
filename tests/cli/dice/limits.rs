use super::call;
use crate::pipes::run;

#[test]
fn both_commands_refuse_what_is_too_deep_too_long_or_too_large() {
    let nested =
        |open: &str, close: &str| format!("{}d6{}", open.repeat(8_000), close.repeat(8_000));
    for (text, reason) in [
        (nested("(", ")"), "levels of nesting"),
        (nested("{1,", "}"), "levels of nesting"),
        (nested("- ", ""), "levels of nesting"),
        (nested("let x=1;", ""), "levels of nesting"),
        (nested("d(", ")"), "levels of nesting"),
        ("1+".repeat(60_000) + "1", "bytes"),
        ("d6".to_owned() + &"kh".repeat(51), "modifiers"),
        ("1000001d6".to_owned(), "dice"),
        ("d9223372036854775807".to_owned(), "sides"),
        ("d{-9223372036854775807..9223372036854775807}".to_owned(), "sides"),
        ("9".repeat(90_000), "64 bits"),
        ("9223372036854775807+d6".to_owned(), "64 bits"),
        ("2d{9223372036854775806,9223372036854775807}".to_owned(), "64 bits"),
        ("-(-9223372036854775807-1)".to_owned(), "64 bits"),
        ("d0".to_owned(), "at least one side"),
        ("1/0".to_owned(), "divide by zero"),
        (String::new(), "expected dice"),
    ] {
        for command in ["roll", "odds"] {
            call(&[command, &text]).assert_refused(reason);
        }
    }
}

#[test]
fn odds_that_would_take_too_much_are_refused() {
    for text in [
        "1000000d1000000",
        "d1000000000",
        "1000000d6",
        "d100000*d100000",
        "20000d20kh10000",
        "5000d20dl1000dh1000",
        "300d6dl2dh1xo",
        "(d300)d(d20+1)",
        "100d100kh50r1kh9",
        "let a=d99; let b=d99; let c=d99; let d=d99; let e=d99; a*b*c*d*e",
    ] {
        call(&["odds", text]).assert_refused("pass the limit");
    }
    run("odds d6! --depth 4000000000").assert_refused("limit of 1,000");
    run(&format!("odds{}", " d6".repeat(27))).assert_refused("26 expressions");
}

#[test]
fn neighbours_of_the_benchmark_are_answered() {
    for text in [
        "2000d6",
        "100d20kl50",
        "100d20dl25dh25",
        "20d10!!kl10",
        "20d6!kl10",
        "10d6!dl1dh1",
        "10d6!dl1kh5",
        "6d10kh4!kh3",
        "{10d4+10d6+10d8+10d10+10d12+10d20}dl10dh10",
        "10000d20kh1",
        "3d50000dl1dh1",
        "(d100)d100",
    ] {
        assert_eq!(call(&["odds", text]).status, 0, "{text}");
    }
}

#[test]
fn rolls_that_would_not_end_are_refused() {
    run("roll d1000000000!>1").assert_refused("1,000,000 dice");
    run("roll d6 --count 18446744073709551615").assert_refused("limit");
    run("character --count 99999999999999999999").assert_refused("limit");
}

#[test]
fn long_and_deep_expressions_within_the_limits_are_answered() {
    let mean = |text: &str| call(&["odds", text, "--json"]).json()["results"][0]["mean"].clone();
    assert_eq!(mean(&("1+".repeat(40_000) + "1")), "40001");
    assert_eq!(mean(&("d6+".repeat(299) + "d6")), "1050");
    assert_eq!(mean(&format!("{}d6{}", "{0,".repeat(100), "}kh".repeat(100))), "7/2");
    assert_eq!(mean(&format!("let x = 0; {}x", "let x = x + d2; ".repeat(40))), "60");
    assert_eq!(run("roll d1000000000").status, 0);
}

#[cfg(unix)]
#[test]
fn bytes_that_are_not_text_are_refused() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    crate::pipes::run_with([OsStr::new("roll"), OsStr::from_bytes(b"d\xff")], "")
        .assert_refused("UTF-8");
}
