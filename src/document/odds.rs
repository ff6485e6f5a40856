//! The exact odds of one expression, or of several side by side.

use std::sync::Arc;

use dashu_ratio::RBig;
use foldhash::HashMap;
use serde::Serialize;

use super::cases::{Case, Cases};
use super::distribution::Totals;
use super::fields::Shown;
use super::tabulation::{Tabulation, is_yes_or_no};
use crate::budget::Halt;
use crate::dice::anydice::{self, Output};
use crate::dice::limits::{MAX_COMPARED, MAX_DRAWN, MAX_OUTPUTS_COMPARED, OUTPUT_CONTEST_STEPS};
use crate::dice::odds::{Account, Standing};
use crate::dice::{DiceError, Odds};
use crate::error::Error;
use crate::request::{AnydiceRequest, OddsRequest};
use crate::text::{clipped, counted, excerpt};
use crate::work::Work;

const LONGEST_NAME: usize = 70;

#[derive(Serialize)]
pub(crate) struct OddsReport<'a> {
    /// Every case of each expression in turn.
    pub(crate) results: Vec<DiceOdds<'a>>,
    #[serde(skip)]
    cases: usize,
    /// Where names were given values.
    #[serde(skip)]
    pub(crate) tabulation: Option<Tabulation>,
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
pub(crate) struct DiceOdds<'a> {
    #[serde(flatten)]
    pub(crate) output: Option<OutputLabel>,
    pub(crate) expression: Shown<Arc<str>>,
    pub(crate) reading: Shown<Arc<str>>,
    pub(crate) notes: Vec<Shown<Arc<str>>>,
    #[serde(rename = "for", skip_serializing_if = "Case::is_empty")]
    pub(crate) case: Case,
    /// The chance of the condition, among whose rolls all else is counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) given: Option<Shown<RBig>>,
    #[serde(flatten)]
    pub(crate) contest: Option<Contest>,
    /// It is not known for a program that may have cut anything short.
    pub(crate) cut: Option<Shown<RBig>>,
    /// The one chance that a comparison comes to.
    #[serde(skip)]
    pub(crate) chance_of_yes: Option<RBig>,
    #[serde(flatten)]
    pub(crate) totals: Totals<'a>,
}

/// What only the output of a program has.
#[derive(Serialize)]
pub(crate) struct OutputLabel {
    pub(crate) name: String,
    pub(crate) exact: bool,
}

/// The chances of coming out higher than each expression in turn, and than all the others at once.
#[derive(Serialize)]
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
        let cases = Cases::new(&request.variables, request.dice.len())?;
        let all = cases.read(&request.dice)?;
        let (account, depth, mut odds) = (Account::new(work), request.depth.0, Vec::new());
        for dice in &all {
            odds.append(&mut cases.odds(dice, depth, &account, work)?);
        }
        let tabulation = match &request.variables[..] {
            [] => None,
            variables => Some(Tabulation::new(variables, &all, &odds)?),
        };
        // Names are in no order, so none beats another.
        let has_contest = odds.len() > 1
            && !request.no_contest
            && tabulation.is_none()
            && odds.iter().all(|one| one.named().is_empty());
        let standings = has_contest.then(|| Odds::contest(&Vec::from_iter(&odds), &account));
        let mut contests = standings.transpose()?.into_iter().flatten().map(Contest::from);
        let (mut totals, mut results) = (Totals::of_each(odds, work), Vec::new());
        for dice in &all {
            // The cases share the words, which may be long.
            let shared = |text: &str| Shown(Arc::<str>::from(text));
            let (expression, reading) = (shared(dice.text()), shared(&dice.reading()));
            let notes = Vec::from_iter(dice.notes().iter().map(|note| shared(note)));
            for (place, totals) in totals.by_ref().take(cases.count()).enumerate() {
                let odds = &totals.odds;
                results.push(DiceOdds {
                    output: None,
                    expression: expression.clone(),
                    reading: reading.clone(),
                    notes: notes.clone(),
                    case: cases.case(place),
                    given: odds.given().cloned().map(Shown),
                    contest: contests.next(),
                    cut: Some(Shown(odds.cut().0)),
                    chance_of_yes: is_yes_or_no(dice, odds).then(|| odds.chance(|it| it == 1)),
                    totals,
                });
            }
        }
        Ok(Self {
            results,
            cases: cases.count(),
            tabulation,
            depth,
            lists_all: request.all,
            steps: (account.spent(), work.limits.odds_steps),
        })
    }

    pub(super) fn of_program(request: &AnydiceRequest, work: Work<'a>) -> Result<Self, Error> {
        let account = Account::new(work);
        let (outputs, odds): (Vec<_>, Vec<_>) =
            anydice::run(&request.program, &account)?.into_iter().unzip();
        let has_contest = (2..=MAX_OUTPUTS_COMPARED).contains(&odds.len())
            && outputs.iter().all(|output| output.is_exact)
            && odds.iter().all(|odds| odds.weights().len() > 0);
        // Nobody has asked for a contest, so it must not keep the outputs waiting.
        let brief = Account::with_limit(OUTPUT_CONTEST_STEPS, Work::default());
        let standings = has_contest.then(|| Odds::contest(&Vec::from_iter(&odds), &brief).ok());
        let mut contests = standings.flatten().into_iter().flatten().map(Contest::from);
        let result = |(output, totals): (Output, Totals<'a>)| {
            let (odds, shared) = (&totals.odds, |text: &String| Shown(Arc::from(&**text)));
            let is_yes_or_no = output.is_question && odds.weights().len() > 0 && odds.is_0_or_1();
            DiceOdds {
                expression: shared(&output.expression),
                reading: shared(&output.name),
                notes: output.notes.iter().map(shared).collect(),
                output: Some(OutputLabel { name: output.name, exact: output.is_exact }),
                case: Case(Vec::new()),
                given: None,
                contest: contests.next(),
                cut: (!output.may_be_cut).then_some(Shown(RBig::ZERO)),
                chance_of_yes: is_yes_or_no.then(|| odds.chance(|it| it == 1)),
                totals,
            }
        };
        Ok(Self {
            results: outputs.into_iter().zip(Totals::of_each(odds, work)).map(result).collect(),
            cases: 1,
            tabulation: None,
            depth: 0,
            lists_all: request.all,
            steps: (account.spent(), work.limits.odds_steps),
        })
    }

    pub(crate) fn is_of_a_program(&self) -> bool {
        self.results.iter().take(1).all(|first| first.output.is_some())
    }

    /// Each note on the outputs of a program once, with whose it is. A loop may make thousands.
    pub(crate) fn notes_of_outputs(&self) -> Vec<String> {
        let (mut notes, mut places) = (Vec::<(&str, &str, usize)>::new(), HashMap::default());
        for one in &self.results {
            let Some(OutputLabel { name, .. }) = &one.output else { continue };
            for text in one.notes.iter().map(|text| &*text.0) {
                let place = *places.entry(text).or_insert(notes.len());
                match notes.get_mut(place) {
                    Some(known) => known.2 += 1,
                    None => notes.push((text, name, 0)),
                }
            }
        }
        let told = |(text, first, others): (&str, &str, usize)| match others {
            _ if self.results.len() == 1 => text.to_owned(),
            _ if self.results.len() == others + 1 => format!("every output: {text}"),
            0 => format!("{}: {text}", excerpt(first)),
            _ => format!("{} and {}: {text}", excerpt(first), counted(others, "other", "others")),
        };
        notes.into_iter().map(told).collect()
    }

    /// The results that a picture or the page has room for.
    pub(crate) fn drawn(&self) -> &[DiceOdds<'a>] {
        &self.results[..self.results.len().min(MAX_DRAWN)]
    }

    /// The results of each expression.
    pub(crate) fn by_expression(&self) -> std::slice::Chunks<'_, DiceOdds<'a>> {
        self.results.chunks(self.cases)
    }

    /// Refuses to print every outcome, where each result takes so many `steps`, past the limit.
    pub(crate) fn afford(&self, steps: impl Fn(&DiceOdds) -> f64) -> Result<(), Error> {
        let (spent, limit) = self.steps;
        if self.results.iter().map(steps).sum::<f64>() as u64 <= limit.saturating_sub(spent) {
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

    /// The odds of each result that is drawn.
    pub(crate) fn odds(&self) -> Vec<&Odds> {
        self.drawn().iter().map(|result| &*result.totals.odds).collect()
    }
}

impl DiceOdds<'_> {
    /// What it goes by, and what more is said of it. Neither is printable yet.
    pub(crate) fn titles(&self) -> (&str, &str) {
        match &self.output {
            Some(output) => (&output.name, &self.expression.0),
            None => (&self.expression.0, &self.reading.0),
        }
    }

    /// What a chart calls it. The names that a loop makes often differ only at their end.
    pub(crate) fn legend(&self) -> String {
        match &self.output {
            Some(OutputLabel { name, exact: true }) => clipped(name, LONGEST_NAME),
            Some(OutputLabel { name, exact: false }) => clipped(name, LONGEST_NAME) + " (rounded)",
            None => excerpt(&self.expression.0),
        }
    }

    /// The bytes of the expression and of what is said about it.
    pub(crate) fn text_length(&self) -> usize {
        [&self.expression, &self.reading].into_iter().chain(&self.notes).map(|it| it.0.len()).sum()
    }
}

impl From<Standing> for Contest {
    fn from(Standing { beats, beats_all }: Standing) -> Self {
        Self { beats: beats.into_iter().map(Shown).collect(), beats_all: Shown(beats_all) }
    }
}
