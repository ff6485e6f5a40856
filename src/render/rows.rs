//! Grouping the outcomes of one or more distributions into as many rows as a chart has room for.

use dashu_base::Gcd;
use dashu_int::UBig;

use crate::dice::Odds;

/// A far end that shares one row holds one part in so many. The first that makes room is used.
const SCREEN_TAILS: [u32; 3] = [2_000, 300, 100];
/// The same for a picture, where the far ends are too thin to be seen.
const PICTURE_TAIL: u32 = 10_000;
const PICTURE_ROWS: usize = 130;
/// A picture of no more results than this shows them all, however rare.
const FEW: usize = 40;

/// Results from `first` to `last`, both included.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub first: i64,
    pub last: i64,
    /// Whether this is a far end, wider than the other rows.
    pub is_tail: bool,
}

impl Row {
    pub(super) fn of(value: i64) -> Self {
        Self { first: value, last: value, is_tail: false }
    }

    pub(super) fn label(self) -> String {
        let Self { first, last, .. } = self;
        if first == last { first.to_string() } else { format!("{first}..{last}") }
    }
}

/// At most `room` rows, or five, that cover every number in rising order.
pub(super) fn for_screen(all: &[&Odds], room: usize) -> Vec<Row> {
    let values = outcomes(all);
    if values.is_empty() {
        return Vec::new();
    }
    let mut cores = vec![(values[0], values[values.len() - 1])];
    cores.extend(SCREEN_TAILS.map(|tail| core(all, tail)));
    fitted(values, &cores, room.max(5))
}

pub(super) fn for_picture(all: &[&Odds]) -> Vec<Row> {
    let values = outcomes(all);
    let Some(whole) = values.first().copied().zip(values.last().copied()) else {
        return Vec::new();
    };
    let core = if values.len() <= FEW { whole } else { core(all, PICTURE_TAIL) };
    fitted(values, &[core], PICTURE_ROWS)
}

/// Every total that any of `all` can give, in rising order.
pub(super) fn outcomes(all: &[&Odds]) -> Vec<i64> {
    let mut values: Vec<i64> =
        all.iter().flat_map(|odds| odds.weights()).map(|entry| entry.0).collect();
    values.sort();
    values.dedup();
    values
}

/// The narrowest rows of a round width that fit in `room` over one of `cores`.
fn fitted(values: Vec<i64>, cores: &[(i64, i64)], room: usize) -> Vec<Row> {
    let (lowest, highest) = (values[0], values[values.len() - 1]);
    let gaps = values[1..].iter().map(|value| value.abs_diff(lowest));
    // Rows of a width that is no multiple of this would hold unequal numbers of outcomes.
    let stride = i128::from(gaps.reduce(Gcd::gcd).unwrap_or(1));
    let steps = (i128::from(highest) - i128::from(lowest)) / stride;
    let is_scattered = steps >= room.min(2 * values.len()) as i128;
    if is_scattered && values.len() <= room {
        return values.into_iter().map(Row::of).collect();
    }
    let scale = Scale { lowest: lowest.into(), highest: highest.into(), stride };
    let tenths = (0..).flat_map(|zeros| [10, 20, 25, 30, 40, 50].map(|n| n * 10_i128.pow(zeros)));
    let mut widths = tenths.filter(|tenths| tenths % 10 == 0).map(|tenths| tenths / 10 * stride);
    let fitting = widths
        .find_map(|width| cores.iter().find_map(|&(from, to)| scale.divide(from, to, width, room)));
    fitting.expect("some width is wide enough")
}

/// The results that are left when each distribution loses one part in `tail` from each end.
fn core(all: &[&Odds], tail: u32) -> (i64, i64) {
    let from = all.iter().filter_map(|odds| past_tail(odds, tail, odds.weights()));
    let to = all.iter().filter_map(|odds| past_tail(odds, tail, odds.weights().rev()));
    (from.fold(i64::MAX, i64::min), to.fold(i64::MIN, i64::max))
}

fn past_tail<'a>(
    odds: &Odds,
    tail: u32,
    mut weights: impl Iterator<Item = (i64, &'a UBig)>,
) -> Option<i64> {
    let (tail, mut so_far) = (of_numbers(odds) / tail, UBig::ZERO);
    weights.find_map(|(value, weight)| {
        so_far += weight;
        (so_far > tail).then_some(value)
    })
}

struct Scale {
    lowest: i128,
    highest: i128,
    stride: i128,
}

impl Scale {
    /// Rows of `width` over `from..=to`, and one for each end beyond, if they fit in `room`.
    fn divide(&self, from: i64, to: i64, width: i128, room: usize) -> Option<Vec<Row>> {
        let Self { lowest, highest, stride } = *self;
        let from = i128::from(from);
        // Rows start on round numbers, as near as the outcomes allow, unless they start at the end.
        let start = (from - (from - lowest.rem_euclid(stride)).rem_euclid(width)).max(lowest);
        let count = (i128::from(to) - start) / width + 1;
        let end = start + count * width;
        if count + i128::from(start > lowest) + i128::from(end <= highest) > room as i128 {
            return None;
        }
        let edges = [lowest].into_iter().chain((0..=count).map(|row| start + row * width));
        let mut edges: Vec<i128> =
            edges.filter(|&edge| edge <= highest).chain([highest + stride]).collect();
        edges.dedup();
        let row = |pair: &[i128]| Row {
            first: pair[0] as i64,
            last: (pair[1] - stride) as i64,
            is_tail: pair[1] - pair[0] > width,
        };
        Some(edges.windows(2).map(row).collect())
    }
}

/// The weight of the outcomes that are not named.
pub(super) fn of_numbers(odds: &Odds) -> UBig {
    if odds.weights().len() == 0 {
        return UBig::ZERO;
    }
    odds.denominator() - odds.named().iter().map(|named| &named.1).sum::<UBig>()
}

/// Every name that any of `all` can give, in the order written, with its weight in each.
pub(super) fn named<'a>(all: &[&'a Odds]) -> Vec<(&'a str, Vec<UBig>)> {
    let mut rows: Vec<(&str, Vec<UBig>)> = Vec::new();
    let mut places = foldhash::HashMap::default();
    for (column, odds) in all.iter().enumerate() {
        for (name, weight) in odds.named() {
            let row = *places.entry(name).or_insert(rows.len());
            if row == rows.len() {
                rows.push((name, vec![UBig::ZERO; all.len()]));
            }
            rows[row].1[column] = weight.clone();
        }
    }
    rows
}

/// The weight in each row.
pub(super) fn weights(odds: &Odds, rows: &[Row]) -> Vec<UBig> {
    let mut ahead = odds.weights().peekable();
    let inside = |row: &Row| {
        std::iter::from_fn(|| ahead.next_if(|entry| entry.0 <= row.last)).map(|entry| entry.1).sum()
    };
    rows.iter().map(inside).collect()
}

/// For each of `weights`, its own with those of all that follow it.
pub(super) fn at_least<'a>(
    odds: &Odds,
    weights: impl IntoIterator<Item = &'a UBig>,
) -> impl Iterator<Item = UBig> {
    weights.into_iter().scan(of_numbers(odds), |left, weight| {
        let after = &*left - weight;
        Some(std::mem::replace(left, after))
    })
}
