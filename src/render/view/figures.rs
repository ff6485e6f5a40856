//! Chances, charts and tables, ready to be drawn.

use dashu_int::UBig;
use serde::Serialize;

use crate::dice::figures::{percent, ratio};
use crate::render::chart::{Chart, Series};
use crate::render::markup::Markup;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Chance {
    pub(super) text: String,
    /// From 0 to 1, for drawing alone.
    pub(super) share: f64,
}

impl Chance {
    pub(super) fn new(weight: &UBig, all: &UBig) -> Self {
        Self { text: percent(weight, all), share: ratio(weight, all) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ChartView {
    title: &'static str,
    axis: String,
    labels: Vec<String>,
    series: Vec<SeriesView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeriesView {
    name: String,
    /// One for each label.
    chances: Vec<Chance>,
}

impl From<Chart<'_>> for ChartView {
    fn from(Chart { title, axis, rows, series }: Chart) -> Self {
        let view = |Series { name, odds, weights }| SeriesView {
            name,
            chances: weights.iter().map(|weight| Chance::new(weight, odds.denominator())).collect(),
        };
        let labels = rows.into_iter().map(|row| row.label()).collect();
        Self { title, axis, labels, series: series.into_iter().map(view).collect() }
    }
}

/// The first cell of each row names it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TableView {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl From<Vec<Vec<Markup>>> for TableView {
    fn from(cells: Vec<Vec<Markup>>) -> Self {
        let mut rows = cells.iter().map(|row| row.iter().map(Markup::to_string).collect());
        Self { header: rows.next().unwrap_or_default(), rows: rows.collect() }
    }
}
