//! Adding fair dice one at a time. Each new weight is the sum of a window of the old ones, which
//! slides along with one addition and one subtraction, and no product.

use std::cell::Cell;

use dashu_int::{DoubleWord, UBig, Word};

use crate::dice::error::Result;
use crate::dice::number::too_large;
use crate::dice::odds::account::Account;
use crate::dice::odds::distribution::Distribution;

/// Fair dice whose faces are evenly spaced.
#[derive(Clone, Copy)]
pub(super) struct FairDice {
    pub count: u64,
    pub sides: u64,
    pub stride: u64,
}

/// `start` plus `other`, which is a total of these `dice` and a number. Each weight of the result
/// must fit in so many `bits`, and its faces in memory even where they have no weight.
pub(super) fn add(
    start: &Distribution,
    other: &Distribution,
    dice: &[FairDice],
    bits: u64,
    account: &Account,
    steps: f64,
) -> Result<Distribution> {
    let ends =
        |odds: &Distribution| [0, odds.entries.len() - 1].map(|at| odds.entries[at].0.floor());
    let ([lowest, highest], [least, most]) = (ends(start), ends(other));
    let first = lowest.checked_add(least).ok_or_else(too_large)?;
    let last = highest.checked_add(most).ok_or_else(too_large)?;
    let width = bits.div_ceil(Word::BITS.into()) as usize;
    let mut old = vec![0; (last.abs_diff(first) as usize + 1) * width];
    for (face, weight) in &start.entries {
        let words = weight.as_words();
        old[face.floor().abs_diff(lowest) as usize * width..][..words.len()].copy_from_slice(words);
    }
    let (mut new, mut used) = (old.clone(), (highest.abs_diff(lowest) as usize + 1) * width);
    let mut installments = account.installments(steps, dice.iter().map(|it| it.count).sum())?;
    for &FairDice { count, sides, stride } in dice {
        let step = stride as usize * width;
        for _ in 0..count {
            installments.pay()?;
            used += step * (sides as usize - 1);
            slide(&old[..used], &mut new[..used], step, step.saturating_mul(sides as usize));
            std::mem::swap(&mut old, &mut new);
        }
    }
    let weights = (first..=last).zip(old.chunks_exact(width));
    let weights = weights.filter(|(_, words)| words.iter().any(|&word| word != 0));
    let entries = weights.map(|(face, words)| (face.into(), UBig::from_words(words))).collect();
    Ok(Distribution { entries, denominator: &start.denominator * &other.denominator })
}

/// No weight carries into the next, so the whole row can be treated as one integer.
fn slide(old: &[Word], new: &mut [Word], step: usize, window: usize) {
    new[..step].copy_from_slice(&old[..step]);
    // One more than the carry, which may be -1.
    let mut carry: DoubleWord = 1;
    let mut sum = |earlier: Word, entering: Word, leaving: Word| {
        let terms = [earlier, entering, !leaving].map(DoubleWord::from);
        let sum = terms[0] + terms[1] + terms[2] + carry;
        carry = sum >> Word::BITS;
        sum as Word
    };
    let (new, full) = (Cell::from_mut(new).as_slice_of_cells(), window.min(old.len()));
    for ((place, earlier), entering) in new[step..full].iter().zip(new).zip(&old[step..]) {
        place.set(sum(earlier.get(), *entering, 0));
    }
    let places = new[full..].iter().zip(&new[full - step..]);
    for ((place, earlier), (entering, leaving)) in places.zip(old[full..].iter().zip(old)) {
        place.set(sum(earlier.get(), *entering, *leaving));
    }
}
