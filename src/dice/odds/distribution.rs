//! The distribution of a number, and arithmetic on independent ones.

use std::cmp::Ordering;

use dashu_int::UBig;

use super::account::Account;
use super::cost::distribution as cost;
use super::integer::pow;
use super::polynomial::Polynomial;
use super::power::power;
use super::weighted::{Outcome, Summand, Weighted};
use crate::dice::error::Result;
use crate::dice::faces::Faces;
use crate::dice::number::{Comparison, Function, Number, Operator, division_by_zero};
use crate::sort;

pub(super) type Distribution = Weighted<Number>;

impl Outcome for Number {
    fn words(&self) -> f64 {
        cost::number_words(self.whole().is_some())
    }
}

impl Summand for Number {
    const NOTHING: Self = Self::ZERO;

    fn join(left: &Distribution, right: &Distribution, account: &Account) -> Result<Distribution> {
        if left.entries.len().min(right.entries.len()) > 1
            && let (Some(a), Some(b)) = (left.polynomial(), right.polynomial())
        {
            let denominator = &left.denominator * &right.denominator;
            return Distribution::from_polynomial(a.times(&b, account)?, denominator, account);
        }
        left.pair(right, account, |a, b| a.plus(*b))
    }
}

impl Distribution {
    pub(super) fn of_faces(faces: &Faces, account: &Account) -> Result<Self> {
        let listed = faces.runs().map(|run| run.start().abs_diff(*run.end()) + 1).sum();
        account.fit(cost::entries_room(listed))?;
        account.spend(cost::of_faces(listed))?;
        let runs = faces.runs_with_copies();
        let entries =
            runs.flat_map(|(run, copies)| run.map(move |face| (face.into(), copies.into())));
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
        account: &Account,
    ) -> Result<Self> {
        account.fit(cost::entries_room(polynomial.len() as u64))?;
        account.spend(cost::from_polynomial(polynomial.len()))?;
        let entries = polynomial.0.into_iter().map(|(exponent, weight)| {
            Ok((Number::ratio(exponent, 1)?, weight.try_into().expect("weights count cases")))
        });
        Ok(Self { entries: entries.collect::<Result<_>>()?, denominator })
    }

    pub(super) fn call(self, function: Function, account: &Account) -> Result<Self> {
        self.map(account, |value| function.apply(value))
    }

    /// 1 for every outcome but 0.
    pub(super) fn truth(self, account: &Account) -> Result<Self> {
        self.map(account, |value| Ok(value.is_true().into()))
    }

    pub(super) fn combine(
        &self,
        operator: Operator,
        other: &Self,
        account: &Account,
    ) -> Result<Self> {
        if let (Some(left), Some(right)) = (self.sure(), other.sure()) {
            return Ok(Self::certain(operator.apply(left, right)?));
        }
        match operator {
            Operator::Add => Number::join(self, other, account),
            Operator::Compare(comparison) => self.compare(comparison, other, account),
            Operator::Max => self.extreme(other, Ordering::Greater, account),
            Operator::Min => self.extreme(other, Ordering::Less, account),
            _ if operator.divides() && other.outcomes().any(|by| *by == Number::ZERO) => {
                Err(division_by_zero())
            }
            _ => self.pair(other, account, |a, b| operator.apply(*a, *b)),
        }
    }

    pub(super) fn compare(
        &self,
        comparison: Comparison,
        other: &Self,
        account: &Account,
    ) -> Result<Self> {
        let mut yes = UBig::ZERO;
        self.when(other, |order| comparison.holds(order), account, |(_, weight)| yes += weight)?;
        let entries = vec![(0.into(), self.mass() * other.mass() - &yes), (1.into(), yes)];
        Ok(Self::collect(entries, &self.denominator * &other.denominator))
    }

    fn extreme(&self, other: &Self, wins: Ordering, account: &Account) -> Result<Self> {
        account.fit(cost::extreme_room(self.size(), other.size()))?;
        let mut entries = Vec::with_capacity(self.entries.len() + other.entries.len());
        self.when(other, |order| order != wins.reverse(), account, |entry| entries.push(entry))?;
        other.when(self, |order| order == wins, account, |entry| entries.push(entry))?;
        Ok(Self::collect(entries, &self.denominator * &other.denominator))
    }

    /// Gives `take` each outcome, with the weight of the cases where it stands to `other` in a
    /// wanted order. One walk up both distributions takes the place of all the pairs.
    fn when(
        &self,
        other: &Self,
        wanted: impl Fn(Ordering) -> bool,
        account: &Account,
        mut take: impl FnMut((Number, UBig)),
    ) -> Result<()> {
        let steps = cost::compare(self.size(), other.size());
        let mut installments = account.installments(steps, self.entries.len() as u64)?;
        let mut ahead = other.entries.iter().peekable();
        let (all, zero, mut lower) = (other.mass(), UBig::ZERO, UBig::ZERO);
        for (value, weight) in &self.entries {
            installments.pay()?;
            while let Some((_, passed)) = ahead.next_if(|entry| entry.0 < *value) {
                lower += passed;
            }
            let equal = ahead.peek().filter(|entry| entry.0 == *value);
            let equal = equal.map_or(&zero, |entry| &entry.1);
            let higher = &all - &lower - equal;
            let cases =
                [(Ordering::Greater, &lower), (Ordering::Equal, equal), (Ordering::Less, &higher)];
            let cases: UBig = cases.iter().filter(|case| wanted(case.0)).map(|case| case.1).sum();
            take((*value, weight * cases));
        }
        Ok(())
    }

    /// The total of independent rolls, each made so many times.
    pub(super) fn sum(mut rolls: Vec<(Self, u64)>, account: &Account) -> Result<Self> {
        if rolls.iter().all(|(roll, times)| *times == 1 && roll.sure().is_some()) {
            let mut values = rolls.iter().filter_map(|roll| roll.0.sure());
            return values.try_fold(Number::ZERO, Number::plus).map(Self::certain);
        }
        merge_alike(&mut rolls);
        account.fit(cost::sum_room(rolls.iter().map(|(roll, times)| (roll.size(), *times))))?;
        let mut held = account.hold_nothing();
        let mut totals = Vec::new();
        for (roll, times) in rolls {
            let total = roll.repeated(times, account)?;
            held.add(total.bytes())?;
            totals.push(total);
        }
        // Joining in rounds keeps the two sides of each product about equal in size.
        while totals.len() > 1 {
            let mut waiting = totals.into_iter();
            totals = Vec::new();
            while let Some(left) = waiting.next() {
                totals.push(match waiting.next() {
                    Some(right) => Number::join(&left, &right, account)?,
                    None => left,
                });
            }
        }
        Ok(totals.pop().unwrap_or_else(|| Self::certain(Number::ZERO)))
    }

    fn repeated(self, times: u64, account: &Account) -> Result<Self> {
        if times == 1 {
            return Ok(self);
        }
        let roll = self.reduced(account)?;
        let Some(polynomial) = roll.polynomial() else {
            let nothing = Self::certain(Number::ZERO);
            return (0..times).try_fold(nothing, |total, _| Number::join(&total, &roll, account));
        };
        let total = power(&polynomial, times, account)?;
        Self::from_polynomial(total, pow(&roll.denominator, times)?, account)
    }
}

/// Sorts rolls, and gives each different one once with its whole count.
pub(super) fn merge_alike<T: Ord>(rolls: &mut Vec<(T, u64)>) {
    rolls.retain(|roll| roll.1 > 0);
    sort::stable(rolls);
    rolls.dedup_by(|next, kept| {
        let same = next.0 == kept.0;
        kept.1 += if same { next.1 } else { 0 };
        same
    });
}
