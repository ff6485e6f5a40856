//! Every sorted roll of a pool, one after another, with its weight.
//!
//! Each roll differs from the last in one die and in the run of dice after it, so its weight
//! follows from the last one by a product and an exact quotient.

use dashu_int::UBig;

use super::die::{Calculator, Die};
use crate::dice::error::Result;
use crate::dice::expression::End;
use crate::dice::odds::cost::arbitrary as cost;
use crate::dice::odds::integer::pow;

pub(in crate::dice) struct Rolls<'a> {
    die: Die<'a>,
    dice: usize,
    from: End,
    is_fair: bool,
    /// Each face in the roll, by its place from the starting end, and how many dice show it.
    runs: Vec<(usize, usize)>,
    first_weight: UBig,
    weight: UBig,
}

impl<'a> Calculator<'a> {
    /// The rolls of so many `dice`, each sorted `from` one end, in the order of a dictionary that
    /// starts there. The die has faces.
    pub(in crate::dice) fn rolls(
        &self,
        die: &Die<'a>,
        dice: usize,
        from: End,
    ) -> Result<Rolls<'a>> {
        let die = self.for_cases(die, dice as u64)?;
        self.account.spend(cost::first_roll(die.shape(), dice as u64))?;
        let (is_fair, runs) = (die.is_fair(), vec![(0, dice)]);
        let mut rolls =
            Rolls { die, dice, from, is_fair, runs, first_weight: UBig::ONE, weight: UBig::ONE };
        rolls.first_weight = pow(rolls.entry(0).1, dice as u64)?;
        rolls.weight = rolls.first_weight.clone();
        Ok(rolls)
    }

    /// A die whose rolls will weigh the cases of a mixture.
    pub(super) fn for_cases(&self, die: &Die<'a>, dice: u64) -> Result<Die<'a>> {
        let shape = die.shape();
        match self.affords(shape.bits, cost::all_rolls(shape, dice), die.is_exact()) {
            true => Ok(die.clone()),
            false => self.shortened(die),
        }
    }
}

impl Die<'_> {
    /// How many sorted rolls so many `dice` have. The die has faces.
    pub(in crate::dice) fn rolls(&self, dice: usize) -> f64 {
        cost::rolls(self.faces().len() as u64, dice as u64)
    }
}

impl Rolls<'_> {
    /// How many rolls there are.
    pub(in crate::dice) fn count(&self) -> f64 {
        self.die.rolls(self.dice)
    }

    /// The steps of going on to the next roll of `all`, and of counting its result.
    pub(in crate::dice) fn steps(all: &[&Self]) -> u64 {
        let each = all.iter().map(|it| it.die.shape().bits * it.dice as u64);
        let is_plain = all.iter().all(|it| it.is_fair || it.dice == 1);
        (cost::next_roll(each.sum()) * if is_plain { 1.0 } else { cost::UNFAIR_ROLL }) as u64
    }

    pub(in crate::dice) fn steps_alone(&self) -> u64 {
        Self::steps(&[self]) + self.dice as u64
    }

    /// The bound on the error of all the weights.
    pub(in crate::dice) fn error(&self) -> UBig {
        self.die.error() * self.dice
    }

    pub(in crate::dice) fn weight(&self) -> &UBig {
        &self.weight
    }

    pub(in crate::dice) fn first_face(&self) -> i64 {
        self.entry(self.runs[0].0).0
    }

    /// Puts the roll in `faces`, which has a place for each die.
    pub(in crate::dice) fn write(&self, mut faces: &mut [i64]) {
        for &(place, dice) in &self.runs {
            let (run, rest) = faces.split_at_mut(dice);
            run.fill(self.entry(place).0);
            faces = rest;
        }
    }

    /// Goes on to the next roll. After the last it goes back to the first, and gives `false`.
    pub(in crate::dice) fn advance(&mut self) -> Result<bool> {
        let last = self.die.faces().len() - 1;
        let at_last = self.runs.pop_if(|run| run.0 == last).map_or(0, |run| run.1);
        let Some((place, dice)) = self.runs.pop() else {
            self.runs.push((0, self.dice));
            self.weight.clone_from(&self.first_weight);
            return Ok(false);
        };
        self.runs.extend((dice > 1).then_some((place, dice - 1)));
        self.runs.push((place + 1, at_last + 1));
        if self.dice == 1 {
            self.weight = self.entry(place + 1).1.clone();
            return Ok(true);
        }
        if !self.is_fair {
            let [left, reached, last] = [place, place + 1, last].map(|place| self.entry(place).1);
            let gained = pow(reached, at_last as u64 + 1)?;
            self.weight = &self.weight * gained / (left * pow(last, at_last as u64)?);
        }
        self.weight *= dice;
        if at_last > 0 {
            self.weight /= at_last + 1;
        }
        Ok(true)
    }

    fn entry(&self, place: usize) -> (i64, &UBig) {
        let entries = &self.die.odds().entries;
        let place = if self.from == End::Lowest { place } else { entries.len() - 1 - place };
        (entries[place].0.floor(), &entries[place].1)
    }
}
