//! The totals of a sweep, and its hardest hands and targets.

use crate::document::SweepReport;
use crate::puzzle::sweep::Hand;
use crate::render::markup::Markup;
use crate::render::page::{Page, Written};
use crate::text::{grouped, spaced};

/// How many of the hardest targets and hands are shown.
const HARDEST: usize = 5;

pub(super) fn write(sweep: &SweepReport, page: &mut Page) -> Written {
    let targets = sweep.by_target.len() as u64;
    let mut totals = vec![("Hands", sweep.hands)];
    if targets > 1 {
        totals.push(("Hands that make every target", sweep.complete_hands));
        totals.push(("Puzzles (a hand and a target)", sweep.hands * targets));
    }
    totals.push(("Solvable", sweep.solvable));
    if let Some(counts) = &sweep.counts {
        totals.push(("Solvable only with fractions", counts.need_fractions));
        totals.push(("Distinct solutions", counts.solutions));
    }
    let rows = totals.into_iter().map(|(name, total)| vec![name.into(), grouped(total).into()]);
    page.lines(page.screen.table("<>", [""; 0], rows))?;
    write_hardest(sweep, page)
}

fn write_hardest(sweep: &SweepReport, page: &mut Page) -> Written {
    let mut hands: Vec<&Hand> = sweep.by_hand.iter().collect();
    if sweep.by_target.len() > 1 {
        let mut targets = sweep.by_target.clone();
        targets.sort_by_key(|&(_, hands)| hands);
        let rows = targets.iter().map(|(target, hands)| [target.to_string(), grouped(hands)]);
        write_top("<>", ["Hardest targets", "Hands"], rows, page)?;
        hands.sort_by_key(|hand| hand.solvable);
        let rows = hands.iter().map(|hand| [spaced(&hand.numbers), grouped(hand.solvable)]);
        write_top("<>", ["Hardest hands", "Targets"], rows, page)
    } else if sweep.counts.is_some() {
        hands.retain(|hand| hand.solvable > 0);
        hands.sort_by_key(|hand| (hand.need_fractions == 0, hand.solutions));
        let rows = hands.iter().map(|hand| {
            let fractions = if hand.need_fractions > 0 { "needed" } else { "not needed" };
            [spaced(&hand.numbers), grouped(hand.solutions), fractions.to_owned()]
        });
        write_top("<><", ["Hardest hands", "Solutions", "Fractions"], rows, page)
    } else {
        let failing = hands.iter().rev().filter(|hand| hand.solvable == 0);
        write_top(
            "<",
            ["Highest hands that fail"],
            failing.map(|hand| [spaced(&hand.numbers)]),
            page,
        )
    }
}

/// The first rows of a table after an empty line, or nothing where there are no rows.
fn write_top<const COLUMNS: usize>(
    align: &str,
    header: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
    page: &mut Page,
) -> Written {
    let rows: Vec<_> = rows.take(HARDEST).map(|row| row.map(Markup::from).to_vec()).collect();
    if rows.is_empty() {
        return Ok(());
    }
    page.blank()?;
    page.lines(page.screen.table(align, header, rows))
}
