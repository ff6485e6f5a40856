//! Bar charts for a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use dashu_int::UBig;

use super::figures::{percent, ratio};
use super::rows::{self, Row};
use crate::cli::output::{ACCENT, DOUBTFUL, GOOD, paint, screen, write_table};
use crate::dice::Odds;

/// The widest percentage, `>99.99%`, and the gap after it.
const FIGURE: usize = 9;
const LONGEST_BAR: usize = 80;

/// The colour of the expression at `place` among those that are compared.
pub(super) fn colour(place: usize) -> Style {
    [ACCENT, DOUBTFUL, GOOD, AnsiColor::Magenta.on_default()][place % 4]
}

/// A bar of `share` of `width` columns, to an eighth of a column.
pub(super) fn bar(share: f64, width: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * 8.0).round() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

/// One distribution in at most `room` rows, under a line of headings.
pub(super) fn write_one(out: &mut impl Write, odds: &Odds, room: usize) -> io::Result<()> {
    let (rows, all) = (rows::for_screen(&[odds], room), odds.denominator());
    let weights = rows::weights(odds, &rows);
    let width = screen().0.saturating_sub(label_width(&rows) + 2 * FIGURE + 2).min(LONGEST_BAR);
    let tallest = tallest(odds, &weights);
    let at_least = rows::at_least(odds, &weights);
    let lines = rows.iter().zip(&weights).zip(at_least).map(|((row, weight), at_least)| {
        let bar = painted(ACCENT, bar(ratio(weight, all) / tallest, width));
        vec![row.label(), percent(weight, all), percent(&at_least, all), bar]
    });
    write_table(out, ">>><", ["Total", "Chance", "At least"], lines)
}

/// Distributions side by side on one scale, in as many tables as the screen's width needs.
pub(super) fn write_several(
    out: &mut impl Write,
    named: &[(&str, &Odds)],
    room: usize,
) -> io::Result<()> {
    let all: Vec<&Odds> = named.iter().map(|pair| pair.1).collect();
    let rows = rows::for_screen(&all, room);
    let weights: Vec<_> = all.iter().map(|odds| rows::weights(odds, &rows)).collect();
    let tallest =
        all.iter().zip(&weights).map(|(odds, weights)| tallest(odds, weights)).fold(0.0, f64::max);
    let free = screen().0.saturating_sub(label_width(&rows));
    let tables = all.len().div_ceil((free / FIGURE).max(1));
    let abreast = all.len().div_ceil(tables);
    let width = (free / abreast).saturating_sub(FIGURE + 1).min(LONGEST_BAR / 2);
    let places: Vec<usize> = (0..all.len()).collect();
    for places in places.chunks(abreast) {
        let cell = |place: usize, row: usize| {
            let (weight, all) = (&weights[place][row], all[place].denominator());
            let bar = painted(colour(place), bar(ratio(weight, all) / tallest, width));
            format!("{:>7} {bar}", percent(weight, all)).trim_end().to_owned()
        };
        let line = |(place, row): (usize, &Row)| {
            [row.label()].into_iter().chain(places.iter().map(|&of| cell(of, place))).collect()
        };
        let names = places.iter().map(|&place| format!("{:>7}", named[place].0));
        let align = format!(">{}", "<".repeat(places.len()));
        if places[0] > 0 {
            writeln!(out)?;
        }
        write_table(
            out,
            &align,
            ["Total".to_owned()].into_iter().chain(names),
            rows.iter().enumerate().map(line),
        )?;
    }
    Ok(())
}

fn painted(style: Style, bar: String) -> String {
    if bar.is_empty() { bar } else { paint(style, bar).to_string() }
}

fn tallest(odds: &Odds, weights: &[UBig]) -> f64 {
    weights.iter().max().map_or(1.0, |weight| ratio(weight, odds.denominator()))
}

/// With the gap after it.
fn label_width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.label().len()).fold("Total".len(), usize::max) + 2
}
