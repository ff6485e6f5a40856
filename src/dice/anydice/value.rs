//! What a program computes with.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use super::prices;
use crate::dice::error::{DiceError, Result};
use crate::dice::limits::MAX_SEQUENCE;
use crate::dice::odds::arbitrary::Die;
use crate::dice::odds::{Account, Held};
use crate::text::grouped;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) enum Value<'a> {
    /// In the slot of a variable that has none.
    #[default]
    Unset,
    Number(i64),
    Sequence(Sequence<'a>),
    /// So many of a die. The empty die counts as none.
    Dice(Die<'a>, u32),
}

impl<'a> Value<'a> {
    /// The type, as a message names it.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Unset => "nothing",
            Self::Number(_) => "a number",
            Self::Sequence(_) => "a sequence",
            Self::Dice(die, _) if die.is_empty() => "the empty die",
            Self::Dice(..) => "dice",
        }
    }

    pub(super) fn is_empty_die(&self) -> bool {
        matches!(self, Self::Dice(die, _) if die.is_empty())
    }

    /// A sequence, or a number as a sequence of one.
    #[inline]
    pub(super) fn numbers(&self) -> Option<&[i64]> {
        match self {
            Self::Number(number) => Some(std::slice::from_ref(number)),
            Self::Sequence(numbers) => Some(numbers),
            _ => None,
        }
    }

    /// The steps of going through it, where it is a sequence.
    #[inline]
    pub(super) fn steps(&self) -> u64 {
        match self {
            Self::Sequence(numbers) => numbers.len() as u64 / prices::NUMBERS_IN_A_STEP,
            _ => 0,
        }
    }

    /// As it stands in the name of an output.
    pub(super) fn label(&self) -> String {
        let (die, count) = match self {
            Self::Number(number) => return number.to_string(),
            Self::Dice(die, count) => (die, *count),
            _ => return "{?}".to_owned(),
        };
        let count = if count > 1 { count.to_string() } else { String::new() };
        let (Some(lowest), Some(highest)) = (die.faces().next(), die.faces().next_back()) else {
            return "d{}".to_owned();
        };
        match highest.abs_diff(lowest) < die.faces().len() as u64 && die.is_fair() {
            true if lowest == 1 => format!("{count}d{highest}"),
            true => format!("{count}d{{{lowest}..{highest}}}"),
            false => format!("{count}d{{?}}"),
        }
    }
}

impl<'a> From<Die<'a>> for Value<'a> {
    fn from(die: Die<'a>) -> Self {
        let count = u32::from(!die.is_empty());
        Self::Dice(die, count)
    }
}

#[derive(Clone)]
pub(super) struct Sequence<'a>(Rc<(Vec<i64>, Held<'a>)>);

impl<'a> Sequence<'a> {
    /// Checks that there is room for `length` numbers before it has `fill` write them.
    pub(super) fn new(
        length: u64,
        account: &'a Account<'a>,
        fill: impl FnOnce(&mut Vec<i64>),
    ) -> Result<Self> {
        let held = Self::room(length, account)?;
        let mut numbers = Vec::with_capacity(length as usize);
        fill(&mut numbers);
        Ok(Self(Rc::new((numbers, held))))
    }

    fn room(length: u64, account: &'a Account<'a>) -> Result<Held<'a>> {
        if length > MAX_SEQUENCE {
            let limit = grouped(MAX_SEQUENCE);
            return Err(DiceError::limit(format!("the limit is {limit} numbers in a sequence")));
        }
        account.hold(prices::RECORD_BYTES + (length * 8) as f64)
    }

    /// The numbers, to be changed in place, unless another value shares them.
    pub(super) fn unshared(&mut self) -> Option<&mut [i64]> {
        Rc::get_mut(&mut self.0).map(|parts| &mut parts.0[..])
    }
}

impl Deref for Sequence<'_> {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        &self.0.0
    }
}

impl PartialEq for Sequence<'_> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl Eq for Sequence<'_> {}

impl Hash for Sequence<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
