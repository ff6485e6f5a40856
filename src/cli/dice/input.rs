//! Dice as they arrive on a command line, and the flags that the dice commands share.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Args;

use crate::cli::arguments::Seed;
use crate::cli::failure::Failure;
use crate::dice::limits::MAX_COUNT;
use crate::dice::odds::Budget;
use crate::dice::{Dice, DiceError};
use crate::progress::Progress;
use crate::text::{MINUS_SIGNS, grouped, trim};

#[derive(Args, Clone, Copy)]
pub(super) struct Format {
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

/// Puts a space before dice like `-d6`, so that they are not taken for flags. Told to accept
/// leading hyphens itself, the parser would take every later flag for more dice.
pub(in crate::cli) fn with_signs_shielded(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.get(1).is_some_and(|command| command == "roll" || command == "odds") {
        for place in 2..arguments.len() {
            let is_signed = |text: &str| {
                let rest = text.trim_start_matches('-');
                let is_flag =
                    text == "-h" || text == "--" || text.starts_with("--") && !is_value(rest);
                text.starts_with('-') && !is_flag
            };
            if arguments[place - 1] != "--svg" && arguments[place].to_str().is_some_and(is_signed) {
                arguments[place] = format!(" {}", arguments[place].display()).into();
            }
        }
    }
    arguments
}

fn is_value(text: &str) -> bool {
    text.strip_prefix('d').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit() || c == '(')
}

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
    dice.check_every_roll(&Budget::brief(&Progress::default())).map_err(blaming(&dice))?;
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

pub(super) fn count(text: &str) -> Result<u64, String> {
    let count = trim(text).parse().ok().filter(|count| (1..=MAX_COUNT).contains(count));
    count.ok_or_else(|| format!("expected a count from 1 to the limit of {}", grouped(MAX_COUNT)))
}

/// A CSV table has no place for a seed, so one that the user did not choose goes to stderr.
pub(super) fn tell_seed(flag: &Seed, seed: u64) {
    if !flag.is_given() {
        // With stderr closed the table is still wanted.
        let _ = writeln!(io::stderr(), "Seed {seed}");
    }
}
