//! Which parts each document's picture has.

use dashu_ratio::RBig;

use super::rows::{Bars, Heading, Legend};
use super::stack::{Part, picture};
use crate::dice::figures::{SHORT, chance_in_full};
use crate::document::{Body, OddsReport, Tabulation};
use crate::error::Error;
use crate::render::chart::{Chart, Measure};
use crate::render::rows;
use crate::render::tabulated::{charts, columns, grids, lead};
use crate::render::text::odds::{undrawn, without_outcomes};
use crate::text::{clipped, excerpt};

/// The letters of an expression that fit across the picture.
const LONGEST_HEADING: usize = 100;

pub(crate) fn draw(body: &Body) -> Result<String, Error> {
    match body {
        Body::Odds(report) => match &report.tabulation {
            Some(table) => tabulated(report, table),
            None => odds(report),
        },
        Body::HouseRules(rules) => {
            let [score, total] = Chart::of_house_rules(rules);
            picture(&[&Legend(&score.series), &score, &total])
        }
        _ => Err(Error::input("this document has no chart")),
    }
}

fn odds(report: &OddsReport) -> Result<String, Error> {
    let bar = |label: String, chance: &RBig, place| {
        (format!("{label}: {}", chance_in_full(chance, SHORT)), chance.to_f64().value(), place)
    };
    let (all, mut bars) = (report.odds(), Vec::new());
    for (name, weights) in rows::named(&all) {
        for (place, weight) in weights.into_iter().enumerate().filter(|pair| !pair.1.is_zero()) {
            let chance = RBig::from_parts(weight.into(), all[place].denominator().clone());
            bars.push(bar(lead(place, all.len()) + &excerpt(name), &chance, place));
        }
    }
    let said = Vec::from_iter(without_outcomes(report).into_iter().chain(undrawn(report)));
    let heading = match bars.is_empty() {
        true => (!said.is_empty()).then_some(Heading(said)),
        false => Some(heading(report)),
    };
    let mut panels = None;
    if let Some(chances) = report.chances_of_yes() {
        for (place, (one, chance)) in report.drawn().iter().zip(chances).enumerate() {
            bars.push(bar(one.legend(), chance, place));
        }
    } else if all.iter().any(|odds| odds.weights().len() > 0) {
        panels = Some([Measure::Exactly, Measure::AtLeast].map(|it| Chart::of_odds(report, it)));
    }
    let (bars, legend) = (Bars(bars), panels.as_ref().map(|panels| Legend(&panels[0].series)));
    let mut parts: Vec<&dyn Part> = Vec::new();
    parts.extend(heading.iter().map(as_part));
    parts.extend((!bars.0.is_empty()).then_some(as_part(&bars)));
    parts.extend(legend.iter().map(as_part));
    parts.extend(panels.iter().flatten().map(as_part));
    picture(&parts)
}

fn tabulated(report: &OddsReport, table: &Tabulation) -> Result<String, Error> {
    let (heading, columns) = (heading(report), columns(report, table, false));
    let grids = grids(table, &columns);
    let charts = if grids.is_empty() { charts(table, columns) } else { Vec::new() };
    let legends = Vec::from_iter(charts.iter().map(|chart| Legend(&chart.series)));
    let mut parts = Vec::new();
    // Otherwise the legends name every expression.
    if !grids.is_empty() || table.lines.iter().any(|line| !line.quantity.is_of_the_whole()) {
        parts.push(as_part(&heading));
    }
    parts.extend(grids.iter().map(as_part));
    for (legend, chart) in legends.iter().zip(&charts) {
        parts.extend([as_part(legend), chart]);
    }
    picture(&parts)
}

fn heading(report: &OddsReport) -> Heading {
    let count = report.by_expression().len();
    let lines = report.by_expression().enumerate().map(|(place, cases)| {
        lead(place, count) + &clipped(&cases[0].expression.0, LONGEST_HEADING)
    });
    Heading(lines.collect())
}

fn as_part(part: &impl Part) -> &dyn Part {
    part
}
