//! `sweep 24|countdown`: totals over every hand, or a row for each.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use clap::Subcommand;
use serde_json::{Map, json};

use super::numbers::{List, list};
use crate::cli::arguments::{Format, range, whole};
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::cli::output::{Out, stdout, write_json, write_table};
use crate::cli::progress::with_progress;
use crate::puzzle::spaced;
use crate::puzzle::sweep::{self, Hand};
use crate::text::grouped;

/// How many of the hardest targets and hands are shown.
const HARDEST: usize = 5;

#[derive(Subcommand)]
pub(in crate::cli) enum Sweep {
    /// Every hand of four cards
    #[command(
        name = "24",
        after_help = "Examples:
  dragonsmoke sweep 24
  dragonsmoke sweep 24 --top 10 --target 1..100"
    )]
    TwentyFour {
        /// The highest card
        #[arg(long, value_name = "N", default_value = "13", value_parser = whole,
              allow_hyphen_values = true)]
        top: i64,
        /// The number to make, or a range of them
        #[arg(long, value_name = "T|A..B", default_value = "24", value_parser = range,
              allow_hyphen_values = true)]
        target: RangeInclusive<i64>,
        #[command(flatten)]
        format: Format,
    },
    /// Every hand of six tiles
    #[command(after_help = "Examples:
  dragonsmoke sweep countdown
  dragonsmoke sweep countdown --large 12,37,62,87 --csv")]
    Countdown {
        /// The large tiles
        #[arg(long, value_name = "LIST", default_value = "25,50,75,100", value_parser = list,
              num_args = 1.., allow_negative_numbers = true)]
        large: Vec<List>,
        /// The number to make, or a range of them
        #[arg(long, value_name = "T|A..B", default_value = "100..999", value_parser = range,
              allow_hyphen_values = true)]
        target: RangeInclusive<i64>,
        #[command(flatten)]
        format: Format,
    },
}

impl Sweep {
    pub(super) fn run(self) -> Outcome {
        let counts_solutions = matches!(self, Self::TwentyFour { .. });
        let (swept, format) = with_progress("Sweeping", |progress| match self {
            Self::TwentyFour { top, target, format } => {
                (sweep::twenty_four(top, target, progress), format)
            }
            Self::Countdown { large, target, format } => {
                let large: Vec<i64> = large.into_iter().flat_map(|list| list.0).collect();
                (sweep::countdown(&large, target, progress), format)
            }
        });
        let (report, mut out) = (Report { sweep: swept?, counts_solutions }, stdout());
        if format.json {
            report.write_json(&mut out)?;
        } else if format.csv {
            report.write_csv(&mut out)?;
        } else {
            report.write_totals(&mut out)?;
            report.write_hardest(&mut out)?;
        }
        out.flush()?;
        Ok(Answer::Yes)
    }
}

struct Report {
    sweep: sweep::Sweep,
    counts_solutions: bool,
}

impl Report {
    fn targets(&self) -> u64 {
        self.sweep.by_target.len() as u64
    }

    fn complete_hands(&self) -> u64 {
        self.sweep.total(|hand| u64::from(hand.solvable == self.targets()))
    }

    fn write_json(&self, out: &mut Out) -> io::Result<()> {
        let sweep = &self.sweep;
        let by_target = sweep.by_target.iter().map(|&(target, n)| (target.to_string(), n.into()));
        let mut document = json!({
            "hands": sweep.hands.len(),
            "solvable": sweep.total(|hand| hand.solvable),
            "complete_hands": self.complete_hands(),
        });
        if self.counts_solutions {
            document["solutions"] = sweep.total(|hand| hand.solutions).into();
            document["need_fractions"] = sweep.total(|hand| hand.need_fractions).into();
        }
        document["by_target"] = by_target.collect::<Map<_, _>>().into();
        write_json(out, &document)
    }

    fn write_csv(&self, out: &mut Out) -> Result<(), Failure> {
        let columns = if self.counts_solutions { 4 } else { 2 };
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(&["hand", "solvable", "solutions", "need_fractions"][..columns])?;
        for hand in &self.sweep.hands {
            let counts = [hand.solvable, hand.solutions, hand.need_fractions];
            csv.serialize((spaced(&hand.numbers), &counts[..columns - 1]))?;
        }
        Ok(csv.flush()?)
    }

    fn write_totals(&self, out: &mut Out) -> io::Result<()> {
        let (sweep, hands) = (&self.sweep, self.sweep.hands.len() as u64);
        let mut totals = vec![("Hands", hands)];
        if self.targets() > 1 {
            totals.push(("Hands that make every target", self.complete_hands()));
            totals.push(("Puzzles (a hand and a target)", hands * self.targets()));
        }
        totals.push(("Solvable", sweep.total(|hand| hand.solvable)));
        if self.counts_solutions {
            totals.push(("Solvable only with fractions", sweep.total(|hand| hand.need_fractions)));
            totals.push(("Distinct solutions", sweep.total(|hand| hand.solutions)));
        }
        let rows = totals.into_iter().map(|(name, total)| vec![name.to_owned(), grouped(total)]);
        write_table(out, "<>", [""; 0], rows)
    }

    fn write_hardest(&self, out: &mut Out) -> io::Result<()> {
        let mut hands: Vec<&Hand> = self.sweep.hands.iter().collect();
        if self.targets() > 1 {
            let mut targets = self.sweep.by_target.clone();
            targets.sort_by_key(|&(_, hands)| hands);
            let rows = targets.iter().map(|(target, n)| vec![target.to_string(), grouped(n)]);
            write_top(out, "<>", &["Hardest targets", "Hands"], rows)?;
            hands.sort_by_key(|hand| hand.solvable);
            let rows = hands.iter().map(|hand| vec![spaced(&hand.numbers), grouped(hand.solvable)]);
            write_top(out, "<>", &["Hardest hands", "Targets"], rows)
        } else if self.counts_solutions {
            hands.retain(|hand| hand.solvable > 0);
            hands.sort_by_key(|hand| (hand.need_fractions == 0, hand.solutions));
            let rows = hands.iter().map(|hand| {
                let fractions = if hand.need_fractions > 0 { "needed" } else { "not needed" };
                vec![spaced(&hand.numbers), grouped(hand.solutions), fractions.to_owned()]
            });
            write_top(out, "<><", &["Hardest hands", "Solutions", "Fractions"], rows)
        } else {
            let failing = hands.iter().rev().filter(|hand| hand.solvable == 0);
            let rows = failing.map(|hand| vec![spaced(&hand.numbers)]);
            write_top(out, "<", &["Highest hands that fail"], rows)
        }
    }
}

/// The first rows of a table after an empty line, or nothing where there are no rows.
fn write_top(
    out: &mut Out,
    align: &str,
    header: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    let rows: Vec<_> = rows.take(HARDEST).collect();
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    write_table(out, align, header, rows)
}
