//! The exact odds of one expression, or of several side by side.

use dashu_ratio::RBig;
use serde::Serialize;

use super::distribution::Totals;
use super::fields::Shown;
use crate::budget::Halt;
use crate::dice::limits::MAX_COMPARED;
use crate::dice::odds::{Account, Standing};
use crate::dice::{Dice, DiceError, Odds};
use crate::error::Error;
use crate::request::OddsRequest;
use crate::work::Work;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OddsReport<'a> {
    pub(crate) results: Vec<DiceOdds<'a>>,
    #[serde(skip)]
    pub(crate) depth: u32,
    /// Whether text gives every total its own row.
    #[serde(skip)]
    pub(crate) lists_all: bool,
    /// The steps that the odds took, and the most that they and their printing may take.
    #[serde(skip)]
    steps: (u64, u64),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DiceOdds<'a> {
    pub(crate) expression: String,
    pub(crate) reading: String,
    #[serde(flatten)]
    pub(crate) contest: Option<Contest>,
    pub(crate) cut: Shown<RBig>,
    /// The one chance that a comparison comes to.
    #[serde(skip)]
    pub(crate) chance_of_yes: Option<RBig>,
    #[serde(flatten)]
    pub(crate) totals: Totals<'a>,
}

/// The chances of coming out higher than each expression in turn, and than all the others at once.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Contest {
    pub(crate) beats: Vec<Shown<RBig>>,
    pub(crate) beats_all: Shown<RBig>,
}

impl<'a> OddsReport<'a> {
    pub(super) fn new(request: &OddsRequest, work: Work<'a>) -> Result<Self, Error> {
        if request.dice.is_empty() {
            return Err(Error::input("there are no dice to give the odds of"));
        }
        if request.dice.len() > MAX_COMPARED {
            return Err(Error::limit(format!(
                "the limit is {MAX_COMPARED} expressions side by side"
            )));
        }
        let dice =
            request.dice.iter().map(|text| Dice::read(text)).collect::<Result<Vec<_>, _>>()?;
        let (account, depth) = (Account::new(work), request.depth.0);
        let solve = |dice: &Dice| dice.odds_within(depth, &account).map_err(dice.blame());
        let odds = dice.iter().map(solve).collect::<Result<Vec<_>, _>>()?;
        let mut standings = match Vec::from_iter(&odds) {
            rivals if rivals.len() > 1 && !request.no_contest => Odds::contest(&rivals, &account)?,
            _ => Vec::new(),
        }
        .into_iter();
        let result = |(dice, totals)| DiceOdds::new(dice, totals, standings.next());
        Ok(Self {
            results: dice.iter().zip(Totals::of_each(odds, work)).map(result).collect(),
            depth,
            lists_all: request.all,
            steps: (account.spent(), work.limits.odds_steps),
        })
    }

    /// Refuses to print every outcome, where each result takes so many `steps`, past the limit.
    pub(crate) fn afford(&self, steps: impl Fn(&DiceOdds) -> f64) -> Result<(), Error> {
        let (spent, limit) = self.steps;
        if self.results.iter().map(steps).sum::<f64>() as u64 <= limit - spent {
            return Ok(());
        }
        let error = DiceError::from(Halt::Limit(limit));
        Err(Error::limit(format!(
            "{error} when every result is printed; the chart alone can be had"
        )))
    }

    /// The chance of a tie, where just two are compared.
    pub(crate) fn tie(&self) -> Option<RBig> {
        let [one, other] = &self.results[..] else { return None };
        Some(RBig::ONE - &one.contest.as_ref()?.beats_all.0 - &other.contest.as_ref()?.beats_all.0)
    }

    /// The chance of yes for each result, if all are comparisons.
    pub(crate) fn chances_of_yes(&self) -> Option<Vec<&RBig>> {
        self.results.iter().map(|result| result.chance_of_yes.as_ref()).collect()
    }
}

impl<'a> DiceOdds<'a> {
    fn new(dice: &Dice, totals: Totals<'a>, standing: Option<Standing>) -> Self {
        let odds = &totals.odds;
        let is_yes_or_no = dice.asks_a_question() && odds.lowest() >= 0 && odds.highest() <= 1;
        Self {
            expression: dice.to_string(),
            reading: dice.reading(),
            contest: standing.map(|Standing { beats, beats_all }| Contest {
                beats: beats.into_iter().map(Shown).collect(),
                beats_all: Shown(beats_all),
            }),
            cut: Shown(odds.cut().0),
            chance_of_yes: is_yes_or_no.then(|| odds.chance(|value| value == 1)),
            totals,
        }
    }
}
