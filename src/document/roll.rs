//! Rolls of an expression, with every die.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::fields::Shown;
use super::stream::Stream;
use crate::dice::Dice;
use crate::dice::odds::Account;
use crate::dice::roll::{self, Die, Fate};
use crate::error::Error;
use crate::random::Random;
use crate::request::RollRequest;
use crate::whole::Whole;
use crate::work::Work;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rolls<'a> {
    pub(crate) seed: Shown<u64>,
    pub(crate) expression: String,
    pub(crate) reading: String,
    /// Whether a total of 1 means yes, and 0 no.
    #[serde(skip)]
    pub(crate) is_comparison: bool,
    pub(crate) rolls: Stream<'a, Roll>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Roll {
    pub(crate) total: Whole,
    pub(crate) terms: Vec<TermDice>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TermDice {
    pub(crate) term: String,
    /// Where it ends in the expression.
    #[serde(skip)]
    pub(crate) end: usize,
    #[cfg_attr(test, ts(as = "Vec<DieFields>"))]
    pub(crate) dice: Vec<Die>,
}

impl<'a> Rolls<'a> {
    pub(super) fn new(request: &RollRequest, work: Work<'a>) -> Result<Self, Error> {
        let dice = Arc::new(Dice::read(&request.dice)?);
        dice.check_every_roll(&Account::brief(work)).map_err(dice.blame())?;
        let count = request.count.map_or(1, |count| count.0);
        let mut random = Random::from_seed(request.seed.0);
        // Made before anything is written, so that a refusal comes alone.
        let first = Roll::new(&dice, &mut random)?;
        Ok(Self {
            seed: Shown(request.seed.0),
            expression: dice.to_string(),
            reading: dice.reading(),
            is_comparison: dice.is_comparison(),
            rolls: Stream::new(move || {
                let (dice, mut random) = (Arc::clone(&dice), random.clone());
                let later = (1..count).map(move |done| {
                    work.report(done, count)?;
                    Roll::new(&dice, &mut random)
                });
                [Ok(first.clone())].into_iter().chain(later)
            }),
        })
    }
}

impl Roll {
    fn new(dice: &Dice, random: &mut Random) -> Result<Self, Error> {
        let roll = dice.roll_in_detail(random).map_err(dice.blame())?;
        let term = |roll::Term { span, dice: rolled }| TermDice {
            end: span.end,
            term: dice.text()[span].to_owned(),
            dice: rolled,
        };
        Ok(Self { total: Whole(roll.total), terms: roll.terms.into_iter().map(term).collect() })
    }
}

/// A die in JSON. Fields that would say nothing are left out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DieFields {
    value: DieValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<Vec<Whole>>,
    #[serde(skip_serializing_if = "is_false")]
    exploded: bool,
    #[serde(skip_serializing_if = "is_false")]
    dropped: bool,
    #[serde(skip_serializing_if = "is_false")]
    rerolled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<i64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum DieValue {
    Whole(Whole),
    /// A total in a group may be one.
    Fraction(String),
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl Serialize for Die {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let has_changed = self.face != self.value || !self.added.is_empty();
        let with_added = |face| [face].into_iter().chain(self.added.clone()).map(Whole).collect();
        let fields = DieFields {
            value: match self.value.whole() {
                Some(value) => DieValue::Whole(Whole(value)),
                None => DieValue::Fraction(self.value.to_string()),
            },
            faces: self.face.whole().filter(|_| has_changed).map(with_added),
            exploded: self.exploded,
            dropped: self.fate == Fate::Dropped,
            rerolled: self.fate == Fate::Rerolled,
            points: self.points,
        };
        fields.serialize(json)
    }
}
