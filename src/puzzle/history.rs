//! What a dealer has dealt.

use foldhash::{HashMap, HashSet};

pub(super) type HandAndTarget = (Vec<i64>, i64);

#[derive(Default)]
pub(super) struct History {
    pub(super) puzzles: HashSet<Identity>,
    /// How often each target has come.
    times: HashMap<i64, usize>,
    /// Every puzzle that is left, once they have been listed.
    pub(super) left: Option<Vec<HandAndTarget>>,
}

impl History {
    pub(super) fn add(&mut self, hand: &[i64], target: i64) {
        self.puzzles.insert(Identity::of(hand, target));
        *self.times.entry(target).or_default() += 1;
    }

    /// Whether a target has come more often than an even draw could explain, as one does that has
    /// few rivals in its block.
    pub(super) fn is_overused(&self, target: i64) -> bool {
        /// The standard deviation of such a count is the root of its mean.
        const DEVIATIONS: usize = 4;
        /// Less than one puzzle in this many is not noticed, however rare the other targets are.
        const NOTICED: usize = 20;
        let (dealt, times) = (self.puzzles.len(), self.times.get(&target).copied().unwrap_or(0));
        let mean = dealt / self.times.len().max(1);
        times >= mean + DEVIATIONS * (mean.isqrt() + 1) && times * NOTICED >= dealt
    }
}

/// What makes two puzzles the same: the numbers in any order, and the target.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Identity(Vec<i64>, i64);

impl Identity {
    pub(super) fn of(hand: &[i64], target: i64) -> Self {
        let mut hand = hand.to_vec();
        hand.sort_unstable();
        Self(hand, target)
    }
}
