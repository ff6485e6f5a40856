//! What is added to each row of a batch: a verdict on its answer, or its solutions.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::fields::Shown;
use crate::answer::read_request;
use crate::error::Error;
use crate::fraction::Fraction;
use crate::puzzle::{Answer, Preset, Puzzle, Rules};
use crate::request::BatchRequest;

/// What the rows of a batch share.
pub(crate) struct Defaults {
    pub(crate) preset: &'static Preset,
    pub(crate) rules: Rules,
    numbers: Vec<i64>,
    targets: Option<RangeInclusive<i64>>,
}

impl Defaults {
    pub(crate) fn new(request: BatchRequest) -> Result<Self, Error> {
        let preset = Preset::named(&request.puzzle)?;
        let targets = request.target.map(|given| given.0).or(preset.targets.clone());
        let rules = request.rules.applied_to(&preset.rules);
        Ok(Self { preset, rules, numbers: request.numbers.0, targets })
    }

    pub(crate) fn numbers<'a>(&'a self, own: &'a [i64]) -> &'a [i64] {
        if own.is_empty() { &self.numbers } else { own }
    }

    pub(crate) fn targets(&self, own: Option<i64>) -> Result<RangeInclusive<i64>, Error> {
        let targets = own.map(|own| own..=own).or(self.targets.clone());
        targets.ok_or_else(|| Error::input("this puzzle needs a target"))
    }
}

/// Judges one answer after another under the same rules. The numbers and the target are never taken
/// from an answer, as `check` may take them, since then an answer could choose its own puzzle.
pub struct Checker(Defaults);

/// The verdict on an answer.
#[derive(Serialize)]
pub struct Label {
    /// Whether it obeys every rule and makes the target.
    pub valid: bool,
    /// What it makes, if that is a fraction.
    #[serde(serialize_with = "shown")]
    pub value: Option<Fraction>,
    /// A phrase for each thing that is wrong.
    pub problems: Vec<String>,
}

impl Checker {
    /// Reads the `puzzle`, its `rules`, and any usual `numbers` and `target` from JSON.
    pub fn new(request: &str) -> Result<Self, Error> {
        Self::answering(read_request(request)?)
    }

    pub(crate) fn answering(request: BatchRequest) -> Result<Self, Error> {
        Defaults::new(request).map(Self)
    }

    /// Only a puzzle that cannot be used is an error. An answer that cannot be read is wrong.
    pub fn check(
        &self,
        answer: &str,
        numbers: &[i64],
        target: Option<i64>,
    ) -> Result<Label, Error> {
        let (puzzle, targets) = self.puzzle(numbers, target)?;
        if let Some(label) = plain_label(&puzzle, answer, &targets) {
            return Ok(label);
        }
        Ok(match Answer::parse(answer).and_then(|answer| puzzle.judge(&answer, &targets)) {
            Ok(judgement) => Label::new(judgement.value().cloned(), judgement.problems().to_vec()),
            Err(why) => Label::new(None, vec![why.to_string()]),
        })
    }

    /// The same, if it can be had in about a microsecond.
    pub fn check_plain(&self, answer: &str, numbers: &[i64], target: Option<i64>) -> Option<Label> {
        let (puzzle, targets) = self.puzzle(numbers, target).ok()?;
        plain_label(&puzzle, answer, &targets)
    }

    fn puzzle(
        &self,
        numbers: &[i64],
        target: Option<i64>,
    ) -> Result<(Puzzle, RangeInclusive<i64>), Error> {
        let Defaults { preset, rules, .. } = &self.0;
        let puzzle = preset.puzzle_to_check(self.0.numbers(numbers), rules.clone())?;
        Ok((puzzle, self.0.targets(target)?))
    }
}

fn plain_label(puzzle: &Puzzle, answer: &str, targets: &RangeInclusive<i64>) -> Option<Label> {
    let (value, problems) = puzzle.judge_plain(answer, targets)?;
    Some(Label::new(Some(value), problems))
}

impl Label {
    fn new(value: Option<Fraction>, problems: Vec<String>) -> Self {
        Self { valid: problems.is_empty(), value, problems }
    }
}

fn shown<S: Serializer>(value: &Option<Fraction>, json: S) -> Result<S::Ok, S::Error> {
    value.as_ref().map(Shown).serialize(json)
}
