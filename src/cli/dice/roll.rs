//! `dragonsmoke roll`

use std::io::{self, Write};

use clap::Args;

use super::export::{json_text, json_total, while_writing, write_array};
use super::input::{self, blaming};
use super::report::heading;
use crate::cli::arguments::{Format, Seed, count};
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::cli::output::{BAD, DOUBTFUL, FAINT, GOOD, STRONG, paint, stdout};
use crate::dice::Dice;
use crate::dice::roll::{self, Die, Fate, Term};
use crate::random::Random;
use crate::text::printable;

#[derive(Args)]
pub(in crate::cli) struct Roll {
    /// What to roll, such as 2d6+3, with or without spaces
    #[arg(value_name = "DICE", required = true)]
    dice: Vec<String>,
    /// How many times to roll
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count)]
    count: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    format: Format,
}

impl Roll {
    pub(super) fn run(self) -> Outcome {
        let words: Vec<_> = self.dice.iter().map(|word| word.trim()).collect();
        let dice = input::parse_for_rolling(&words.join(" "))?;
        let seed = self.seed.or_fresh_for(self.format)?;
        let mut random = Random::from_seed(seed);
        let mut roll = || dice.roll_in_detail(&mut random).map_err(blaming(&dice));
        // Made before anything is printed, so that a refusal comes alone.
        let rolls = [Ok(roll()?)].into_iter().chain((1..self.count).map(|_| roll()));
        while_writing(self.count, |_| self.write(&dice, seed, rolls))?;
        Ok(Answer::Yes)
    }

    fn write(
        &self,
        dice: &Dice,
        seed: u64,
        rolls: impl Iterator<Item = Result<roll::Roll, Failure>>,
    ) -> Result<(), Failure> {
        let (mut out, text) = (stdout(), dice.to_string());
        if self.format.json {
            let (expression, reading) = (json_text(&text), json_text(dice.reading()));
            write!(out, r#"{{"seed":"{seed}","expression":{expression},"#)?;
            write!(out, r#""reading":{reading},"rolls":"#)?;
            write_array(&mut out, rolls, |out, roll| {
                Ok::<_, Failure>(write_json(out, &text, &roll?)?)
            })?;
            writeln!(out, "}}")?;
        } else if self.format.csv {
            writeln!(out, "total")?;
            for roll in rolls {
                writeln!(out, "{}", roll?.total)?;
            }
        } else {
            writeln!(out, "{}\n{}", heading(dice, ""), paint(FAINT, format!("Seed {seed}")))?;
            let verdicts = if dice.is_comparison() { [" (no)", " (yes)"] } else { ["", ""] };
            for roll in rolls {
                let roll = roll?;
                write_dice(&mut out, &text, &roll)?;
                let verdict = verdicts[usize::from(roll.total == 1)];
                writeln!(out, " = {}{verdict}", paint(STRONG, roll.total))?;
            }
        }
        Ok(out.flush()?)
    }
}

/// The expression as it was written, with the dice after each term that was rolled.
fn write_dice(out: &mut impl Write, text: &str, roll: &roll::Roll) -> io::Result<()> {
    let mut written = 0;
    for Term { span, dice } in &roll.terms {
        write!(out, "{} [", printable(&text[written..span.end]))?;
        for (place, die) in dice.iter().enumerate() {
            out.write_all(if place == 0 { b"" } else { b", " })?;
            write_die(out, die)?;
        }
        write!(out, "]")?;
        written = span.end;
    }
    write!(out, "{}", printable(&text[written..]))
}

fn write_die(out: &mut impl Write, die: &Die) -> io::Result<()> {
    write!(out, "{}", die.face)?;
    die.added.iter().try_for_each(|face| write!(out, "{face:+}"))?;
    if die.value != die.face {
        write!(out, " as {}", die.value)?;
    }
    if die.exploded {
        write!(out, " {}", paint(DOUBTFUL, "exploded"))?;
    }
    match (die.fate, die.points.unwrap_or(0)) {
        (Fate::Dropped, _) => write!(out, " {}", paint(FAINT, "dropped")),
        (Fate::Rerolled, _) => write!(out, " {}", paint(FAINT, "rerolled")),
        (Fate::Kept, 0) => Ok(()),
        (Fate::Kept, 1) => write!(out, " {}", paint(GOOD, "success")),
        (Fate::Kept, -1) => write!(out, " {}", paint(BAD, "failure")),
        (Fate::Kept, many @ 2..) => write!(out, " {}", paint(GOOD, format!("success x{many}"))),
        (Fate::Kept, many) => write!(out, " {}", paint(BAD, format!("failure x{}", -many))),
    }
}

fn write_json(out: &mut impl Write, text: &str, roll: &roll::Roll) -> io::Result<()> {
    write!(out, r#"{{"total":{},"terms":"#, json_total(roll.total))?;
    write_array(out, &roll.terms, |out, term| {
        write!(out, r#"{{"term":{},"dice":"#, json_text(&text[term.span.clone()]))?;
        write_array(out, &term.dice, write_json_die)?;
        write!(out, "}}")
    })?;
    write!(out, "}}")
}

/// Fields that would say nothing are left out.
fn write_json_die(out: &mut impl Write, die: &Die) -> io::Result<()> {
    match die.value.whole() {
        Some(value) => write!(out, r#"{{"value":{}"#, json_total(value))?,
        None => write!(out, r#"{{"value":"{}""#, die.value)?,
    }
    if let Some(face) = die.face.whole().filter(|_| die.face != die.value || !die.added.is_empty())
    {
        write!(out, r#","faces":"#)?;
        write_array(out, [&face].into_iter().chain(&die.added), |out, face| {
            write!(out, "{}", json_total(*face))
        })?;
    }
    let marks = [
        ("exploded", die.exploded),
        ("dropped", die.fate == Fate::Dropped),
        ("rerolled", die.fate == Fate::Rerolled),
    ];
    for (mark, _) in marks.iter().filter(|mark| mark.1) {
        write!(out, r#","{mark}":true"#)?;
    }
    if let Some(points) = die.points {
        write!(out, r#","points":{points}"#)?;
    }
    write!(out, "}}")
}
