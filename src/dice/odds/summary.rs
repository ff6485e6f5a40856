//! The finished odds of an expression, and the figures that are read from them.

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::account::Account;
use super::context::Context;
use super::cost::summary as cost;
use super::dense::Dense;
use super::distribution::Distribution;
use super::evaluate::{Evaluator, cannot_hold, outcome_name, prepared};
use super::integer::bits;
use crate::dice::error::{DiceError, Result};
use crate::dice::expression::Expr;
use crate::dice::limits::MAX_DEPTH;
use crate::dice::number::{Comparison, Function, Operator};
use crate::fraction::Fraction;
use crate::text::grouped;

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
    /// Its outcomes are whole, and its chances sum to 1 with those of `named`.
    distribution: Distribution,
    cut: RBig,
    /// The named outcomes that can happen, in the order written, with their weights.
    named: Vec<(String, UBig)>,
    /// The chance of the condition, where the expression ends in `given`.
    given: Option<RBig>,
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

    /// The odds for each list of `values` of the names that the expression was read with.
    pub(in crate::dice) fn of_each(
        expr: &Expr,
        values: &[Vec<i64>],
        depth: u32,
        account: &Account,
    ) -> Result<Vec<Self>> {
        if depth > MAX_DEPTH {
            return Err(DiceError::limit(format!("the limit on depth is {}", grouped(MAX_DEPTH))));
        }
        let (for_results, for_cuts) = (prepared(expr, false), prepared(expr, true));
        let mut evaluator =
            Evaluator::new(Context { depth, only_uncut: false, faces: &[], account });
        let (names, mut all) = (expr.outcome_names(), Vec::new());
        let mut forecast = account.forecast(values.len() as u64);
        for values in values {
            let results = evaluator.results(&for_results, values)?;
            let chance = results.chance();
            if chance.is_zero() {
                return Err(cannot_hold(expr));
            }
            let mut odds = Self::from_results(results.given(), &names, account)?;
            if expr.explodes {
                odds.cut =
                    RBig::ONE - evaluator.uncut_results(&for_cuts, values)?.chance() / &chance;
            }
            odds.given = expr.has_condition().then_some(chance);
            all.push(odds);
            forecast.end_turn()?;
        }
        Ok(all)
    }

    fn from_results(results: Distribution, names: &[&str], account: &Account) -> Result<Self> {
        if names.is_empty() {
            return Self::from_distribution(results.call(Function::Floor, account)?, account);
        }
        let (named, totals) = results.split(|result| outcome_name(*result).is_some());
        let name = |(result, weight)| Some((names[outcome_name(result)?].to_owned(), weight));
        let named = named.entries.into_iter().filter_map(name).collect();
        Ok(Self { named, ..Self::from_distribution(totals, account)? })
    }

    pub(super) fn from_distribution(distribution: Distribution, account: &Account) -> Result<Self> {
        account.keep(distribution.bytes())?;
        account.spend(cost::statistics(distribution.size()))?;
        Ok(Self { distribution, cut: RBig::ZERO, named: Vec::new(), given: None })
    }

    pub(crate) fn named(&self) -> &[(String, UBig)] {
        &self.named
    }

    pub(crate) fn given(&self) -> Option<&RBig> {
        self.given.as_ref()
    }

    pub(crate) fn weights(
        &self,
    ) -> impl DoubleEndedIterator<Item = (i64, &UBig)> + ExactSizeIterator + Clone {
        self.distribution.entries.iter().map(|(value, weight)| (value.floor(), weight))
    }

    pub(crate) fn denominator(&self) -> &UBig {
        &self.distribution.denominator
    }

    pub(crate) fn lowest(&self) -> i64 {
        self.weights().next().map_or(0, |first| first.0)
    }

    pub(crate) fn highest(&self) -> i64 {
        self.weights().next_back().map_or(0, |last| last.0)
    }

    pub(crate) fn is_0_or_1(&self) -> bool {
        self.named.is_empty() && self.lowest() >= 0 && self.highest() <= 1
    }

    /// Whether it has a mean: every outcome is a number, and it is not the empty die of a program.
    pub(crate) fn has_mean(&self) -> bool {
        self.named.is_empty() && !self.distribution.entries.is_empty()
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
    pub(crate) fn contest(rivals: &[&Self], account: &Account) -> Result<Vec<Standing>> {
        let beats = |mine: &Distribution, theirs: &Distribution| -> Result<RBig> {
            let wins = mine.compare(Comparison::Greater, theirs, account)?;
            let wins = Self::from_distribution(wins, account)?;
            Ok(wins.chance(|value| value == 1))
        };
        let count = rivals.len() as u64;
        let mut forecast = account.forecast(count * (count - 1));
        let mut standings = Vec::new();
        for (mine, me) in rivals.iter().enumerate() {
            let (mut row, mut best) = (Vec::new(), Distribution::certain(i64::MIN.into()));
            for (_, rival) in rivals.iter().enumerate().filter(|rival| rival.0 != mine) {
                row.push(beats(&me.distribution, &rival.distribution)?);
                if rivals.len() > 2 {
                    best = best.combine(Operator::Max, &rival.distribution, account)?;
                }
                forecast.end_turn()?;
            }
            let beats_all =
                if let [one] = &row[..] { one.clone() } else { beats(&me.distribution, &best)? };
            row.insert(mine, RBig::ZERO);
            standings.push(Standing { beats: row, beats_all });
        }
        Ok(standings)
    }

    /// The total of independent rolls, in the cases where each is `allowed` and the total is at
    /// least `least`: the chance of that, and the odds given that, if it can happen.
    pub(in crate::dice) fn total(
        rolls: &[Self],
        allowed: impl Fn(i64) -> bool,
        least: i64,
        account: &Account,
    ) -> Result<(RBig, Option<Self>)> {
        let part =
            |roll: &Self| (roll.distribution.clone().split(|value| allowed(value.floor())).0, 1);
        let total = Distribution::sum(rolls.iter().map(part).collect(), account)?;
        let (mut distribution, _) = total.split(|total| total.floor() >= least);
        let mass = distribution.mass();
        let denominator = std::mem::replace(&mut distribution.denominator, mass.clone());
        let odds = Self::from_distribution(distribution, account)?;
        let is_possible = !mass.is_zero();
        Ok((RBig::from_parts(mass.into(), denominator), is_possible.then_some(odds)))
    }

    /// About how many steps it takes to write every weight in decimal.
    pub(crate) fn printing_cost(&self) -> f64 {
        cost::print(self.distribution.size())
    }

    fn moment(&self, order: u32) -> IBig {
        let mut sum = Dense::zeros(1, bits(self.denominator()) + u64::from(order * i64::BITS));
        for (value, weight) in self.weights() {
            sum.add_scaled(&i128::from(value).pow(order).into(), [(0, weight.as_ibig())]);
        }
        sum.take(0)
    }

    fn share(&self, weight: impl Into<IBig>) -> RBig {
        RBig::from_parts(weight.into(), self.denominator().clone())
    }
}
