//! Whether an answer is right, and if not, why.

use serde::{Serialize, Serializer};

use super::fields::Shown;
use crate::error::Error;
use crate::fraction::Fraction;
use crate::puzzle::{Answer, Challenge, Judgement, Preset, Puzzle};
use crate::request::CheckRequest;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Verdict {
    pub(crate) valid: bool,
    pub(crate) value: Option<Shown<Fraction>>,
    pub(crate) problems: Vec<String>,
    /// Those that a right answer meets, in a puzzle that has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) challenges: Option<Vec<Challenge>>,
}

impl Verdict {
    pub(super) fn new(request: &CheckRequest) -> Result<Self, Error> {
        let (preset, text) = (Preset::named(&request.puzzle)?, &request.answer);
        let answer = Answer::parse(text).map_err(|error| error.in_text(text))?;
        let (rules, targets) =
            (request.rules.applied_to(&preset.rules), request.targets(preset, answer.claim)?);
        let (puzzle, judgement) = preset.judge(&answer, &request.numbers.0, rules, &targets)?;
        Ok(Self::on(&answer, &judgement, &puzzle, preset))
    }

    pub(crate) fn on(
        answer: &Answer,
        judgement: &Judgement,
        puzzle: &Puzzle,
        preset: &Preset,
    ) -> Self {
        let valid = judgement.is_valid();
        let met = || if valid { Challenge::met(puzzle, answer) } else { Vec::new() };
        Self {
            valid,
            value: judgement.value().cloned().map(Shown),
            problems: judgement.problems().to_vec(),
            challenges: preset.has_challenges.then(met),
        }
    }
}

impl Serialize for Challenge {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.serialize_str(&self.name())
    }
}
