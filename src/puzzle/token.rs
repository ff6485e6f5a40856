//! Numbers, operations and brackets, in the forms in which people type and paste them.

use std::ops::Range;

use super::error::PuzzleError;
use super::expression::{Function, Operator};
use crate::text::{MINUS_SIGNS, excerpt, narrow, trim};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Literal(String),
    Operator(Operator),
    Function(Function),
    /// An opening bracket, with the one that will close it.
    Open(char),
    Close(char),
    Equals,
    End,
}

/// A token, and its bytes in the text.
pub(super) type Spanned = (Token, Range<usize>);

/// The value of an ace, a jack, a queen or a king.
pub(crate) fn card(name: &str) -> Option<i64> {
    let cards = [("A", 1), ("J", 11), ("Q", 12), ("K", 13)];
    cards.into_iter().find(|(card, _)| card.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// A list of operations such as `+-*/` or `+, ×, sqrt`.
pub(crate) fn operations(text: &str) -> Result<(Vec<Operator>, Vec<Function>), PuzzleError> {
    let mistake = || PuzzleError::new("expected operations from + - * / ^ ! sqrt");
    let (mut operators, mut functions) = (Vec::new(), Vec::new());
    for (token, _) in tokens(&text.replace(',', " ")).map_err(|_| mistake())? {
        match token {
            Token::Operator(operator) => operators.push(operator),
            Token::Function(function) => functions.push(function),
            Token::End if operators.len() + functions.len() > 0 => {}
            _ => return Err(mistake()),
        }
    }
    Ok((operators, functions))
}

/// The tokens of `text`, of which the last is `End`.
pub(super) fn tokens(text: &str) -> Result<Vec<Spanned>, PuzzleError> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let span = start..start + word_length(&text[start..], first);
        start = span.end;
        let word = trim(&text[span.clone()]);
        if word.is_empty() {
            continue;
        }
        let Some(token) = token(&word.chars().map(narrow).collect::<String>()) else {
            let message = format!("`{}` is not a number or an operation", excerpt(word));
            return Err(PuzzleError::new(message).at(span));
        };
        tokens.push((token, span));
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}

fn word_length(rest: &str, first: char) -> usize {
    let is_numeral = |c| matches!(narrow(c), '0'..='9' | '.');
    // An x multiplies even between letters, as in `KxA`.
    let is_letter = |c: char| c.is_alphabetic() && !matches!(narrow(c), 'x' | 'X');
    if is_numeral(first) {
        rest.find(|c| !is_numeral(c)).unwrap_or(rest.len())
    } else if is_letter(first) {
        rest.find(|c| !is_letter(c)).unwrap_or(rest.len())
    } else {
        first.len_utf8()
    }
}

fn token(word: &str) -> Option<Token> {
    let first = word.chars().next()?;
    Some(match first {
        '0'..='9' | '.' if word.matches('.').count() < 2 && !word.ends_with('.') => {
            Token::Literal(word.to_owned())
        }
        '+' => Token::Operator(Operator::Add),
        _ if MINUS_SIGNS.contains(&first) => Token::Operator(Operator::Subtract),
        '*' | '×' | 'x' | 'X' | '·' | '⋅' | '∗' => Token::Operator(Operator::Multiply),
        '/' | '÷' | '∕' | '⁄' | ':' => Token::Operator(Operator::Divide),
        '^' => Token::Operator(Operator::Power),
        '!' => Token::Function(Function::Factorial),
        _ if first == '√' || word.eq_ignore_ascii_case("sqrt") => Token::Function(Function::Root),
        '(' => Token::Open(')'),
        '[' => Token::Open(']'),
        '{' => Token::Open('}'),
        ')' | ']' | '}' => Token::Close(first),
        '=' => Token::Equals,
        _ => Token::Literal(card(word)?.to_string()),
    })
}
