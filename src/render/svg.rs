//! Charts in SVG.

use dashu_ratio::RBig;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::rows::{self, Row};
use crate::dice::Odds;
use crate::dice::figures::{SHORT, chance_in_full, decimal, ratio};
use crate::document::{Body, HouseRuleOdds, HouseRules, OddsReport};
use crate::error::{Error, ErrorKind};
use crate::text::excerpt;

const WIDTH: u32 = 800;
const PANEL_HEIGHT: u32 = 340;
const LEGEND_LINE: u32 = 20;
const FONT: &str = "sans-serif";
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(213, 94, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Exactly,
    AtLeast,
}

/// One chart. Names must be printable.
struct Panel<'a> {
    title: &'a str,
    axis: &'a str,
    measure: Measure,
    series: Vec<(String, &'a Odds)>,
}

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn std::error::Error>>;

pub(crate) fn draw(body: &Body) -> Result<String, Error> {
    match body {
        Body::Odds(report) => odds(report),
        Body::HouseRules(rules) => house_rules(rules),
        _ => Err(Error::input("this document has no chart")),
    }
}

fn odds(report: &OddsReport) -> Result<String, Error> {
    let names = report.results.iter().map(|one| excerpt(&one.expression));
    if let Some(all) = report.chances_of_yes() {
        return chances(&Vec::from_iter(names.zip(all)));
    }
    let series = Vec::from_iter(names.zip(report.results.iter().map(|one| &*one.totals.odds)));
    let panel = |title, measure| Panel { title, axis: "Total", measure, series: series.clone() };
    panels(&[
        panel("Chance of each total", Measure::Exactly),
        panel("Chance of at least each total", Measure::AtLeast),
    ])
}

fn house_rules(all: &HouseRules) -> Result<String, Error> {
    let panel = |title, axis, odds: for<'a> fn(&'a HouseRuleOdds) -> &'a Odds| {
        let series =
            all.rules.iter().map(|one| (format!("{}: {}", one.rule, one.summary), odds(one)));
        Panel { title, axis, measure: Measure::Exactly, series: series.collect() }
    };
    panels(&[
        panel("One score, by the rule alone", "Score", |one| &one.score),
        panel("All of a character's scores together", "Total", |one| &one.total.odds),
    ])
}

/// The panels one above another, under a legend for the first.
fn panels(panels: &[Panel]) -> Result<String, Error> {
    let height = legend_height(panels) + PANEL_HEIGHT * panels.len() as u32;
    picture(height, |page| draw_panels(page, panels))
}

/// A bar for each named chance.
fn chances(chances: &[(String, &RBig)]) -> Result<String, Error> {
    const ROW: i32 = 60;
    const MARGIN: i32 = 30;
    let full = WIDTH as i32 - 2 * MARGIN;
    picture((ROW * chances.len() as i32 + MARGIN) as u32, |page| {
        for (place, (name, chance)) in chances.iter().enumerate() {
            let top = ROW * place as i32 + 20;
            let label = format!("{name}: {}", chance_in_full(chance, SHORT));
            page.draw(&Text::new(label, (MARGIN, top), (FONT, 19)))?;
            let length = (chance.to_f64().value() * f64::from(full)).round() as i32;
            for (length, ink) in [(full, BLACK.mix(0.08)), (length, colour(place).into())] {
                let corners = [(MARGIN, top + 22), (MARGIN + length, top + 46)];
                page.draw(&Rectangle::new(corners, ink.filled()))?;
            }
        }
        Ok(())
    })
}

fn picture(height: u32, draw: impl FnOnce(&Area) -> Drawn) -> Result<String, Error> {
    let mut svg = String::new();
    let drawn = {
        let page = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        page.fill(&WHITE)
            .map_err(Box::from)
            .and_then(|()| draw(&page))
            .and_then(|()| Ok(page.present()?))
    };
    drawn.map(|()| svg).map_err(|error| Error::new(ErrorKind::Output, error))
}

fn legend_height(panels: &[Panel]) -> u32 {
    LEGEND_LINE * (panels[0].series.len() as u32 + 1)
}

fn draw_panels(page: &Area, panels: &[Panel]) -> Drawn {
    let (legend, charts) = page.split_vertically(legend_height(panels));
    for (place, (name, odds)) in panels[0].series.iter().enumerate() {
        let top = (LEGEND_LINE * place as u32 + 16) as i32;
        legend.draw(&Rectangle::new([(75, top), (95, top + 12)], colour(place).filled()))?;
        let entry = format!("{name} (mean {})", decimal(&odds.mean().0));
        legend.draw(&Text::new(entry, (103, top), (FONT, 17)))?;
    }
    for (area, panel) in charts.split_evenly((panels.len(), 1)).iter().zip(panels) {
        panel.draw(area)?;
    }
    Ok(())
}

fn colour(place: usize) -> RGBColor {
    COLOURS[place % COLOURS.len()]
}

impl Panel<'_> {
    fn draw(&self, area: &Area) -> Drawn {
        let all: Vec<&Odds> = self.series.iter().map(|pair| pair.1).collect();
        let mut rows = rows::for_picture(&all);
        let heights: Vec<Vec<f64>> = all.iter().map(|odds| self.percentages(odds, &rows)).collect();
        let has_tails = rows.iter().any(|row| row.is_tail);
        rows.retain(|row| !row.is_tail);
        // The axis counts rows, so that scattered results and very large ones are drawn alike.
        let origin = origin(&rows);
        let row_at = |x: f64| {
            let place = x - origin;
            rows.get(place.round() as usize).filter(|_| (place - place.round()).abs() < 1e-6)
        };
        let top = heights.iter().flatten().copied().fold(0.0, f64::max);
        let mut chart = ChartBuilder::on(area)
            .caption(self.title, (FONT, 21))
            .margin(15)
            .margin_right(35)
            .x_label_area_size(42)
            .y_label_area_size(60)
            .build_cartesian_2d(origin - 0.6..origin + rows.len() as f64 - 0.4, 0.0..top * 1.04)?;
        let widest = rows.iter().map(|row| row.first.to_string().len()).fold(0, usize::max);
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.12))
            .label_style((FONT, 15))
            .x_labels(rows.len().min(70 / (widest + 1)).max(2))
            .x_label_formatter(&|x| {
                row_at(*x).map_or_else(String::new, |row| row.first.to_string())
            })
            .y_labels(8)
            .y_label_formatter(&|y| format!("{}%", (y * 1e4).round() / 1e4))
            .x_desc(axis_title(self.axis, &rows, has_tails))
            .draw()?;
        for (place, heights) in heights.iter().enumerate() {
            let points =
                heights.iter().enumerate().map(|(row, height)| (origin + row as f64, *height));
            let ink = colour(place);
            if all.len() == 1 {
                chart.draw_series(points.map(|(x, y)| {
                    Rectangle::new([(x - 0.42, 0.0), (x + 0.42, y)], ink.filled())
                }))?;
            } else {
                // Earlier lines are thicker, so that one is still seen where a later one covers it.
                let thickness = (all.len() - place).min(4) as u32 + 1;
                let dot = if rows.len() <= 40 { thickness + 1 } else { 0 };
                chart.draw_series(
                    LineSeries::new(points, ink.filled().stroke_width(thickness)).point_size(dot),
                )?;
            }
        }
        Ok(())
    }

    /// For the rows that are drawn, which the tails are not.
    fn percentages(&self, odds: &Odds, rows: &[Row]) -> Vec<f64> {
        let mut weights = rows::weights(odds, rows);
        if self.measure == Measure::AtLeast {
            weights = rows::at_least(odds, &weights).collect();
        }
        let drawn = weights.iter().zip(rows).filter(|(_, row)| !row.is_tail);
        drawn.map(|(weight, _)| 100.0 * ratio(weight, odds.denominator())).collect()
    }
}

/// From the start of one row to the start of the next, in the middle of the chart.
fn step(rows: &[Row]) -> Option<(Row, u64)> {
    let [middle, next, ..] = rows[rows.len() / 2..] else { return None };
    Some((middle, next.first.abs_diff(middle.first)))
}

/// Where to put the first row, so that round places on the axis fall on round totals.
fn origin(rows: &[Row]) -> f64 {
    let Some((middle, step)) = step(rows) else { return 0.0 };
    let steps_from_zero = i128::from(middle.first).div_euclid(step.into());
    (steps_from_zero - rows.len() as i128 / 2).rem_euclid(100) as f64
}

fn axis_title(name: &str, rows: &[Row], has_tails: bool) -> String {
    let groups = step(rows).filter(|(middle, _)| middle.first != middle.last);
    let groups = groups.map_or_else(String::new, |(_, step)| format!(", in groups of {step}"));
    format!("{name}{groups}{}", if has_tails { " (the rarest are left out)" } else { "" })
}
