//! Best play at High/Low.

use dashu_ratio::RBig;

use crate::document::BestPlayReport;
use crate::fraction::Fraction;
use crate::render::markup::{Markup, Meaning::Strong};
use crate::render::page::{Page, Written};

pub(super) fn write(best: &BestPlayReport, page: &mut Page) -> Written {
    let (first, mean) = (Strong.of(&best.first_guess), &best.mean.0);
    page.line(Markup::from("Guess ") + first + " first, and then the middle of what is left.")?;
    page.line(format!("Worst: {}", guesses(best.worst.into())))?;
    let decimals = if mean.0.is_int() { String::new() } else { format!(" ({})", about(mean)) };
    page.line(format!("Mean:  {mean}{decimals}"))
}

/// A count of guesses as High/Low words it, in plain digits.
pub(super) fn guesses(count: u64) -> String {
    format!("{count} {}", if count == 1 { "guess" } else { "guesses" })
}

/// A mean in two decimals, marked where they are not exact.
pub(super) fn about(mean: &Fraction) -> String {
    if (&mean.0 * RBig::from(100)).is_int() {
        mean.to_f64().to_string()
    } else {
        format!("about {:.2}", mean.to_f64())
    }
}
