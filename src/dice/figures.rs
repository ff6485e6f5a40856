//! Exact chances and means, written for people.

use dashu_base::{BitTest, EstimatedLog2, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::text::grouped;

/// `12.50%`. Only what cannot happen is 0%, and only what must happen is 100%.
pub(crate) fn percent(weight: &UBig, all: &UBig) -> String {
    match u32::try_from((weight * 20_000_u32 + all) / (all * 2_u8)).unwrap_or(u32::MAX) {
        _ if weight.is_zero() => "0%".to_owned(),
        _ if weight == all => "100%".to_owned(),
        0 => "<0.01%".to_owned(),
        10_000 => ">99.99%".to_owned(),
        hundredths => format!("{}.{:02}%", hundredths / 100, hundredths % 100),
    }
}

pub(crate) fn percent_of(chance: &RBig) -> String {
    percent(&chance.numerator().unsigned_abs(), chance.denominator())
}

/// `55% (11/20)`, with the fraction where its denominator has at most `bits` bits.
pub(crate) fn chance_in_full(chance: &RBig, bits: usize) -> String {
    let mut rough = percent_of(chance).replace(".00%", "%");
    let is_short = chance.denominator().bit_len() <= bits;
    // A fraction like 1/60466176 shows how small it is by itself.
    if rough.starts_with('<') && !(is_short && chance.numerator().is_one()) {
        rough = one_in(chance);
    }
    if is_short && !chance.is_int() { format!("{rough} ({chance})") } else { rough }
}

fn one_in(chance: &RBig) -> String {
    let tries = (RBig::ONE / chance).round();
    match u64::try_from(&tries) {
        Ok(tries) if tries.ilog10() < 15 => format!("about 1 in {}", grouped(tries)),
        _ => format!("about 1 in 10^{:.0}", tries.log2_est() * std::f32::consts::LOG10_2),
    }
}

/// The bits in the denominator of a fraction that is still worth reading.
pub(crate) const SHORT: usize = 32;

/// To two places: `10.50`.
pub(crate) fn decimal(number: &RBig) -> String {
    let hundredths = (number * UBig::from(100_u8)).round();
    let sign = if hundredths < IBig::ZERO { "-" } else { "" };
    let size = hundredths.unsigned_abs();
    format!("{sign}{}.{:02}", &size / 100_u8, &size % 100_u8)
}

/// `10.50 (21/2)`, with the fraction where it is short.
pub(crate) fn mean_in_full(mean: &RBig) -> String {
    if mean.is_int() {
        mean.to_string()
    } else if mean.denominator().bit_len() <= SHORT {
        format!("{} ({mean})", decimal(mean))
    } else {
        decimal(mean)
    }
}

/// A chance as a floating-point number, for drawing. It is 0 only far below any pixel.
pub(crate) fn ratio(weight: &UBig, all: &UBig) -> f64 {
    let excess = all.bit_len().saturating_sub(1000);
    (weight >> excess).to_f64().value() / (all >> excess).to_f64().value()
}
