//! The distribution of a number, and arithmetic on independent ones.

use std::cmp::Ordering;

use dashu_int::UBig;

use super::budget::{Account, product_cost, words};
use super::polynomial::Polynomial;
use super::power::power;
use super::weighted::{Outcome, Weighted};
use crate::dice::error::Result;
use crate::dice::faces::Faces;
use crate::dice::number::{Comparison, Function, Number, Operator, division_by_zero};

pub(super) type Distribution = Weighted<Number>;

impl Outcome for Number {
    const NOTHING: Self = Self::ZERO;

    fn words(&self) -> f64 {
        // A fraction takes no more room, but reducing it takes as long as a few words would.
        if self.whole().is_some() { 0.0 } else { 4.0 }
    }

    fn join(left: &Distribution, right: &Distribution, budget: &Account) -> Result<Distribution> {
        if left.size().min(right.size()) > 1.0
            && let (Some(a), Some(b)) = (left.polynomial(), right.polynomial())
        {
            let denominator = &left.denominator * &right.denominator;
            return Distribution::from_polynomial(a.times(&b, budget)?, denominator, budget);
        }
        left.pair(right, budget, |a, b| a.plus(*b))
    }
}

impl Distribution {
    pub(super) fn of_faces(faces: &Faces, budget: &Account) -> Result<Self> {
        budget.fit(faces.count() as f64, 0.0)?;
        budget.spend(faces.count() as f64 * 60.0)?;
        let entries = faces.runs().flatten().map(|face| (face.into(), UBig::ONE));
        Ok(Self::collect(entries.collect(), faces.count().into()))
    }

    /// The generating function, if every outcome is whole.
    pub(super) fn polynomial(&self) -> Option<Polynomial> {
        let term =
            |(value, weight): &(Number, UBig)| Some((value.whole()?.into(), weight.clone().into()));
        self.entries.iter().map(term).collect::<Option<_>>().map(Polynomial)
    }

    pub(super) fn from_polynomial(
        polynomial: Polynomial,
        denominator: UBig,
        budget: &Account,
    ) -> Result<Self> {
        budget.fit(polynomial.size(), 0.0)?;
        budget.spend(100.0 * polynomial.size())?;
        let entries = polynomial.0.into_iter().map(|(exponent, weight)| {
            Ok((Number::ratio(exponent, 1)?, weight.try_into().expect("weights count cases")))
        });
        Ok(Self { entries: entries.collect::<Result<_>>()?, denominator })
    }

    pub(super) fn call(self, function: Function, budget: &Account) -> Result<Self> {
        self.map(budget, |value| function.apply(value))
    }

    pub(super) fn combine(
        &self,
        operator: Operator,
        other: &Self,
        budget: &Account,
    ) -> Result<Self> {
        match operator {
            Operator::Add => Number::join(self, other, budget),
            Operator::Compare(comparison) => self.compare(comparison, other, budget),
            Operator::Max => self.extreme(other, Ordering::Greater, budget),
            Operator::Min => self.extreme(other, Ordering::Less, budget),
            _ if operator.divides() && other.outcomes().any(|by| *by == Number::ZERO) => {
                Err(division_by_zero())
            }
            _ => self.pair(other, budget, |a, b| operator.apply(*a, *b)),
        }
    }

    pub(super) fn compare(
        &self,
        comparison: Comparison,
        other: &Self,
        budget: &Account,
    ) -> Result<Self> {
        let holds = self.when(other, |order| comparison.holds(order), budget)?;
        let yes: UBig = holds.map(|entry| entry.1).sum();
        let entries = vec![(0.into(), self.mass() * other.mass() - &yes), (1.into(), yes)];
        Ok(Self::collect(entries, &self.denominator * &other.denominator))
    }

    fn extreme(&self, other: &Self, wins: Ordering, budget: &Account) -> Result<Self> {
        budget.fit(self.size() + other.size(), self.words() + other.words())?;
        let mine = self.when(other, |order| order != wins.reverse(), budget)?;
        let theirs = other.when(self, |order| order == wins, budget)?;
        Ok(Self::collect(mine.chain(theirs).collect(), &self.denominator * &other.denominator))
    }

    /// Each outcome with the weight of the cases where it stands to `other` in a wanted order.
    /// One walk up both tables takes the place of all the pairs.
    fn when(
        &self,
        other: &Self,
        wanted: impl Fn(Ordering) -> bool,
        budget: &Account,
    ) -> Result<impl Iterator<Item = (Number, UBig)>> {
        let each = 100.0 + product_cost(words(&self.denominator), words(&other.denominator));
        budget.spend(self.size() * each + other.cost())?;
        let (mut ahead, all, mut below) =
            (other.entries.iter().peekable(), other.mass(), UBig::ZERO);
        let zero = UBig::ZERO;
        Ok(self.entries.iter().map(move |(value, weight)| {
            while let Some((_, passed)) = ahead.next_if(|entry| entry.0 < *value) {
                below += passed;
            }
            let level = ahead.peek().filter(|entry| entry.0 == *value);
            let level = level.map_or(&zero, |entry| &entry.1);
            let above = &all - &below - level;
            let cases =
                [(Ordering::Greater, &below), (Ordering::Equal, level), (Ordering::Less, &above)];
            let cases: UBig = cases.iter().filter(|case| wanted(case.0)).map(|case| case.1).sum();
            (*value, weight * cases)
        }))
    }

    /// The total of independent rolls, each made so many times.
    pub(super) fn sum(mut rolls: Vec<(Self, usize)>, budget: &Account) -> Result<Self> {
        merge_alike(&mut rolls);
        Self::check_sum(&rolls, budget)?;
        let mut held = budget.hold(0.0)?;
        let mut totals = Vec::new();
        for (roll, times) in rolls {
            let total = roll.repeated(times, budget)?;
            held.add(total.bytes())?;
            totals.push(total);
        }
        // Joining in rounds keeps the two sides of each product about equal in size.
        while totals.len() > 1 {
            let mut waiting = totals.into_iter();
            totals = Vec::new();
            while let Some(left) = waiting.next() {
                totals.push(match waiting.next() {
                    Some(right) => Number::join(&left, &right, budget)?,
                    None => left,
                });
            }
        }
        Ok(totals.pop().unwrap_or_else(|| Self::certain(Number::ZERO)))
    }

    /// Refuses a sum whose result would not fit, even with the fewest outcomes that it could have.
    fn check_sum(rolls: &[(Self, usize)], budget: &Account) -> Result<()> {
        let total = |each: fn(&Self) -> f64| -> f64 {
            rolls.iter().map(|(roll, times)| each(roll) * *times as f64).sum()
        };
        let (outcomes, size) =
            (total(|roll| roll.size() - 1.0), total(|roll| words(&roll.denominator)));
        budget.fit(outcomes.max(0.0) + 1.0, 0.75 * size)
    }

    fn repeated(self, times: usize, budget: &Account) -> Result<Self> {
        if times == 1 {
            return Ok(self);
        }
        let roll = self.reduced(budget)?;
        let Some(polynomial) = roll.polynomial() else {
            let nothing = Self::certain(Number::ZERO);
            return (0..times).try_fold(nothing, |total, _| Number::join(&total, &roll, budget));
        };
        let total = power(&polynomial, times, budget)?;
        Self::from_polynomial(total, roll.denominator.pow(times), budget)
    }
}

/// Sorts rolls, and gives each different one once with its whole count.
pub(super) fn merge_alike<T: Ord>(rolls: &mut Vec<(T, usize)>) {
    rolls.retain(|roll| roll.1 > 0);
    rolls.sort();
    rolls.dedup_by(|next, kept| {
        let same = next.0 == kept.0;
        kept.1 += if same { next.1 } else { 0 };
        same
    });
}
