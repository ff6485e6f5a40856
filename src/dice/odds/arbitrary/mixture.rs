//! One die from the results of many cases, each with a weight.

use std::mem::take;

use dashu_base::Gcd;
use dashu_int::UBig;
use foldhash::HashMap;

use super::die::{Calculator, Die};
use crate::dice::error::Result;
use crate::dice::odds::account::{Account, Held};
use crate::dice::odds::cost::arbitrary as cost;
use crate::dice::odds::cost::weighted::common_denominator;
use crate::dice::odds::integer::bits;

/// Dice are mixed into one when they have so many faces in all, and that halves them at least.
const FACES_WAITING: usize = 200_000;

/// Cases that give the same die are counted together, so that it is mixed in only once. Those that
/// give the empty die are left out, and the others share their chance.
pub(in crate::dice) struct Mixture<'a> {
    account: &'a Account<'a>,
    numbers: HashMap<i64, UBig>,
    dice: Vec<(Die<'a>, UBig)>,
    places: HashMap<Die<'a>, usize>,
    faces_waiting: usize,
    left_out: UBig,
    held: Held<'a>,
}

impl<'a> Mixture<'a> {
    pub(in crate::dice) fn new(account: &'a Account<'a>) -> Self {
        let (numbers, dice, places) = Default::default();
        let held = account.hold_nothing();
        Self { account, numbers, dice, places, faces_waiting: 0, left_out: UBig::ZERO, held }
    }

    #[inline]
    pub(in crate::dice) fn add_number(&mut self, number: i64, weight: &UBig) -> Result<()> {
        let misses = cost::tally_misses(self.numbers.len(), 1);
        if misses > 0.0 {
            self.account.spend(misses)?;
        }
        if let Some(so_far) = self.numbers.get_mut(&number) {
            *so_far += weight;
            return Ok(());
        }
        self.numbers.insert(number, weight.clone());
        let room = cost::tally_room(self.numbers.len(), bits(weight));
        self.account.fit(room)?;
        self.held.raise_to(room.bytes())
    }

    pub(in crate::dice) fn add_die(
        &mut self,
        die: &Die<'a>,
        weight: &UBig,
        calculator: &Calculator<'a>,
    ) -> Result<()> {
        if die.is_empty() {
            self.left_out += weight;
        } else if let Some(&place) = self.places.get(die) {
            self.dice[place].1 += weight;
        } else {
            self.places.insert(die.clone(), self.dice.len());
            self.dice.push((die.clone(), weight.clone()));
            self.faces_waiting += die.faces().len();
            if self.faces_waiting > FACES_WAITING + 2 * self.dice[0].0.faces().len() {
                let (die, weight) = self.mix(HashMap::default(), calculator)?;
                self.places = HashMap::from_iter([(die.clone(), 0)]);
                self.faces_waiting = die.faces().len();
                self.dice.push((die, weight));
            }
        }
        Ok(())
    }

    /// The die, where the weights of all the cases have this bound on their `error`.
    pub(in crate::dice) fn finish(
        mut self,
        error: UBig,
        calculator: &Calculator<'a>,
    ) -> Result<Die<'a>> {
        let numbers = take(&mut self.numbers);
        let (die, kept) = self.mix(numbers, calculator)?;
        if error.is_zero() || die.is_empty() {
            return Ok(die);
        }
        let error = match self.left_out.is_zero() {
            true => error,
            false => error * 2_u8 * (self.left_out + &kept) / kept + 1_u8,
        };
        calculator.make(die.odds().copy(self.account)?, die.error() + error)
    }

    /// The dice that wait mixed with the `weights` of some numbers, and the weight of them all.
    fn mix(
        &mut self,
        mut weights: HashMap<i64, UBig>,
        calculator: &Calculator<'a>,
    ) -> Result<(Die<'a>, UBig)> {
        let account = self.account;
        let mut dice = take(&mut self.dice);
        let total: UBig = weights.values().chain(dice.iter().map(|part| &part.1)).sum();
        if total.is_zero() {
            return Ok((calculator.die(&[])?, total));
        }
        if weights.is_empty() && dice.len() == 1 {
            return Ok(dice.remove(0));
        }
        let common = match calculator.afforded_denominator(&dice, weights.len(), bits(&total))? {
            Some(common) => common,
            None => {
                for (die, _) in &mut dice {
                    *die = calculator.rounded(die)?;
                }
                UBig::ONE << calculator.precision.bits
            }
        };
        let denominator = &total * &common;
        if !common.is_one() {
            account.spend(cost::scale(weights.len(), bits(&total), bits(&common)))?;
            account.fit(cost::tally_room(weights.len(), bits(&denominator)))?;
            weights.values_mut().for_each(|weight| *weight *= &common);
        }
        for (die, weight) in &dice {
            account.spend(cost::mix_in(die.shape(), bits(&denominator)))?;
            account.spend(cost::tally_misses(weights.len(), die.faces().len()))?;
            account
                .fit(cost::tally_room(weights.len().max(die.faces().len()), bits(&denominator)))?;
            let factor = &common / &die.odds().denominator * weight;
            for (face, own) in &die.odds().entries {
                *weights.entry(face.floor()).or_default() += own * &factor;
            }
        }
        let error = dice.iter().map(|part| part.0.error()).max().cloned().unwrap_or_default();
        Ok((calculator.tallied(weights, denominator, error)?, total))
    }
}

impl Calculator<'_> {
    /// The least common denominator of `dice`, unless they are to be rounded.
    fn afforded_denominator(
        &self,
        dice: &[(Die, UBig)],
        numbers: usize,
        weight_bits: u64,
    ) -> Result<Option<UBig>> {
        let mut common = UBig::ONE;
        let is_exact = dice.iter().all(|part| part.0.is_exact());
        for (die, _) in dice {
            let own = &die.odds().denominator;
            let steps = common_denominator(bits(&common), bits(own));
            if !self.affords(bits(&common).max(bits(own)), steps, is_exact) {
                return Ok(None);
            }
            self.account.spend(steps)?;
            common *= own / (&common).gcd(own);
        }
        let shapes = dice.iter().map(|part| part.0.shape());
        let steps = cost::mix(shapes, numbers, weight_bits + bits(&common));
        Ok(self.affords(bits(&common), steps, is_exact).then_some(common))
    }
}
