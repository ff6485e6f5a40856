//! Foresees that a list of every solution will be too long, some seconds before it is.
//!
//! Each further number multiplies the subexpressions that a selection needs. Once there are many,
//! that factor holds or rises, so carrying it forward gives too few rather than too many.

/// Fewer subexpressions than this show no steady growth.
const FEWEST_TO_JUDGE: u64 = 50_000;
/// A steeper growth is a hard target coming into reach, and does not last.
const STEEPEST_GROWTH: u64 = 16;

#[derive(Default)]
pub(super) struct Forecast {
    kept: u64,
    /// What one selection of the last size added.
    per_selection: u64,
}

impl Forecast {
    /// Takes the subexpressions `kept` after one more size, and the count of `selections` of that
    /// size and of each later one.
    pub(super) fn is_hopeless_after(&mut self, kept: u64, selections: &[u64], limit: u64) -> bool {
        let per_selection = (kept - self.kept) / selections[0];
        let growth =
            per_selection.checked_div(self.per_selection).unwrap_or(0).min(STEEPEST_GROWTH);
        *self = Self { kept, per_selection };
        let later = selections[1..].iter().rfold(0, |sum, count| growth * (sum + count));
        // A list that is foreseen to pass the limit only narrowly is tried.
        let hopeless = limit.saturating_add(limit / 2);
        kept >= FEWEST_TO_JUDGE
            && per_selection.saturating_mul(later) > hopeless.saturating_sub(kept)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The size at which ten different tiles are given up, from what is kept from five tiles on.
    fn given_up_at(totals: &[u64]) -> Option<usize> {
        let (mut forecast, selections) = (Forecast::default(), [252, 210, 120, 45, 10, 1]);
        let is_hopeless =
            |(i, &kept)| forecast.is_hopeless_after(kept, &selections[i..], 2_000_000);
        totals.iter().enumerate().position(is_hopeless).map(|i| i + 5)
    }

    #[test]
    fn an_easy_target_is_given_up_early_and_a_hard_one_never() {
        // 25 50 75 100 3 6 7 8 9 10, to 952 and to 95207.
        assert_eq!(given_up_at(&[613, 7468, 78_998, 658_795]), Some(7));
        assert_eq!(given_up_at(&[0, 36, 803, 8448, 63_687, 261_361]), None);
    }
}
