//! What a function asks of each parameter, where it does nothing else with it. Rolls that give the
//! same answers then give the same result.

use foldhash::{HashMap, HashSet};

use crate::dice::anydice::code::{Binary, Code, Function, Instruction, Question, Slot, Unary};
use crate::dice::anydice::library::Builtin;
use crate::dice::anydice::operators::Operation;

/// For each parameter. `is_lent` says whether a function that it calls may read a slot.
pub(super) fn questions(
    function: &Function,
    code: &Code,
    is_defined: &[bool],
    is_lent: impl Fn(Slot) -> bool,
) -> Vec<Option<Vec<Question>>> {
    let body = &code.instructions[function.start..function.end];
    let changed = HashSet::from_iter(
        body.iter().filter_map(written).filter(|slot| !code.constants.contains_key(slot)),
    );
    let mut asked = HashMap::<Slot, Option<Vec<Question>>>::default();
    for &(slot, _) in &function.parameters {
        let is_plain = !asked.contains_key(&slot) && !changed.contains(&slot) && !is_lent(slot);
        asked.insert(slot, (is_plain && !function.keeps_state).then(Vec::new));
    }
    for instruction in body {
        let (operation, operands) = read(instruction, code, is_defined);
        for (place, slot) in operands.iter().enumerate() {
            let Some(questions) = asked.get_mut(slot) else { continue };
            let other = (operands.len() == 2).then(|| operands[1 - place]);
            match (operation, &mut *questions) {
                (Some(operation), Some(all)) if other.is_none_or(|it| !changed.contains(&it)) => {
                    all.push(Question { operation, other, is_first: place == 0 });
                }
                _ => *questions = None,
            }
        }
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
            (None, parts.iter().flat_map(|it| it.slots()).collect())
        }
        Instruction::Copy { from: slot, .. }
        | Instruction::JumpUnless { condition: slot, .. }
        | Instruction::Result(Some(slot)) => (None, vec![slot]),
        _ => (None, Vec::new()),
    }
}
