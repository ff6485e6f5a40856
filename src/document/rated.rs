//! Solutions with their ratings. Only JSON shows those, so they are worked out as it is written.

use std::sync::Arc;

use serde::Serialize;

use super::solve::TargetSolutions;
use super::stream::Stream;
use crate::error::Error;
use crate::puzzle::{Level, Puzzle, Rating};
use crate::work::Work;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RatedSolutions {
    #[serde(flatten)]
    found: TargetSolutions,
    rating: Option<f64>,
    pub(crate) level: Option<u8>,
}

/// `results` are for a range of targets, in order.
pub(super) fn rated<'a>(
    puzzle: Puzzle,
    results: Arc<[TargetSolutions]>,
    work: Work<'a>,
) -> Stream<'a, RatedSolutions> {
    Stream::new(move || {
        let (ratings, failure) = match ratings(&puzzle, &results, work) {
            Ok(ratings) => (ratings, None),
            Err(error) => (Vec::new(), Some(Err(error))),
        };
        let results = results.clone();
        failure.into_iter().chain((0..results.len()).map(move |place| {
            let rating = ratings.get(place).copied().flatten();
            Ok(RatedSolutions {
                found: results[place].clone(),
                rating: rating.map(Rating::number),
                level: rating.map(Rating::level).map(Level::number),
            })
        }))
    })
}

/// The ratings as far as the last target that is solved.
fn ratings(
    puzzle: &Puzzle,
    results: &[TargetSolutions],
    work: Work,
) -> Result<Vec<Option<Rating>>, Error> {
    let Some(last) = results.iter().rfind(|result| !result.solutions.is_empty()) else {
        return Ok(Vec::new());
    };
    Ok(puzzle.affordable_ratings(results[0].target.0..=last.target.0, work, &mut 0)?)
}
