//! The words of the puzzle games.

use super::solve::{no_solution, write_steps};
use super::verdict::{right, write_challenges, write_problems};
use crate::document::{RoundEvent, Slot, SlotState};
use crate::render::markup::Markup;
use crate::render::markup::Meaning::{Accent, Faint, Good, Strong};
use crate::render::page::{Page, Written};
use crate::text::spaced;
use crate::whole::Whole;

pub(super) fn write(event: &RoundEvent, page: &mut Page) -> Written {
    use RoundEvent::*;
    match event {
        Rules { rules } => {
            page.prose(&**rules)?;
            page.prose(RoundEvent::MOVES)
        }
        RulesForEveryTarget { title, numbers, rules, first, last, gaps, is_bounded } => {
            let noun = if are_digits([*first, *last]) { "digit" } else { "target" };
            page.prose(format!("{title}: make each {noun} from {}.", spaced(numbers)))?;
            page.prose(&**rules)?;
            if !gaps.is_empty() {
                page.prose(no_solution(
                    &Vec::from_iter(gaps.iter().map(|gap| gap.0)),
                    *is_bounded,
                ))?;
            }
            let one = noun.to_uppercase();
            page.prose(format!(
                "Type an expression, or hint [{one}], skip [{one}], help or quit. \
                 To see every answer, give up."
            ))
        }
        RoundStarted | Board { .. } => Ok(()),
        ToMake { target, numbers } => page.line(
            Markup::from("Make ") + Strong.of(target) + " from " + Strong.of(spaced(numbers)) + ".",
        ),
        Right { verdict, was_done } => {
            page.line(right(verdict) + if *was_done { " That one was done already." } else { "" })?;
            let mut met = verdict.challenges.iter().filter(|met| !met.is_empty());
            met.try_for_each(|met| write_challenges(met, page))
        }
        Wrong { verdict, away } => {
            write_problems(verdict, page)?;
            away.iter().try_for_each(|away| page.line(format!("That is {away} away.")))
        }
        Hint { target, steps } if steps.is_empty() => {
            page.line(Accent.of("Hint") + format!(": {target} needs no operation."))
        }
        Hint { target, steps } => {
            page.line(Accent.of("Hint") + format!(": one way to {target} ends with"))?;
            write_steps(steps, page)
        }
        Simplest { target, solution, working } => {
            page.line(format!("Simplest: {solution} = {target}"))?;
            write_steps(working, page)
        }
        NotLeft { target } => page.line(format!("{target} is not left to make.")),
        RoundsOver { tried: 0, .. } => page.line("Thanks for playing."),
        RoundsOver { made, tried } => {
            page.line(format!("You made {made} of {tried}. Thanks for playing."))
        }
    }
}

fn are_digits(targets: impl IntoIterator<Item = Whole>) -> bool {
    targets.into_iter().all(|target| (0..=9).contains(&target.0))
}

pub(super) fn write_board(slots: &[Slot], page: &mut Page) -> Written {
    let slot = |Slot { target, state }: &Slot| match state {
        SlotState::Open => Strong.of(format_args!(" {target} ")),
        SlotState::Made => Good.of(format_args!("[{target}]")),
        SlotState::GivenUp => Faint.of(" - "),
    };
    let row = slots.iter().map(slot).reduce(|row, slot| row + " " + slot).unwrap_or_default();
    let made = slots.iter().filter(|slot| slot.state == SlotState::Made).count();
    let score = format!("{made} of {} made", slots.len());
    let label =
        if are_digits(slots.iter().map(|slot| slot.target)) { "Digits: " } else { "Targets: " };
    let line = Markup::from(label) + row.clone() + "   " + &*score;
    if page.screen.must_break(&line) {
        page.line(format!("{label}{score}"))?;
        page.line(row)
    } else {
        page.line(line)
    }
}
