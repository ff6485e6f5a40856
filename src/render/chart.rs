//! What a drawn chart shows, whether in SVG or on the web page.

use dashu_int::UBig;
use serde::{Deserialize, Serialize};

use super::rows::{self, Row};
use crate::dice::Odds;
use crate::document::{HouseRuleOdds, HouseRules, OddsReport};
use crate::text::excerpt;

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
        let own = rows::weights(odds, rows);
        let at_least = rows::at_least(odds, &own);
        match self {
            Self::Exactly => own.clone(),
            Self::AtLeast => at_least.collect(),
            Self::AtMost => at_least
                .zip(&own)
                .map(|(at_least, own)| odds.denominator() - at_least + own)
                .collect(),
        }
    }
}

pub(super) struct Chart<'a> {
    pub(super) title: &'static str,
    pub(super) axis: String,
    /// The tails are left out.
    pub(super) rows: Vec<Row>,
    pub(super) series: Vec<Series<'a>>,
}

pub(super) struct Series<'a> {
    /// It is printable.
    pub(super) name: String,
    pub(super) odds: &'a Odds,
    /// One for each row.
    pub(super) weights: Vec<UBig>,
}

impl<'a> Chart<'a> {
    pub(super) fn of_odds(report: &'a OddsReport, measure: Measure) -> Self {
        let title = match measure {
            Measure::Exactly => "Chance of each total",
            Measure::AtLeast => "Chance of at least each total",
            Measure::AtMost => "Chance of at most each total",
        };
        let named = report.results.iter().map(|one| (excerpt(&one.expression), &*one.totals.odds));
        Self::new(title, "Total", measure, named.collect())
    }

    pub(super) fn of_house_rules(all: &'a HouseRules) -> [Self; 2] {
        let chart = |title, axis, odds: for<'b> fn(&'b HouseRuleOdds) -> &'b Odds| {
            let named =
                all.rules.iter().map(|one| (format!("{}: {}", one.rule, one.summary), odds(one)));
            Self::new(title, axis, Measure::Exactly, named.collect())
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
        named: Vec<(String, &'a Odds)>,
    ) -> Self {
        let mut rows = rows::for_picture(&Vec::from_iter(named.iter().map(|pair| pair.1)));
        let series = |(name, odds)| {
            let weights = measure.weights(odds, &rows).into_iter().zip(&rows);
            let weights = weights.filter(|(_, row)| !row.is_tail).map(|pair| pair.0).collect();
            Series { name, odds, weights }
        };
        let series = named.into_iter().map(series).collect();
        let has_tails = rows.iter().any(|row| row.is_tail);
        rows.retain(|row| !row.is_tail);
        Self { title, axis: axis_title(axis, &rows, has_tails), rows, series }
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
