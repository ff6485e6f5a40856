//! The chance of every outcome, as both `odds` and the house rules give it.

use std::sync::Arc;

use dashu_int::UBig;
use dashu_ratio::RBig;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::digits::{Decimal, in_decimal};
use super::fields::Shown;
use super::stream::Stream;
use crate::dice::Odds;
use crate::whole::Whole;
use crate::work::Work;

#[derive(Serialize)]
pub(crate) struct Totals<'a> {
    pub(crate) denominator: Shown<UBig>,
    /// There are none where some outcome is named, or for the empty die.
    #[serde(flatten, serialize_with = "or_nulls")]
    pub(crate) averages: Option<Averages>,
    /// The numbers from the lowest up, and then the names in the order written.
    pub(crate) outcomes: Stream<'a, Outcome>,
    /// The same outcomes, with their weights as numbers.
    #[serde(skip)]
    pub(crate) odds: Arc<Odds>,
}

pub(crate) struct Averages {
    pub(crate) mean: RBig,
    variance: RBig,
    pub(crate) median: i64,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Outcome {
    Number { value: Whole, weight: Decimal },
    Named { value: String, weight: Shown<UBig> },
}

impl Averages {
    pub(crate) fn standard_deviation(&self) -> f64 {
        self.variance.to_f64().value().sqrt()
    }
}

fn or_nulls<S: Serializer>(averages: &Option<Averages>, json: S) -> Result<S::Ok, S::Error> {
    let averages = averages.as_ref();
    let mut fields = json.serialize_map(None)?;
    fields.serialize_entry("mean", &averages.map(|it| Shown(&it.mean)))?;
    fields.serialize_entry("variance", &averages.map(|it| Shown(&it.variance)))?;
    fields.serialize_entry("median", &averages.map(|it| Whole(it.median)))?;
    fields.end()
}

impl<'a> Totals<'a> {
    /// One for each of `all`, which the watcher sees written as one list.
    pub(super) fn of_each(all: Vec<Odds>, work: Work<'a>) -> impl Iterator<Item = Self> {
        let rows = |odds: &Odds| odds.weights().len() as u64;
        let (mut rows_so_far, all_rows) = (0, all.iter().map(rows).sum());
        all.into_iter().map(move |odds| {
            let first_row = rows_so_far;
            rows_so_far += rows(&odds);
            Self::new(Arc::new(odds), first_row, all_rows, work)
        })
    }

    fn new(odds: Arc<Odds>, first_row: u64, all_rows: u64, work: Work<'a>) -> Self {
        let listed = Arc::clone(&odds);
        let outcomes = Stream::new(move || {
            let values = Vec::from_iter(listed.weights().map(|entry| Whole(entry.0)));
            let weights = (!values.is_empty()).then(|| in_decimal(Arc::clone(&listed)));
            let rows = values.into_iter().zip(weights.into_iter().flatten()).zip(first_row..);
            let numbers = rows.map(move |((value, weight), done)| {
                work.report(done, all_rows)?;
                Ok(Outcome::Number { value, weight })
            });
            let named = |(value, weight)| Ok(Outcome::Named { value, weight: Shown(weight) });
            numbers.chain(listed.named().to_vec().into_iter().map(named))
        });
        let averages = odds.has_mean().then(|| Averages {
            mean: odds.mean().0,
            variance: odds.variance(),
            median: odds.median(),
        });
        Self { denominator: Shown(odds.denominator().clone()), averages, outcomes, odds }
    }
}
