//! Bar charts made of characters.

use dashu_int::UBig;

use crate::dice::Odds;
use crate::dice::figures::{percent, ratio};
use crate::render::markup::Markup;
use crate::render::markup::Meaning::{Accent, Series};
use crate::render::page::{Page, Written};
use crate::render::rows::{self, Row};
use crate::render::screen::GAP;

/// The widest percentage, `>99.99%`.
const FIGURE: usize = 7;
const LONGEST_BAR: usize = 80;

/// A bar of `share` of `width` columns, to an eighth of a column.
pub(super) fn bar(share: f64, width: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * 8.0).round() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

/// One distribution in at most `room` rows, under a line of headings.
pub(super) fn write_one(odds: &Odds, room: usize, page: &mut Page) -> Written {
    let (rows, all) = (rows::for_screen(&[odds], room), odds.denominator());
    let weights = rows::weights(odds, &rows);
    let taken = label_width(&rows) + 2 * (FIGURE + GAP) + GAP;
    let width = page.screen.columns.saturating_sub(taken).min(LONGEST_BAR);
    let tallest = tallest(odds, &weights);
    let at_least = rows::at_least(odds, &weights);
    let lines = rows.iter().zip(&weights).zip(at_least).map(|((row, weight), at_least)| {
        let bar = Accent.of(bar(ratio(weight, all) / tallest, width));
        vec![row.label().into(), percent(weight, all).into(), percent(&at_least, all).into(), bar]
    });
    page.lines(page.screen.table(">>><", ["Total", "Chance", "At least"], lines))
}

/// Distributions side by side on one scale, in as many tables as the screen's width needs.
pub(super) fn write_several(named: &[(&str, &Odds)], room: usize, page: &mut Page) -> Written {
    let all: Vec<&Odds> = named.iter().map(|pair| pair.1).collect();
    let rows = rows::for_screen(&all, room);
    let weights: Vec<_> = all.iter().map(|odds| rows::weights(odds, &rows)).collect();
    let tallest =
        all.iter().zip(&weights).map(|(odds, weights)| tallest(odds, weights)).fold(0.0, f64::max);
    let free = page.screen.columns.saturating_sub(label_width(&rows));
    let tables = all.len().div_ceil((free / (FIGURE + GAP)).max(1));
    let abreast = all.len().div_ceil(tables);
    let width = (free / abreast).saturating_sub(FIGURE + GAP + 1).min(LONGEST_BAR / 2);
    let cell = |place: usize, row: usize| {
        let (weight, all) = (&weights[place][row], all[place].denominator());
        let bar = Series(place).of(bar(ratio(weight, all) / tallest, width));
        (Markup::from(format!("{:>FIGURE$} ", percent(weight, all))) + bar).trim_end()
    };
    let places: Vec<usize> = (0..all.len()).collect();
    for places in places.chunks(abreast) {
        let line = |(place, row): (usize, &Row)| {
            [row.label().into()]
                .into_iter()
                .chain(places.iter().map(|&of| cell(of, place)))
                .collect()
        };
        let names = places.iter().map(|&place| format!("{:>FIGURE$}", named[place].0));
        let header = ["Total".to_owned()].into_iter().chain(names);
        if places[0] > 0 {
            page.blank()?;
        }
        let align = format!(">{}", "<".repeat(places.len()));
        page.lines(page.screen.table(&align, header, rows.iter().enumerate().map(line)))?;
    }
    Ok(())
}

fn tallest(odds: &Odds, weights: &[UBig]) -> f64 {
    weights.iter().max().map_or(1.0, |weight| ratio(weight, odds.denominator()))
}

/// With the gap after it.
fn label_width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.label().len()).fold("Total".len(), usize::max) + GAP
}
