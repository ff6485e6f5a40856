//! What a player typed, and each way in which it can be read.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::error::PuzzleError;
use super::evaluate::Step;
use super::exact::{Fault, Real};
use super::expression::{Expression, Function};
use super::parse::{Notation, bracketed_digits, check_length, missing_operator, parse, tokens_of};
use super::phrases::distinct;
use super::rules::Rules;
use super::token::Token;

/// Each minus that may belong to a number doubles the readings, so only this many are in doubt.
const DOUBTFUL_SIGNS: usize = 6;

/// An expression, and the value that is claimed for it across an `=`.
#[derive(Debug)]
pub(crate) struct Answer {
    /// Roots and recurring decimals come before the products that they could also be.
    pub(super) readings: Vec<Expression>,
    /// How many of those, from the first, take `.1(6)` to recur.
    recurring_readings: usize,
    pub(crate) claim: Option<i64>,
    /// `8(3)` is as often a slip as a product, so unless the answer is right this is said instead.
    pub(super) doubt: Option<PuzzleError>,
    /// What is untrue in the steps from which it was put together.
    pub(super) false_step: Option<String>,
    /// An answer is judged under many rules, and may be slow to work out.
    worked_out: RefCell<Vec<(Expression, Rc<Evaluation>)>>,
}

/// A value, with the steps that led to it or to its fault.
type Evaluation = (Result<Real, Fault>, Vec<Step>);

impl Answer {
    pub(crate) fn parse(text: &str) -> Result<Self, PuzzleError> {
        check_length(text)?;
        let tokens = tokens_of(text)?;
        let notations = [(true, true), (false, true), (true, false), (false, false)];
        let parsed =
            notations.map(|(indices, periods)| parse(&tokens, Notation { indices, periods }));
        let claim = parsed.iter().fold(parsed[0].as_ref(), |best, next| best.or(next.as_ref()));
        let claim = claim.map_err(Clone::clone)?.1;
        let is_doubtful = |&place: &usize| {
            matches!(&tokens[place - 1].0, Token::Literal(digits) if !digits.contains('.'))
                && bracketed_digits(&tokens[place..]).is_some()
        };
        let readings = |count| distinct(parsed[..count].iter().flatten().map(|it| it.0.clone()));
        Ok(Self {
            readings: readings(parsed.len()),
            recurring_readings: readings(2).len(),
            claim,
            false_step: None,
            worked_out: RefCell::default(),
            doubt: (1..tokens.len())
                .find(is_doubtful)
                .map(|at| missing_operator(tokens[at].1.clone())),
        })
    }

    pub(super) fn of(expression: Expression) -> Self {
        Self {
            readings: vec![expression],
            recurring_readings: 1,
            claim: None,
            doubt: None,
            false_step: None,
            worked_out: RefCell::default(),
        }
    }

    /// The same answer, for a text other than the one that was parsed.
    pub(super) fn without_spans(self) -> Self {
        Self { doubt: self.doubt.map(PuzzleError::without_span), ..self }
    }

    /// How many numbers are written in it.
    pub(crate) fn count_numbers(&self) -> usize {
        self.literals().len()
    }

    pub(crate) fn is_lone_number(&self) -> bool {
        self.readings[0].is_number()
    }

    /// The numbers as they are written, for a puzzle whose numbers were not given.
    pub(super) fn literals(&self) -> Vec<&str> {
        self.readings[0].literals()
    }

    /// Where decimals may recur, `.1(6)` is no product.
    pub(super) fn readings_under(&self, rules: &Rules) -> &[Expression] {
        let count =
            if rules.recurring { self.recurring_readings.max(1) } else { self.readings.len() };
        &self.readings[..count]
    }

    pub(crate) fn is_ambiguous(&self) -> bool {
        self.readings.len() > 1
    }

    pub(super) fn evaluate(&self, reading: &Expression) -> Rc<Evaluation> {
        let mut known = self.worked_out.borrow_mut();
        if let Some((_, evaluation)) = known.iter().find(|(other, _)| other == reading) {
            return evaluation.clone();
        }
        let mut working = Vec::new();
        let evaluation = Rc::new((reading.evaluate(&mut working), working));
        known.push((reading.clone(), evaluation.clone()));
        evaluation
    }
}

/// A reading with each choice of what its signs mean. Where a puzzle has a -3, `-3` is that number,
/// or else is the negative of a 3.
pub(super) fn sign_choices(
    reading: &Expression,
    numbers: &[i64],
) -> impl Iterator<Item = Expression> {
    let signs = reading.nodes().into_iter().filter_map(|node| own_negative(node, numbers));
    (0..1 << signs.count().min(DOUBTFUL_SIGNS)).map(|negated| with_signs(reading, numbers, negated))
}

/// The negative one of `numbers` that a node spells.
fn own_negative(node: &Expression, numbers: &[i64]) -> Option<Expression> {
    let Expression::Call(Function::Negate, inner) = node else { return None };
    let Expression::Literal(digits) = &**inner else { return None };
    let text = format!("-{digits}");
    let is_own = text.parse().is_ok_and(|number: i64| number < 0 && numbers.contains(&number));
    is_own.then_some(Expression::Literal(text))
}

/// The expression with the puzzle's negative numbers as literals, but for those whose bit is set in
/// `negated`.
fn with_signs(expression: &Expression, numbers: &[i64], mut negated: u32) -> Expression {
    let mut built: Vec<Arc<Expression>> = Vec::new();
    for node in expression.postfix() {
        let mut operand = || built.pop().expect("operands come before their operation");
        let copy = match node {
            Expression::Literal(_) => node.clone(),
            Expression::Call(function, _) => Expression::Call(*function, operand()),
            Expression::Binary(operator, ..) => {
                let (right, left) = (operand(), operand());
                Expression::Binary(*operator, left, right)
            }
        };
        let own = own_negative(node, numbers).filter(|_| {
            let is_negated = negated & 1 == 1;
            negated >>= 1;
            !is_negated
        });
        built.push(own.unwrap_or(copy).into());
    }
    Arc::unwrap_or_clone(built.pop().expect("an expression has one top"))
}
