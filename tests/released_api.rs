//! The library as it was released: each signature, each trait, and what a seed gives.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};

use dragonsmoke::{
    BestPlay, Dice, DiceError, Fraction, HighLow, Judgement, Odds, Puzzle, PuzzleError, Random,
    Reply, Sign, Solution, sign, split, squeeze,
};

type Puzzled<T> = Result<T, PuzzleError>;

/// Compiles only while each type has the traits beside it, and those that all of them have.
macro_rules! implement {
    ($($type:ty: [$($bound:path),*];)*) => {$(
        const _: fn() = || {
            fn has<T>()
            where
                T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                $(T: $bound,)*
            {
            }
            has::<$type>();
        };
    )*};
}

implement! {
    BestPlay: [];
    Dice: [Display, std::str::FromStr<Err = DiceError>];
    DiceError: [Error];
    Fraction: [Display, Ord, Hash, From<i64>];
    HighLow: [];
    Judgement: [];
    Odds: [];
    Puzzle: [];
    PuzzleError: [Error, Eq];
    Random: [];
    Reply: [Copy, Eq, Hash];
    Sign: [Copy, Eq, Hash];
    Solution: [Display];
}

const _: fn(&str) -> Option<Sign> = sign;
const _: fn(&str) -> Option<(u8, u8)> = split;
const _: fn(&str) -> String = squeeze;
const _: fn(&Fraction) -> f64 = Fraction::to_f64;
const _: fn(u64) -> Random = Random::from_seed;
const _: fn(&mut Random, i64, i64) -> i64 = Random::between;
const _: fn(RangeInclusive<i64>) -> Option<BestPlay> = BestPlay::new;
const _: fn(&BestPlay) -> i64 = BestPlay::first_guess;
const _: fn(&BestPlay) -> u32 = BestPlay::worst;
const _: fn(&BestPlay) -> Fraction = BestPlay::mean;
const _: fn(RangeInclusive<i64>, &mut Random) -> Option<HighLow> = HighLow::new;
const _: fn(&mut HighLow, i128) -> Reply = HighLow::guess;
const _: fn(&HighLow) -> RangeInclusive<i64> = HighLow::possible;
const _: fn(&HighLow) -> u64 = HighLow::guesses;
const _: fn(&HighLow) -> i64 = HighLow::secret;
const _: fn(&Dice) -> String = Dice::reading;
const _: fn(&Dice, &mut Random) -> Result<i64, DiceError> = Dice::roll;
const _: fn(&Dice, u32) -> Result<Odds, DiceError> = Dice::odds;
const _: [fn(&Odds) -> Fraction; 2] = [Odds::mean, Odds::cut];
const _: fn(&[i64]) -> Puzzled<Puzzle> = Puzzle::custom;
const _: fn(&[i64]) -> Puzzled<Puzzle> = Puzzle::countdown;
const _: [fn() -> Puzzle; 3] = [Puzzle::factory, Puzzle::fours, Puzzle::century];
const _: fn(&Puzzle, i64) -> Puzzled<Option<Solution>> = Puzzle::simplest;
const _: fn(&Puzzle, i64) -> Puzzled<Vec<Solution>> = Puzzle::solutions;
const _: fn(&Puzzle, &str, i64) -> Puzzled<Judgement> = Puzzle::check;
const _: fn(&Judgement) -> bool = Judgement::is_valid;
const _: fn(&Judgement) -> Option<&Fraction> = Judgement::value;
const _: fn(&Judgement) -> &[String] = Judgement::problems;
const _: fn(&PuzzleError) -> Option<Range<usize>> = PuzzleError::span;

// A match with no wildcard keeps compiling.
const _: fn(Sign, Reply) =
    |(Sign::Negative | Sign::Zero | Sign::Positive),
     (Reply::Low | Reply::High | Reply::Correct)| ();

#[test]
fn a_seed_gives_what_it_gave() {
    let secret = HighLow::new(0..=20, &mut Random::from_seed(21)).unwrap().secret();
    assert_eq!(secret, 11);
    let (dice, mut random) = ("4d6kh3".parse::<Dice>().unwrap(), Random::from_seed(7));
    assert_eq!([(); 3].map(|()| dice.roll(&mut random).unwrap()), [15, 11, 13]);
}

#[test]
fn results_are_shown_as_they_were() {
    let odds = "d2!".parse::<Dice>().unwrap().odds(1).unwrap();
    let outcomes = odds.outcomes().map(|(n, chance): (i64, Fraction)| format!("{n}: {chance}"));
    assert_eq!(Vec::from_iter(outcomes), ["1: 1/2", "3: 1/4", "4: 1/4"]);
    assert_eq!(format!("{:>5}|{}", odds.mean(), odds.cut()), "  9/4|1/4");

    let simplest = |puzzle: Puzzle, target| puzzle.simplest(target).unwrap().unwrap().to_string();
    assert_eq!(simplest(Puzzle::factory(), 0), "4/2*1+3-5");
    assert_eq!(simplest(Puzzle::fours(), 75), "(4!/4+4!)/.4");
    assert_eq!(simplest(Puzzle::century(), 100), "123-45-67+89");
    assert!(Puzzle::custom(&[]).is_err() && Puzzle::countdown(&[1; 11]).is_err());
}
