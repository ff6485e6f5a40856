//! What `--coach` says during and after a game of High/Low.

use std::ops::RangeInclusive;

use super::guesses;
use super::solve::about;
use crate::cli::output::{ACCENT, DOUBTFUL, FAINT, paint, screen, wrapped};
use crate::guess::{Guesser, size};
use crate::text::{grouped, listed};
use crate::{BestPlay, HighLow};

pub(super) struct Coach {
    range: RangeInclusive<i64>,
    possible: RangeInclusive<i64>,
    wasted: u64,
}

impl Coach {
    pub(super) fn new(range: RangeInclusive<i64>) -> Self {
        Self { possible: range.clone(), range, wasted: 0 }
    }

    /// Shows what is `possible` now.
    pub(super) fn after_a_miss(&mut self, possible: RangeInclusive<i64>) -> String {
        let mut lines = Vec::new();
        if possible == self.possible {
            self.wasted += 1;
            let warning = "That guess could tell you nothing: it was already ruled out.";
            lines.push(format!("  {}", paint(DOUBTFUL, warning)));
        }
        self.possible = possible;
        lines.push(self.number_line());
        let (first, last) = (self.possible.start(), self.possible.end());
        let left = match size(&self.possible) {
            1 => format!("only {first}"),
            count => format!("{first} to {last} ({} numbers)", grouped(count)),
        };
        lines.push(wrapped(&format!("Still possible: {left}."), "  "));
        lines.join("\n")
    }

    /// Compares a finished game with best play.
    pub(super) fn review(&self, game: &HighLow) -> String {
        let best = BestPlay::new(self.range.clone()).expect("the bounds are in order");
        let path = Guesser::new(self.range.clone()).guesses_for(game.secret());
        let mut sentences = vec![
            format!(
                "Best play guesses the middle of what is left.  It takes at most {}, and {} on average.",
                guesses(best.worst().into()),
                about(&best.mean()),
            ),
            format!(
                "It finds {} in {}: {}.  You made {}.",
                game.secret(),
                guesses(path.len() as u64),
                listed(&path, "and"),
                game.guesses(),
            ),
        ];
        if self.wasted > 0 {
            sentences.push(format!("{} of yours could tell you nothing.", guesses(self.wasted)));
        }
        sentences.iter().map(|sentence| wrapped(sentence, "  ")).collect::<Vec<_>>().join("\n")
    }

    /// One mark for each number, or for each equal share of a range that is wider than the screen.
    fn number_line(&self) -> String {
        let (min, max) = (self.range.start().to_string(), self.range.end().to_string());
        let room = screen().0.min(80).saturating_sub(min.len() + max.len() + 6).max(10);
        let marks = size(&self.range).min(room as u128);
        let place = |number: &i64| {
            (u128::from(number.abs_diff(*self.range.start())) * marks / size(&self.range)) as usize
        };
        let (from, to) = (place(self.possible.start()), place(self.possible.end()) + 1);
        format!(
            "  {min} {}{}{} {max}",
            paint(FAINT, "·".repeat(from)),
            paint(ACCENT, "█".repeat(to - from)),
            paint(FAINT, "·".repeat(marks as usize - to)),
        )
    }
}
