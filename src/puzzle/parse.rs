//! Reads expressions, operations and numbers as people type and paste them.

use std::ops::Range;

use super::error::PuzzleError;
use super::expression::{Binding, Expression, Function, Operator};
use super::limits::{MAX_LENGTH, MAX_NESTING};
use crate::text::{MINUS_SIGNS, excerpt, trim};

type Parsed<T> = Result<T, PuzzleError>;

/// An expression, and the value that a trailing `= 24` claims for it.
#[derive(Debug)]
pub(crate) struct Answer {
    pub(super) expression: Expression,
    pub(crate) claim: Option<i64>,
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Literal(String),
    Operator(Operator),
    Function(Function),
    /// An opening bracket, with the one that will close it.
    Open(char),
    Close(char),
    Equals,
    End,
}

/// The value of an ace, a jack, a queen or a king.
pub(crate) fn card(name: &str) -> Option<i64> {
    let cards = [("A", 1), ("J", 11), ("Q", 12), ("K", 13)];
    cards.into_iter().find(|(card, _)| card.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// A list of operations such as `+-*/` or `+, ×, sqrt`.
pub(crate) fn operations(text: &str) -> Parsed<(Vec<Operator>, Vec<Function>)> {
    let (mut operators, mut functions) = (Vec::new(), Vec::new());
    for (token, _) in tokens(&text.replace(',', " ")).unwrap_or(vec![(Token::Equals, 0..0)]) {
        match token {
            Token::Operator(operator) => operators.push(operator),
            Token::Function(function) => functions.push(function),
            Token::End if operators.len() + functions.len() > 0 => {}
            _ => return Err(PuzzleError::new("expected operations from + - * / ^ ! sqrt")),
        }
    }
    Ok((operators, functions))
}

impl Answer {
    pub(crate) fn parse(text: &str) -> Parsed<Self> {
        if let Some((past, _)) = text.char_indices().nth(MAX_LENGTH) {
            let error = PuzzleError::limit(MAX_LENGTH, "characters in an expression");
            return Err(error.at(past..past + 1));
        }
        // `**` is a power here, but two multiplications in a list of operations.
        let mut tokens = tokens(&text.replace("**", "^ "))?;
        tokens.reverse();
        let mut parser = Parser { tokens, nesting: 0 };
        let expression = parser.expression(Binding::Sum)?;
        let claim = parser.take(&Token::Equals).then(|| parser.claim()).transpose()?;
        match parser.next() {
            (Token::End, _) => Ok(Self { expression, claim }),
            (Token::Close(_), span) => Err(error("this bracket was never opened", span)),
            (_, span) if claim.is_some() => Err(error("only a whole number may follow =", span)),
            (_, span) => Err(missing_operator(span)),
        }
    }
}

fn error(message: &str, span: Range<usize>) -> PuzzleError {
    PuzzleError::new(message).at(span)
}

fn missing_operator(span: Range<usize>) -> PuzzleError {
    error("expected an operation, such as *, before this", span)
}

fn tokens(text: &str) -> Parsed<Vec<(Token, Range<usize>)>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let span = start..start + token_length(&text[start..], first);
        start = span.end;
        let word = trim(&text[span.clone()]);
        if !word.is_empty() {
            let unknown = || format!("`{}` is no number or operation", excerpt(word));
            tokens.push((token(word, first).ok_or_else(|| error(&unknown(), span.clone()))?, span));
        }
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}

fn token_length(rest: &str, first: char) -> usize {
    let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
    match first {
        '0'..='9' | '.' => run(|c| c.is_ascii_digit() || c == '.'),
        // An x multiplies even between letters, as in `KxA`.
        'x' | 'X' => 1,
        _ if first.is_alphabetic() => run(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')),
        _ => first.len_utf8(),
    }
}

fn token(word: &str, first: char) -> Option<Token> {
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

struct Parser {
    /// What is left to read, last first.
    tokens: Vec<(Token, Range<usize>)>,
    nesting: usize,
}

impl Parser {
    fn next(&mut self) -> (Token, Range<usize>) {
        self.tokens.pop().expect("nothing reads past the end token")
    }

    fn take(&mut self, wanted: &Token) -> bool {
        self.tokens.pop_if(|(token, _)| token == wanted).is_some()
    }

    /// The longest expression that needs no brackets in `place`.
    fn expression(&mut self, place: Binding) -> Parsed<Expression> {
        let mut left = self.operand()?;
        while self.take(&Token::Function(Function::Factorial)) {
            left = Expression::Call(Function::Factorial, left.into());
        }
        while let Some(&(Token::Operator(operator), _)) = self.tokens.last()
            && operator.binding() >= place
        {
            self.next();
            let right = self.expression(operator.places().1)?;
            left = Expression::Binary(operator, left.into(), right.into());
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<Expression> {
        let (token, span) = self.next();
        self.nesting += 1;
        if self.nesting > MAX_NESTING + 1 {
            return Err(PuzzleError::limit(MAX_NESTING, "nested brackets").at(span));
        }
        let operand = match token {
            Token::Literal(digits) => Expression::Literal(digits),
            Token::Open(closer) => self.bracketed(closer, span)?,
            Token::Function(Function::Root) => {
                Expression::Call(Function::Root, self.operand()?.into())
            }
            Token::Operator(Operator::Subtract) => {
                Expression::Negative(self.expression(Binding::Power)?.into())
            }
            _ => return Err(error("expected a number or an opening bracket", span)),
        };
        self.nesting -= 1;
        Ok(operand)
    }

    fn bracketed(&mut self, closer: char, opening: Range<usize>) -> Parsed<Expression> {
        let inner = self.expression(Binding::Sum)?;
        match self.next() {
            (Token::Close(found), _) if found == closer => Ok(inner),
            (Token::Close(_), span) => Err(error(&format!("expected `{closer}`"), span)),
            (Token::End | Token::Equals, _) => Err(error("this bracket is never closed", opening)),
            (_, span) => Err(missing_operator(span)),
        }
    }

    fn claim(&mut self) -> Parsed<i64> {
        let sign = if self.take(&Token::Operator(Operator::Subtract)) { "-" } else { "" };
        let (token, span) = self.next();
        let claim = match token {
            Token::Literal(digits) => format!("{sign}{digits}").parse().ok(),
            _ => None,
        };
        claim.ok_or_else(|| error("expected a 64-bit whole number after =", span))
    }
}
