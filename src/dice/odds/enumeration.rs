//! The general method, right for any chain of modifiers: a distribution over every hand.
//! It is slow for large pools, which is what `threshold`, `middle` and `trim` are for.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::account::Account;
use super::context::Context;
use super::cost::hand as cost;
use super::hand::{Die, Hand, Hands, LikeDice, joined, selected, starting_dice};
use super::one_die;
use super::weighted::{Outcome, Weighted};
use crate::dice::error::Result;
use crate::dice::expression::{Modifier, Selection};

/// What all the dice of `pool` come to after any `modifiers`.
pub(super) fn apply<T: Outcome>(
    pool: &[LikeDice],
    mut modifiers: &[&Modifier],
    outcome: fn(Die) -> T,
    context: Context,
) -> Result<Weighted<T>> {
    let first = modifiers.first().and_then(|modifier| modifier.selection());
    let mut hands = every_hand(pool, first, context.account)?;
    while let Some(place) = modifiers.iter().position(|modifier| modifier.selection().is_some()) {
        let selection = modifiers[place].selection();
        if place > 0 {
            let join = |a: &Hands, b: &Hands, account: &Account| joined(a, b, selection, account);
            hands = fold_each(&hands, &modifiers[..place], |die| vec![die], join, context)?;
        }
        hands = hands.map(context.account, |hand| Ok(selected(hand, selection)))?;
        modifiers = &modifiers[place + 1..];
    }
    follow_each(&hands, modifiers, outcome, context)
}

/// Every hand that a pool can make, as far as the `next` keep or drop can tell.
fn every_hand(pool: &[LikeDice], next: Option<Selection>, account: &Account) -> Result<Hands> {
    let most_kept = if let Some(Selection::Keep(_, kept)) = next { kept } else { u64::MAX };
    for (die, count) in pool {
        let faces = die.outcomes().filter(|hand| hand.len() == 1).count();
        account.fit(cost::hands_room(most_kept.min(*count), faces))?;
    }
    let mut hands = Hands::certain(Hand::new());
    let mut forecast = account.forecast(starting_dice(pool));
    for (die, count) in pool {
        for _ in 0..*count {
            let _held = account.hold(hands.bytes())?;
            hands = joined(&hands, die, next, account)?;
            forecast.end_turn()?;
        }
    }
    Ok(hands)
}

/// Takes each die of each hand through `modifiers`, which neither keep nor drop.
pub(super) fn follow_each<T: Outcome>(
    hands: &Hands,
    modifiers: &[&Modifier],
    outcome: fn(Die) -> T,
    context: Context,
) -> Result<Weighted<T>> {
    fold_each(hands, modifiers, outcome, T::join, context)
}

fn fold_each<T: Outcome>(
    hands: &Hands,
    modifiers: &[&Modifier],
    outcome: fn(Die) -> T,
    join: impl Fn(&Weighted<T>, &Weighted<T>, &Account) -> Result<Weighted<T>>,
    context: Context,
) -> Result<Weighted<T>> {
    let account = context.account;
    let (mut known, mut held) = (HashMap::new(), account.hold_nothing());
    hands.then(account, |hand| {
        hand.iter().try_fold(Weighted::certain(T::NOTHING), |so_far, die| {
            let next = match known.entry(*die) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => {
                    let shown = Weighted::certain(die.value);
                    let next = one_die::follow(shown, die.term, modifiers, outcome, context)?;
                    held.add(cost::remembered_bytes(next.size()))?;
                    unknown.insert(next)
                }
            };
            join(&so_far, next, account)
        })
    })
}
