//! `dragonsmoke character --odds`

use std::io::{self, Write};
use std::path::Path;

use dashu_ratio::RBig;

use super::character::{conditions, refusal};
use super::export::{json_text, write_array, write_json_fields};
use super::figures::{decimal, mean_in_full, percent_of, standard_deviation};
use super::svg::{self, Measure, Panel};
use super::{bars, digits};
use crate::cli::arguments::Format;
use crate::cli::failure::Failure;
use crate::cli::output::{STRONG, paint, screen, stdout, wrapped, write_table};
use crate::cli::progress::with_progress;
use crate::dice::character::{HouseRule, Obstacle, Prospects, STRONG_FROM, Sheet, WEAK_BELOW};
use crate::dice::limits::DEFAULT_DEPTH;
use crate::dice::odds::Account;
use crate::dice::{Dice, Odds};
use crate::work::Work;

pub(super) struct Study {
    rules: Vec<Finding>,
    conditions: Vec<String>,
    has_minimum: bool,
}

struct Finding {
    rule: HouseRule,
    /// One score by the rule alone.
    score: Odds,
    prospects: Prospects,
}

impl Study {
    pub(super) fn of(
        rules: &[HouseRule],
        changes: &[(String, Dice)],
        min_total: Option<i64>,
    ) -> Result<Self, Failure> {
        let rules = with_progress("Working out the odds", |progress| {
            let budget = &Account::new(progress);
            let find = |&rule: &HouseRule| -> Result<Finding, Obstacle> {
                let prospects = Sheet::new(rule, changes, min_total)?.prospects(budget)?;
                budget.spend(digits::cost(&prospects.total))?;
                Ok(Finding {
                    rule,
                    score: rule.dice().odds_within(DEFAULT_DEPTH, budget)?,
                    prospects,
                })
            };
            rules.iter().map(find).collect::<Result<_, _>>()
        });
        let rules = rules.map_err(|obstacle| refusal(obstacle, min_total, 1))?;
        Ok(Self {
            rules,
            conditions: conditions(changes, min_total),
            has_minimum: min_total.is_some(),
        })
    }

    pub(super) fn show(&self, format: Format, svg: Option<&Path>) -> Result<(), Failure> {
        if let Some(path) = svg {
            self.draw(path)?;
        }
        let mut out = stdout();
        match format {
            Format { json: true, .. } => self.write_json(&mut out)?,
            Format { csv: true, .. } => self.write_csv(&mut out)?,
            _ => self.write_text(&mut out)?,
        }
        Ok(out.flush()?)
    }

    fn draw(&self, path: &Path) -> Result<(), Failure> {
        let panel = |title, axis, odds: fn(&Finding) -> &Odds| {
            let name = |rule: HouseRule| format!("{}: {}", rule.name, rule.summary);
            let series = self.rules.iter().map(|found| (name(found.rule), odds(found))).collect();
            Panel { title, axis, measure: Measure::Exactly, series }
        };
        let score = panel("One score, by the rule alone", "Score", |found| &found.score);
        svg::save(
            path,
            &[
                score,
                panel("All of a character's scores together", "Total", |found| {
                    &found.prospects.total
                }),
            ],
        )
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let mut text = Vec::new();
        for Finding { rule, .. } in &self.rules {
            writeln!(text, "{:7}  {}", paint(STRONG, rule.name), rule.summary)?;
        }
        if !self.conditions.is_empty() {
            writeln!(text, "{}", wrapped(&format!("Where {}", self.conditions.join("; ")), ""))?;
        }
        self.write_summary(&mut text)?;
        writeln!(text)?;
        out.write_all(&text)?;
        let room =
            screen().1.saturating_sub(text.iter().filter(|&&byte| byte == b'\n').count() + 2);
        let totals: Vec<_> =
            self.rules.iter().map(|found| (found.rule.name, &found.prospects.total)).collect();
        match totals[..] {
            [(_, total)] => bars::write_one(out, total, room),
            _ => bars::write_several(out, &totals, room),
        }
    }

    fn write_summary(&self, out: &mut impl Write) -> io::Result<()> {
        let (weak, strong) = (format!("Any under {WEAK_BELOW}"), format!("Any {STRONG_FROM}+"));
        let header = ["Rule", "Mean score", &weak, &strong, "Mean total", "Std dev", "Accepted"];
        let columns = header.len() - usize::from(!self.has_minimum);
        let row = |Finding { rule, prospects, .. }: &Finding| {
            let Prospects { accepted, mean_score, any_weak, any_strong, total } = prospects;
            let has_room = !self.has_minimum && screen().0 >= 80;
            let cells = [
                rule.name.to_owned(),
                if has_room { mean_in_full(mean_score) } else { decimal(mean_score) },
                percent_of(any_weak),
                percent_of(any_strong),
                decimal(&total.mean().0),
                standard_deviation(total),
                percent_of(accepted),
            ];
            cells[..columns].to_vec()
        };
        write_table(out, &"<<>>>>>"[..columns], &header[..columns], self.rules.iter().map(row))
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, r#"{{"rules":"#)?;
        write_array(out, &self.rules, |out, Finding { rule, prospects, .. }| {
            write!(out, r#"{{"rule":"{}","expression":{},"#, rule.name, json_text(rule.notation))?;
            for (field, figure) in FIELDS.iter().zip(figures(prospects)) {
                write!(out, r#""{field}":"{figure}","#)?;
            }
            write!(out, r#""total":{{"#)?;
            write_json_fields(out, &prospects.total, Work::default())?;
            write!(out, "}}}}")
        })?;
        writeln!(out, "}}")
    }

    /// In decimals, since a spreadsheet would take `21/2` for a date.
    fn write_csv(&self, out: impl Write) -> Result<(), Failure> {
        let mut table = csv::Writer::from_writer(out);
        table.serialize(("rule", FIELDS, "total_mean", "total_std_dev"))?;
        let float = |figure: &RBig| figure.to_f64().value();
        for Finding { rule, prospects, .. } in &self.rules {
            let (mean, variance) = (prospects.total.mean().0, prospects.total.variance());
            table.serialize((
                rule.name,
                figures(prospects).map(float),
                float(&mean),
                float(&variance).sqrt(),
            ))?;
        }
        Ok(table.flush()?)
    }
}

const FIELDS: [&str; 4] = ["mean", "any_under_6", "any_16_or_more", "accepted"];

fn figures(prospects: &Prospects) -> [&RBig; 4] {
    [&prospects.mean_score, &prospects.any_weak, &prospects.any_strong, &prospects.accepted]
}
