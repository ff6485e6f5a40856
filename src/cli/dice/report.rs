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
use crate::dice::odds::Standing;
use crate::text::{excerpt, listed};

/// An expression with its reading, cut short where it would fill the screen.
pub(super) fn heading(dice: &Dice, indent: &str) -> String {
    const LONGEST: usize = 600;
    let mut reading = dice.reading();
    if reading.len() > LONGEST {
        reading.truncate(reading.floor_char_boundary(LONGEST));
        reading.push_str("...");
    }
    wrapped(&format!("{}: {reading}", paint(STRONG, excerpt(&dice.to_string()))), indent)
}

/// The letter that stands for one of several expressions.
fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).to_string()
}

fn painted_letter(place: usize) -> String {
    paint(colour(place), letter(place)).to_string()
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
    let (heading, odds) = (heading(&solved.dice, ""), &solved.odds);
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

pub(super) fn write_several(
    out: &mut impl Write,
    all: &[Solved],
    contest: &[Standing],
    depth: u32,
    show_all: bool,
) -> io::Result<()> {
    let letters: Vec<String> = (0..all.len()).map(letter).collect();
    let lettered = |(place, one): (usize, &Solved)| {
        heading(&one.dice, "   ").replacen(' ', &painted_letter(place), 1) + "\n"
    };
    let headings: String = all.iter().enumerate().map(lettered).collect();
    let cut = cut_note(&all.iter().collect::<Vec<_>>(), depth);
    write!(out, "{headings}")?;
    if let Some(chances) = all.iter().map(Solved::chance_of_yes).collect::<Option<Vec<_>>>() {
        for (place, chance) in chances.iter().enumerate() {
            let chance = paint(STRONG, chance_in_full(chance, 2 * SHORT));
            writeln!(out, "{}  Chance {chance}", painted_letter(place))?;
        }
        return write!(out, "{cut}");
    }
    let summary = summary(all, contest)?;
    let named: Vec<_> =
        letters.iter().zip(all).map(|(letter, one)| (letter.as_str(), &one.odds)).collect();
    bars::write_several(out, &named, room(&[&headings, &summary, &cut], show_all))?;
    write!(out, "{summary}{cut}")
}

/// How much the table under a comparison says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// Means as fractions too, and a column for each rival.
    Fractions,
    Rivals,
    Least,
}

/// The fullest summary that fits the screen.
fn summary(all: &[Solved], contest: &[Standing]) -> io::Result<String> {
    for detail in [Detail::Fractions, Detail::Rivals] {
        let text = summary_table(all, contest, detail)?;
        if text.lines().all(|line| console::measure_text_width(line) <= screen().0) {
            return Ok(text);
        }
    }
    summary_table(all, contest, Detail::Least)
}

/// A row for each expression, after an empty line.
fn summary_table(all: &[Solved], contest: &[Standing], detail: Detail) -> io::Result<String> {
    let rivals = 0..if detail == Detail::Least { 0 } else { all.len() };
    // Between two, beating the other is beating all, and a tie is what is left to tell.
    let tie =
        (rivals.len() == 2).then(|| RBig::ONE - &contest[0].beats_all - &contest[1].beats_all);
    let mut header = ["", "Mean", "Std dev", "Median"].map(str::to_owned).to_vec();
    header.extend(rivals.clone().map(|rival| format!("Beats {}", letter(rival))));
    header.push(if tie.is_some() { "Ties" } else { "Beats all" }.to_owned());
    let row = |(place, Solved { odds, .. }): (usize, &Solved)| {
        let Standing { beats, beats_all } = &contest[place];
        let mean = if detail == Detail::Fractions { mean_in_full } else { decimal }(&odds.mean().0);
        let against = |rival| if rival == place { "-".into() } else { percent_of(&beats[rival]) };
        let mut row =
            vec![painted_letter(place), mean, standard_deviation(odds), odds.median().to_string()];
        row.extend(rivals.clone().map(against));
        row.push(percent_of(tie.as_ref().unwrap_or(beats_all)));
        row
    };
    let (mut text, align) = (vec![b'\n'], format!("<<{}", ">".repeat(header.len() - 2)));
    write_table(&mut text, &align, header, all.iter().enumerate().map(row))?;
    Ok(String::from_utf8_lossy(&text).into_owned())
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
