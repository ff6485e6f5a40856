//! Odds as text that fits one screen.

use std::io::{self, Write};

use dashu_ratio::RBig;

use super::bars::{self, colour};
use super::figures::{
    SHORT, chance_in_full, decimal, mean_in_full, percent_of, standard_deviation,
};
use super::odds::Solved;
use crate::cli::output::{STRONG, paint, screen, wrapped, write_table};
use crate::dice::Dice;
use crate::text::{excerpt, listed};

/// An expression with its reading, cut short where it would fill the screen.
pub(super) fn heading(label: &str, dice: &Dice) -> String {
    const LONGEST: usize = 600;
    let mut reading = dice.reading();
    if reading.len() > LONGEST {
        reading.truncate(reading.floor_char_boundary(LONGEST));
        reading.push_str("...");
    }
    wrapped(&format!("{label}{}: {reading}", paint(STRONG, excerpt(&dice.to_string()))), "")
}

/// The letter that stands for one of several expressions.
pub(super) fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).to_string()
}

/// The rows left for a chart beside `text`, its own headings and the next prompt.
fn room(text: &[&str], show_all: bool) -> usize {
    let taken = text.iter().map(|part| part.lines().count()).sum::<usize>() + 2;
    if show_all { usize::MAX } else { screen().1.saturating_sub(taken).max(8) }
}

pub(super) fn write_one(
    out: &mut impl Write,
    solved: &Solved,
    depth: u32,
    show_all: bool,
) -> io::Result<()> {
    let (heading, odds) = (heading("", &solved.dice), &solved.odds);
    let cut = cut_note(&[solved], depth);
    writeln!(out, "{heading}")?;
    if let Some(chance) = solved.chance_of_yes() {
        return write!(out, "Chance {}\n{cut}", paint(STRONG, chance_in_full(&chance, 2 * SHORT)));
    }
    let (mean, spread) = (mean_in_full(&odds.mean().0), standard_deviation(odds));
    let summary =
        wrapped(&format!("Mean {mean}, standard deviation {spread}, median {}", odds.median()), "");
    bars::write_one(out, odds, room(&[&heading, &summary, &cut], show_all))?;
    write!(out, "{summary}\n{cut}")
}

/// `contest` is as [`crate::dice::Odds::contest`] gives it.
pub(super) fn write_several(
    out: &mut impl Write,
    all: &[Solved],
    contest: &[Vec<RBig>],
    depth: u32,
    show_all: bool,
) -> io::Result<()> {
    let letters: Vec<String> = (0..all.len()).map(letter).collect();
    let label = |place: usize| format!("{}  ", paint(colour(place), &letters[place]));
    let headings: String = all
        .iter()
        .enumerate()
        .map(|(place, one)| heading(&label(place), &one.dice) + "\n")
        .collect();
    let cut = cut_note(&all.iter().collect::<Vec<_>>(), depth);
    write!(out, "{headings}")?;
    if let Some(chances) = all.iter().map(Solved::chance_of_yes).collect::<Option<Vec<_>>>() {
        for (place, chance) in chances.iter().enumerate() {
            writeln!(out, "{}Chance {}", label(place), chance_in_full(chance, 2 * SHORT))?;
        }
        return write!(out, "{cut}");
    }
    let summary = summary(all, contest)?;
    let named: Vec<_> =
        letters.iter().zip(all).map(|(letter, one)| (letter.as_str(), &one.odds)).collect();
    bars::write_several(out, &named, room(&[&headings, &summary, &cut], show_all))?;
    write!(out, "{summary}{cut}")
}

/// A row for each expression, after an empty line. Columns give way to a narrow screen.
fn summary(all: &[Solved], contest: &[Vec<RBig>]) -> io::Result<String> {
    let table = |pairs: bool, fractions: bool| -> io::Result<String> {
        let rivals = 0..if pairs { all.len() } else { 0 };
        let last = if all.len() == 2 && pairs { "Ties" } else { "Beats all" };
        let mut header = ["", "Mean", "Std dev", "Median"].map(str::to_owned).to_vec();
        header.extend(
            rivals.clone().map(|rival| format!("Beats {}", letter(rival))).chain([last.to_owned()]),
        );
        let row = |(place, Solved { odds, .. }): (usize, &Solved)| {
            let mean =
                if fractions { mean_in_full(&odds.mean().0) } else { decimal(&odds.mean().0) };
            let name = paint(colour(place), letter(place)).to_string();
            let mut row = vec![name, mean, standard_deviation(odds), odds.median().to_string()];
            let beats = |rival| {
                if rival == place { "-".to_owned() } else { percent_of(&contest[place][rival]) }
            };
            row.extend(rivals.clone().map(beats));
            let ties = || RBig::ONE - &contest[0][1] - &contest[1][0];
            row.push(percent_of(&if last == "Ties" {
                ties()
            } else {
                contest[place][place].clone()
            }));
            row
        };
        let (mut text, align) = (vec![b'\n'], format!("<<{}", ">".repeat(header.len() - 2)));
        write_table(&mut text, &align, header, all.iter().enumerate().map(row))?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    };
    for fractions in [true, false] {
        let text = table(true, fractions)?;
        if text.lines().all(|line| console::measure_text_width(line) <= screen().0) {
            return Ok(text);
        }
    }
    table(false, false)
}

/// A line on how likely it was that an explosion was stopped early, if it could be.
fn cut_note(all: &[&Solved], depth: u32) -> String {
    let cut = all.iter().map(|one| one.odds.cut().0).enumerate().filter(|pair| !pair.1.is_zero());
    let chance = |(place, cut): (usize, RBig)| {
        let whose = if all.len() > 1 { format!(" for {}", letter(place)) } else { String::new() };
        chance_in_full(&cut, SHORT) + &whose
    };
    match listed(cut.map(chance), "and") {
        chances if chances.is_empty() => chances,
        chances => {
            wrapped(&format!("Chance that an explosion was cut at depth {depth}: {chances}"), "")
                + "\n"
        }
    }
}
