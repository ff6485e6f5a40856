//! `dragonsmoke character`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use console::{Alignment, measure_text_width, pad_str};

use super::bars::bar;
use super::export::{json_text, json_total, while_writing, write_array};
use super::figures::chance_in_full;
use super::house_rules;
use super::input;
use crate::cli::arguments::{Format, Seed, count, whole};
use crate::cli::dialogue::{Dialogue, on_terminal};
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::cli::output::{ACCENT, FAINT, STRONG, csv_text, paint, screen, stdout, wrapped};
use crate::dice::Dice;
use crate::dice::character::{HOUSE_RULES, HouseRule, Obstacle, Sheet};
use crate::dice::limits::{DEFAULT_DEPTH, MAX_STAT_NAME, MAX_STATS, MAX_TRIES, MAX_WASTED_DICE};
use crate::dice::odds::Account;
use crate::random::Random;
use crate::text::{counted, excerpt, grouped, printable, trim};
use crate::work::Work;

#[derive(Args)]
pub(in crate::cli) struct Character {
    /// The house rule for each score, or with --odds a list to compare [default: classic]
    #[arg(long, ignore_case = true, value_delimiter = ',')]
    rule: Vec<HouseRule>,
    /// Change a characteristic's dice, or add a characteristic
    #[arg(long, value_name = "NAME=DICE", allow_hyphen_values = true)]
    stat: Vec<String>,
    /// Roll again until the scores add up to at least this
    #[arg(long, value_name = "N", value_parser = whole, allow_hyphen_values = true)]
    min_total: Option<i64>,
    /// How many characters to roll
    #[arg(long, value_name = "N", value_parser = count, conflicts_with = "odds")]
    count: Option<u64>,
    /// Compare the house rules exactly, or show the odds of those chosen
    #[arg(long)]
    odds: bool,
    /// With --odds, draw a chart into a file too
    #[arg(long, value_name = "FILE", requires = "odds")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    format: Format,
}

impl ValueEnum for HouseRule {
    fn value_variants<'a>() -> &'a [Self] {
        &HOUSE_RULES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).help(self.summary))
    }
}

/// The scores and their total.
type Rolled = Result<(Vec<i64>, i64), Failure>;

impl Character {
    pub(super) fn run(self) -> Outcome {
        if self.stat.len() > MAX_STATS {
            return Err(Failure::refused(format!("the limit is {MAX_STATS} characteristics")));
        }
        let changes = self.stat.iter().map(|text| stat(text)).collect::<Result<Vec<_>, _>>()?;
        // One allowance serves the checks of all the characteristics.
        let budget = Account::brief(Work::default());
        for (_, dice) in &changes {
            dice.check_every_roll(&budget).map_err(input::blaming(dice))?;
        }
        if self.odds {
            let mut rules = HOUSE_RULES.to_vec();
            rules.retain(|rule| self.rule.is_empty() || self.rule.contains(rule));
            let study = house_rules::Study::of(&rules, &changes, self.min_total)?;
            study.show(self.format, self.svg.as_deref())?;
        } else {
            self.roll(&changes)?;
        }
        Ok(Answer::Yes)
    }

    fn roll(&self, changes: &[(String, Dice)]) -> Result<(), Failure> {
        let rule = match self.rule[..] {
            [] => HOUSE_RULES[0],
            [rule] => rule,
            _ => return Err(Failure::refused("a character has one rule; --odds compares several")),
        };
        let count = self.count.unwrap_or(1);
        let sheet = Sheet::new(rule, changes, self.min_total).map_err(Failure::refused)?;
        let reach = sheet.check_reach(count, &Account::new(Work::default()));
        reach.map_err(|obstacle| refusal(obstacle, self.min_total, count))?;
        let seed = self.seed.or_fresh_for(self.format)?;
        let mut random = Random::from_seed(seed);
        let mut roll = || sheet.roll(&mut random).map_err(Failure::refused);
        // Made before anything is printed, so that a refusal comes alone.
        let endless = [Ok(roll()?)].into_iter().chain(std::iter::repeat_with(roll));
        let mut out = stdout();
        if !self.format.json && !self.format.csv {
            writeln!(out, "{}", heading(rule, changes, self.min_total))?;
            writeln!(out, "{}", paint(FAINT, format!("Seed {seed}")))?;
            if self.count.is_none() {
                offer_sheets(&mut out, &sheet, endless)?;
                return Ok(out.flush()?);
            }
        }
        while_writing(count, |_| {
            let characters = endless.take(count as usize);
            match self.format {
                Format { json: true, .. } => write_json(&mut out, &sheet, seed, characters),
                Format { csv: true, .. } => write_csv(&mut out, &sheet, characters),
                _ => write_rows(&mut out, &sheet, characters),
            }
        })?;
        Ok(out.flush()?)
    }
}

fn stat(text: &str) -> Result<(String, Dice), Failure> {
    let parts = text.split_once('=').map(|(name, dice)| (trim(name), dice));
    let Some((name, dice)) = parts.filter(|(name, _)| !name.is_empty()) else {
        let text = excerpt(text);
        return Err(Failure::refused(format!(
            "--stat needs NAME=DICE, such as SIZ=2d6+6, not `{text}`"
        )));
    };
    if name.chars().count() > MAX_STAT_NAME {
        let name = excerpt(name);
        return Err(Failure::refused(format!(
            "the limit is {MAX_STAT_NAME} letters in a name: `{name}`"
        )));
    }
    Ok((name.to_owned(), input::parse(dice)?))
}

fn heading(rule: HouseRule, changes: &[(String, Dice)], min_total: Option<i64>) -> String {
    let rule = format!("House rule {}: {}", paint(STRONG, rule.name), rule.summary);
    wrapped(
        &[rule].into_iter().chain(conditions(changes, min_total)).collect::<Vec<_>>().join("; "),
        "",
    )
}

/// The ways in which a character departs from the house rule.
pub(super) fn conditions(changes: &[(String, Dice)], min_total: Option<i64>) -> Vec<String> {
    let change = |(name, dice): &(String, Dice)| {
        format!("{} is {}", printable(name), excerpt(&dice.to_string()))
    };
    changes
        .iter()
        .map(change)
        .chain(min_total.map(|least| format!("the total is at least {least}")))
        .collect()
}

pub(super) fn refusal(obstacle: Obstacle, min_total: Option<i64>, count: u64) -> Failure {
    const EXACT: usize = 400;
    let total = format!("a total of {} or more", min_total.unwrap_or_default());
    let (tries, dice) = (grouped(MAX_TRIES), grouped(MAX_WASTED_DICE));
    Failure::refused(match obstacle {
        Obstacle::Impossible(highest) => {
            format!("{total} is impossible: its chance is 0, as the highest is {highest}")
        }
        Obstacle::BeyondDepth(chance) => format!(
            "{total} needs a die to explode more than {DEFAULT_DEPTH} times:\nits chance is at most {}",
            chance_in_full(&chance, EXACT)
        ),
        Obstacle::TooRare(chance) => format!(
            "{total} is too rare to roll:\nits chance is {},\nand the limit is {tries} tries or {dice} dice",
            chance_in_full(&chance, EXACT)
        ),
        Obstacle::TooMany(chance) => format!(
            "{total} is too rare to roll for {}:\nits chance is {},\nand the limit is {dice} dice thrown away",
            counted(count, "character", "characters"),
            chance_in_full(&chance, EXACT)
        ),
        Obstacle::Dice(error) => error.to_string(),
    })
}

/// Shows one character, and on a terminal another for each press of the space bar.
fn offer_sheets(
    out: &mut impl Write,
    sheet: &Sheet,
    characters: impl Iterator<Item = Rolled>,
) -> Result<(), Failure> {
    let mut dialogue = on_terminal().then(Dialogue::open).transpose()?;
    for character in characters {
        let (scores, total) = character?;
        write_sheet(out, sheet, &scores, total)?;
        let Some(dialogue) = &mut dialogue else { break };
        writeln!(out, "\nTO DO AGAIN, PRESS SPACE BAR\n{}", paint(FAINT, "To leave, press Q."))?;
        out.flush()?;
        loop {
            match dialogue.key()? {
                ' ' => break,
                'q' | '\x1b' => return Ok(()),
                _ => {}
            }
        }
    }
    Ok(())
}

fn write_sheet(out: &mut impl Write, sheet: &Sheet, scores: &[i64], total: i64) -> io::Result<()> {
    const BEST: i64 = 18;
    let names: Vec<String> = sheet.names().map(printable).collect();
    let width = names.iter().map(|name| measure_text_width(name)).fold("Total".len(), usize::max);
    let digits =
        scores.iter().chain([&total]).map(|score| score.to_string().len()).fold(3, usize::max);
    let room = screen().0.saturating_sub(width + digits + 4).min(2 * BEST as usize);
    let best = scores.iter().copied().fold(BEST, i64::max);
    writeln!(out)?;
    for (name, score) in names.iter().zip(scores) {
        let bar = paint(ACCENT, bar(*score as f64 / best as f64, room));
        writeln!(out, "{} {score:>digits$}  {bar}", pad_str(name, width, Alignment::Left, None))?;
    }
    writeln!(out, "{:width$} {:>digits$}", "Total", paint(STRONG, total))
}

/// A table whose columns are set by their names alone, so that it can stream.
fn write_rows(
    out: &mut impl Write,
    sheet: &Sheet,
    characters: impl Iterator<Item = Rolled>,
) -> Result<(), Failure> {
    let names: Vec<String> = sheet.names().map(|name| format!("{:>3}", printable(name))).collect();
    let widths: Vec<usize> = names.iter().map(|name| measure_text_width(name)).collect();
    writeln!(out, "{}", paint(STRONG, names.join("  ") + "  Total"))?;
    for character in characters {
        let (scores, total) = character?;
        scores
            .iter()
            .zip(&widths)
            .try_for_each(|(score, width)| write!(out, "{score:>width$}  "))?;
        writeln!(out, "{total:>5}")?;
    }
    Ok(())
}

fn write_csv(
    out: impl Write,
    sheet: &Sheet,
    characters: impl Iterator<Item = Rolled>,
) -> Result<(), Failure> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(sheet.names().map(|name| csv_text(name).into_owned()))?;
    for character in characters {
        table.serialize(character?.0)?;
    }
    Ok(table.flush()?)
}

fn write_json(
    out: &mut impl Write,
    sheet: &Sheet,
    seed: u64,
    characters: impl Iterator<Item = Rolled>,
) -> Result<(), Failure> {
    let keys: Vec<String> = sheet.names().map(|name| json_text(name).to_string()).collect();
    write!(out, r#"{{"seed":"{seed}","characters":"#)?;
    write_array(out, characters, |out, character| -> Result<(), Failure> {
        for (place, (key, score)) in keys.iter().zip(character?.0).enumerate() {
            write!(out, "{}{key}:{}", if place == 0 { '{' } else { ',' }, json_total(score))?;
        }
        Ok(write!(out, "}}")?)
    })?;
    Ok(writeln!(out, "}}")?)
}
