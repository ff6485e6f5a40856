//! The general method, right for any chain of modifiers: a distribution over sorted hands of dice.
//! It is slow for large pools, which is what `threshold`, `sweep` and `trim` are for.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::Setting;
use super::budget::{Account, Pace, multisets, words};
use super::distribution::Distribution;
use super::single::Single;
use super::weighted::{Outcome, Weighted};
use crate::dice::error::Result;
use crate::dice::expression::{Modifier, Selection};
use crate::dice::faces::Faces;
use crate::dice::number::Number;

/// Among equal dice, one from a later term ranks higher, as it does when rolling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Die {
    pub value: Number,
    pub term: usize,
}

/// Dice from the lowest up.
pub(super) type Hand = Vec<Die>;
pub(super) type Hands = Weighted<Hand>;

/// What one starting die turns into, and how many such dice there are.
pub(super) type Source = (Hands, usize);

/// The fewest dice that the sources can come to, or the most, as `pick` chooses.
pub(super) fn pool_size(sources: &[Source], pick: fn(usize, usize) -> usize) -> usize {
    let size = |hands: &Hands| hands.outcomes().map(Vec::len).reduce(pick).unwrap_or(0);
    sources.iter().map(|(hands, count)| size(hands) * count).sum()
}

/// The size of the pool's denominator.
pub(super) fn pool_words(sources: &[Source]) -> f64 {
    sources.iter().map(|(hands, count)| words(&hands.denominator) * *count as f64).sum()
}

impl Outcome for Hand {
    const NOTHING: Self = Vec::new();

    fn words(&self) -> f64 {
        3.0 * self.len() as f64 + 3.0
    }

    fn join(left: &Hands, right: &Hands, budget: &Account) -> Result<Hands> {
        joined(left, right, None, budget)
    }
}

/// The dice of two rolls together. Where a keep comes `next`, what it would drop is dropped now.
fn joined(left: &Hands, right: &Hands, next: Option<Selection>, budget: &Account) -> Result<Hands> {
    let keep = next.filter(|next| matches!(next, Selection::Keep(..)));
    left.pair(right, budget, |a, b| {
        let mut both = [&a[..], b].concat();
        both.sort();
        Ok(selected(both, keep))
    })
}

fn selected(hand: Hand, selection: Option<Selection>) -> Hand {
    match selection.map(|selection| selection.narrow(0..hand.len())) {
        Some(kept) if kept.len() < hand.len() => hand[kept].to_vec(),
        _ => hand,
    }
}

/// The faces of each term of a pool.
pub(super) struct Table<'a> {
    pub faces: Vec<Option<&'a Faces>>,
    pub setting: Setting<'a>,
}

impl Table<'_> {
    /// What a die of `term` comes to after `steps`, which neither keep nor drop.
    pub(super) fn follow<T: Outcome>(
        &self,
        die: Distribution,
        term: usize,
        steps: &[&Modifier],
        outcome: fn(Die) -> T,
    ) -> Result<Weighted<T>> {
        let outcome = &|value| outcome(Die { value, term });
        Single { faces: self.faces[term], outcome, setting: self.setting }.follow(die, steps)
    }

    /// What all the dice of `sources` come to after any `steps`.
    pub(super) fn play<T: Outcome>(
        &self,
        sources: &[Source],
        mut steps: &[&Modifier],
        outcome: fn(Die) -> T,
    ) -> Result<Weighted<T>> {
        let mut hands = self.deal(sources, steps.first().and_then(|step| step.selection()))?;
        while let Some(place) = steps.iter().position(|step| step.selection().is_some()) {
            let selection = steps[place].selection();
            if place > 0 {
                let join = |a: &Hands, b: &Hands, budget: &Account| joined(a, b, selection, budget);
                hands = self.fold_each(&hands, &steps[..place], |die| vec![die], join)?;
            }
            hands = hands.map(self.setting.budget, |hand| Ok(selected(hand, selection)))?;
            steps = &steps[place + 1..];
        }
        self.follow_each(&hands, steps, outcome)
    }

    /// Every hand that the sources can make, as far as the `next` keep or drop can tell.
    fn deal(&self, sources: &[Source], next: Option<Selection>) -> Result<Hands> {
        let budget = self.setting.budget;
        let dice = sources.iter().map(|source| source.1).sum::<usize>();
        for (source, count) in sources {
            let held =
                if let Some(Selection::Keep(_, kept)) = next { kept.min(*count) } else { *count };
            let singles = source.outcomes().filter(|hand| hand.len() == 1).count();
            budget.fit(multisets(held as f64, singles as f64, f64::MAX), 3.0 * held as f64)?;
        }
        let (mut hands, mut pace) = (Hands::certain(Hand::new()), Pace::new(budget, dice as f64));
        for (source, count) in sources {
            for _ in 0..*count {
                let _held = budget.hold(hands.bytes())?;
                hands = joined(&hands, source, next, budget)?;
                pace.step()?;
            }
        }
        Ok(hands)
    }

    /// Takes each die of each hand through `steps`, which neither keep nor drop.
    pub(super) fn follow_each<T: Outcome>(
        &self,
        hands: &Hands,
        steps: &[&Modifier],
        outcome: fn(Die) -> T,
    ) -> Result<Weighted<T>> {
        self.fold_each(hands, steps, outcome, T::join)
    }

    fn fold_each<T: Outcome>(
        &self,
        hands: &Hands,
        steps: &[&Modifier],
        outcome: fn(Die) -> T,
        join: impl Fn(&Weighted<T>, &Weighted<T>, &Account) -> Result<Weighted<T>>,
    ) -> Result<Weighted<T>> {
        let budget = self.setting.budget;
        let (mut known, mut held) = (HashMap::new(), budget.hold(0.0)?);
        hands.then(budget, |hand| {
            hand.iter().try_fold(Weighted::certain(T::NOTHING), |so_far, die| {
                let next = match known.entry(*die) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(unknown) => {
                        let next =
                            self.follow(Weighted::certain(die.value), die.term, steps, outcome)?;
                        held.add(next.bytes() + 200.0)?;
                        unknown.insert(next)
                    }
                };
                join(&so_far, next, budget)
            })
        })
    }
}
