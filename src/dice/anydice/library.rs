//! The built-in functions. Each gives what its expansion over dice would, by a faster method.

use super::code::Type;
use super::expansion::Expansion;
use super::numbers::{self, sum};
use super::operators::{Operation, Operators};
use super::value::{Sequence, Value};
use crate::dice::error::Result;
use crate::dice::expression::{End, Selection};
use crate::dice::number::{Comparison, Operator, too_large};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Builtin {
    Absolute,
    Contains,
    Count,
    Explode,
    /// So many dice from one end of one pool, or of several together.
    Keep(End),
    Middle,
    /// The higher or the lower of two.
    Extreme(End),
    Maximum,
    Reverse,
    Sort,
}

pub(super) const BUILTINS: [(&str, Builtin); 16] = [
    ("absolute ?", Builtin::Absolute),
    ("? contains ?", Builtin::Contains),
    ("count ? in ?", Builtin::Count),
    ("explode ?", Builtin::Explode),
    ("highest ? of ?", Builtin::Keep(End::Highest)),
    ("lowest ? of ?", Builtin::Keep(End::Lowest)),
    ("middle ? of ?", Builtin::Middle),
    ("highest of ? and ?", Builtin::Extreme(End::Highest)),
    ("lowest of ? and ?", Builtin::Extreme(End::Lowest)),
    ("highest ? of ? and ?", Builtin::Keep(End::Highest)),
    ("lowest ? of ? and ?", Builtin::Keep(End::Lowest)),
    ("highest ? of ? and ? and ?", Builtin::Keep(End::Highest)),
    ("lowest ? of ? and ? and ?", Builtin::Keep(End::Lowest)),
    ("maximum of ?", Builtin::Maximum),
    ("reverse ?", Builtin::Reverse),
    ("sort ?", Builtin::Sort),
];

/// With more values to count than this, they are sorted and searched.
const FEW_VALUES: usize = 16;

impl Builtin {
    pub(super) fn named(words: &str) -> Option<Self> {
        BUILTINS.iter().find(|row| row.0 == words).map(|row| row.1)
    }
}

impl<'a> Operators<'a> {
    pub(super) fn builtin(&self, builtin: Builtin, values: &[&Value<'a>]) -> Result<Value<'a>> {
        match self.on_numbers(builtin, values)? {
            Some(result) => Ok(result),
            None => {
                self.once(Operation::Builtin(builtin), values, &|| self.with_dice(builtin, values))
            }
        }
    }

    /// The result, where no dice are given or made.
    fn on_numbers(&self, builtin: Builtin, values: &[&Value<'a>]) -> Result<Option<Value<'a>>> {
        let (first, last) = (values[0], values[values.len() - 1]);
        let (Some(some), Some(others)) = (first.numbers(), last.numbers()) else { return Ok(None) };
        Ok(Some(Value::Number(match builtin {
            Builtin::Absolute => absolute(self.number(first)?)?,
            Builtin::Contains => some.contains(&self.number(last)?).into(),
            Builtin::Count if some.len().min(others.len()) <= FEW_VALUES => {
                let (few, many) =
                    if some.len() < others.len() { (some, others) } else { (others, some) };
                self.spend_if_long(few.len() * many.len())?;
                few.iter().map(|&one| numbers::count(many, Comparison::Equal, one)).sum()
            }
            Builtin::Count => {
                let wanted = self.sorted(some, End::Lowest)?;
                self.spend_if_long(FEW_VALUES * others.len())?;
                sum(others.iter().map(|&one| copies(&wanted, one)))?
            }
            Builtin::Extreme(End::Highest) => self.number(first)?.max(self.number(last)?),
            Builtin::Extreme(End::Lowest) => self.number(first)?.min(self.number(last)?),
            Builtin::Maximum => self.number(first)?,
            // As in AnyDice, where this is 0 and not an empty sequence.
            Builtin::Reverse if some.is_empty() => 0,
            Builtin::Reverse => {
                let reversed =
                    Sequence::new(some.iter().rev().copied().collect(), self.calculator.account)?;
                return Ok(Some(Value::Sequence(reversed)));
            }
            Builtin::Sort => {
                return Ok(Some(Value::Sequence(self.sorted(some, self.settings.first)?)));
            }
            Builtin::Explode | Builtin::Keep(_) | Builtin::Middle => return Ok(None),
        })))
    }

    fn with_dice(&self, builtin: Builtin, values: &[&Value<'a>]) -> Result<Value<'a>> {
        let (calculator, first, last) = (&self.calculator, values[0], values[values.len() - 1]);
        if builtin != Builtin::Maximum && values.iter().any(|value| value.is_empty_die()) {
            return Ok(calculator.die(&[])?.into());
        }
        Ok(Value::from(match (builtin, first, last) {
            (Builtin::Absolute, ..) => return self.map(first, &absolute),
            (Builtin::Maximum, ..) => {
                return Ok(Value::Number(self.total(first)?.faces().next_back().unwrap_or(0)));
            }
            (Builtin::Reverse | Builtin::Sort, ..) => self.total(first)?,
            (Builtin::Explode, ..) => {
                calculator.explode(&self.total(first)?, self.settings.explode_depth)?
            }
            (Builtin::Extreme(end), ..) => {
                let operator = if end == End::Highest { Operator::Max } else { Operator::Min };
                calculator.combine(&self.total(first)?, operator, &self.total(last)?)?
            }
            (Builtin::Contains, Value::Dice(..), Value::Dice(..)) => {
                return self.expanded(builtin, values, [Type::Any, Type::Number]);
            }
            (Builtin::Contains, Value::Dice(die, count), _) => {
                let wanted = self.number(last)?;
                let shows = calculator.map(die, &|face| Ok((face == wanted).into()))?;
                calculator.positions(&shows, (*count).into(), vec![0], End::Highest)?
            }
            (Builtin::Contains, ..) => {
                let held = self.sorted(first.numbers().unwrap_or_default(), End::Lowest)?;
                return self.map(last, &|total| Ok(held.binary_search(&total).is_ok().into()));
            }
            (Builtin::Count, Value::Dice(_, mine), Value::Dice(_, theirs)) => {
                let values = if mine < theirs { [first, last] } else { [last, first] };
                return self.expanded(builtin, &values, [Type::Sequence, Type::Any]);
            }
            (Builtin::Count, Value::Dice(die, count), other)
            | (Builtin::Count, other, Value::Dice(die, count)) => {
                let wanted = self.sorted(other.numbers().unwrap_or_default(), End::Lowest)?;
                let worth = calculator.map(die, &|face| Ok(copies(&wanted, face)))?;
                calculator.sum(&worth, (*count).into())?
            }
            (_, Value::Dice(..), _) => {
                return self.expanded(builtin, values, [Type::Number, Type::Any]);
            }
            _ => {
                return self.keep(builtin, self.number(first)?.max(0).unsigned_abs(), &values[1..]);
            }
        }))
    }

    /// The total of so many dice from one end or from the middle of some `pools` together.
    fn keep(&self, builtin: Builtin, count: u64, pools: &[&Value<'a>]) -> Result<Value<'a>> {
        let (calculator, mut dice) = (&self.calculator, Vec::new());
        for pool in pools {
            match pool {
                Value::Dice(die, count) => dice.push((die.clone(), u64::from(*count))),
                // AnyDice takes several pools as sequences, but one as dice.
                Value::Sequence(numbers) if pools.len() > 1 => {
                    for number in numbers.iter() {
                        dice.push((calculator.die(&[*number])?, 1));
                    }
                }
                _ => dice.push((self.total(pool)?, 1)),
            }
        }
        let all = dice.iter().map(|dice| dice.1).sum();
        let count = count.min(all);
        let (from, skipped) = match builtin {
            Builtin::Keep(end) => (end, 0),
            _ => (End::Highest, (all - count) / 2),
        };
        Ok(Value::from(match &dice[..] {
            _ if count == 0 => calculator.die(&[0]),
            [(die, _)] => {
                calculator.positions(die, all, (skipped..skipped + count).collect(), from)
            }
            _ => calculator.select(&dice, &[Selection::Keep(from, count)]),
        }?))
    }

    /// Calls a built-in function for each roll of one of its first two arguments.
    fn expanded(
        &self,
        builtin: Builtin,
        values: &[&Value<'a>],
        types: [Type; 2],
    ) -> Result<Value<'a>> {
        let mut values = Vec::from_iter(values.iter().copied().cloned());
        let mut expansion =
            Expansion::new(&mut types.into_iter(), &mut values, &mut |_| None, self)?;
        loop {
            self.spend(expansion.steps)?;
            let result = self.builtin(builtin, &Vec::from_iter(&values))?;
            if !expansion.next(&result, &mut values, self)? {
                return expansion.finish(self);
            }
        }
    }

    fn sorted(&self, numbers: &[i64], first: End) -> Result<Sequence<'a>> {
        self.spend_if_long(2 * numbers.len() * (numbers.len() + 1).ilog2() as usize)?;
        let mut sorted = numbers.to_vec();
        sorted.sort();
        if first == End::Highest {
            sorted.reverse();
        }
        Sequence::new(sorted, self.calculator.account)
    }

    /// A few steps are part of the price of the call.
    fn spend_if_long(&self, steps: usize) -> Result<()> {
        if steps > 2 * FEW_VALUES { self.spend(steps as u64) } else { Ok(()) }
    }
}

fn absolute(number: i64) -> Result<i64> {
    number.checked_abs().ok_or_else(too_large)
}

/// How often a number comes among `sorted` ones.
fn copies(sorted: &[i64], number: i64) -> i64 {
    (sorted.partition_point(|it| *it <= number) - sorted.partition_point(|it| *it < number)) as i64
}
