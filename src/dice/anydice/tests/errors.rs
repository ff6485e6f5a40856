use super::{attempt, outputs};
use crate::error::{ErrorKind, Place};

#[test]
fn an_error_has_its_line_its_place_and_its_help() {
    for (program, message, at, help) in [
        ("output 1\r\n\r\noutput X", "line 3: the variable X has no value", "X", "`X: 3`"),
        ("output 1\routput 1 named \"[Y]\"", "line 2: the variable Y has no value", "Y", "`Y: 3`"),
        ("function: f { result: Z }\nZ: [f]", "line 1: the variable Z has no value", "Z", "`Z: 3`"),
        ("d6 + 4", "line 1: expected a statement, but found `d`", "d", "`output 3d6`"),
        ("output 3D6", "line 1: expected a statement, but found `D`", "D", "small `d`"),
        ("output 4d6kh3", "line 1: expected a statement, but found `kh`", "kh", "highest 3 of"),
        ("output 4dF", "line 1: the variable F has no value", "F", "Fate"),
        ("loop N over 1..5 { }", "line 1: expected `{`, but found `..`", "..", "braces"),
        ("X = 3", "line 1: expected a statement, but found `X`", "X", "`X: 3`"),
        ("output 1 == 1", "line 1: expected a value, but found `=`", "=", "once"),
        ("output 1.5", "line 1: `.` has no meaning here", ".", "whole"),
        ("output\n", "line 1: expected a value, but the program ends", "", ""),
        ("output {1,}", "line 1: expected a value, but found `}`", "}", ""),
        ("output 1 \\ a\nb", "line 1: this comment needs a second backslash to end it", "\\", ""),
        ("if 1 {\noutput 1", "line 1: this `{` is never closed", "{", ""),
        ("result: 1", "line 1: `result` cannot stand outside a function", "result", ""),
        (
            "function: f {\noutput 1 }",
            "line 2: `output` cannot stand inside a function",
            "output",
            "`}`",
        ),
        (
            "function: { result: 1 X: 2 }",
            "line 1: expected `}` after the result, but found `X`",
            "X",
            "",
        ),
        ("output legacy \"4d6h3\"", "line 1: `legacy` notation is not supported", "legacy", ""),
        (
            "if d2 = 1 { }",
            "line 1: expected a number for the condition, but found dice",
            "d2 = 1",
            "`N:n`",
        ),
        (
            "loop N over 3 { }",
            "line 1: expected a sequence to loop over, but found a number",
            "3",
            "{1..6}",
        ),
        ("output {1..d6}", "line 1: expected a number, but found dice", "{1..d6}", "`N:n`"),
        (
            "output d2@2d6",
            "line 1: expected a number or a sequence before `@`, but found dice",
            "d2@2d6",
            "`N:n`",
        ),
        (
            "output [highest 3 4d6]",
            "line 1: there is no function `[highest ? ?]`",
            "[highest 3 4d6]",
            "[highest ? of ?]",
        ),
        ("X: [f] function: f { }", "line 1: there is no function `[f]`", "[f]", "before the call"),
        ("output 0 ^ -1", "line 1: 0 has no power below 0", "0 ^ -1", ""),
        (
            "set \"depth\" to 1",
            "line 1: there is no such setting",
            "set \"depth\" to 1",
            "explode depth",
        ),
    ] {
        let Err(error) = attempt(program) else { panic!("{program} ran") };
        let Place { fault, .. } = error.0.place.as_ref().unwrap();
        assert_eq!((error.kind(), &*error.to_string(), &**fault), (ErrorKind::Input, message, at));
        let given = error.0.help.as_deref().unwrap_or_default();
        assert!(given.contains(help) && given.is_empty() == help.is_empty(), "{program}: {given}");
    }
}

#[test]
fn what_is_never_reached_is_no_error() {
    assert!(outputs("if 0 { output [nothing X] set \"nothing\" to 1 }").is_empty());
}
