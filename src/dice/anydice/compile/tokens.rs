//! The words, numbers, strings and signs of a program.

use super::hints;
use crate::dice::Dice;
use crate::dice::error::{DiceError, Result, Span};
use crate::text::{MINUS_SIGNS, excerpt, narrow, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    /// In capitals.
    Variable,
    /// In small letters. `d` is a sign.
    Word,
    String,
    Sign(&'static str),
    End,
}

#[derive(Clone)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// The longer come first.
const SIGNS: [&str; 26] = [
    "<=", ">=", "!=", "..", "<", ">", "=", "!", "+", "-", "*", "/", "^", "@", "#", "&", "|", ":",
    ",", "?", "(", ")", "[", "]", "{", "}",
];
/// What word processors and web pages put in the place of a sign.
const PASTED: [(char, &str); 6] =
    [('×', "*"), ('÷', "/"), ('≤', "<="), ('≥', ">="), ('≠', "!="), ('…', "..")];

/// The last is the end, just after the one before it.
pub(super) fn tokens(text: &str) -> Result<Vec<Token>> {
    let mut tokens: Vec<Token> = Vec::new();
    loop {
        let end = tokens.last().map_or(0, |last| last.span.end);
        match token_from(text, end)? {
            Some(token) => tokens.push(token),
            None => {
                tokens.push(Token { kind: Kind::End, span: end..end });
                return Ok(tokens);
            }
        }
    }
}

fn token_from(text: &str, mut start: usize) -> Result<Option<Token>> {
    while let Some(first) = text[start..].chars().next() {
        let (rest, after) = (&text[start..], start + first.len_utf8());
        let run =
            |is_part: fn(char) -> bool| start + rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let closed = |ends: &[char], what: &str| {
            let end = text[after..].match_indices(ends).next();
            let open = || DiceError::new(format!("this {what}")).at(&(start..after));
            end.map(|(place, end)| after + place + end.len()).ok_or_else(open)
        };
        let (kind, end) = match first {
            '\\' => {
                start = closed(&['\\'], "comment needs a second backslash to end it")?;
                continue;
            }
            _ if trim(&text[start..after]).is_empty() => {
                start = after;
                continue;
            }
            '"' => (Kind::String, closed(&['"'], "string has no closing quote")?),
            '“' => (Kind::String, closed(&['”', '"'], "string has no closing quote")?),
            '0'..='9' => (Kind::Number, run(|c| c.is_ascii_digit())),
            'A'..='Z' | '_' => (Kind::Variable, run(|c| c.is_ascii_uppercase() || c == '_')),
            'a'..='z' => match run(|c| c.is_ascii_lowercase()) {
                end if &text[start..end] == "d" => (Kind::Sign("d"), end),
                end if &text[start..end] == "dd" && text[end..].starts_with(char::is_numeric) => {
                    (Kind::Sign("d"), after)
                }
                end => (Kind::Word, end),
            },
            _ => {
                let stray = || {
                    let message = format!("`{}` has no meaning here", excerpt(&text[start..after]));
                    hints::stray(DiceError::new(message), first).at(&(start..after))
                };
                let (sign, length) = sign(rest, first).ok_or_else(stray)?;
                (Kind::Sign(sign), start + length)
            }
        };
        return Ok(Some(Token { kind, span: start..end }));
    }
    Ok(None)
}

/// The sign that `text` starts with, and its bytes.
fn sign(text: &str, first: char) -> Option<(&'static str, usize)> {
    if let Some(sign) = SIGNS.into_iter().find(|sign| text.starts_with(sign)) {
        return Some((sign, sign.len()));
    }
    // AnyDice allows spaces between the two dots.
    if let Some(rest) = text.strip_prefix('.').and_then(|rest| rest.trim_start().strip_prefix('.'))
    {
        return Some(("..", text.len() - rest.len()));
    }
    let plain = if MINUS_SIGNS.contains(&first) { '-' } else { narrow(first) };
    let pasted = PASTED.iter().find(|pair| pair.0 == first).map(|pair| pair.1);
    let sign = pasted.or_else(|| SIGNS.into_iter().find(|sign| sign.chars().eq([plain])))?;
    Some((sign, first.len_utf8()))
}

/// Whether `text` is meant for AnyDice: a line of it opens as only a program does, and is not dice.
pub(crate) fn is_program(text: &str) -> bool {
    let opens_a_statement = |line: &str| {
        let after = |word: &str| line.strip_prefix(word).map(str::trim_start);
        let variable = line.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '_');
        line.starts_with('\\')
            || line.get(.."output".len()).is_some_and(|start| start.eq_ignore_ascii_case("output"))
            || after("function").is_some_and(|rest| rest.starts_with(':'))
            || after("set").is_some_and(|rest| rest.starts_with(['"', '“']))
            || after("loop").is_some_and(|rest| rest.contains("over"))
            || variable.len() < line.len() && variable.trim_start().starts_with(':')
    };
    text.lines().map(trim).any(|line| opens_a_statement(line) && line.parse::<Dice>().is_err())
}
