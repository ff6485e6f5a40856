//! Odds as JSON and CSV. Both are written as they are made, since the weights can run to hundreds
//! of megabytes.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};

use serde_json::Value;

use super::figures::ratio;
use super::odds::Solved;
use super::{digits, rows};
use crate::cli::failure::Failure;
use crate::cli::output::csv_text;
use crate::cli::progress::with_progress;
use crate::dice::Odds;
use crate::dice::odds::Standing;
use crate::work::Work;

/// Shows how many of `rows` have been written, unless the bar could land among them: on the screen
/// itself, or under a pager.
pub(super) fn while_writing<T>(_rows: u64, write: impl FnOnce(Work) -> T) -> T {
    if io::stdout().is_terminal() || stdout_is_a_pipe() {
        return write(Work::default());
    }
    with_progress("Writing", |progress| write(progress))
}

#[cfg(unix)]
fn stdout_is_a_pipe() -> bool {
    use rustix::fs::{FileType, fstat};
    fstat(io::stdout()).is_ok_and(|file| FileType::from_raw_mode(file.st_mode) == FileType::Fifo)
}

#[cfg(not(unix))]
fn stdout_is_a_pipe() -> bool {
    false
}

/// A total in JSON: a number, or a string past 2^53, where readers would round it.
pub(super) fn json_total(total: i64) -> impl Display {
    fmt::from_fn(move |f| {
        if total.unsigned_abs() > 1 << 53 { write!(f, "\"{total}\"") } else { total.fmt(f) }
    })
}

pub(super) fn json_text(text: impl Display) -> Value {
    text.to_string().into()
}

/// Writes a JSON array, with `write` for each of `items`.
pub(super) fn write_array<W: Write, T, E: From<io::Error>>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut W, T) -> Result<(), E>,
) -> Result<(), E> {
    out.write_all(b"[")?;
    for (place, item) in items.into_iter().enumerate() {
        out.write_all(if place == 0 { b"" } else { b"," })?;
        write(out, item)?;
    }
    Ok(out.write_all(b"]")?)
}

pub(super) fn write_json(
    out: &mut impl Write,
    all: &[Solved],
    contest: &[Standing],
    progress: Work,
) -> io::Result<()> {
    write!(out, r#"{{"results":"#)?;
    write_array(out, all.iter().enumerate(), |out, (place, Solved { dice, odds })| {
        write!(
            out,
            r#"{{"expression":{},"reading":{},"#,
            json_text(dice),
            json_text(dice.reading())
        )?;
        if let Some(Standing { beats, beats_all }) = contest.get(place) {
            let beats: Value = beats.iter().map(json_text).collect();
            write!(out, r#""beats":{beats},"beats_all":"{beats_all}","#)?;
        }
        write!(out, r#""cut":"{}","#, odds.cut())?;
        write_json_fields(out, odds, progress)?;
        write!(out, "}}")
    })?;
    writeln!(out, "}}")
}

/// The fields of a distribution, without the braces around them.
pub(super) fn write_json_fields(
    out: &mut impl Write,
    odds: &Odds,
    progress: Work,
) -> io::Result<()> {
    write!(out, r#""denominator":"{}","mean":"{}","#, odds.denominator(), odds.mean())?;
    write!(
        out,
        r#""variance":"{}","median":{},"outcomes":["#,
        odds.variance(),
        json_total(odds.median())
    )?;
    let mut comma = "";
    digits::for_each(odds, progress, |value, weight| {
        let comma = std::mem::replace(&mut comma, ",");
        write!(out, r#"{comma}{{"value":{},"weight":"{weight}"}}"#, json_total(value))
    })?;
    write!(out, "]")
}

pub(super) fn write_csv(out: impl Write, all: &[Solved], progress: Work) -> Result<(), Failure> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(["expression", "value", "weight", "denominator", "chance", "at_least"])?;
    for Solved { dice, odds } in all {
        let (text, all) = (dice.to_string(), odds.denominator());
        let (expression, denominator) = (csv_text(&text), all.to_string());
        let weights = odds.weights().map(|entry| entry.1);
        let mut chances = weights.clone().zip(rows::at_least(odds, weights));
        digits::for_each(odds, progress, |value, weight| -> Result<(), Failure> {
            let (own, at_least) = chances.next().expect("each outcome has its chances");
            let chances = (ratio(own, all), ratio(&at_least, all));
            Ok(table.serialize((&expression, value, weight, &denominator, chances.0, chances.1))?)
        })?;
    }
    Ok(table.flush()?)
}
