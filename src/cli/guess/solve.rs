//! `solve highlow`.

use std::io::Write;

use clap::Args;
use dashu_ratio::RBig;
use serde_json::json;

use super::{Bounds, guesses};
use crate::cli::failure::{Answer, Outcome};
use crate::cli::output::{STRONG, paint, stdout, write_json};
use crate::{BestPlay, Fraction};

/// The best first guess, and how many guesses best play takes
#[derive(Args)]
#[command(after_help = "Examples:
  dragonsmoke solve highlow
  dragonsmoke solve highlow --min 1 --max 100 --json")]
pub(in crate::cli) struct SolveHighLow {
    #[command(flatten)]
    bounds: Bounds,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl SolveHighLow {
    pub(in crate::cli) fn run(self) -> Outcome {
        let best = BestPlay::new(self.bounds.range()?).expect("the bounds are in order");
        let (first, worst, mean) = (best.first_guess(), best.worst(), best.mean());
        let mut out = stdout();
        if self.json {
            let (first, mean) = (first.to_string(), mean.to_string());
            write_json(&mut out, &json!({"worst": worst, "mean": mean, "first_guess": first}))?;
            return Ok(Answer::Yes);
        }
        writeln!(
            out,
            "Guess {} first, and then the middle of what is left.",
            paint(STRONG, first)
        )?;
        writeln!(out, "Worst: {}", guesses(worst.into()))?;
        if mean.0.is_int() {
            writeln!(out, "Mean:  {mean}")?;
        } else {
            writeln!(out, "Mean:  {mean} ({})", about(&mean))?;
        }
        out.flush()?;
        Ok(Answer::Yes)
    }
}

/// A mean in two decimals, marked where they are not exact.
pub(super) fn about(mean: &Fraction) -> String {
    if (&mean.0 * RBig::from(100)).is_int() {
        mean.to_f64().to_string()
    } else {
        format!("about {:.2}", mean.to_f64())
    }
}
