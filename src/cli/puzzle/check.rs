//! `check PUZZLE EXPRESSION`: whether an answer is right, and if not, why.

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::numbers::Numbers;
use super::rules::RuleFlags;
use crate::cli::arguments::choice;
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::cli::output::{BAD, GOOD, paint, stdout, wrapped, write_json};
use crate::puzzle::{Challenge, Judgement, Kind, PuzzleError, TypedAnswer};
use crate::text::listed;

/// Judge an answer to a puzzle
#[derive(Args)]
#[command(after_help = "Examples:
  dragonsmoke check 24 '8/(3-8/3)' 3 3 8 8
  dragonsmoke check factory '(5+4)*(1-2/3)'
  dragonsmoke check countdown '100 x 6 + 2' 25 100 9 6 2 5 --target 602")]
pub(in crate::cli) struct Check {
    /// The puzzle whose rules apply
    #[arg(ignore_case = true, value_parser = choice(&[
        ("factory", Kind::Factory),
        ("24", Kind::TwentyFour),
        ("countdown", Kind::Countdown),
        ("fours", Kind::Fours),
        ("century", Kind::Century),
        ("custom", Kind::Custom),
    ]))]
    puzzle: Kind,
    /// The answer, in quotes
    #[arg(allow_hyphen_values = true)]
    expression: String,
    #[command(flatten)]
    numbers: Numbers,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Check {
    pub(super) fn run(self) -> Outcome {
        let (kind, text) = (self.puzzle, &self.expression);
        let answer = TypedAnswer::parse(text).map_err(|error| unreadable(error, text))?;
        let (given, rules) = (self.numbers.given(), self.rules.over(kind));
        let targets = self.numbers.targets(kind, answer.claim)?;
        let judgement;
        let mut challenges = Vec::new();
        if given.is_empty() && kind.numbers().is_empty() {
            judgement = kind.judge_as_written(&answer, rules, &targets)?;
        } else {
            let puzzle = kind.puzzle(&given, rules)?;
            judgement = puzzle.judge(&answer, &targets)?;
            if kind == Kind::Factory && judgement.is_valid() {
                challenges = Challenge::met(&puzzle, &answer);
            }
        }

        let mut out = stdout();
        if self.json {
            let value = judgement.value().map(ToString::to_string);
            let (valid, problems) = (judgement.is_valid(), judgement.problems());
            let mut document = json!({ "valid": valid, "value": value, "problems": problems });
            if kind == Kind::Factory {
                document["challenges"] = challenges.iter().map(|met| met.name()).collect();
            }
            write_json(&mut out, &document)?;
        } else if let Some(made) = judgement.whole().filter(|_| judgement.is_valid()) {
            writeln!(out, "{}", right(made))?;
            if kind == Kind::Factory {
                writeln!(out, "{}", challenges_met(&challenges))?;
            }
        } else {
            writeln!(out, "{}", wrong(&judgement))?;
        }
        out.flush()?;
        Ok(Answer::from(judgement.is_valid()))
    }
}

/// The refusal of `text`, with a caret where the fault has a place.
pub(super) fn unreadable(error: PuzzleError, text: &str) -> Failure {
    match error.span() {
        Some(span) => Failure::at(&error.to_string(), text, span, None),
        None => error.into(),
    }
}

pub(super) fn right(made: i64) -> String {
    format!("{}: it makes {made}.", paint(GOOD, "Right"))
}

pub(super) fn wrong(judgement: &Judgement) -> String {
    let line = |problem| wrapped(&format!("{}: {problem}.", paint(BAD, "Wrong")), "");
    judgement.problems().iter().map(line).collect::<Vec<_>>().join("\n")
}

pub(super) fn challenges_met(challenges: &[Challenge]) -> String {
    let met = if challenges.is_empty() { "none".to_owned() } else { listed(challenges, "and") };
    wrapped(&format!("Challenges met: {met}."), "")
}
