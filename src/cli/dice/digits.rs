//! Weights in decimal. For a large sum this costs more than finding them, so the work is shared
//! among threads, and a symmetric distribution converts only its first half.

use std::num::NonZero;
use std::thread;

use dashu_int::UBig;

use crate::dice::Odds;
use crate::work::Work;

/// About how many steps of work are worth starting a thread for.
const WORTH_A_THREAD: f64 = 2e6;
/// Few enough that the first lines come at once, and that the text takes little memory.
const STEPS_IN_A_BATCH: f64 = 1e8;
const MOST_THREADS: usize = 4;

/// The steps that [`for_each`] takes.
pub(super) fn cost(odds: &Odds) -> f64 {
    odds.printing_cost() * if is_symmetric(odds) { 0.6 } else { 1.0 }
}

fn is_symmetric(odds: &Odds) -> bool {
    odds.weights().zip(odds.weights().rev()).all(|(a, b)| a.1 == b.1)
}

/// Gives `write` each outcome in turn, with its weight in decimal.
pub(super) fn for_each<E>(
    odds: &Odds,
    _work: Work,
    mut write: impl FnMut(i64, &str) -> Result<(), E>,
) -> Result<(), E> {
    let (all, cost) = (odds.weights().collect::<Vec<_>>(), odds.printing_cost());
    let (fresh, mirrored) =
        all.split_at(if is_symmetric(odds) { all.len().div_ceil(2) } else { all.len() });
    let threads = if cost < 2.0 * WORTH_A_THREAD {
        1
    } else {
        thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS)
    };
    let batch = ((all.len() as f64 * STEPS_IN_A_BATCH / cost) as usize).max(threads);
    let mut saved = Vec::with_capacity(mirrored.len());
    for batch in fresh.chunks(batch) {
        for ((value, _), digits) in batch.iter().zip(convert(batch, threads)) {
            write(*value, &digits)?;
            if saved.len() < mirrored.len() {
                saved.push(digits);
            }
        }
        // The mirrored half takes little time, so its rows count along with their twins.
    }
    mirrored
        .iter()
        .zip(saved.iter().rev())
        .try_for_each(|((value, _), digits)| write(*value, digits))
}

fn convert(batch: &[(i64, &UBig)], threads: usize) -> Vec<String> {
    // Weights grow towards the middle, so taking them in turns shares the work evenly.
    let share = |first: usize| -> Vec<String> {
        batch.iter().skip(first).step_by(threads).map(|entry| entry.1.to_string()).collect()
    };
    let mut shares: Vec<_> = thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|first| scope.spawn(move || share(first))).collect();
        let others = others.into_iter().map(|other| other.join().expect("converting cannot fail"));
        [share(0)].into_iter().chain(others).map(Vec::into_iter).collect()
    });
    (0..batch.len()).filter_map(|place| shares[place % threads].next()).collect()
}
