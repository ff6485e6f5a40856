//! Dice as they arrive on a command line.

use crate::cli::failure::Failure;
use crate::dice::odds::Account;
use crate::dice::{Dice, DiceError};
use crate::text::{MINUS_SIGNS, trim};
use crate::work::Work;

/// Rejoins the words of an expression that the shell split: `2d6 + 3 d12 -1` is two expressions.
pub(super) fn expressions(words: &[String]) -> Vec<String> {
    const JOINING: [char; 14] =
        ['+', '*', '/', '<', '>', '=', ',', ';', '×', '÷', '≤', '≥', '≠', '!'];
    let mut expressions: Vec<String> = Vec::new();
    let mut is_open = false;
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    for word in words.iter().map(|word| trim(word)) {
        let is_one_of =
            |keywords: &[&str]| keywords.iter().any(|key| word.eq_ignore_ascii_case(key));
        let continues = word.starts_with(JOINING)
            || word.starts_with([')', '}'])
            || word.strip_prefix(MINUS_SIGNS).is_some_and(is_digits)
            || is_one_of(&["then", "else"]);
        match expressions.last_mut() {
            Some(last) if is_open || continues => last.extend([" ", word]),
            _ => expressions.push(word.to_owned()),
        }
        is_open = word.ends_with(JOINING) && !word.ends_with('!')
            || word.ends_with(MINUS_SIGNS)
            || word.ends_with(['(', '{'])
            || is_one_of(&["let", "if", "then", "else"]);
    }
    expressions
}

pub(super) fn parse(text: &str) -> Result<Dice, Failure> {
    text.parse().map_err(|error| refusal(&error, trim(text)))
}

/// Dice that are about to be rolled.
pub(super) fn parse_for_rolling(text: &str) -> Result<Dice, Failure> {
    let dice = parse(text)?;
    dice.check_every_roll(&Account::brief(Work::default())).map_err(blaming(&dice))?;
    Ok(dice)
}

/// Turns an error into a refusal that points into `dice`.
pub(super) fn blaming(dice: &Dice) -> impl Fn(DiceError) -> Failure {
    move |error| refusal(&error, &dice.to_string())
}

fn refusal(error: &DiceError, text: &str) -> Failure {
    match error.span() {
        Some(span) if !text.is_empty() => Failure::at(&error.to_string(), text, span, error.help()),
        _ => Failure::refused(error),
    }
}
