//! Odds as readings, a summary, a chart and a table.

use dashu_base::BitTest;
use dashu_int::UBig;
use dashu_ratio::RBig;
use serde::Serialize;

use super::figures::{Chance, ChartView, TableView};
use super::options::ViewOptions;
use super::paged::Paged;
use super::tabulated::TabulatedView;
use crate::dice::Odds;
use crate::dice::figures::{SHORT, chance_in_full};
use crate::dice::limits::MAX_DRAWN;
use crate::document::{DiceOdds, OddsReport};
use crate::render::chart::{Chart, Measure};
use crate::render::rows::{self, Row};
use crate::render::tabulated::letter;
use crate::render::text::odds::{Detail, cells, has_averages, remarks, undrawn};
use crate::render::text::roll::shortened;
use crate::request::values::Count;
use crate::text::printable;

const ROWS_ON_A_PAGE: usize = 100;
/// About 3,000 digits. Longer fractions are slow to reduce, and nobody reads them in a table.
const MAX_FRACTION_BITS: usize = 10_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OddsView {
    /// Whether each `expression` is the name of an output, and each `reading` its source.
    is_of_a_program: bool,
    readings: Vec<Reading>,
    /// Those of the outputs of a program, whose readings have none.
    output_notes: Vec<String>,
    /// A row for each named outcome, with a column for each expression.
    named: Vec<TotalRow>,
    /// There are none where every expression is a comparison, or every outcome is named.
    totals: Option<TotalsView>,
    /// Where names were given values, it takes the place of all other figures.
    tabulated: Option<TabulatedView>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Reading {
    letter: String,
    expression: String,
    reading: String,
    notes: Vec<String>,
    chance_of_yes: Option<Chance>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TotalsView {
    summary: Option<TableView>,
    chart: ChartView,
    /// Each column is the place of an expression, and what is measured of it.
    columns: Vec<(usize, Measure)>,
    rows: Paged<TotalRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TotalRow {
    total: String,
    /// One for each column, with its fraction if that was asked for.
    chances: Vec<(Chance, Option<String>)>,
}

impl OddsView {
    pub(super) fn new(report: &OddsReport, options: ViewOptions) -> Self {
        let table = report.tabulation.as_ref();
        let reading = |(place, cases): (usize, &[DiceOdds])| {
            let DiceOdds { notes, chance_of_yes, output, .. } = &cases[0];
            let (expression, reading) = cases[0].titles();
            Reading {
                letter: letter(place),
                expression: shortened(expression),
                reading: shortened(reading),
                notes: notes.iter().filter(|_| output.is_none()).map(ToString::to_string).collect(),
                chance_of_yes: chance_of_yes.as_ref().filter(|_| table.is_none()).map(|chance| {
                    let text = chance_in_full(chance, 2 * SHORT);
                    Chance { text, share: chance.to_f64().value() }
                }),
            }
        };
        let lists_outcomes = table.is_none() && report.chances_of_yes().is_none();
        let all = if lists_outcomes { report.odds() } else { Vec::new() };
        let mut notes = remarks(report);
        notes.extend(undrawn(report));
        if options.fractions && !all.iter().all(|odds| is_short(odds)) {
            notes.push("Fractions of over 3,000 digits are left to the CSV and the JSON.".into());
        }
        if options.fractions && report.drawn().iter().any(is_rounded) {
            notes.push("A rounded output has no exact fractions.".into());
        }
        let named = |(name, weights): (&str, Vec<UBig>)| {
            let cell = |(weight, odds): (UBig, &&Odds)| cell(weight, odds, options.fractions);
            let chances = weights.into_iter().zip(&all).map(cell).collect();
            TotalRow { total: printable(name), chances }
        };
        let has_numbers = all.iter().any(|odds| odds.weights().len() > 0);
        Self {
            is_of_a_program: report.is_of_a_program(),
            output_notes: report.notes_of_outputs(),
            readings: report.by_expression().take(MAX_DRAWN).enumerate().map(reading).collect(),
            named: rows::named(&all).into_iter().map(named).collect(),
            totals: has_numbers.then(|| TotalsView::new(report, options)),
            tabulated: table.map(|table| TabulatedView::new(report, table, options)),
            notes,
        }
    }
}

fn is_rounded(one: &DiceOdds) -> bool {
    one.output.as_ref().is_some_and(|output| !output.exact)
}

fn is_short(odds: &Odds) -> bool {
    odds.denominator().bit_len() <= MAX_FRACTION_BITS
}

impl TotalsView {
    fn new(report: &OddsReport, options: ViewOptions) -> Self {
        let all = report.odds();
        let columns: Vec<_> = match all.len() {
            1 => [Measure::Exactly, Measure::AtLeast, Measure::AtMost].map(|it| (0, it)).into(),
            count => (0..count).map(|place| (place, options.measure)).collect(),
        };
        let (chart, totals) = (Chart::of_odds(report, options.measure), rows::outcomes(&all));
        // The pages before the chart begins hold only chances that are too small to see.
        let unseen = totals.partition_point(|total| *total < chart.rows[0].first);
        let page = options.page.unwrap_or(Count((unseen / ROWS_ON_A_PAGE) as u64 + 1));
        let rows = Paged::new(totals.len(), ROWS_ON_A_PAGE, Some(page), |places| {
            let earlier = places.start.checked_sub(1).map(|last| (totals[0], totals[last]));
            let measured = columns.iter().map(|&(place, measure)| {
                (all[place], measure, options.fractions && !is_rounded(&report.results[place]))
            });
            table(earlier, &totals[places], measured)
        });
        let has_room = options.fractions || all.len() == 1;
        let detail = if has_room { Detail::Fractions } else { Detail::Rivals };
        let drawn = || Vec::from_iter(cells(report, detail).into_iter().take(1 + MAX_DRAWN));
        let summary = has_averages(report).then(|| drawn().into());
        Self { summary, chart: chart.into(), columns, rows }
    }
}

/// A row for each of `totals`. Those of the `earlier` pages count towards "at most". Each
/// column says whether it has fractions.
fn table<'a>(
    earlier: Option<(i64, i64)>,
    totals: &[i64],
    columns: impl Iterator<Item = (&'a Odds, Measure, bool)>,
) -> Vec<TotalRow> {
    let ranges = earlier.into_iter().chain(totals.iter().map(|&total| (total, total)));
    let rows = Vec::from_iter(ranges.map(|(first, last)| Row { first, last, is_tail: false }));
    let row = |total: &i64| TotalRow { total: total.to_string(), chances: Vec::new() };
    let mut table = Vec::from_iter(totals.iter().map(row));
    for (odds, measure, with_fractions) in columns {
        let weights = measure.weights(odds, &rows).into_iter().skip(rows.len() - totals.len());
        for (row, weight) in table.iter_mut().zip(weights) {
            row.chances.push(cell(weight, odds, with_fractions));
        }
    }
    table
}

fn cell(weight: UBig, odds: &Odds, with_fraction: bool) -> (Chance, Option<String>) {
    let (all, is_exact) = (odds.denominator(), with_fraction && is_short(odds));
    let chance = Chance::new(&weight, all);
    (chance, is_exact.then(|| RBig::from_parts(weight.into(), all.clone()).to_string()))
}
