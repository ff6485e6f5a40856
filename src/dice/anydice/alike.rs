//! Counting together the rolls that a function cannot tell apart.
//!
//! Where it only counts the dice above 7, the faces 1 to 7 are one face, and 22d10 has 23 rolls
//! rather than 20 million. Where it asks more, such as the highest die and the sum, every roll of
//! each pool is still looked at, but only one for each list of answers meets the other pools.

use foldhash::HashMap;

use super::code::{Binary, Code, Instruction, Operand, Part, Question, Slot, Type, Unary};
use super::library::Builtin;
use super::operators::{Operation, Operators};
use super::prices;
use super::value::{Sequence, Value};
use crate::dice::error::Result;
use crate::dice::expression::End;
use crate::dice::odds::arbitrary::{Die, Mixture};

/// A pool with more lists of answers than this is left as it is.
const MOST_SAMPLES: usize = 100_000;

/// All that a function asks of one argument: each an operation, its other operand if it has one,
/// and whether the argument comes first.
pub(super) struct Questions<'a>(Vec<(Operation, Value<'a>, bool)>);

impl<'a> Questions<'a> {
    /// Works out the other operands from the value `given` to each slot at the start of a call.
    /// There are no questions if one is dice, and so may differ from turn to turn, or fails.
    pub(super) fn new<'v>(
        questions: &[Question],
        given: &dyn Fn(Slot) -> &'v Value<'a>,
        code: &Code,
        operators: &Operators<'a>,
    ) -> Option<Self>
    where
        'a: 'v,
    {
        let value_of = |Operand { slot, made_by }: &Operand| {
            let mut made: Vec<(Slot, Value<'a>)> = Vec::new();
            let get = |made: &[(Slot, Value<'a>)], slot| {
                let value =
                    made.iter().rfind(|it| it.0 == slot).map_or_else(|| given(slot), |it| &it.1);
                operators.spend(value.steps()).ok().and(value.numbers()).map(|_| value.clone())
            };
            for instruction in &code.instructions[made_by.clone()] {
                let get = |slot| get(&made, slot);
                made.push(match *instruction {
                    Instruction::Unary { to, operator, of } => {
                        (to, operators.unary(operator, &get(of)?).ok()?)
                    }
                    Instruction::Binary { to, operator, left, right } => {
                        (to, operators.binary(operator, &get(left)?, &get(right)?).ok()?)
                    }
                    Instruction::Sequence { to, ref parts } => {
                        let mut numbers = Vec::new();
                        for Part { first, last, times } in parts {
                            let [last, times] = [last, times]
                                .map(|it| it.map(|slot| get(slot).unwrap_or_default()));
                            operators
                                .extend(&mut numbers, &get(*first)?, last.as_ref(), times.as_ref())
                                .ok()?;
                        }
                        (
                            to,
                            Value::Sequence(
                                Sequence::new(numbers, operators.calculator.account).ok()?,
                            ),
                        )
                    }
                    _ => continue,
                });
            }
            get(&made, *slot)
        };
        let settled = questions.iter().map(|Question { operation, other, is_first }| {
            Some((*operation, other.as_ref().map_or(Some(Value::Unset), value_of)?, *is_first))
        });
        settled.collect::<Option<_>>().map(Self)
    }

    /// Whether the answers for a pool follow from those for each of its dice, in any order.
    pub(super) fn go_die_by_die(&self) -> bool {
        self.0.iter().all(|question| match question {
            (Operation::Binary(Binary::Compare(_)), other, _) => matches!(other, Value::Number(_)),
            (Operation::Builtin(Builtin::Contains), _, is_first) => *is_first,
            (Operation::Builtin(Builtin::Count) | Operation::Unary(Unary::Length), ..) => true,
            _ => false,
        })
    }

    /// The same die, with the lowest of the faces that give the same answers standing for them all.
    pub(super) fn merge_faces(
        &self,
        die: &Die<'a>,
        wanted: Type,
        operators: &Operators<'a>,
    ) -> Result<Die<'a>> {
        let (mut lowest, mut merged) = (HashMap::default(), HashMap::default());
        let _held = operators.calculator.account.hold(self.bytes(die.faces().len()))?;
        for face in die.faces() {
            let value = match wanted {
                Type::Sequence => {
                    Value::Sequence(Sequence::new(vec![face], operators.calculator.account)?)
                }
                _ => Value::Number(face),
            };
            let Some(answers) = self.answers(&value, operators)? else { return Ok(die.clone()) };
            merged.insert(face, *lowest.entry(answers).or_insert(face));
        }
        operators.calculator.map(die, &|face| Ok(merged[&face]))
    }

    /// A roll for each list of answers, and a die whose faces are their places.
    pub(super) fn samples(
        &self,
        die: &Die<'a>,
        count: usize,
        from: End,
        operators: &Operators<'a>,
    ) -> Result<Option<(Vec<Value<'a>>, Die<'a>)>> {
        let (calculator, account) = (&operators.calculator, operators.calculator.account);
        let (mut rolls, mut weights) = (calculator.rolls(die, count, from)?, Mixture::new(account));
        let (mut samples, mut places, mut held) =
            (Vec::new(), HashMap::default(), account.hold_nothing());
        let steps = rolls.steps_alone() + prices::NEW_SEQUENCE;
        account.foresee(rolls.count() * steps as f64)?;
        loop {
            let mut roll = vec![0; count];
            rolls.write(&mut roll);
            let roll = Value::Sequence(Sequence::new(roll, account)?);
            operators.spend(steps)?;
            let Some(answers) = self.answers(&roll, operators)? else { return Ok(None) };
            let place = *places.entry(answers).or_insert(samples.len());
            if place == samples.len() {
                samples.push(roll);
                held.raise_to(self.bytes(samples.len()))?;
            }
            weights.add_number(place as i64, rolls.weight())?;
            if samples.len() > MOST_SAMPLES || account.is_half_full() {
                return Ok(None);
            } else if !rolls.advance()? {
                return Ok(Some((samples, weights.finish(rolls.error(), calculator)?)));
            }
        }
    }

    /// There are none where one fails, since the function may never come to ask it.
    fn answers(&self, value: &Value<'a>, operators: &Operators<'a>) -> Result<Option<Vec<i64>>> {
        let steps = self.0.iter().map(|it| prices::OPERATION + value.steps() + it.1.steps());
        operators.spend(prices::RECALL + steps.sum::<u64>())?;
        let answer = |(operation, other, is_first): &(Operation, Value<'a>, bool)| {
            let [left, right] = if *is_first { [value, other] } else { [other, value] };
            let answer = match *operation {
                Operation::Unary(operator) => operators.unary(operator, value),
                Operation::Binary(operator) => operators.binary(operator, left, right),
                Operation::Builtin(builtin) => operators.builtin(builtin, &[left, right]),
                Operation::Total | Operation::Call(..) => return None,
            };
            if let Ok(Value::Number(number)) = answer { Some(number) } else { None }
        };
        Ok(self.0.iter().map(answer).collect())
    }

    fn bytes(&self, lists: usize) -> f64 {
        lists as f64 * (prices::RECORD_BYTES + 8.0 * self.0.len() as f64)
    }
}
