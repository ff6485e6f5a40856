//! Charts in SVG.

use dashu_ratio::RBig;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::chart::{Chart, Measure, Series, step};
use super::rows::Row;
use crate::dice::figures::{SHORT, chance_in_full, decimal, ratio};
use crate::document::{Body, OddsReport};
use crate::error::{Error, ErrorKind};
use crate::text::excerpt;

const WIDTH: u32 = 800;
const PANEL_HEIGHT: u32 = 340;
const LEGEND_LINE: u32 = 20;
/// More than this on a line would run together.
const MOST_MARKERS: usize = 24;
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

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn std::error::Error>>;

pub(crate) fn draw(body: &Body) -> Result<String, Error> {
    match body {
        Body::Odds(report) => odds(report),
        Body::HouseRules(rules) => panels(&Chart::of_house_rules(rules)),
        _ => Err(Error::input("this document has no chart")),
    }
}

fn odds(report: &OddsReport) -> Result<String, Error> {
    let names = report.results.iter().map(|one| excerpt(&one.expression));
    if let Some(all) = report.chances_of_yes() {
        return chances(&Vec::from_iter(names.zip(all)));
    }
    panels(&[Measure::Exactly, Measure::AtLeast].map(|measure| Chart::of_odds(report, measure)))
}

/// The panels one above another, under a legend for the first.
fn panels(panels: &[Chart]) -> Result<String, Error> {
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

fn legend_height(panels: &[Chart]) -> u32 {
    LEGEND_LINE * (panels[0].series.len() as u32 + 1)
}

fn draw_panels(page: &Area, panels: &[Chart]) -> Drawn {
    let (legend, charts) = page.split_vertically(legend_height(panels));
    for (place, Series { name, odds, .. }) in panels[0].series.iter().enumerate() {
        let top = (LEGEND_LINE * place as u32 + 16) as i32;
        legend.draw(&marker(place, (85, top + 6), 7.0))?;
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

/// Tells a series from the others without its colour.
fn marker(place: usize, (x, y): (i32, i32), size: f64) -> Polygon<(i32, i32)> {
    const SHAPES: [&[(f64, f64)]; 5] = [
        &[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
        &[(0.0, -1.1), (1.1, 0.8), (-1.1, 0.8)],
        &[(0.0, -1.1), (1.1, 0.0), (0.0, 1.1), (-1.1, 0.0)],
        &[(0.0, 1.1), (1.1, -0.8), (-1.1, -0.8)],
        &[(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)],
    ];
    let corner = |&(dx, dy): &(f64, f64)| (x + (dx * size) as i32, y + (dy * size) as i32);
    let corners = SHAPES[place % SHAPES.len()].iter().map(corner);
    Polygon::new(Vec::from_iter(corners), colour(place))
}

impl Chart<'_> {
    fn draw(&self, area: &Area) -> Drawn {
        let Self { rows, series: all, .. } = self;
        let percentages = |Series { odds, weights, .. }: &Series| {
            Vec::from_iter(weights.iter().map(|weight| 100.0 * ratio(weight, odds.denominator())))
        };
        let heights = Vec::from_iter(all.iter().map(percentages));
        // The axis counts rows, so that scattered results and very large ones are drawn alike.
        let origin = origin(rows);
        let row_at = |x: f64| {
            let place = x - origin;
            rows.get(place.round() as usize).filter(|_| (place - place.round()).abs() < 1e-6)
        };
        let top = heights.iter().flatten().copied().fold(0.0, f64::max);
        // In WebAssembly plotters measures a caption in the window's document, which a worker lacks.
        let centred = TextStyle::from((FONT, 21)).pos(Pos::new(HPos::Center, VPos::Top));
        area.draw(&Text::new(self.title, (WIDTH as i32 / 2, 20), centred))?;
        let mut chart = ChartBuilder::on(area)
            .margin(15)
            .margin_top(42)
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
            .x_desc(&self.axis)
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
                chart.draw_series(LineSeries::new(points.clone(), ink.stroke_width(thickness)))?;
                let size = f64::from(thickness) + 3.0;
                let marked = points.step_by(rows.len().div_ceil(MOST_MARKERS));
                chart.draw_series(
                    marked.map(|at| EmptyElement::at(at) + marker(place, (0, 0), size)),
                )?;
            }
        }
        Ok(())
    }
}

/// Where to put the first row, so that round places on the axis fall on round totals.
fn origin(rows: &[Row]) -> f64 {
    let Some((middle, step)) = step(rows) else { return 0.0 };
    let steps_from_zero = i128::from(middle.first).div_euclid(step.into());
    (steps_from_zero - rows.len() as i128 / 2).rem_euclid(100) as f64
}
