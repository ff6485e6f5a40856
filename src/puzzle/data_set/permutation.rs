//! A random order of more things than could be listed: a Feistel network on their numbers.

/// Fewer bits than this would leave too few orders to choose from.
const FEWEST_BITS: u32 = 8;

pub(super) struct Permutation {
    keys: [u64; 4],
    /// The bits in each half of a number.
    high: u32,
    low: u32,
}

impl Permutation {
    /// An order of at least `count` numbers, which must be under 2^127.
    pub(super) fn new(count: u128, key: u64) -> Self {
        let bits = count.next_power_of_two().ilog2().max(FEWEST_BITS);
        Self {
            keys: [0, 1, 2, 3].map(|round| mix(key, round)),
            high: bits / 2,
            low: bits - bits / 2,
        }
    }

    pub(super) fn len(&self) -> u128 {
        1 << (self.high + self.low)
    }

    #[inline]
    pub(super) fn at(&self, place: u128) -> u128 {
        let mut high = (place >> self.low) as u64;
        let mut low = place as u64 & u64::MAX >> (64 - self.low);
        for keys in self.keys.chunks_exact(2) {
            high ^= mix(keys[0], low) >> (64 - self.high);
            low ^= mix(keys[1], high) >> (64 - self.low);
        }
        u128::from(high) << self.low | u128::from(low)
    }
}

/// A hash of two words, by the output function of SplitMix64.
#[inline]
pub(super) fn mix(key: u64, word: u64) -> u64 {
    let mut bits = (key ^ word).wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_comes_once() {
        for count in [1, 256, 257, 5_000] {
            let permutation = Permutation::new(count, 7);
            let mut all = Vec::from_iter((0..permutation.len()).map(|place| permutation.at(place)));
            assert!(!all.is_sorted() && permutation.len() >= count);
            all.sort_unstable();
            assert!(all.into_iter().eq(0..permutation.len()));
        }
    }
}
