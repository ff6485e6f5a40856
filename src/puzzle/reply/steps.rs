//! Joins a list of steps into one expression.
//!
//! From the last step back, each takes the place of its result in a later one. A number that no
//! step made stays as it is, so the checker names any that was invented or used twice.

use dashu_ratio::RBig;

use super::marks::Mark;
use crate::puzzle::answer::Answer;
use crate::puzzle::error::PuzzleError;
use crate::puzzle::exact::Fault;
use crate::puzzle::expression::{Expression, Operator};
use crate::puzzle::limits::{MAX_LENGTH, within};
use crate::puzzle::literal;
use crate::puzzle::parse::{Notation, check_length, parse, tokens_of};
use crate::puzzle::token::{Spanned, Token};
use crate::sort;
use crate::text::excerpt;

const DIVIDE: Token = Token::Operator(Operator::Divide);

/// A statement, with the steps before it that have been put in place.
struct Step {
    /// Those of its first expression, with their end.
    tokens: Vec<Spanned>,
    /// What it says that it makes, or else what it does make.
    result: Option<RBig>,
    is_claimed: bool,
    /// What is false in it.
    problem: Option<String>,
}

/// The answer that `statements` end in. Under a mark each must lead to it, or give it again.
pub(super) fn join(
    statements: &[String],
    numbers: &[i64],
    mark: Mark,
) -> Result<Answer, PuzzleError> {
    let (last, earlier) = statements.split_last().expect("an answer has a statement");
    let mut length = last.chars().count();
    // The answer, and then each other way in which it was given.
    let mut versions = vec![(last, Step::read(last)?)];
    for text in earlier.iter().rev() {
        let result = versions[0].1.result.clone();
        let later = &mut versions.last_mut().expect("the answer is there").1;
        let is_complete = later.count_numbers() >= numbers.len().max(2) && !numbers.is_empty();
        if mark == Mark::None && is_complete {
            break;
        }
        let step = match Step::read(text) {
            Err(_) if mark == Mark::None => break,
            step => step?,
        };
        let place = step.result.as_ref().and_then(|result| later.place_of(result));
        match place {
            // As in `to make 24, multiply 6 by 4`.
            _ if step.tokens.len() == 2 && (place.is_some() || step.result == result) => {}
            Some(place) if !is_complete || step.result != result => later.put(step, place),
            _ if mark == Mark::None => break,
            _ => versions.push((text, step)),
        }
        length += text.chars().count();
        within(length as u64, MAX_LENGTH as u64, "characters in an answer")?;
    }

    let (expression, mut problem) = (expression(&versions[0].1.tokens)?, None);
    for (text, version) in &versions {
        let is_the_same = version.result == versions[0].1.result
            && parts(&self::expression(&version.tokens)?) == parts(&expression);
        if !is_the_same {
            let (text, last) = (excerpt(text), excerpt(last));
            let why = format!("give one answer: `{text}` is not a step towards `{last}`");
            return Err(PuzzleError::new(why));
        }
        problem = problem.or(version.problem.clone());
    }
    let Step { result, is_claimed, .. } = &versions[0].1;
    let claim = result.as_ref().filter(|result| *is_claimed && result.is_int());
    let mut answer = Answer::of(expression);
    answer.claim = claim.and_then(|claim| claim.numerator().try_into().ok());
    answer.false_step = problem;
    Ok(answer)
}

impl Step {
    fn read(text: &str) -> Result<Self, PuzzleError> {
        Self::of_sides(text).map_err(|error| error.in_answer(text))
    }

    fn of_sides(text: &str) -> Result<Self, PuzzleError> {
        check_length(text)?;
        let mut sides = text.split('=').map(tokens_of).collect::<Result<Vec<_>, _>>()?;
        // `24 = 6 * 4`
        if expression(&sides[0])?.is_number() {
            sides.rotate_left(1);
        }
        let values = sides.iter().map(|side| value(side)).collect::<Result<Vec<_>, _>>()?;
        let result = values.last().cloned().flatten();
        let is_false = |side: &Vec<Spanned>, made: &Option<RBig>| {
            *made != result && value(&with_divisor_bracketed(side)).ok().flatten() != result
        };
        let is_false = sides.iter().zip(&values).any(|(side, made)| is_false(side, made));
        let problem = is_false.then(|| format!("the step {} is false", excerpt(text)));
        Ok(Self { is_claimed: sides.len() > 1, tokens: sides.swap_remove(0), result, problem })
    }

    fn count_numbers(&self) -> usize {
        self.tokens.iter().filter(|(token, _)| matches!(token, Token::Literal(_))).count()
    }

    /// The first and last of the tokens that spell `value`, as `3`, `-3`, `1.5` and `3/2` do.
    fn place_of(&self, value: &RBig) -> Option<(usize, usize)> {
        let token = |at: usize| self.tokens.get(at).map(|(token, _)| token);
        let number = |at| match token(at) {
            Some(Token::Literal(digits)) => Some(literal::value(digits)),
            _ => None,
        };
        let is_over = |at: usize| token(at) == Some(&DIVIDE);
        let size = if *value < RBig::ZERO { -value.clone() } else { value.clone() };
        let place = |at: usize| {
            let top = number(at)?;
            let is_fraction = |bottom: RBig| !bottom.is_zero() && &size * bottom == top;
            let is_fraction =
                !size.is_int() && is_over(at + 1) && number(at + 2).is_some_and(is_fraction);
            let has_sign = token(at.wrapping_sub(1)) == Some(&Token::Operator(Operator::Subtract))
                && matches!(
                    token(at.wrapping_sub(2)),
                    None | Some(Token::Open(_) | Token::Operator(_))
                );
            let is_negative = size != *value;
            // The 3 of `1/3` or `-3` may be part of another step's result, so it is the last resort.
            let is_part = has_sign != is_negative
                || !is_fraction && is_over(at + 1) && number(at + 2).is_some()
                || is_over(at.wrapping_sub(1)) && number(at.wrapping_sub(2)).is_some();
            ((top == size || is_fraction) && (has_sign || !is_negative)).then(|| {
                (!is_part, (at - usize::from(is_negative), at + 2 * usize::from(is_fraction)))
            })
        };
        (0..self.tokens.len()).filter_map(place).max().map(|(_, place)| place)
    }

    fn put(&mut self, step: Self, (first, last): (usize, usize)) {
        let mut inner = step.tokens;
        inner.pop();
        self.tokens = bracketed(&self.tokens[..first], &inner, &self.tokens[last + 1..]);
        self.problem = step.problem.or(self.problem.take());
    }
}

fn bracketed(before: &[Spanned], inner: &[Spanned], after: &[Spanned]) -> Vec<Spanned> {
    [before, &[(Token::Open(')'), 0..0)], inner, &[(Token::Close(')'), 0..0)], after].concat()
}

/// `8 / 1/3` as it is meant, where 1/3 is an earlier result.
fn with_divisor_bracketed(tokens: &[Spanned]) -> Vec<Spanned> {
    let is_divisor = |four: &[Spanned]| {
        matches!(four, [(DIVIDE, _), (Token::Literal(_), _), (DIVIDE, _), (Token::Literal(_), _)])
    };
    match tokens.windows(4).rposition(is_divisor) {
        Some(at) => bracketed(&tokens[..=at], &tokens[at + 1..at + 4], &tokens[at + 4..]),
        None => tokens.to_vec(),
    }
}

fn expression(tokens: &[Spanned]) -> Result<Expression, PuzzleError> {
    Ok(parse(tokens, Notation::default()).map_err(PuzzleError::without_span)?.0)
}

/// The value, unless it is undefined or too large.
fn value(tokens: &[Spanned]) -> Result<Option<RBig>, PuzzleError> {
    let irrational = || PuzzleError::new("an irrational step goes only in a whole answer");
    match expression(tokens)?.evaluate(&mut Vec::new()) {
        Ok(value) => value.exact().cloned().map(Some).ok_or_else(irrational),
        Err(Fault::Undecided) => Err(irrational()),
        Err(_) => Ok(None),
    }
}

/// The numbers and operations, in no order of their own.
fn parts(expression: &Expression) -> Vec<String> {
    let name = |node: &Expression| match node {
        Expression::Literal(digits) => digits.clone(),
        Expression::Call(function, _) => function.to_string(),
        Expression::Binary(operator, ..) => operator.to_string(),
    };
    let mut parts = Vec::from_iter(expression.postfix().map(name));
    sort::stable(&mut parts);
    parts
}
