//! Errors that guess what was meant.

use super::cursor::Cursor;
use super::tokens::{COMPARISONS, FUNCTIONS, KEYWORDS};
use crate::dice::error::{DiceError, Span};
use crate::dice::expression::{End, Members, Pool, Sides, Test, Trigger};
use crate::dice::number::Comparison;
use crate::text::{excerpt, listed};

const ANYDICE_CALLS: [&str; 5] = ["[highest", "[lowest", "[middle", "[explode", "[count"];

/// For whatever stands at `cursor` in place of `expected`.
pub(super) fn unexpected(cursor: Cursor, expected: &str) -> DiceError {
    let piece = &cursor.text[cursor.next_piece()];
    if piece.is_empty() {
        return cursor.error(format!("expected {expected}, but the expression ends"));
    }
    let error = cursor.error(format!("expected {expected}, but found `{}`", excerpt(piece)));
    match advice(cursor, piece) {
        Some(help) => error.with_help(help),
        None => error,
    }
}

fn advice(cursor: Cursor, piece: &str) -> Option<&'static str> {
    let mut ahead = cursor.past_spaces();
    let after_space = ahead.at > cursor.at;
    let letters = piece.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    let before = &cursor.text[..cursor.at];
    Some(match letters.as_str() {
        ">" | "<" if before.ends_with('=') => "the `=` comes second: `>=` or `<=`",
        _ if before.parse::<u64>().is_ok() && letters.starts_with('x') => {
            "to multiply, write `*`; to roll six times, write `6#4d6kh3`"
        }
        "given" => "for two conditions, join them with `and`",
        "&" | "|" if piece.len() == 1 && ahead.rest()[1..].starts_with(piece) => {
            "write `and` and `or` as words"
        }
        "@" if before.ends_with(|c: char| c.is_ascii_digit()) => {
            "for the die in some place, from the highest down, write `nth(3d6, 1)`"
        }
        "vs" | "dc" => "to test a total, write `>=`: `d20+5 >= 15`",
        "@" | "?" | "&" | "$" => "put the number in place of the attribute or the query",
        "'" | "‘" | "’" => "a named outcome takes double quotes: `\"hit\"`",
        "+" if before.trim_end().ends_with('+') => {
            "write one `+`; to add 2 to each of four dice, `4#d6+2`"
        }
        "f" if before.contains('}') => "to count in a group, write `cs`: `{2d6, 2d8}cs>=7f<=3`",
        "cf" => "to count failures, use `cs` with their test; leave out a mark for fumbles",
        "drop" | "keep" => "`4d6dl1` drops the lowest die, and `4d6kh3` keeps the highest three",
        _ if ahead.eat_one(&COMPARISONS).is_some() => {
            "compare two things at a time: `let x = 2d6; x >= 7 and x <= 9`"
        }
        "." => "numbers are whole: for one and a half, write `3/2`",
        "," => "to choose among totals, put them in braces: `{d6, d8}kh1`",
        "(" if before.ends_with(['k', 'h', 'l']) && before.contains('d') => {
            "a modifier takes a plain number; for any other, write `highest(5d10, n)`"
        }
        "(" => "to multiply, write `*`",
        "^" => "to square a roll, name it: `let x = d6; x * x`",
        ")" | "}" => "check that the brackets pair up",
        "[" => "a label follows its dice: `2d6[fire]`",
        "#" => "a comment comes last, and a repeat first: `1 + (6#d6) # comment`",
        "adv" | "advantage" => "advantage is `2d20kh`",
        "dis" | "disadvantage" => "disadvantage is `2d20kl`",
        "x" if after_space => "to multiply, write `*`; to explode, leave out the space",
        "d" if after_space => "to add dice, write `+`; to drop some, leave out the space",
        "" if after_space => "put an operator between two values, and no space inside a modifier",
        "k" | "kh" | "kl" | "dl" | "dh" => {
            "a modifier follows dice or braces, as in `4d6kh3` and `{p}kh3`; or write `highest(p, 3)`"
        }
        "!" => "an explosion touches its dice, with no space or bracket between: `4d6!`",
        "pl" | "ph" | "r" | "rr" | "ro" | "e" | "xo" | "cs" | "f" | "min" | "mi" | "max" | "ma" => {
            "a modifier follows its dice, with no bracket between and no space inside: `4d6min2`"
        }
        _ if piece.starts_with(char::is_alphabetic) && !after_space => {
            "the modifiers are kh kl dh dl min max r ro ! !! !p xo cs f"
        }
        _ if piece.starts_with(char::is_alphabetic) && letters.len() == piece.len() => {
            "words go in a label or a comment: `2d6[fire] # attack`"
        }
        _ => return None,
    })
}

/// For whatever stands at `cursor` in place of a number, dice or a name.
pub(super) fn no_operand(cursor: Cursor, names: &[String]) -> DiceError {
    let Some(word) = cursor.peek_word() else {
        let error = unexpected(cursor, "dice or a number");
        return match cursor.at {
            0 if cursor.is_at("!rr") => error.with_help("to roll six times, write `6#4d6kh3`"),
            _ if ANYDICE_CALLS.iter().any(|call| cursor.past_spaces().is_at(call)) => error.with_help(
                "write `4d6kh3` or `d6!`, or put `output` first and run it with `dragonsmoke anydice`",
            ),
            0 => error.with_help("write dice like `2d6+3`"),
            _ => error,
        };
    };
    if KEYWORDS.contains(&word.as_str()) || word == "not" {
        let help = "inside arithmetic, `if`, `let` and `not` need brackets around them";
        return unexpected(cursor, "dice or a number").with_help(help);
    }
    let counted_by = |name: &&String| word.strip_prefix(*name).is_some_and(|s| s.starts_with('d'));
    let before = cursor.text[..cursor.at].trim_end();
    let help = match names.iter().find(counted_by) {
        Some(name) => format!("write `({}){}`", excerpt(name), excerpt(&word[name.len()..])),
        None if ["l", "h"].contains(&word.as_str()) => {
            format!("to drop a die, write `d{word}1` straight after the dice: `4d6d{word}1`")
        }
        None if let Some((.., example)) = FUNCTIONS.iter().find(|function| function.0 == word) => {
            format!("the function needs brackets: `{example}`")
        }
        None if cursor.text[cursor.next_piece().end..].starts_with('(') => {
            format!("the functions are {}", listed(FUNCTIONS.map(|function| function.0), "and"))
        }
        None if before.ends_with("then") || before.ends_with("else") => {
            format!("a named outcome takes double quotes: `\"{}\"`", excerpt(&word))
        }
        None if before.ends_with(['<', '=', '>']) => {
            format!("write a number, or make a table for the values `{}=10..20`", excerpt(&word))
        }
        None => "write dice like `2d6+3`, or name a roll first: `let x = d6; x + x`".to_owned(),
    };
    cursor.error(format!("nothing is called `{}`", excerpt(&word))).with_help(help)
}

/// For whatever stands in place of the bracket that ends `count(` or `only(`.
pub(super) fn after_a_test(cursor: Cursor) -> DiceError {
    let error = unexpected(cursor, "`)`");
    match cursor.past_spaces().peek_word().as_deref() {
        Some("and") => error.with_help("nest two tests, as in `count(only(p >= 3) <= 5)`"),
        Some("or") => error.with_help("add two counts, as in `count(p == 1) + count(p == 6)`"),
        _ => error,
    }
}

/// For `5+d20>=15`, where the comparison starts at `test`.
pub(super) fn count_or_total(text: &str, term: Span, test: usize) -> DiceError {
    let lead = if term.start <= 12 { excerpt(&text[..term.start]) } else { String::new() };
    let (dice, rest) = (excerpt(&text[term.start..test]), excerpt(&text[test..term.end]));
    let spaced = with_spaced_operator(&rest);
    DiceError::new("this could compare the total or count dice").at(&(test..term.end)).with_help(
        format!("write `{lead}{dice} {spaced}` for the total, or `{lead}{dice}cs{rest}` to count"),
    )
}

/// `>= 15` for `>=15`.
fn with_spaced_operator(test: &str) -> String {
    match test.find(|c: char| c == '-' || c.is_ascii_digit()) {
        Some(0) => format!("== {test}"),
        Some(number) => format!("{} {}", &test[..number], &test[number..]),
        None => test.to_owned(),
    }
}

/// Whether the test is `>` the highest face or `<` the lowest, as Roll20 allows.
fn is_only_too_strict(pool: &Pool, trigger: &Trigger) -> bool {
    let Members::Dice(_, Sides::Fixed(faces)) = &pool.members else { return false };
    match trigger.tests[0] {
        Some(Test(Comparison::Greater, number)) => number == faces.highest(),
        Some(Test(Comparison::Less, number)) => number == faces.lowest(),
        _ => false,
    }
}

/// Adds the likely meaning to the refusal of a test that matches no face, or every face.
pub(super) fn likely_meaning(
    error: DiceError,
    text: &str,
    pool: &Pool,
    trigger: &Trigger,
) -> DiceError {
    let dice = excerpt(&text[pool.span.start..trigger.span.start]);
    let written = excerpt(&text[trigger.span.clone()]);
    let split = written.find(|c: char| !c.is_ascii_alphabetic() && c != '!');
    let (token, test) = written.split_at(split.unwrap_or(written.len()));
    let is_number = test.starts_with(|c: char| c.is_ascii_digit());
    error.with_help(if test.is_empty() || trigger.tests.len() > 1 {
        format!("the die needs a face that ends the rolling; for plain dice, write `{dice}`")
    } else if is_number && token.eq_ignore_ascii_case("x") {
        format!("to multiply, write `{dice}*{test}`")
    } else if is_only_too_strict(pool, trigger) {
        format!(
            "`<` and `>` are strict here; write `{dice}{token}{}`",
            test.replace('<', "<=").replace('>', ">=")
        )
    } else if trigger.usual == End::Lowest {
        let total = with_spaced_operator(test);
        format!(
            "a reroll tests single dice, as in `{dice}{token}1`; to reroll a total, write\n\
             `let x = {dice}; if x {total} then {dice} else x`"
        )
    } else {
        let total = with_spaced_operator(test);
        format!(
            "the test belongs to `{token}`; to count dice, write `{dice}{token}cs{test}`,\n\
             or to compare the total, `{dice}{token} {total}`"
        )
    })
}
