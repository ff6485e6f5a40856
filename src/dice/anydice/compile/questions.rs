//! What a function asks of each parameter, where it does nothing else with it. Rolls that give the
//! same answers then give the same result.

use foldhash::{HashMap, HashSet};

use crate::dice::anydice::code::{
    Address, Binary, Code, Function, Instruction, Operand, Part, Question, Slot, Unary,
};
use crate::dice::anydice::library::Builtin;
use crate::dice::anydice::operators::Operation;

/// The most instructions that may go into the other operand of a question.
const LONGEST_OPERAND: usize = 12;

/// For each parameter. `is_lent` says whether a function that it calls may read a slot.
pub(super) fn questions(
    function: &Function,
    code: &Code,
    is_defined: &[bool],
    is_variable: impl Fn(Slot) -> bool,
    is_lent: impl Fn(Slot) -> bool,
) -> Vec<Option<Vec<Question>>> {
    let body = &code.instructions[function.start..function.end];
    let changed = HashSet::from_iter(body.iter().filter_map(written));
    let mut asked = HashMap::<Slot, Option<Vec<Question>>>::default();
    for &(slot, _) in &function.parameters {
        let is_plain = !asked.contains_key(&slot) && !changed.contains(&slot) && !is_lent(slot);
        asked.insert(slot, (is_plain && !function.keeps_state).then(Vec::new));
    }
    // The parts of the expression in hand that depend on nothing that the function changes.
    let mut unchanging = HashMap::<Slot, Operand>::default();
    for (address, instruction) in (function.start..).zip(body) {
        let operand = |slot: Slot| match changed.contains(&slot) {
            true => unchanging.get(&slot).cloned(),
            false => Some(Operand { slot, made_by: address..address }),
        };
        let (operation, slots) = read(instruction, code, is_defined);
        for (place, slot) in slots.iter().enumerate() {
            let Some(questions) = asked.get_mut(slot) else { continue };
            let other =
                if slots.len() == 2 { operand(slots[1 - place]).map(Some) } else { Some(None) };
            match (operation, other, &mut *questions) {
                (Some(operation), Some(other), Some(all)) => {
                    all.push(Question { operation, other, is_first: place == 0 });
                }
                _ => *questions = None,
            }
        }
        let Some(slot) = written(instruction).filter(|&slot| !is_variable(slot)) else { continue };
        let earliest = |start: Address, &slot| Some(start.min(operand(slot)?.made_by.start));
        let is_arithmetic = matches!(operation, Some(Operation::Unary(_) | Operation::Binary(_)))
            || matches!(instruction, Instruction::Sequence { .. });
        match slots.iter().try_fold(address, earliest) {
            Some(start) if is_arithmetic && address - start < LONGEST_OPERAND => {
                unchanging.insert(slot, Operand { slot, made_by: start..address + 1 })
            }
            _ => unchanging.remove(&slot),
        };
    }
    function.parameters.iter().map(|(slot, _)| asked[slot].clone()).collect()
}

fn written(instruction: &Instruction) -> Option<Slot> {
    match *instruction {
        Instruction::Copy { to, .. }
        | Instruction::Unary { to, .. }
        | Instruction::Binary { to, .. }
        | Instruction::Sequence { to, .. }
        | Instruction::Call { to, .. }
        | Instruction::Next { variable: to, .. } => Some(to),
        _ => None,
    }
}

/// The slots that an instruction reads, with its operation if that makes one number of numbers.
fn read(
    instruction: &Instruction,
    code: &Code,
    is_defined: &[bool],
) -> (Option<Operation>, Vec<Slot>) {
    match *instruction {
        Instruction::Unary { operator, of, .. } => {
            ((operator != Unary::Die).then_some(Operation::Unary(operator)), vec![of])
        }
        Instruction::Binary { operator, left, right, .. } => {
            ((operator != Binary::Dice).then_some(Operation::Binary(operator)), vec![left, right])
        }
        Instruction::Call { signature, ref arguments, .. } => {
            let builtin = code.signatures[signature].builtin.filter(|_| !is_defined[signature]);
            let builtin = builtin.filter(|it| matches!(it, Builtin::Count | Builtin::Contains));
            (builtin.map(Operation::Builtin), arguments.to_vec())
        }
        Instruction::Sequence { ref parts, .. } => {
            (None, parts.iter().flat_map(Part::slots).collect())
        }
        Instruction::Copy { from: slot, .. }
        | Instruction::JumpUnless { condition: slot, .. }
        | Instruction::Result(Some(slot)) => (None, vec![slot]),
        _ => (None, Vec::new()),
    }
}
