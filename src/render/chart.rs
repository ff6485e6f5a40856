//! What a drawn chart shows, whether in SVG or on the web page.

use std::ops::Range;

use dashu_int::UBig;
use serde::{Deserialize, Serialize};

use super::rows::{self, Row};
use crate::dice::Odds;
use crate::dice::figures::{decimal, percent, ratio};
use crate::document::{DiceOdds, HouseRuleOdds, HouseRules, OddsReport};

/// Which chance is given for a total.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Measure {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

impl Measure {
    /// The weight for each of `rows`, the first of which must reach down to the lowest total.
    pub(super) fn weights(self, odds: &Odds, rows: &[Row]) -> Vec<UBig> {
        let (own, all) = (rows::weights(odds, rows), rows::of_numbers(odds));
        let at_least = rows::at_least(odds, &own);
        match self {
            Self::Exactly => own.clone(),
            Self::AtLeast => at_least.collect(),
            Self::AtMost => {
                at_least.zip(&own).map(|(at_least, own)| &all - at_least + own).collect()
            }
        }
    }
}

/// What the heights of a chart are.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Unit {
    /// From 0 to 1.
    Chance,
    Mean,
}

pub(super) struct Chart {
    pub(super) title: &'static str,
    pub(super) axis: String,
    pub(super) unit: Unit,
    /// Whether it has bars, or else lines.
    pub(super) has_bars: bool,
    /// The tails are left out.
    pub(super) rows: Vec<Row>,
    pub(super) series: Vec<Series>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Series {
    /// It is printable.
    pub(super) name: String,
    #[serde(skip)]
    pub(super) mean: Option<String>,
    /// Chooses its colour and its marker.
    pub(super) place: usize,
    /// One for each row.
    pub(super) points: Vec<Point>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Point {
    pub(super) text: String,
    /// For drawing alone.
    pub(super) height: f64,
}

impl Point {
    pub(super) fn chance(weight: &UBig, all: &UBig) -> Self {
        Self { text: percent(weight, all), height: ratio(weight, all) }
    }
}

/// The least range that holds 0 and every height. It is never empty.
pub(super) fn extent<'a>(points: impl Iterator<Item = &'a Point>) -> Range<f64> {
    let (low, high) = points
        .fold((0.0, 0.0), |(low, high), point| (point.height.min(low), point.height.max(high)));
    if low < high { low..high } else { 0.0..1.0 }
}

impl Chart {
    /// The chart of the outcomes that are numbers. It has no rows if there are none.
    pub(super) fn of_odds(report: &OddsReport, measure: Measure) -> Self {
        let title = match measure {
            Measure::Exactly => "Chance of each total",
            Measure::AtLeast => "Chance of at least each total",
            Measure::AtMost => "Chance of at most each total",
        };
        let names = report.drawn().iter().map(DiceOdds::legend);
        Self::new(title, "Total", measure, names.collect(), &report.odds())
    }

    pub(super) fn of_house_rules(all: &HouseRules) -> [Self; 2] {
        let chart = |title, axis, odds: for<'b> fn(&'b HouseRuleOdds) -> &'b Odds| {
            let names = all.rules.iter().map(|one| format!("{}: {}", one.rule, one.summary));
            let odds = Vec::from_iter(all.rules.iter().map(odds));
            Self::new(title, axis, Measure::Exactly, names.collect(), &odds)
        };
        [
            chart("One score, by the rule alone", "Score", |one| &one.score),
            chart("All of a character's scores together", "Total", |one| &one.total.odds),
        ]
    }

    fn new(
        title: &'static str,
        axis: &str,
        measure: Measure,
        names: Vec<String>,
        all: &[&Odds],
    ) -> Self {
        let mut rows = rows::for_picture(all);
        let series = |(place, (name, odds)): (usize, (String, &&Odds))| {
            let weights = measure.weights(odds, &rows).into_iter().zip(&rows);
            let shown = weights.filter(|(_, row)| !row.is_tail);
            let points = shown.map(|pair| Point::chance(&pair.0, odds.denominator())).collect();
            let mean = odds.has_mean().then(|| decimal(&odds.mean().0));
            Series { name, mean, place, points }
        };
        let series = names.into_iter().zip(all).enumerate().map(series).collect();
        let has_tails = rows.iter().any(|row| row.is_tail);
        rows.retain(|row| !row.is_tail);
        let axis = axis_title(axis, &rows, has_tails);
        Self { title, axis, unit: Unit::Chance, has_bars: all.len() == 1, rows, series }
    }
}

/// From the start of one row to the start of the next, in the middle of the chart.
pub(super) fn step(rows: &[Row]) -> Option<(Row, u64)> {
    let [middle, next, ..] = rows[rows.len() / 2..] else { return None };
    Some((middle, next.first.abs_diff(middle.first)))
}

fn axis_title(name: &str, rows: &[Row], has_tails: bool) -> String {
    let groups = step(rows).filter(|(middle, _)| middle.first != middle.last);
    let groups = groups.map_or_else(String::new, |(_, step)| format!(", in groups of {step}"));
    format!("{name}{groups}{}", if has_tails { " (the rarest are left out)" } else { "" })
}
