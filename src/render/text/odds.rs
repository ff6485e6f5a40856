//! Odds as text that fits one screen.

use dashu_ratio::RBig;

use super::bars;
use super::roll::heading;
use crate::dice::figures::{SHORT, chance_in_full, decimal, mean_in_full, percent_of};
use crate::document::{DiceOdds, OddsReport};
use crate::render::markup::Markup;
use crate::render::markup::Meaning::{Series, Strong};
use crate::render::page::{Page, Written};
use crate::render::screen::Screen;
use crate::text::listed;

/// A table is laid out in memory, so this stands for the size of a row as much as for its time.
const STEPS_FOR_A_ROW: f64 = 20_000.0;
/// A chart has this many rows even where the screen has not.
const FEWEST_ROWS: usize = 8;

pub(super) fn write(report: &OddsReport, page: &mut Page) -> Written {
    if report.lists_all {
        report.afford(|DiceOdds { totals, .. }| {
            totals.odds.printing_cost() + totals.odds.weights().len() as f64 * STEPS_FOR_A_ROW
        })?;
    }
    let (screen, results) = (page.screen, &report.results[..]);
    let lead = |place| match results {
        [_] => Markup::default(),
        _ => Series(place).of(letter(place)) + "  ",
    };
    let heading = |(place, one): (usize, &DiceOdds)| {
        screen.wrap(lead(place), heading(&one.expression, &one.reading))
    };
    let headings: Vec<_> = results.iter().enumerate().flat_map(heading).collect();
    let (taken, cut) = (headings.len(), cut_note(report, screen));
    page.lines(headings)?;
    if let Some(chances) = report.chances_of_yes() {
        for (place, chance) in chances.into_iter().enumerate() {
            page.line(lead(place) + "Chance " + Strong.of(chance_in_full(chance, 2 * SHORT)))?;
        }
        return page.lines(cut);
    }
    let summary = match results {
        [one] => summary_of_one(one, screen),
        _ => summary_of_several(report, screen),
    };
    // The chart's own headings and the next prompt take a row each.
    let room = screen.rows.saturating_sub(taken + summary.len() + cut.len() + 2).max(FEWEST_ROWS);
    write_chart(results, if report.lists_all { usize::MAX } else { room }, page)?;
    page.lines(summary.into_iter().chain(cut))
}

/// The letter that stands for one of several expressions.
pub(in crate::render) fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).to_string()
}

fn write_chart(results: &[DiceOdds], room: usize, page: &mut Page) -> Written {
    if let [one] = results {
        return bars::write_one(&one.totals.odds, room, page);
    }
    let letters: Vec<String> = (0..results.len()).map(letter).collect();
    let named = letters.iter().zip(results).map(|(letter, one)| (&**letter, &*one.totals.odds));
    bars::write_several(&Vec::from_iter(named), room, page)
}

fn summary_of_one(DiceOdds { totals, .. }: &DiceOdds, screen: Screen) -> Vec<Markup> {
    let (mean, spread) = (mean_in_full(&totals.mean.0), totals.standard_deviation);
    screen
        .wrap("", format!("Mean {mean}, standard deviation {spread:.2}, median {}", totals.median))
}

/// How much the table under a comparison says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::render) enum Detail {
    /// Means as fractions too, and a column for each rival.
    Fractions,
    Rivals,
    Least,
}

/// After an empty line, the fullest table that fits the screen.
fn summary_of_several(report: &OddsReport, screen: Screen) -> Vec<Markup> {
    let mut fuller = [Detail::Fractions, Detail::Rivals].into_iter().map(|it| cells(report, it));
    let mut rows =
        fuller.find(|rows| screen.fits_table(rows)).unwrap_or_else(|| cells(report, Detail::Least));
    let header = rows.remove(0);
    let align = format!("<<{}", ">".repeat(header.len() - 2));
    [Markup::default()].into_iter().chain(screen.table(&align, header, rows)).collect()
}

/// A header, and a row for each expression.
pub(in crate::render) fn cells(report: &OddsReport, detail: Detail) -> Vec<Vec<Markup>> {
    let results = &report.results;
    let contests: Vec<_> = results.iter().filter_map(|one| one.contest.as_ref()).collect();
    let rivals = 0..if detail == Detail::Least { 0 } else { contests.len() };
    // Between two, beating the other is beating all, and a tie is what is left to tell.
    let tie = report.tie().filter(|_| detail != Detail::Least);
    let mut header = ["", "Mean", "Std dev", "Median"].map(Markup::from).to_vec();
    header.extend(rivals.clone().map(|rival| format!("Beats {}", letter(rival)).into()));
    header
        .extend(contests.first().map(|_| if tie.is_some() { "Ties" } else { "Beats all" }.into()));
    let row = |(place, DiceOdds { totals, contest, .. }): (usize, &DiceOdds)| {
        let mean = match detail {
            Detail::Fractions => mean_in_full(&totals.mean.0),
            Detail::Rivals | Detail::Least => decimal(&totals.mean.0),
        };
        let spread = format!("{:.2}", totals.standard_deviation);
        let mut figures = vec![mean, spread, totals.median.to_string()];
        if let Some(contest) = contest {
            let against = |rival: usize| {
                if rival == place { "-".into() } else { percent_of(&contest.beats[rival].0) }
            };
            figures.extend(rivals.clone().map(against));
            figures.push(percent_of(tie.as_ref().unwrap_or(&contest.beats_all.0)));
        }
        [Series(place).of(letter(place))]
            .into_iter()
            .chain(figures.into_iter().map(Markup::from))
            .collect()
    };
    [header].into_iter().chain(results.iter().enumerate().map(row)).collect()
}

/// How likely it was that an explosion was stopped early, if it could be.
pub(in crate::render) fn cut_note(
    OddsReport { results, depth, .. }: &OddsReport,
    screen: Screen,
) -> Vec<Markup> {
    let cuts = results.iter().map(|one| &one.cut.0).enumerate().filter(|pair| !pair.1.is_zero());
    let chance = |(place, cut): (usize, &RBig)| {
        let whose =
            if results.len() > 1 { format!(" for {}", letter(place)) } else { String::new() };
        chance_in_full(cut, SHORT) + &whose
    };
    match listed(cuts.map(chance), "and") {
        chances if chances.is_empty() => Vec::new(),
        chances => {
            screen.wrap("", format!("Chance that an explosion was cut at depth {depth}: {chances}"))
        }
    }
}
