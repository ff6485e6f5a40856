//! Reads the answer in a reply: a text that may also hold reasoning, prose and markup.
//!
//! `thinking` takes out what the writer did not mean to show, and `marks` finds the last answer in
//! the rest. `markup` puts that in plain notation, `prose` picks out its statements with the help
//! of `lines` and `words`, and `steps` joins them into one expression. Nothing here knows the
//! target, and only that one expression is judged, so a reply gains nothing by offering several.

mod lines;
mod marks;
mod markup;
mod prose;
mod steps;
mod thinking;
mod words;

use std::borrow::Cow;

use self::marks::Mark;
use super::answer::Answer;
use super::error::PuzzleError;
use super::limits::{MAX_LENGTH, MAX_REPLY, within};
use super::preset::Preset;
use super::rules::Rules;
use crate::text::{excerpt, trim};

/// The last answer of a reply, in plain notation.
enum Found<'a> {
    One(Cow<'a, str>),
    Steps(Vec<String>),
}

/// The marked answer of a reply in plain notation, where it is quickly found. If [`Answer::parse`]
/// reads it, that is what [`Answer::read`] reads in the whole text.
pub(crate) fn marked_answer(text: &str) -> Option<Cow<'_, str>> {
    let Cow::Borrowed(shown) = (text.len() <= MAX_REPLY).then(|| thinking::shown(text))? else {
        return None;
    };
    match marks::last(shown) {
        (answer, _) if is_plain(answer.trim_ascii()) => Some(answer.trim_ascii().into()),
        (answer, mark) if mark == Mark::None || answer.len() > MAX_LENGTH => None,
        (answer, mark) => Some(markup::plain(answer, mark == Mark::Box).into()),
    }
}

impl Answer {
    /// Reads an answer by itself, or the last one in a reply. The puzzle's `numbers`, if they are
    /// known, tell how far back a list of steps goes.
    pub(crate) fn read(text: &str, numbers: &[i64]) -> Result<Self, PuzzleError> {
        let typo = match Self::parse(text) {
            Ok(answer) => return Ok(answer),
            Err(typo) => typo,
        };
        let answer = find(text).and_then(|(found, mark)| match found {
            Found::One(one)
                if one == trim(text) && one.matches('=').count() < 2 && !one.ends_with(".0") =>
            {
                Err(typo.clone())
            }
            Found::One(one) => match Self::parse(&one) {
                Ok(answer) => Ok(answer.without_spans()),
                Err(_) => steps::join(&[one.into_owned()], numbers, mark),
            },
            Found::Steps(all) => steps::join(&all, numbers, mark),
        });
        answer.map_err(|error| if is_typed(text) { typo } else { error })
    }
}

impl Preset {
    /// Reads an answer to this puzzle on the numbers `given`.
    pub(crate) fn read(&self, text: &str, given: &[i64]) -> Result<Answer, PuzzleError> {
        let puzzle = self.puzzle(given, Rules::standard());
        Answer::read(text, puzzle.as_ref().map_or(given, |puzzle| &puzzle.numbers))
    }
}

fn find(text: &str) -> Result<(Found<'_>, Mark), PuzzleError> {
    if text.len() > MAX_REPLY {
        within(text.chars().count() as u64, MAX_REPLY as u64, "characters in a reply")?;
    }
    match thinking::shown(text) {
        Cow::Borrowed(shown) => find_in(shown),
        Cow::Owned(shown) => find_in(&shown).map(|(found, mark)| match found {
            Found::One(one) => (Found::One(one.into_owned().into()), mark),
            Found::Steps(all) => (Found::Steps(all), mark),
        }),
    }
}

fn find_in(shown: &str) -> Result<(Found<'_>, Mark), PuzzleError> {
    let (answer, mut mark) = marks::last(shown);
    if is_plain(answer.trim_ascii()) {
        return Ok((Found::One(answer.trim_ascii().into()), mark));
    }
    if mark == Mark::None && Answer::parse(answer).is_ok() {
        return Ok((Found::One(answer.into()), mark));
    }
    let plain = markup::plain(answer, mark == Mark::Box);
    // An expression may run over several lines.
    if mark != Mark::None && !plain.contains(": ") && Answer::parse(trim(&plain)).is_ok() {
        return Ok((Found::One(trim(&plain).to_owned().into()), mark));
    }
    if mark == Mark::None && is_one_line(&plain) && !plain.contains(char::is_alphabetic) {
        mark = Mark::Bare;
    }
    let mut statements = prose::statements(&plain, mark);
    let first_to_count = if mark == Mark::None { statements.len().saturating_sub(1) } else { 0 };
    for statement in &statements[first_to_count..] {
        if let Some(word) = &statement.qualifier {
            let answer = excerpt(&statement.text);
            let why = format!("the word `{word}` changes `{answer}`, or takes it back");
            return Err(PuzzleError::new(why));
        }
    }
    // No more than these could fit an answer, and one more shows that they do not.
    statements.drain(..statements.len().saturating_sub(MAX_LENGTH + 1));
    let mut all = Vec::from_iter(statements.into_iter().map(|statement| statement.text));
    match all.len() {
        0 if mark == Mark::None => Err(PuzzleError::new("there is no answer in this text")),
        0 => Err(PuzzleError::new("the last answer holds no arithmetic")),
        1 => Ok((Found::One(all.remove(0).into()), mark)),
        _ => Ok((Found::Steps(all), mark)),
    }
}

/// Whether there is neither markup nor prose to take out.
fn is_plain(text: &str) -> bool {
    let is_sign = |byte| matches!(byte, b'0'..=b'9' | b'('..=b'+' | b'-' | b'/' | b'=' | b' ');
    text.starts_with(|c| matches!(c, '0'..='9' | '('))
        && !text.ends_with('*')
        && text.bytes().fold(true, |all, byte| all & is_sign(byte))
}

fn is_one_line(text: &str) -> bool {
    !trim(text).contains('\n')
}

/// One line with no mark is more likely a slip than a reply, and its fault has a place.
fn is_typed(text: &str) -> bool {
    text.len() <= MAX_REPLY
        && is_one_line(text)
        && thinking::shown(text) == text
        && marks::last(text).1 == Mark::None
}
