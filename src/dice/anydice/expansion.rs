//! Going through every roll of the dice that were given for numbers or sequences.

use dashu_int::UBig;

use super::code::Type;
use super::operators::Operators;
use super::prices;
use super::value::{Sequence, Value};
use crate::dice::error::Result;
use crate::dice::expression::End;
use crate::dice::odds::arbitrary::{Mixture, Rolls};

/// From this many turns on, the steps so far say whether the rest can be paid for.
const FIRST_FORECAST: u64 = 1 << 12;

/// The order of the turns shows where a function keeps state, so it is AnyDice's own: the first
/// argument changes fastest.
pub(super) struct Expansion<'a> {
    arguments: Vec<Expanded<'a>>,
    results: Mixture<'a>,
    /// For each turn, besides the function.
    pub steps: u64,
    turns: f64,
    done: u64,
    spent_at_half: u64,
}

struct Expanded<'a> {
    place: usize,
    rolls: Rolls<'a>,
    /// The weight of the rolls of all the later arguments.
    later: UBig,
}

impl<'a> Expansion<'a> {
    /// Whether `argument` is expanded for a parameter of this type.
    pub(super) fn takes(wanted: Type, argument: &Value) -> bool {
        matches!((wanted, argument), (Type::Number | Type::Sequence, Value::Dice(..)))
    }

    /// Puts the first rolls in the place of the dice among `values`, none of which is empty.
    pub(super) fn new(
        types: &mut dyn Iterator<Item = Type>,
        values: &mut [Value<'a>],
        operators: &Operators<'a>,
    ) -> Result<Self> {
        let (calculator, mut arguments) = (&operators.calculator, Vec::new());
        let mut steps = 0;
        for (place, (wanted, value)) in types.zip(&mut *values).enumerate() {
            let rolls = match (wanted, &*value) {
                (Type::Sequence, &Value::Dice(ref die, count)) => {
                    let from = if count == 1 { End::Lowest } else { operators.settings.first };
                    let rolls = calculator.rolls(die, count as usize, from)?;
                    *value =
                        Value::Sequence(Sequence::new(count.into(), calculator.account, |it| {
                            it.resize(count as usize, rolls.first_face());
                        })?);
                    rolls
                }
                (Type::Number, Value::Dice(..)) => {
                    let rolls = calculator.rolls(&operators.total(value)?, 1, End::Lowest)?;
                    *value = Value::Number(rolls.first_face());
                    rolls
                }
                _ => continue,
            };
            steps = steps.max(value.steps());
            arguments.push(Expanded { place, rolls, later: UBig::ONE });
        }
        steps += prices::SLOT * values.len() as u64;
        steps += Rolls::steps(&Vec::from_iter(arguments.iter().map(|it| &it.rolls)));
        let turns: f64 = arguments.iter().map(|it| it.rolls.count()).product();
        operators.spend(prices::NEW_EXPANSION)?;
        calculator.account.foresee(turns * steps as f64)?;
        let results = Mixture::new(calculator.account);
        let mut expansion = Self { arguments, results, steps, turns, done: 0, spent_at_half: 0 };
        expansion.weigh(expansion.arguments.len() - 1);
        Ok(expansion)
    }

    /// Counts the `result` of this turn, and puts the rolls of the next, if any, among `values`.
    pub(super) fn next(
        &mut self,
        result: &Value<'a>,
        values: &mut [Value<'a>],
        operators: &Operators<'a>,
    ) -> Result<bool> {
        let Expanded { rolls, later, .. } = &self.arguments[0];
        let weight = if later.is_one() { rolls.weight() } else { &(rolls.weight() * later) };
        match result {
            Value::Number(number) => self.results.add_number(*number, weight),
            Value::Dice(..) => {
                self.results.add_die(&operators.total(result)?, weight, &operators.calculator)
            }
            _ => self.results.add_number(operators.number(result)?, weight),
        }?;
        self.done += 1;
        if self.done.is_power_of_two() && self.done >= FIRST_FORECAST / 2 {
            self.forecast(operators)?;
        }
        for (changed, Expanded { place, rolls, .. }) in self.arguments.iter_mut().enumerate() {
            let has_more = rolls.advance()?;
            match &mut values[*place] {
                Value::Sequence(roll) => {
                    if roll.unshared().is_none() {
                        let account = operators.calculator.account;
                        *roll = Sequence::new(roll.len() as u64, account, |it| it.extend(&**roll))?;
                    }
                    rolls.write(roll.unshared().expect("it is new"));
                }
                number => *number = Value::Number(rolls.first_face()),
            }
            if has_more {
                self.weigh(changed);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// After the argument at this place has `changed`.
    fn weigh(&mut self, changed: usize) {
        for place in (0..changed).rev() {
            let next = &self.arguments[place + 1];
            self.arguments[place].later = next.rolls.weight() * &next.later;
        }
    }

    /// The early turns fill the memo, so only the later half is taken, at half its cost.
    #[cold]
    fn forecast(&mut self, operators: &Operators) -> Result<()> {
        let account = operators.calculator.account;
        let since = account.spent() - std::mem::replace(&mut self.spent_at_half, account.spent());
        if self.done < FIRST_FORECAST {
            return Ok(());
        }
        account.foresee(since as f64 / self.done as f64 * (self.turns - self.done as f64))
    }

    pub(super) fn finish(self, operators: &Operators<'a>) -> Result<Value<'a>> {
        let error = self.arguments.iter().map(|it| it.rolls.error()).sum();
        Ok(self.results.finish(error, &operators.calculator)?.into())
    }
}
