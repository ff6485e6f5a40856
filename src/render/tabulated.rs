//! What a table over the values of names shows, whether in text, in SVG or on the web page.

use std::ops::Range;

use dashu_ratio::RBig;
use serde::Serialize;

use super::chart::{Chart, Point, Series, Unit, extent};
use super::rows::Row;
use crate::dice::figures::{SHORT, chance_in_full, decimal, mean_in_full, percent_of};
use crate::document::{Line, OddsReport, Quantity, Tabulation};
use crate::text::excerpt;

/// What stands for all the numbers of an expression that also has named outcomes.
pub(super) const ANY_NUMBER: &str = "a number";

/// What stands for one of several expressions, as for a column of a spreadsheet: A to Z, then AA.
pub(super) fn letter(place: usize) -> String {
    let before = (place / 26).checked_sub(1).map_or_else(String::new, letter);
    format!("{before}{}", char::from(b'A' + (place % 26) as u8))
}

/// What marks something as belonging to the expression at this place among so many.
pub(super) fn lead(place: usize, expressions: usize) -> String {
    if expressions > 1 { letter(place) + ": " } else { String::new() }
}

/// One line of a tabulation, written out.
pub(super) struct Column {
    /// Short enough to head a column. It and the name are printable.
    pub(super) title: String,
    /// For a legend.
    name: String,
    unit: Unit,
    /// One for each case.
    pub(super) points: Vec<Point>,
    /// From 0 or the lowest to 0 or the highest, among all the columns of its unit.
    scale: Range<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Grid {
    pub(super) title: String,
    /// The title, and which way each name runs.
    pub(super) caption: String,
    /// The name whose values go down the side, and those values.
    pub(super) down: (String, Vec<String>),
    pub(super) across: (String, Vec<String>),
    /// Row by row. Each height is from 0 to 1, on a scale that the grids of one unit share.
    pub(super) cells: Vec<Vec<Point>>,
}

pub(super) fn columns(
    report: &OddsReport,
    table: &Tabulation,
    with_fractions: bool,
) -> Vec<Column> {
    let expressions = Vec::from_iter(report.by_expression().map(|cases| &*cases[0].expression.0));
    let column = |line: &Line| Column::new(line, &expressions, with_fractions);
    let mut columns = Vec::from_iter(table.lines.iter().map(column));
    for unit in [Unit::Chance, Unit::Mean] {
        let alike = columns.iter().filter(|column| column.unit == unit);
        let scale = extent(alike.flat_map(|column| &column.points));
        columns.iter_mut().filter(|it| it.unit == unit).for_each(|it| it.scale = scale.clone());
    }
    columns
}

impl Column {
    fn new(line: &Line, expressions: &[&str], with_fractions: bool) -> Self {
        let unit = if line.quantity == Quantity::Mean { Unit::Mean } else { Unit::Chance };
        let (alone, after_letter) = match &line.quantity {
            Quantity::Chance => ("Chance".to_owned(), "chance".to_owned()),
            Quantity::Mean => ("Mean".to_owned(), "mean".to_owned()),
            Quantity::Condition => ("Condition".to_owned(), "condition".to_owned()),
            Quantity::AnyNumber => (ANY_NUMBER.to_owned(), ANY_NUMBER.to_owned()),
            Quantity::Named(name) => (excerpt(name), excerpt(name)),
        };
        let lead = lead(line.of, expressions.len());
        let title = if lead.is_empty() { alone } else { lead.clone() + &after_letter };
        let name = match line.quantity.is_of_the_whole() {
            true => lead + &excerpt(expressions[line.of]),
            false => title.clone(),
        };
        let point = |figure: &RBig| Point {
            text: match (unit, with_fractions) {
                (Unit::Chance, false) => percent_of(figure),
                (Unit::Chance, true) => chance_in_full(figure, 2 * SHORT),
                (Unit::Mean, false) => decimal(figure),
                (Unit::Mean, true) => mean_in_full(figure),
            },
            height: figure.to_f64().value(),
        };
        Self {
            title,
            name,
            unit,
            points: line.figures.iter().map(point).collect(),
            scale: 0.0..1.0,
        }
    }

    /// Where `height` stands on the scale, from 0 to 1.
    pub(super) fn share(&self, height: f64) -> f64 {
        (height - self.scale.start) / (self.scale.end - self.scale.start)
    }
}

/// For one name: a chart of the chances and a chart of the means, where there are any.
pub(super) fn charts(table: &Tabulation, columns: Vec<Column>) -> Vec<Chart> {
    let variable = &table.variables[0];
    let mut charts =
        Vec::from([("Chance", Unit::Chance), ("Mean", Unit::Mean)].map(|(title, unit)| Chart {
            title,
            axis: variable.name.clone(),
            unit,
            has_bars: false,
            rows: variable.values.iter().copied().map(Row::of).collect(),
            series: Vec::new(),
        }));
    for (place, Column { name, unit, points, .. }) in columns.into_iter().enumerate() {
        let series = Series { name, mean: None, place, points };
        charts[usize::from(unit == Unit::Mean)].series.push(series);
    }
    charts.retain(|chart| !chart.series.is_empty());
    charts
}

/// For two names, a grid for each column. There are none for one.
pub(super) fn grids(table: &Tabulation, columns: &[Column]) -> Vec<Grid> {
    let [down, across] = &table.variables[..] else { return Vec::new() };
    let grid = |column: &Column| {
        let cell = |it: &Point| Point { text: it.text.clone(), height: column.share(it.height) };
        let rows = column.points.chunks(across.values.len());
        let [down, across] = [down, across]
            .map(|it| (it.name.clone(), it.values.iter().map(i64::to_string).collect()));
        let cells = rows.map(|row| row.iter().map(cell).collect()).collect();
        let title = column.title.clone();
        let caption = format!("{title}, with {} down and {} across", down.0, across.0);
        Grid { title, caption, down, across, cells }
    };
    columns.iter().map(grid).collect()
}
