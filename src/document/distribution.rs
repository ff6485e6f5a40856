//! The chance of every total, as both `odds` and the house rules give it.

use std::sync::Arc;

use dashu_int::UBig;
use dashu_ratio::RBig;
use serde::Serialize;

use super::digits::{Decimal, in_decimal};
use super::fields::Shown;
use super::stream::Stream;
use crate::dice::Odds;
use crate::whole::Whole;
use crate::work::Work;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Totals<'a> {
    pub(crate) denominator: Shown<UBig>,
    pub(crate) mean: Shown<RBig>,
    pub(crate) variance: Shown<RBig>,
    #[serde(skip)]
    pub(crate) standard_deviation: f64,
    pub(crate) median: Whole,
    pub(crate) outcomes: Stream<'a, Outcome>,
    /// The same outcomes, with their weights as numbers.
    #[serde(skip)]
    pub(crate) odds: Arc<Odds>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Outcome {
    pub(crate) value: Whole,
    pub(crate) weight: Decimal,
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
            let rows = values.into_iter().zip(in_decimal(Arc::clone(&listed))).zip(first_row..);
            rows.map(move |((value, weight), done)| {
                work.report(done, all_rows)?;
                Ok(Outcome { value, weight })
            })
        });
        let variance = odds.variance();
        Self {
            denominator: Shown(odds.denominator().clone()),
            mean: Shown(odds.mean().0),
            standard_deviation: variance.to_f64().value().sqrt(),
            variance: Shown(variance),
            median: Whole(odds.median()),
            outcomes,
            odds,
        }
    }
}
