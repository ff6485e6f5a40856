//! `worksheet 24|countdown`: different puzzles to hand out, with their answers.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::deals::{Deals, Draws};
use super::play::numbers;
use super::rules::in_words;
use crate::cli::arguments::{Format, choice, count};
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::cli::output::{Out, STRONG, paint, stdout, wrapped, write_json};
use crate::cli::progress::with_progress;
use crate::puzzle::{Kind, Round};

/// Make a sheet of 24 or Countdown puzzles, with answers
#[derive(Args)]
#[command(after_help = "Examples:
  dragonsmoke worksheet 24
  dragonsmoke worksheet 24 --count 10 --top 9 --difficulty easy --steps positive
  dragonsmoke worksheet countdown --seed 7 --csv")]
pub(in crate::cli) struct Worksheet {
    /// The puzzle to set
    #[arg(ignore_case = true,
          value_parser = choice(&[("24", Kind::TwentyFour), ("countdown", Kind::Countdown)]))]
    puzzle: Kind,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 20,
          value_parser = count)]
    count: u64,
    /// Leave the answers out, for the copy that is handed round
    #[arg(long, conflicts_with = "json")]
    no_answers: bool,
    #[command(flatten)]
    draws: Draws,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    deals: Deals,
}

impl Worksheet {
    pub(super) fn run(self) -> Outcome {
        let deck = self.draws.deck(self.puzzle)?;
        let seed = self.deals.seed.or_fresh_for(self.format)?;
        let mut dealer = self.deals.dealer(deck, seed);
        let rounds = with_progress("Dealing", |progress| dealer.deal_many(self.count, progress))?;
        let mut out = stdout();
        if self.format.json {
            let puzzle = |round: &Round| {
                let (puzzle, task) = (&round.puzzle, &round.tasks[0]);
                let (numbers, solution) =
                    (puzzle.rules.arrange(&puzzle.numbers), task.simplest.to_string());
                json!({ "numbers": numbers, "target": task.target, "solution": solution })
            };
            let puzzles: Vec<_> = rounds.iter().map(puzzle).collect();
            write_json(&mut out, &json!({ "seed": seed.to_string(), "puzzles": puzzles }))?;
        } else if self.format.csv {
            write_csv(&mut out, &rounds, !self.no_answers)?;
        } else {
            self.write_sheet(&mut out, &rounds, seed)?;
        }
        out.flush()?;
        Ok(Answer::Yes)
    }

    fn write_sheet(&self, out: &mut Out, rounds: &[Round], seed: u64) -> io::Result<()> {
        let width = rounds.len().to_string().len();
        writeln!(out, "{} (seed {seed})", paint(STRONG, "Puzzles"))?;
        writeln!(out, "{}\n", wrapped(&in_words(&rounds[0].puzzle), ""))?;
        for (place, round) in (1..).zip(rounds) {
            writeln!(
                out,
                "{place:>width$}. Make {} from {}",
                round.tasks[0].target,
                numbers(round)
            )?;
        }
        if !self.no_answers {
            writeln!(out, "\n{}\n", paint(STRONG, "Answers"))?;
            for (place, task) in (1..).zip(rounds.iter().flat_map(|round| &round.tasks)) {
                writeln!(out, "{place:>width$}. {} = {}", task.simplest, task.target)?;
            }
        }
        Ok(())
    }
}

fn write_csv(out: &mut Out, rounds: &[Round], with_answers: bool) -> Result<(), Failure> {
    let columns = 3 + usize::from(with_answers);
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(&["puzzle", "numbers", "target", "solution"][..columns])?;
    for (place, round) in (1_usize..).zip(rounds) {
        let task = &round.tasks[0];
        let row =
            [place.to_string(), numbers(round), task.target.to_string(), task.simplest.to_string()];
        csv.write_record(&row[..columns])?;
    }
    Ok(csv.flush()?)
}
