//! Reads an answer: an expression, with perhaps `= 24` after it or `24 =` before it.

use std::ops::Range;

use super::error::PuzzleError;
use super::expression::{Binding, Expression, Function, Operator};
use super::limits::{MAX_LENGTH, MAX_NESTING};
use super::token::{Spanned, Token, tokens};

type Parsed<T> = Result<T, PuzzleError>;

/// An expression, and the value that is claimed for it across an `=`.
#[derive(Debug)]
pub(crate) struct Answer {
    pub(super) expression: Expression,
    pub(crate) claim: Option<i64>,
}

impl Answer {
    pub(crate) fn parse(text: &str) -> Parsed<Self> {
        check_length(text)?;
        Parser::new(tokens_of(text)?).answer()
    }

    /// How many numbers are written in it.
    pub(crate) fn count_numbers(&self) -> usize {
        self.literals().len()
    }

    pub(crate) fn is_lone_number(&self) -> bool {
        self.expression.is_number()
    }
}

pub(super) fn check_length(text: &str) -> Parsed<()> {
    let Some((place, past)) = text.char_indices().nth(MAX_LENGTH) else { return Ok(()) };
    let error = PuzzleError::limit(MAX_LENGTH, "characters in an expression");
    Err(error.at(place..place + past.len_utf8()))
}

pub(super) fn tokens_of(text: &str) -> Parsed<Vec<Spanned>> {
    // `**` is a power here, but two multiplications in a list of operations.
    tokens(&text.replace("**", "^ "))
}

/// The expression in some tokens, which have an end and no `=`.
pub(super) fn expression(tokens: Vec<Spanned>) -> Parsed<Expression> {
    Ok(Parser::new(tokens).answer()?.expression)
}

fn error(message: &str, span: Range<usize>) -> PuzzleError {
    PuzzleError::new(message).at(span)
}

fn missing_operator(span: Range<usize>) -> PuzzleError {
    error("expected an operation, such as *, before this", span)
}

struct Parser {
    /// What is left to read, last first.
    tokens: Vec<Spanned>,
    nesting: usize,
}

impl Parser {
    fn new(mut tokens: Vec<Spanned>) -> Self {
        tokens.reverse();
        Self { tokens, nesting: 0 }
    }

    fn next(&mut self) -> Spanned {
        self.tokens.pop().expect("nothing reads past the end token")
    }

    /// Takes the next token if it is `wanted`, and gives its span.
    fn take(&mut self, wanted: &Token) -> Option<Range<usize>> {
        self.tokens.pop_if(|(token, _)| token == wanted).map(|(_, span)| span)
    }

    fn answer(mut self) -> Parsed<Answer> {
        let leading_claim = self.leading_claim()?;
        let expression = self.expression(Binding::Sum)?;
        let has_trailing_claim = leading_claim.is_none() && self.take(&Token::Equals).is_some();
        let claim = if has_trailing_claim { Some(self.claim()?) } else { leading_claim };
        match self.next() {
            (Token::End, _) => Ok(Answer { expression, claim }),
            (Token::Close(_), span) => Err(error("this bracket was never opened", span)),
            (Token::Equals, span) => Err(error("an answer has only one =", span)),
            (_, span) if has_trailing_claim => Err(error("only a whole number may follow =", span)),
            (_, span) => Err(missing_operator(span)),
        }
    }

    /// The `24 =` with which `solve` starts each line of a range.
    fn leading_claim(&mut self) -> Parsed<Option<i64>> {
        let ahead = self.tokens.iter().rev().map(|(token, _)| token);
        let mut ahead = ahead.skip_while(|&token| *token == Token::Operator(Operator::Subtract));
        let (Some(Token::Literal(_)), Some(Token::Equals)) = (ahead.next(), ahead.next()) else {
            return Ok(None);
        };
        let claim = self.claim()?;
        self.next();
        Ok(Some(claim))
    }

    fn claim(&mut self) -> Parsed<i64> {
        let sign = self.take(&Token::Operator(Operator::Subtract)).map_or("", |_| "-");
        let (token, span) = self.next();
        let claim = match token {
            Token::Literal(digits) => format!("{sign}{digits}").parse().ok(),
            _ => None,
        };
        claim.ok_or_else(|| error("expected a 64-bit whole number beside =", span))
    }

    /// The longest expression that needs no brackets in `place`.
    fn expression(&mut self, place: Binding) -> Parsed<Expression> {
        let mut left = self.power()?;
        while let Some(&(Token::Operator(operator), _)) = self.tokens.last()
            && operator.binding() >= place
        {
            self.next();
            let right = self.expression(operator.places().1)?;
            left = Expression::Binary(operator, left.into(), right.into());
        }
        Ok(left)
    }

    /// A chain of powers, which group from the right. It is read in a loop because the limit on
    /// nesting does not bound its length.
    fn power(&mut self) -> Parsed<Expression> {
        let mut bases = Vec::new();
        loop {
            let last = self.operand().and_then(|operand| self.factorial_of(operand))?;
            if self.take(&Token::Operator(Operator::Power)).is_none() {
                let raise = |exponent: Expression, base| {
                    Expression::Binary(Operator::Power, base, exponent.into())
                };
                return Ok(bases.into_iter().rfold(last, raise));
            }
            bases.push(last.into());
        }
    }

    /// The operand, or its factorial if a `!` comes next.
    fn factorial_of(&mut self, operand: Expression) -> Parsed<Expression> {
        const FACTORIAL: Token = Token::Function(Function::Factorial);
        if self.take(&FACTORIAL).is_none() {
            return Ok(operand);
        }
        match self.take(&FACTORIAL) {
            Some(span) => Err(error("there is no double factorial; write (3!)! to take two", span)),
            None => Ok(Expression::Call(Function::Factorial, operand.into())),
        }
    }

    fn operand(&mut self) -> Parsed<Expression> {
        let (token, span) = self.next();
        if self.nesting > MAX_NESTING {
            return Err(PuzzleError::limit(MAX_NESTING, "nested brackets").at(span));
        }
        self.nesting += 1;
        let operand = match token {
            Token::Literal(digits) => Expression::Literal(digits),
            Token::Open(closer) => self.bracketed(closer, span)?,
            Token::Function(Function::Root) => {
                Expression::Call(Function::Root, self.operand()?.into())
            }
            Token::Operator(Operator::Subtract) => Expression::Negative(self.power()?.into()),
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
}
