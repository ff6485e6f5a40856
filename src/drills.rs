//! The three drills: the sign teller, the string squeezer and the digit splitter.

use crate::numeral::Numeral;
use crate::text::narrowed;

/// Which side of zero a number is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// Below zero.
    Negative,
    /// Zero, however it is written.
    Zero,
    /// Above zero.
    Positive,
}

/// The sign of a written number or fraction of any length and exponent, or `None` where the text
/// is no number.
///
/// ```
/// use dragonsmoke::{Sign, sign};
///
/// assert_eq!(sign("1e-400"), Some(Sign::Positive));
/// assert_eq!(sign("−1,234.5"), Some(Sign::Negative));
/// assert_eq!(sign("-0"), Some(Sign::Zero));
/// assert_eq!(sign("NaN"), None);
/// ```
pub fn sign(text: &str) -> Option<Sign> {
    let text = &*narrowed(text);
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    match (Numeral::read(numerator)?.signum(), Numeral::read(denominator)?.signum()) {
        (_, 0) => None,
        (0, _) => Some(Sign::Zero),
        (numerator, denominator) if numerator == denominator => Some(Sign::Positive),
        _ => Some(Sign::Negative),
    }
}

/// The tens digit and the ones digit of a written number, or `None` unless its value is a whole
/// number from 10 to 99.
///
/// ```
/// assert_eq!(dragonsmoke::split("23"), Some((2, 3)));
/// assert_eq!(dragonsmoke::split("07"), None);
/// ```
pub fn split(text: &str) -> Option<(u8, u8)> {
    let number = u8::try_from(Numeral::read(text)?.whole()?).ok()?;
    (10..=99).contains(&number).then_some((number / 10, number % 10))
}

/// The text without its spaces. Tabs and other blanks stay.
///
/// ```
/// assert_eq!(dragonsmoke::squeeze("3 D 6"), "3D6");
/// ```
pub fn squeeze(text: &str) -> String {
    let mut squeezed = Vec::with_capacity(text.len());
    squeeze_into(&mut squeezed, text.as_bytes());
    String::from_utf8(squeezed).expect("a space is no part of another character")
}

/// Adds `bytes` to `squeezed` without their spaces. Spaces fall where a processor cannot predict
/// them, so every byte is written and only the count of those kept depends on it.
pub(crate) fn squeeze_into(squeezed: &mut Vec<u8>, bytes: &[u8]) {
    // A `u8` cannot index past this, so the loop needs no bounds check.
    let mut kept = [0; 256];
    for block in bytes.chunks(usize::from(u8::MAX)) {
        if !block.contains(&b' ') {
            squeezed.extend_from_slice(block);
            continue;
        }
        let mut count = 0_u8;
        for &byte in block {
            kept[usize::from(count)] = byte;
            count += u8::from(byte != b' ');
        }
        squeezed.extend_from_slice(&kept[..count.into()]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn fractions_have_a_sign_unless_they_divide_by_zero() {
        assert_eq!(sign("-1/2"), Some(Sign::Negative));
        assert_eq!(sign("-1 / -2"), Some(Sign::Positive));
        assert_eq!(sign("0/5"), Some(Sign::Zero));
        assert_eq!([sign("1/0"), sign("1/2/3"), sign("/2")], [None; 3]);
    }

    #[test]
    fn split_goes_by_value() {
        for number in -300..300_i32 {
            let digits =
                (10..=99).contains(&number).then_some(((number / 10) as u8, (number % 10) as u8));
            assert_eq!(split(&number.to_string()), digits);
        }
        assert_eq!(["023", "+23", "23.0", "2.3e1", "230e-1"].map(split), [Some((2, 3)); 5]);
        assert_eq!(["1.2", "23.000000000000000000001", "2 3", "23,000"].map(split), [None; 4]);
    }

    #[test]
    fn the_fast_squeeze_agrees_with_a_filter() {
        let mut random = Random::from_seed(2);
        for rarity in 1..600 {
            let mut bytes: Vec<u8> =
                (0..random.below(1500))
                    .map(|_| {
                        if random.below(rarity) == 0 { b' ' } else { random.between(33, 287) as u8 }
                    })
                    .collect();
            let mut squeezed = Vec::new();
            squeeze_into(&mut squeezed, &bytes);
            bytes.retain(|&byte| byte != b' ');
            assert_eq!(squeezed, bytes);
        }
    }
}
