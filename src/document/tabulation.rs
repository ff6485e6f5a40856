//! Odds over the values of one or two names, brought down to a figure for each case.

use dashu_ratio::RBig;

use super::cases::fit_cells;
use crate::dice::{Dice, Odds};
use crate::error::Error;
use crate::request::Variable;

pub(crate) struct Tabulation {
    /// One or two.
    pub(crate) variables: Vec<Variable>,
    /// In the order of the expressions, but with those of conditions last.
    pub(crate) lines: Vec<Line>,
}

pub(crate) struct Line {
    /// The place of its expression.
    pub(crate) of: usize,
    pub(crate) quantity: Quantity,
    /// One for each case.
    pub(crate) figures: Vec<RBig>,
}

#[derive(PartialEq, Eq)]
pub(crate) enum Quantity {
    /// The chance of yes.
    Chance,
    Mean,
    /// The chance of a named outcome.
    Named(String),
    /// The chance of a number, where the other outcomes are named.
    AnyNumber,
    /// The chance of what is `given`.
    Condition,
}

impl Tabulation {
    /// `odds` holds every case of each of `dice` in turn.
    pub(super) fn new(variables: &[Variable], dice: &[Dice], odds: &[Odds]) -> Result<Self, Error> {
        let cases = odds.len() / dice.len();
        let (mut lines, mut conditions) = (Vec::new(), Vec::new());
        for (of, (dice, odds)) in dice.iter().zip(odds.chunks(cases)).enumerate() {
            let line = |quantity: Quantity| {
                let figures = odds.iter().map(|one| quantity.of(one)).collect();
                Line { of, quantity, figures }
            };
            let quantities = quantities(dice, odds);
            fit_cells(lines.len() + quantities.len(), cases)?;
            lines.extend(quantities.into_iter().map(line));
            conditions.extend(odds[0].given().map(|_| line(Quantity::Condition)));
        }
        lines.append(&mut conditions);
        Ok(Self { variables: variables.to_vec(), lines })
    }
}

/// What is worth telling of an expression with these odds. It is the same in every case.
fn quantities(dice: &Dice, odds: &[Odds]) -> Vec<Quantity> {
    if odds.iter().any(|one| !one.named().is_empty()) {
        let names = dice.outcome_names().into_iter().map(|name| Quantity::Named(name.to_owned()));
        let has_numbers = odds.iter().any(|one| one.weights().len() > 0);
        names.chain(has_numbers.then_some(Quantity::AnyNumber)).collect()
    } else if odds.iter().all(|one| is_yes_or_no(dice, one)) {
        vec![Quantity::Chance]
    } else {
        vec![Quantity::Mean]
    }
}

/// Whether the odds of `dice` come to one chance.
pub(super) fn is_yes_or_no(dice: &Dice, odds: &Odds) -> bool {
    dice.asks_a_question() && odds.is_0_or_1()
}

impl Quantity {
    /// Whether it sums up its expression, and so may go by that expression's name.
    pub(crate) fn is_of_the_whole(&self) -> bool {
        matches!(self, Self::Chance | Self::Mean)
    }

    fn of(&self, odds: &Odds) -> RBig {
        match self {
            Self::Chance => odds.chance(|value| value == 1),
            Self::Mean => odds.mean().0,
            Self::Named(name) => match odds.named().iter().find(|named| named.0 == *name) {
                Some((_, weight)) => {
                    RBig::from_parts(weight.clone().into(), odds.denominator().clone())
                }
                None => RBig::ZERO,
            },
            Self::AnyNumber => odds.chance(|_| true),
            Self::Condition => odds.given().cloned().unwrap_or(RBig::ONE),
        }
    }
}
