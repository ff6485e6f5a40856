//! The total of a pool: choosing the fastest method that is right for its modifiers.

use std::borrow::Cow;

use dashu_int::UBig;

use super::Setting;
use super::distribution::{Distribution, merge_alike};
use super::hands::{Die, Hands, Source, Table, pool_size};
use super::ranking::Ranking;
use super::threshold::Side;
use super::{sweep, threshold, trim};
use crate::dice::error::Result;
use crate::dice::expression::{End, Modifier, Selection};
use crate::dice::faces::Faces;

/// A dice term whose count and sides are settled, or one total of a group.
pub(super) struct Member<'a> {
    pub count: usize,
    pub die: Distribution,
    pub faces: Option<Cow<'a, Faces>>,
    /// Its own modifiers, inside the braces.
    pub modifiers: &'a [Modifier],
}

pub(super) fn total(
    members: &[Member],
    steps: &[&Modifier],
    setting: Setting,
) -> Result<Distribution> {
    let table =
        Table { faces: members.iter().map(|member| member.faces.as_deref()).collect(), setting };
    let (before, after) = split_at_selection(steps);
    let mut held = setting.budget.hold(0.0)?;
    let (mut totals, mut sources) = (Vec::new(), Vec::new());
    for (term, member) in members.iter().enumerate().filter(|(_, member)| member.count > 0) {
        let steps: Vec<_> = member.modifiers.iter().chain(before.iter().copied()).collect();
        if after.is_empty() {
            let total = table.member_total(member, term, &steps)?;
            held.add(total.0.bytes())?;
            totals.push(total);
        } else {
            let source = table.member_source(member, term, &steps)?;
            held.add(source.0.bytes())?;
            sources.push(source);
        }
    }
    if after.is_empty() {
        Distribution::sum(totals, setting.budget)
    } else {
        table.select(sources, after)
    }
}

fn split_at_selection<'a, 'b>(
    steps: &'a [&'b Modifier],
) -> (&'a [&'b Modifier], &'a [&'b Modifier]) {
    steps.split_at(steps.iter().position(|step| step.selection().is_some()).unwrap_or(steps.len()))
}

impl Table<'_> {
    /// A roll, and how many such rolls add up to the member's total.
    fn member_total(
        &self,
        member: &Member,
        term: usize,
        steps: &[&Modifier],
    ) -> Result<(Distribution, usize)> {
        let (before, after) = split_at_selection(steps);
        if after.is_empty() {
            return Ok((
                self.follow(member.die.clone(), term, before, |die| die.value)?,
                member.count,
            ));
        }
        Ok((self.select(vec![self.member_source(member, term, before)?], after)?, 1))
    }

    fn member_source(&self, member: &Member, term: usize, steps: &[&Modifier]) -> Result<Source> {
        let (before, after) = split_at_selection(steps);
        let (budget, die) = (self.setting.budget, member.die.clone());
        let source =
            (self.follow(die, term, before, |die| vec![die])?.reduced(budget)?, member.count);
        Ok(if after.is_empty() {
            source
        } else {
            (self.play(&[source], after, |die| vec![die])?, 1)
        })
    }

    /// The total of `sources` after `steps`, the first of which keeps or drops.
    fn select(&self, mut sources: Vec<Source>, steps: &[&Modifier]) -> Result<Distribution> {
        // Which term a die came from matters only if it may be rolled again.
        if steps.iter().all(|step| step.trigger().is_none()) {
            let unmarked =
                |hand: Vec<Die>| Ok(hand.iter().map(|die| Die { term: 0, ..*die }).collect());
            for (hands, _) in &mut sources {
                *hands = std::mem::replace(hands, Hands::impossible())
                    .map(self.setting.budget, unmarked)?;
            }
        }
        merge_alike(&mut sources);
        if sources.iter().any(|source| source.0.entries.is_empty()) {
            return Ok(Distribution::impossible());
        }
        match self.select_quickly(&sources, steps)? {
            Some(total) => Ok(total),
            None => self.play(&sources, steps, |die| die.value),
        }
    }

    /// The fast methods, for when the dice are ranked only once.
    fn select_quickly(
        &self,
        sources: &[Source],
        steps: &[&Modifier],
    ) -> Result<Option<Distribution>> {
        let budget = self.setting.budget;
        let (selections, rest) = gathered(steps);
        if rest.iter().any(|step| step.selection().is_some()) {
            return Ok(None);
        }
        let Some(cut) = Cut::of(sources, &selections) else { return Ok(None) };
        if cut == Cut::Nothing {
            let total = |(hands, count): &Source| {
                Ok((self.follow_each(hands, &rest, |die| die.value)?, *count))
            };
            return Distribution::sum(sources.iter().map(total).collect::<Result<_>>()?, budget)
                .map(Some);
        }
        let Some(ranking) = Ranking::of(self, sources, &rest)? else { return Ok(None) };
        let (is_plain, scale) = (ranking.is_plain(), ranking.scale.clone());
        let by_threshold = |ranking: Ranking, side, end, count| {
            threshold::total(sources, &ranking.best_at(end), side, count, budget)
        };
        // Each kept die brings the denominator of its worth, which is 1 in a plain ranking.
        let (total, scaled) = match cut {
            Cut::OneEnd { from, kept, dropped }
                if is_plain && threshold::dropping_is_cheaper(sources, &ranking, dropped, kept) =>
            {
                (by_threshold(ranking, Side::Drop, from.opposite(), dropped)?, 0)
            }
            Cut::OneEnd { from, kept, .. } | Cut::Keep(from, kept) => {
                (by_threshold(ranking, Side::Keep, from, kept)?, kept)
            }
            Cut::Drop(from, dropped) if is_plain => {
                (by_threshold(ranking, Side::Drop, from, dropped)?, 0)
            }
            Cut::BothEnds { above, kept, below } if sources.iter().all(is_of_single_dice) => {
                (sweep::total(sources, &ranking, (above, below), budget)?, kept)
            }
            Cut::BothEnds { above, below, .. } if is_plain => {
                (trim::total(sources, &ranking, (above, below), budget)?, 0)
            }
            _ => return Ok(None),
        };
        let denominator: UBig =
            sources.iter().map(|(hands, count)| hands.denominator.pow(*count)).product();
        Distribution::from_polynomial(total, denominator * scale.pow(scaled), budget).map(Some)
    }
}

/// The keeps and drops at the start of `steps`, and the other steps. A clamp among them leaves
/// the dice in the same order, so it can wait, unless a later roll depends on how ties fell.
fn gathered<'a>(steps: &[&'a Modifier]) -> (Vec<Selection>, Vec<&'a Modifier>) {
    let rolls = steps.iter().any(|step| step.trigger().is_some());
    let waits = |step: &Modifier| !rolls && matches!(step, Modifier::Clamp(_));
    let lead = steps.iter().take_while(|step| step.selection().is_some() || waits(step)).count();
    let (lead, rest) = steps.split_at(lead);
    let rest = lead.iter().filter(|step| waits(step)).chain(rest).copied();
    (lead.iter().filter_map(|step| step.selection()).collect(), rest.collect())
}

fn is_of_single_dice(source: &Source) -> bool {
    source.0.outcomes().all(|hand| hand.len() == 1)
}

/// What a run of keeps and drops comes to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// Every die is kept.
    Nothing,
    /// In a pool of known size, dice are kept from one end and so dropped from the other.
    OneEnd { from: End, kept: usize, dropped: usize },
    /// Dice are dropped above and below, and `kept` are left if the pool is at its largest.
    BothEnds { above: usize, kept: usize, below: usize },
    /// In a pool that can grow, so many dice are kept.
    Keep(End, usize),
    /// In a pool that can grow, so many dice are dropped.
    Drop(End, usize),
}

impl Cut {
    fn of(sources: &[Source], selections: &[Selection]) -> Option<Self> {
        let (fewest, most) = (pool_size(sources, usize::min), pool_size(sources, usize::max));
        let left = |size| selections.iter().fold(0..size, |places, next| next.narrow(places));
        let (places, smallest) = (left(most), left(fewest));
        let (below, kept, above) = (places.start, places.len(), most - places.end);
        let from = if above == 0 { End::Highest } else { End::Lowest };
        let only_drops = selections.iter().all(|next| matches!(next, Selection::Drop(..)));
        let only_keeps =
            selections.iter().all(|next| matches!(next, Selection::Keep(end, _) if *end == from));
        // In `10d6!dl1kh5` the drop never reaches the dice that are kept.
        let at_same_end = if above == 0 { smallest.end == fewest } else { below == 0 };
        let keeps_alike = at_same_end && smallest.len() == kept;
        let is_fixed = fewest == most;
        Some(if kept == most {
            Self::Nothing
        } else if kept == 0 {
            Self::Keep(from, 0)
        } else if above.min(below) > 0 && (is_fixed || only_drops) {
            Self::BothEnds { above, kept, below }
        } else if is_fixed {
            Self::OneEnd { from, kept, dropped: most - kept }
        } else if only_keeps || keeps_alike {
            Self::Keep(from, kept)
        } else if only_drops {
            Self::Drop(from.opposite(), most - kept)
        } else {
            return None;
        })
    }
}
