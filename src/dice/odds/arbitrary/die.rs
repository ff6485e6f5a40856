//! A die, and the calculator that makes each one once.

use std::cell::{Cell, OnceCell, RefCell};
use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::{Rc, Weak};

use dashu_int::UBig;
use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::rounding::Precision;
use super::window::FairDice;
use crate::dice::error::Result;
use crate::dice::odds::account::{Account, Held};
use crate::dice::odds::cost::distribution::entries_room;
use crate::dice::odds::cost::{arbitrary as cost, weighted};
use crate::dice::odds::distribution::Distribution;
use crate::dice::odds::summary::Odds;

/// A total of more terms than this is not remembered as one.
const MOST_KINDS: usize = 32;

/// Whole faces whose chances sum to 1, or no faces at all. Equal dice are the same in memory, so
/// they are compared and hashed by their address.
#[derive(Clone)]
pub(in crate::dice) struct Die<'a>(Rc<Parts<'a>>);

struct Parts<'a> {
    odds: Distribution,
    error: UBig,
    /// Where it is known to be a total of fair dice and a number.
    fair_dice: OnceCell<Vec<FairDice>>,
    _held: Held<'a>,
}

impl PartialEq for Die<'_> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Die<'_> {}

impl Hash for Die<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Rc::as_ptr(&self.0).hash(state);
    }
}

impl Die<'_> {
    /// From the lowest up.
    pub(in crate::dice) fn faces(
        &self,
    ) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator + Clone {
        self.0.odds.entries.iter().map(|entry| entry.0.floor())
    }

    pub(in crate::dice) fn is_empty(&self) -> bool {
        self.0.odds.entries.is_empty()
    }

    /// Whether every face is as likely as the others.
    pub(in crate::dice) fn is_fair(&self) -> bool {
        self.0.odds.entries.windows(2).all(|pair| pair[0].1 == pair[1].1)
    }

    pub(in crate::dice) fn is_exact(&self) -> bool {
        self.0.error.is_zero()
    }

    pub(in crate::dice) fn into_odds(self, account: &Account) -> Result<Odds> {
        let odds = match Rc::try_unwrap(self.0) {
            Ok(parts) => parts.odds,
            Err(shared) => shared.odds.copy(account)?,
        };
        Odds::from_distribution(odds, account)
    }

    pub(super) fn odds(&self) -> &Distribution {
        &self.0.odds
    }

    pub(super) fn fair_dice(&self) -> Option<&[FairDice]> {
        self.0.fair_dice.get().map(Vec::as_slice)
    }

    /// The same die, which is now known to be a total of these, if there are any and it is exact.
    pub(super) fn made_of(self, dice: Option<Vec<FairDice>>) -> Self {
        if let Some(dice) = dice.filter(|dice| dice.len() <= MOST_KINDS && self.is_exact()) {
            self.0.fair_dice.get_or_init(|| dice);
        }
        self
    }

    /// A bound on the sum of the errors of all its chances, in units of the [`Precision`].
    pub(super) fn error(&self) -> &UBig {
        &self.0.error
    }
}

/// Makes dice, and charges them to an account.
pub(in crate::dice) struct Calculator<'a> {
    pub(in crate::dice) account: &'a Account<'a>,
    pub(in crate::dice) precision: Precision,
    /// The steps that may still be spent on keeping long weights exact.
    pub(super) allowance: Cell<f64>,
    /// By the hash of their weights.
    known: RefCell<HashMap<u64, Weak<Parts<'a>>>>,
}

impl<'a> Calculator<'a> {
    pub(in crate::dice) fn new(precision: Precision, account: &'a Account<'a>) -> Self {
        let allowance = Cell::new(precision.exact_steps as f64);
        Self { account, precision, allowance, known: RefCell::default() }
    }

    /// Each of `faces` is as likely as the others, and may come more than once.
    pub(in crate::dice) fn die(&self, faces: &[i64]) -> Result<Die<'a>> {
        self.account.spend(cost::sort_faces(faces.len()))?;
        let mut faces = faces.to_vec();
        faces.sort();
        let runs = faces.chunk_by(i64::eq);
        self.account.fit(entries_room(runs.clone().count() as u64))?;
        let entries = runs.map(|run| (run[0].into(), run.len().into())).collect();
        self.make(Distribution { entries, denominator: faces.len().max(1).into() }, UBig::ZERO)
    }

    /// A fair die with every face from `lowest` to `highest`.
    pub(in crate::dice) fn fair_die(&self, lowest: i64, highest: i64) -> Result<Die<'a>> {
        self.account.fit(entries_room(highest.abs_diff(lowest).saturating_add(1)))?;
        let dice = FairDice { count: 1, sides: highest.abs_diff(lowest) + 1, stride: 1 };
        let die = self.die(&Vec::from_iter(lowest..=highest))?;
        Ok(die.made_of(Some(Vec::from_iter((dice.sides > 1).then_some(dice)))))
    }

    pub(super) fn make(&self, odds: Distribution, error: UBig) -> Result<Die<'a>> {
        self.account.spend(cost::NEW_DIE + weighted::copy(odds.size()))?;
        // Rounding keeps weights short more cheaply.
        let odds = if error.is_zero() { odds.reduced(self.account)? } else { odds };
        let error = error.min(self.precision.worst_error());
        // The ends of each weight tell dice apart. A fixed hash makes even a collision cost the same
        // steps in every run.
        let mut hash = FixedState::default().build_hasher();
        for (face, weight) in &odds.entries {
            let words = weight.as_words();
            (face.floor(), words[0], words[words.len() - 1]).hash(&mut hash);
        }
        error.hash(&mut hash);
        let hash = hash.finish();
        let mut known = self.known.borrow_mut();
        if let Some(same) = known.get(&hash).and_then(Weak::upgrade)
            && (&same.odds, &same.error) == (&odds, &error)
        {
            return Ok(Die(same));
        }
        if known.len() == known.capacity() {
            known.retain(|_, die| die.strong_count() > 0);
            let living = known.len();
            known.reserve(living);
        }
        let _held = self.account.hold(cost::DIE_BYTES + odds.bytes())?;
        let die = Rc::new(Parts { odds, error, fair_dice: OnceCell::new(), _held });
        known.insert(hash, Rc::downgrade(&die));
        Ok(Die(die))
    }
}
