//! Exact odds.
//!
//! `evaluate` walks the expression, and `pool` picks a method for each dice term: `power` for a
//! plain sum, `threshold` for keeping or dropping at one end, `sweep` and `trim` for dropping at
//! both, and `hands` for all the rest. All of them pay into a `Account`, which refuses what is too
//! large.

mod budget;
mod dense;
mod distribution;
mod evaluate;
mod hands;
mod kronecker;
mod polynomial;
mod pool;
mod power;
mod ranking;
mod series;
mod single;
mod sweep;
#[cfg(test)]
mod tests;
mod threshold;
mod trim;
mod weighted;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::error::{DiceError, Result};
use super::expression::Expr;
use super::limits::MAX_DEPTH;
use super::number::{Comparison, Function, Operator};
use crate::fraction::Fraction;
use crate::text::grouped;
pub(crate) use budget::Account;
use budget::{Pace, words};
use distribution::Distribution;
use evaluate::Evaluator;

#[derive(Clone, Copy)]
struct Setting<'a> {
    /// The most extra rolls for one exploding die.
    depth: u32,
    /// Whether to leave out the cases in which the depth stopped an explosion.
    only_uncut: bool,
    budget: &'a Account<'a>,
}

/// The exact chance of every result of an expression.
///
/// ```
/// let odds = "d20+5 >= 15".parse::<dragonsmoke::Dice>()?.odds(9)?;
/// let chances: Vec<_> = odds.outcomes().map(|(n, chance)| format!("{n}: {chance}")).collect();
/// assert_eq!(chances, ["0: 9/20", "1: 11/20"]);
/// # Ok::<(), dragonsmoke::DiceError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    /// Its outcomes are whole, and its chances sum to 1.
    table: Distribution,
    cut: RBig,
}

/// The chances that one of several rolls comes out higher.
pub(crate) struct Standing {
    /// Against each roll in turn, with 0 in its own place.
    pub beats: Vec<RBig>,
    /// Against all the others at once.
    pub beats_all: RBig,
}

impl Odds {
    /// Each possible result with its chance, from the lowest up.
    pub fn outcomes(&self) -> impl Iterator<Item = (i64, Fraction)> {
        self.weights().map(|(value, weight)| (value, Fraction(self.share(weight.clone()))))
    }

    /// The mean result.
    pub fn mean(&self) -> Fraction {
        Fraction(self.share(self.moment(1)))
    }

    /// The chance that the depth stopped some explosion early.
    pub fn cut(&self) -> Fraction {
        Fraction(self.cut.clone())
    }

    pub(super) fn of(expr: &Expr, depth: u32, budget: &Account) -> Result<Self> {
        if depth > MAX_DEPTH {
            return Err(DiceError::limit(format!("the limit on depth is {}", grouped(MAX_DEPTH))));
        }
        let setting = Setting { depth, only_uncut: false, budget };
        let table = Evaluator::new(setting).value(expr)?.call(Function::Floor, budget)?;
        let mut odds = Self::from_table(table, budget)?;
        let uncut = Evaluator::new(Setting { only_uncut: true, ..setting }).uncut(expr)?;
        odds.cut = RBig::ONE - RBig::from_parts(uncut.mass().into(), uncut.denominator);
        Ok(odds)
    }

    fn from_table(table: Distribution, budget: &Account) -> Result<Self> {
        budget.keep(table.bytes())?;
        // The mean and a few other fractions will be put in lowest terms.
        budget.spend(10.0 * words(&table.denominator).powi(2) + table.cost())?;
        Ok(Self { table, cut: RBig::ZERO })
    }

    pub(crate) fn weights(
        &self,
    ) -> impl DoubleEndedIterator<Item = (i64, &UBig)> + ExactSizeIterator + Clone {
        self.table.entries.iter().map(|(value, weight)| (value.floor(), weight))
    }

    pub(crate) fn denominator(&self) -> &UBig {
        &self.table.denominator
    }

    pub(crate) fn lowest(&self) -> i64 {
        self.weights().next().map_or(0, |first| first.0)
    }

    pub(crate) fn highest(&self) -> i64 {
        self.weights().next_back().map_or(0, |last| last.0)
    }

    pub(crate) fn chance(&self, wanted: impl Fn(i64) -> bool) -> RBig {
        self.share(
            self.weights().filter(|entry| wanted(entry.0)).map(|entry| entry.1).sum::<UBig>(),
        )
    }

    pub(crate) fn variance(&self) -> RBig {
        self.share(self.moment(2)) - self.mean().0.sqr()
    }

    /// The lowest result that is not passed more than half the time.
    pub(crate) fn median(&self) -> i64 {
        let (half, mut so_far) = ((self.denominator() + 1_u8) >> 1, UBig::ZERO);
        let reaches_half = |entry: &(i64, &UBig)| {
            so_far += entry.1;
            so_far >= half
        };
        self.weights().find(reaches_half).map_or(0, |entry| entry.0)
    }

    /// How each of two or more independent rolls fares against the others.
    pub(crate) fn contest(rivals: &[&Self], budget: &Account) -> Result<Vec<Standing>> {
        let beats = |mine: &Distribution, theirs: &Distribution| -> Result<RBig> {
            let wins = mine.compare(Comparison::Greater, theirs, budget)?;
            let wins = Self::from_table(wins, budget)?;
            Ok(wins.chance(|value| value == 1))
        };
        let mut pace = Pace::new(budget, (rivals.len() * (rivals.len() - 1)) as f64);
        let mut standings = Vec::new();
        for (mine, me) in rivals.iter().enumerate() {
            let (mut row, mut best) = (Vec::new(), Distribution::certain(i64::MIN.into()));
            for (_, rival) in rivals.iter().enumerate().filter(|rival| rival.0 != mine) {
                row.push(beats(&me.table, &rival.table)?);
                if rivals.len() > 2 {
                    best = best.combine(Operator::Max, &rival.table, budget)?;
                }
                pace.step()?;
            }
            let beats_all =
                if let [one] = &row[..] { one.clone() } else { beats(&me.table, &best)? };
            row.insert(mine, RBig::ZERO);
            standings.push(Standing { beats: row, beats_all });
        }
        Ok(standings)
    }

    /// The total of independent rolls, in the cases where each is `allowed` and the total is at
    /// least `least`: the chance of that, and the odds given that, if it can happen.
    pub(super) fn total(
        rolls: &[Self],
        allowed: impl Fn(i64) -> bool,
        least: i64,
        budget: &Account,
    ) -> Result<(RBig, Option<Self>)> {
        let part = |roll: &Self| (roll.table.clone().split(|value| allowed(value.floor())).0, 1);
        let total = Distribution::sum(rolls.iter().map(part).collect(), budget)?;
        let (mut table, _) = total.split(|total| total.floor() >= least);
        let mass = table.mass();
        let denominator = std::mem::replace(&mut table.denominator, mass.clone());
        let odds = Self::from_table(table, budget)?;
        let is_possible = !mass.is_zero();
        Ok((RBig::from_parts(mass.into(), denominator), is_possible.then_some(odds)))
    }

    /// About how many steps it takes to write every weight in decimal.
    pub(crate) fn printing_cost(&self) -> f64 {
        let size = words(self.denominator());
        self.table.size() * (150.0 + size * (30.0 + 4.0 * size.sqrt()))
    }

    fn moment(&self, order: u32) -> IBig {
        self.weights()
            .map(|(value, weight)| IBig::from(i128::from(value).pow(order)) * weight)
            .sum()
    }

    fn share(&self, weight: impl Into<IBig>) -> RBig {
        RBig::from_parts(weight.into(), self.denominator().clone())
    }
}
