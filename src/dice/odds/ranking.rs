//! The order of the dice in a pool, for the methods that keep and drop without dealing hands.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use dashu_base::Gcd;
use dashu_int::UBig;

use super::distribution::Distribution;
use super::hands::{Die, Source, Table};
use super::polynomial::Polynomial;
use crate::dice::error::Result;
use crate::dice::expression::{End, Modifier};

/// Every die that a pool can hold, best first, with what it is worth if it is kept.
pub(super) struct Ranking {
    pub dice: Vec<Die>,
    pub worths: Vec<Polynomial>,
    /// The denominator of each worth.
    pub scale: UBig,
}

impl Ranking {
    /// From the highest die down, where a kept die goes on through `steps`. There is no ranking if
    /// a die can be worth a fraction.
    pub(super) fn of(
        table: &Table,
        sources: &[Source],
        steps: &[&Modifier],
    ) -> Result<Option<Self>> {
        let dice: BTreeSet<Die> =
            sources.iter().flat_map(|source| source.0.outcomes()).flatten().copied().collect();
        let dice: Vec<Die> = dice.into_iter().rev().collect();
        let budget = table.setting.budget;
        let (mut worths, mut scale, mut held) = (Vec::new(), UBig::ONE, budget.hold(0.0)?);
        for die in &dice {
            let kept = Distribution::certain(die.value);
            let worth = table.follow(kept, die.term, steps, |die| die.value)?;
            held.add(3.0 * worth.bytes())?;
            let Some(polynomial) = worth.polynomial() else { return Ok(None) };
            scale *= &worth.denominator / (&scale).gcd(&worth.denominator);
            worths.push((polynomial, worth.denominator));
        }
        let worths = worths.into_iter().map(|(worth, own)| worth.scaled(&(&scale / own).into()));
        Ok(Some(Self { dice, worths: worths.collect(), scale }))
    }

    /// The same dice, with the best at `end`.
    pub(super) fn best_at(mut self, end: End) -> Self {
        if self.rises() != (end == End::Lowest) {
            self.dice.reverse();
            self.worths.reverse();
        }
        self
    }

    pub(super) fn rank(&self, die: &Die) -> usize {
        let rises = self.rises();
        self.dice.partition_point(|other| if rises { other < die } else { other > die })
    }

    /// Whether each die is worth one number, with nothing left to roll.
    pub(super) fn is_plain(&self) -> bool {
        self.scale.is_one() && self.worths.iter().all(|worth| worth.0.len() == 1)
    }

    /// The least and the most that one die can be worth.
    pub(super) fn bounds(&self) -> RangeInclusive<i128> {
        let worths = || self.worths.iter().filter(|worth| !worth.is_zero());
        let lowest = worths().map(Polynomial::lowest).min().unwrap_or(0);
        lowest..=worths().map(Polynomial::highest).max().unwrap_or(0)
    }

    pub(super) fn span(&self) -> f64 {
        let (lowest, highest) = self.bounds().into_inner();
        (highest - lowest) as f64
    }

    fn rises(&self) -> bool {
        self.dice.first() < self.dice.last()
    }
}
