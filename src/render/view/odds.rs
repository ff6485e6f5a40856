//! Odds as readings, a summary, a chart and a table.

use dashu_base::BitTest;
use dashu_ratio::RBig;
use serde::Serialize;

use super::figures::{Chance, ChartView, TableView};
use super::options::ViewOptions;
use super::paged::Paged;
use crate::dice::Odds;
use crate::dice::figures::{SHORT, chance_in_full};
use crate::document::{DiceOdds, OddsReport};
use crate::render::chart::{Chart, Measure};
use crate::render::rows::{self, Row};
use crate::render::screen::Screen;
use crate::render::text::odds::{Detail, cells, cut_note, letter};
use crate::render::text::roll::shortened;
use crate::request::values::Count;

const ROWS_ON_A_PAGE: usize = 100;
/// About 3,000 digits. Longer fractions are slow to reduce, and nobody reads them in a table.
const MAX_FRACTION_BITS: usize = 10_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OddsView {
    readings: Vec<Reading>,
    /// There are none where every expression is a comparison.
    totals: Option<TotalsView>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Reading {
    letter: String,
    expression: String,
    reading: String,
    chance_of_yes: Option<Chance>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TotalsView {
    summary: TableView,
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
        let reading = |(place, one): (usize, &DiceOdds)| Reading {
            letter: letter(place),
            expression: shortened(&one.expression),
            reading: shortened(&one.reading),
            chance_of_yes: one.chance_of_yes.as_ref().map(|chance| Chance {
                text: chance_in_full(chance, 2 * SHORT),
                share: chance.to_f64().value(),
            }),
        };
        let cut = cut_note(report, Screen::new(u16::MAX, u16::MAX));
        let mut notes = Vec::from_iter(cut.iter().map(ToString::to_string));
        if options.fractions && !report.results.iter().all(|one| is_short(&one.totals.odds)) {
            notes.push("Fractions of over 3,000 digits are left to the CSV and the JSON.".into());
        }
        Self {
            readings: report.results.iter().enumerate().map(reading).collect(),
            totals: report.chances_of_yes().is_none().then(|| TotalsView::new(report, options)),
            notes,
        }
    }
}

fn is_short(odds: &Odds) -> bool {
    odds.denominator().bit_len() <= MAX_FRACTION_BITS
}

impl TotalsView {
    fn new(report: &OddsReport, options: ViewOptions) -> Self {
        let all = Vec::from_iter(report.results.iter().map(|one| &*one.totals.odds));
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
            let measured = columns.iter().map(|&(place, measure)| (all[place], measure));
            table(earlier, &totals[places], measured, options.fractions)
        });
        let has_room = options.fractions || all.len() == 1;
        let summary =
            cells(report, if has_room { Detail::Fractions } else { Detail::Rivals }).into();
        Self { summary, chart: chart.into(), columns, rows }
    }
}

/// A row for each of `totals`. Those of the `earlier` pages count towards "at most".
fn table<'a>(
    earlier: Option<(i64, i64)>,
    totals: &[i64],
    columns: impl Iterator<Item = (&'a Odds, Measure)>,
    with_fractions: bool,
) -> Vec<TotalRow> {
    let ranges = earlier.into_iter().chain(totals.iter().map(|&total| (total, total)));
    let rows = Vec::from_iter(ranges.map(|(first, last)| Row { first, last, is_tail: false }));
    let row = |total: &i64| TotalRow { total: total.to_string(), chances: Vec::new() };
    let mut table = Vec::from_iter(totals.iter().map(row));
    for (odds, measure) in columns {
        let weights = measure.weights(odds, &rows).into_iter().skip(rows.len() - totals.len());
        for (row, weight) in table.iter_mut().zip(weights) {
            let (all, is_exact) = (odds.denominator(), with_fractions && is_short(odds));
            let chance = Chance::new(&weight, all);
            let fraction = is_exact.then(|| RBig::from_parts(weight.into(), all.clone()));
            row.chances.push((chance, fraction.as_ref().map(RBig::to_string)));
        }
    }
    table
}
