//! Whether an answer is right, and if not, why.

use serde::{Serialize, Serializer};

use super::fields::Shown;
use crate::error::Error;
use crate::fraction::Fraction;
use crate::puzzle::{Answer, Challenge, Judgement, Preset, Puzzle, Rules};
use crate::request::CheckRequest;
use crate::request::rules::flags_to_loosen;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Verdict {
    pub(crate) valid: bool,
    pub(crate) value: Option<Shown<Fraction>>,
    pub(crate) problems: Vec<String>,
    /// How the answer was taken, where it could be taken in more ways than one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) read_as: Option<String>,
    /// The flags under which an answer that breaks a rule would be right.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<String>>", optional))]
    pub(crate) allowed_by: Vec<String>,
    /// Those that a right answer meets, in a puzzle that has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) challenges: Option<Vec<Challenge>>,
}

impl Verdict {
    pub(super) fn new(request: &CheckRequest) -> Result<Self, Error> {
        let (preset, text) = (Preset::named(&request.puzzle)?, &request.answer);
        let answer = preset.read(text, &request.numbers.0).map_err(|error| error.in_text(text))?;
        let (rules, targets) =
            (request.rules.applied_to(&preset.rules), request.targets(preset, answer.claim)?);
        let judge = |rules| preset.judge(&answer, &request.numbers.0, rules, &targets);
        let (puzzle, judgement) = judge(rules)?;
        let mut verdict = Self::on(&answer, &judgement, &puzzle, preset);
        let again = |rules: &Rules| judge(rules.clone()).ok().map(|(_, judgement)| judgement);
        if !judgement.obeys_the_rules()
            && let Some(looser) = puzzle.rules.loosened(&again)
        {
            verdict.allowed_by = flags_to_loosen(&puzzle.rules, &looser);
        }
        Ok(verdict)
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
            read_as: answer.is_ambiguous().then(|| judgement.reading().to_string()),
            allowed_by: Vec::new(),
            challenges: preset.has_challenges.then(met),
        }
    }
}

impl Serialize for Challenge {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.serialize_str(&self.name())
    }
}
