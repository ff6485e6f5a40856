//! What is known of each small group of numbers. Many hands share a group, so it is worked out
//! once.

use foldhash::HashMap;
use rayon::prelude::*;

use crate::puzzle::hands::{TILES, hands};

/// A byte for each of a group's ascending numbers, which tells its kind.
type Key = u64;

pub(super) struct Groups<T> {
    /// The different numbers, in ascending order. There are fewer than 256.
    kinds: Vec<i64>,
    known: HashMap<Key, T>,
}

impl<T: Send + Sync> Groups<T> {
    /// Works out each group of up to `largest` from ascending `(number, copies)`, with the smaller
    /// groups at hand.
    pub(super) fn new(
        stock: &[(i64, usize)],
        largest: usize,
        work_out: impl Fn(&Self, &[i64]) -> T + Sync,
    ) -> Self {
        let kinds = stock.iter().map(|&(number, _)| number).collect();
        let mut groups = Self { kinds, known: HashMap::default() };
        for size in 1..=largest {
            let entry = |group: &Vec<i64>| (groups.key(group), work_out(&groups, group));
            let level: Vec<_> = hands(stock, size).par_iter().with_min_len(50).map(entry).collect();
            groups.known.extend(level);
        }
        groups
    }

    fn key(&self, numbers: &[i64]) -> Key {
        let kind = |number| self.kinds.partition_point(|&other| other <= number) as Key;
        numbers.iter().fold(0, |key, &number| key << 8 | kind(number))
    }

    /// The sides of each different way to divide ascending `numbers` in two, where the first and
    /// smaller side has `size` of them.
    pub(super) fn splits(&self, numbers: &[i64], size: usize) -> Vec<(&T, &T)> {
        // A choice has a bit for each number, and `keys` has the key of each choice.
        let (everything, mut keys) = ((1 << numbers.len()) - 1, [0; 1 << TILES]);
        for (place, &number) in numbers.iter().enumerate() {
            let kind = self.key(&[number]);
            for earlier in 0..1 << place {
                keys[1 << place | earlier] = keys[earlier] << 8 | kind;
            }
        }
        let mut sides: Vec<(Key, Key)> = Vec::with_capacity(keys.len());
        for choice in choices(size).take_while(|&choice| choice <= everything) {
            let (chosen, rest) = (keys[choice], keys[everything ^ choice]);
            // A shorter group has a smaller key, so this drops only mirror images.
            if chosen <= rest && !sides.contains(&(chosen, rest)) {
                sides.push((chosen, rest));
            }
        }
        sides.iter().map(|(chosen, rest)| (&self.known[chosen], &self.known[rest])).collect()
    }
}

/// The numbers with `size` bits set, in ascending order, by Gosper's method.
fn choices(size: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some((1 << size) - 1), |&choice: &usize| {
        let carried = choice + (1 << choice.trailing_zeros());
        Some(carried | (choice ^ carried) >> (choice.trailing_zeros() + 2))
    })
}
