//! Steps and bytes decide what is refused, so they must be the same on 32 and 64 bits.

use super::dice;
use crate::dice::odds::Account;
use crate::error::ErrorKind;
use crate::work::{Limits, Work};

/// An expression for each method, and the steps that it takes at depth 9.
pub(super) const EVERY_METHOD: [(&str, &str, u64); 18] = [
    ("power by recurrence", "100d6", 363_411),
    ("one die, exploding", "20d6!", 2_796_341),
    ("power one by one, sparse", "12d{1,1000,1000000}", 221_046),
    ("power by squaring", "d30*d30+d30*d30+d30*d30+d30*d30", 2_742_465),
    ("Kronecker substitution", "40d20+40d19", 3_364_959),
    ("pairs, with fractions", "d100*d100/d6", 7_051_297),
    ("comparisons", "max(20d6,10d12) > 8d20", 200_990),
    ("names and branches", "let n = d6; let m = d4; if n > 2 then (n)d8ro1 else 3d6+m", 417_997),
    ("threshold, differenced", "40d20kh20", 2_122_025),
    ("threshold, dropping", "60d6dl1", 385_695),
    ("threshold, growing pool", "10d6!kh5", 744_112),
    ("threshold, mixed pool", "{4d4+4d6+4d8}kh6", 334_988),
    ("threshold, then a reroll", "8d6kh4ro1", 84_000),
    ("middle", "90d6dl30dh30", 11_920_010),
    ("middle, mixed pool", "{6d4+6d6+6d20}dl7dh4", 1_615_465),
    ("trim", "5d6!dl1dh1", 7_390_349),
    ("enumeration", "6d6kh4ro1kh2", 3_161_075),
    ("a group of totals", "{2d6,d12,3d4}kh2", 219_873),
];

fn verdict(text: &str, limits: Limits) -> Result<u64, ErrorKind> {
    let account = Account::new(Work::default().within(limits));
    dice(text).odds_within(9, &account).map(|_| account.spent()).map_err(|error| error.kind())
}

#[test]
fn every_machine_counts_the_same_steps() {
    for (method, text, steps) in EVERY_METHOD {
        assert_eq!(verdict(text, Limits::default()), Ok(steps), "{method}");
        let one_short = Limits { odds_steps: steps - 1, ..Limits::default() };
        assert_eq!(verdict(text, one_short), Err(ErrorKind::Limit), "{method}");
    }
}

#[test]
fn every_machine_counts_the_same_bytes() {
    for (text, bytes) in [
        ("100d6", 93_745),
        ("40d20+40d19", 699_863),
        ("40d20kh20", 80_539),
        ("90d6dl30dh30", 638_128),
        ("5d6!dl1dh1", 440_035),
        ("6d6kh4ro1kh2", 78_691),
    ] {
        let within = |odds_bytes| verdict(text, Limits { odds_bytes, ..Limits::default() });
        assert!(within(bytes).is_ok(), "{text}");
        assert_eq!(within(bytes - 1), Err(ErrorKind::Limit), "{text}");
    }
}
