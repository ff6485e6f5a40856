//! `dragonsmoke odds`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use dashu_ratio::RBig;

use super::export::while_writing;
use super::input::{self, blaming};
use super::svg::{self, Measure, Panel};
use super::{digits, export, report};
use crate::cli::arguments::Format;
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::cli::output::stdout;
use crate::cli::progress::with_progress;
use crate::dice::limits::{DEFAULT_DEPTH, MAX_COMPARED, MAX_DEPTH};
use crate::dice::odds::{Account, Standing};
use crate::dice::{self, Dice};
use crate::text::{excerpt, grouped, trim};

#[derive(Args)]
pub(in crate::cli) struct Odds {
    /// Dice such as 3d6. Give several to set them side by side
    #[arg(value_name = "DICE", required = true)]
    dice: Vec<String>,
    /// The most extra rolls for each exploding die
    #[arg(long, value_name = "N", default_value_t = DEFAULT_DEPTH, value_parser = depth)]
    depth: u32,
    /// Give every result its own row, however many screens that takes
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    format: Format,
    /// Draw the chart into a file too
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn depth(text: &str) -> Result<u32, String> {
    let depth = trim(text).parse().ok().filter(|depth| *depth <= MAX_DEPTH);
    depth.ok_or_else(|| format!("expected a depth from 0 to the limit of {}", grouped(MAX_DEPTH)))
}

pub(super) struct Solved {
    pub dice: Dice,
    pub odds: dice::Odds,
}

impl Solved {
    /// The one chance that a comparison comes to.
    pub(super) fn chance_of_yes(&self) -> Option<RBig> {
        let is_yes_or_no = self.odds.lowest() >= 0 && self.odds.highest() <= 1;
        (self.dice.asks_a_question() && is_yes_or_no).then(|| self.odds.chance(|value| value == 1))
    }
}

impl Odds {
    pub(super) fn run(self) -> Outcome {
        let texts = input::expressions(&self.dice);
        if texts.len() > MAX_COMPARED {
            return Err(Failure::refused(format!(
                "the limit is {MAX_COMPARED} expressions side by side"
            )));
        }
        let dice = texts.iter().map(|text| input::parse(text)).collect::<Result<_, _>>()?;
        let (all, contest) = with_progress("Working out the odds", |progress| {
            self.solve(dice, &Account::new(progress))
        })?;
        if let Some(path) = &self.svg {
            draw(path, &all)?;
        }
        let rows = all.iter().map(|one| one.odds.weights().len() as u64).sum();
        let mut out = stdout();
        match &all[..] {
            _ if self.format.json => while_writing(rows, |progress| {
                export::write_json(&mut out, &all, &contest, progress)
            })?,
            _ if self.format.csv => {
                while_writing(rows, |progress| export::write_csv(&mut out, &all, progress))?
            }
            [one] => report::write_one(&mut out, one, self.depth, self.all)?,
            _ => report::write_several(&mut out, &all, &contest, self.depth, self.all)?,
        }
        out.flush()?;
        Ok(Answer::Yes)
    }

    fn solve(
        &self,
        dice: Vec<Dice>,
        budget: &Account,
    ) -> Result<(Vec<Solved>, Vec<Standing>), Failure> {
        let mut all = Vec::new();
        for dice in dice {
            let odds = dice.odds_within(self.depth, budget).map_err(blaming(&dice))?;
            budget.spend(self.printing_cost(&dice, &odds)).map_err(|error| {
                Failure::refused(format!(
                    "{error} when every result is printed; the chart alone can be had"
                ))
            })?;
            all.push(Solved { dice, odds });
        }
        let rivals: Vec<_> = all.iter().map(|one| &one.odds).collect();
        let contest = if rivals.len() > 1 && !self.format.csv {
            dice::Odds::contest(&rivals, budget).map_err(Failure::refused)?
        } else {
            Vec::new()
        };
        Ok((all, contest))
    }

    fn printing_cost(&self, dice: &Dice, odds: &dice::Odds) -> f64 {
        let rows = odds.weights().len() as f64;
        if self.format.json {
            digits::cost(odds)
        } else if self.format.csv {
            1.5 * odds.printing_cost() + rows * (800.0 + 3.0 * dice.to_string().len() as f64)
        } else if self.all {
            // A table is laid out in memory, so this stands for its size as much as for its time.
            odds.printing_cost() + rows * 20_000.0
        } else {
            0.0
        }
    }
}

fn draw(path: &Path, all: &[Solved]) -> Result<(), Failure> {
    let name = |one: &Solved| excerpt(&one.dice.to_string());
    let chances = all.iter().map(|one| Some((name(one), one.chance_of_yes()?)));
    if let Some(chances) = chances.collect::<Option<Vec<_>>>() {
        return svg::save_chances(path, &chances);
    }
    let series: Vec<_> = all.iter().map(|one| (name(one), &one.odds)).collect();
    let panel = |title, measure| Panel { title, axis: "Total", measure, series: series.clone() };
    let panels = [
        panel("Chance of each total", Measure::Exactly),
        panel("Chance of at least each total", Measure::AtLeast),
    ];
    svg::save(path, &panels)
}
