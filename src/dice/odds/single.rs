//! One die on its way through modifiers that neither keep nor drop, and so need no other die.

use super::Setting;
use super::budget::Pace;
use super::distribution::Distribution;
use super::weighted::{Outcome, Weighted};
use crate::dice::error::Result;
use crate::dice::expression::{Explosion, Modifier, Reroll, Trigger, clamped, points};
use crate::dice::faces::Faces;
use crate::dice::number::Number;

/// A die's faces, and what each die that it ends as comes to.
pub(super) struct Single<'a, T> {
    /// A total in a group has none.
    pub faces: Option<&'a Faces>,
    pub outcome: &'a dyn Fn(Number) -> T,
    pub setting: Setting<'a>,
}

impl<T: Outcome> Single<'_, T> {
    /// What `die` and any dice that it explodes into come to.
    pub(super) fn follow(&self, die: Distribution, steps: &[&Modifier]) -> Result<Weighted<T>> {
        let budget = self.setting.budget;
        let Some((step, rest)) = steps.split_first().filter(|_| !die.entries.is_empty()) else {
            return die.map(budget, |value| Ok((self.outcome)(value)));
        };
        let _held = budget.hold(3.0 * die.bytes())?;
        let die = match step {
            Modifier::Select(_) => unreachable!("pools keep and drop their own dice"),
            Modifier::Clamp(range) => die.map(budget, |value| Ok(clamped(value, range)))?,
            Modifier::Count(tests) => die.map(budget, |value| Ok(points(value, tests).into()))?,
            Modifier::Reroll(kind, trigger) => self.reroll(die, *kind, trigger)?,
            Modifier::Explode(kind @ Explosion::Compound, trigger) => {
                let sum =
                    Single { faces: self.faces, outcome: &|value| value, setting: self.setting };
                sum.explode(die, *kind, trigger, &[])?
            }
            Modifier::Explode(kind, trigger) => return self.explode(die, *kind, trigger, rest),
        };
        self.follow(die, rest)
    }

    fn faces(&self) -> &Faces {
        self.faces.expect("the parser lets only dice be rolled again")
    }

    fn matched(&self, die: Distribution, trigger: &Trigger) -> (Distribution, Distribution) {
        die.split(|value| trigger.matches(*value, self.faces()))
    }

    fn reroll(&self, die: Distribution, kind: Reroll, trigger: &Trigger) -> Result<Distribution> {
        let budget = self.setting.budget;
        let (hit, miss) = self.matched(die, trigger);
        if hit.entries.is_empty() {
            return Ok(miss);
        }
        let spared = trigger.spared(self.faces())?;
        let faces = if kind == Reroll::Once { self.faces() } else { &spared };
        let forgotten = hit.map(budget, |_| Ok(Number::ZERO))?;
        let again = Number::join(&forgotten, &Distribution::of_faces(faces, budget)?, budget)?;
        miss.or(again, budget)?.reduced(budget)
    }

    fn explode(
        &self,
        die: Distribution,
        kind: Explosion,
        trigger: &Trigger,
        rest: &[&Modifier],
    ) -> Result<Weighted<T>> {
        let budget = self.setting.budget;
        let (hit, miss) = self.matched(die, trigger);
        if hit.entries.is_empty() {
            return self.follow(miss, rest);
        }
        trigger.spared(self.faces())?;
        let extra = self.extra_dice(kind, trigger, rest)?;
        let _held = budget.hold(extra.bytes())?;
        let exploded = T::join(&self.follow(hit, rest)?, &extra, budget)?;
        let _held = budget.hold(exploded.bytes())?;
        self.follow(miss, rest)?.or(exploded, budget)
    }

    /// What the dice that follow a match come to, built from the last allowed roll backwards.
    fn extra_dice(
        &self,
        kind: Explosion,
        trigger: &Trigger,
        rest: &[&Modifier],
    ) -> Result<Weighted<T>> {
        let Setting { budget, depth, only_uncut } = self.setting;
        let mut chain =
            if only_uncut { Weighted::impossible() } else { Weighted::certain(T::NOTHING) };
        if depth == 0 {
            return Ok(chain);
        }
        let fresh = Distribution::of_faces(self.faces(), budget)?;
        if kind == Explosion::OneRound {
            return self.follow(fresh, rest);
        }
        let penalty = Number::from(-i64::from(kind == Explosion::Penetrating));
        let follow =
            |part: Distribution| self.follow(part.map(budget, |face| face.plus(penalty))?, rest);
        let (hit, miss) = self.matched(fresh, trigger);
        let (hit, miss) = (follow(hit)?, follow(miss)?);
        let mut pace = Pace::new(budget, depth.into());
        for _ in 0..depth {
            chain = miss.clone().or(T::join(&hit, &chain, budget)?, budget)?;
            pace.step()?;
        }
        Ok(chain)
    }
}
