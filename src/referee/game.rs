//! The record of one game, and what follows from its hints.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::opening::Opening;
use super::reply::{Mishap, Reply};
use super::wording::Wording;

/// How a guess missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Low,
    High,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Low, Self::High];

    pub(super) fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub(super) fn name(self) -> &'static str {
        ["low", "high"][self as usize]
    }

    /// How `guess` misses `secret`.
    pub(super) fn of(guess: i64, secret: i64) -> Self {
        if guess < secret { Self::Low } else { Self::High }
    }

    /// The end of `range` on this side.
    pub(super) fn end(self, range: &RangeInclusive<i64>) -> i64 {
        [*range.start(), *range.end()][self as usize]
    }
}

/// Why a guess was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It may be the number.
    Search,
    /// The hints leave no other.
    Forced,
    /// It is new and in range, but known to miss on this side: it makes the game longer.
    Padding(Side),
    /// It was made before, and missed on this side.
    Repeat(Side),
    /// It lies outside the range, and is known to miss on this side.
    Outside(Side),
}

impl Purpose {
    pub(super) fn is_silly(self) -> bool {
        matches!(self, Self::Repeat(_) | Self::Outside(_))
    }

    pub(super) fn known_miss(self) -> Option<Side> {
        match self {
            Self::Search | Self::Forced => None,
            Self::Padding(side) | Self::Repeat(side) | Self::Outside(side) => Some(side),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Hint(Side),
    /// The game goes on, but the reply gives no direction that is known.
    Unclear,
    /// The game is over, won or lost.
    Over,
    Won,
    Mishap(Mishap),
    OutOfTime,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub(super) guess: i64,
    pub(super) purpose: Purpose,
    pub(super) reply: Reply,
    pub(super) reading: Reading,
}

impl Turn {
    /// Whether it was read as a hint in words that may yet prove to mean otherwise.
    pub(super) fn is_doubtful(&self, wording: &Wording) -> bool {
        matches!(self.reading, Reading::Hint(side) if !wording.is_familiar(&self.reply, side))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Game {
    pub(super) opening: Opening,
    /// The first of its launch, and not a game played again.
    pub(super) is_first: bool,
    /// It was meant to include silly guesses.
    pub(super) is_silly: bool,
    /// Its number was chosen at some moment in this time.
    pub(super) chosen: RangeInclusive<Duration>,
    pub(super) turns: Vec<Turn>,
    /// `None` unless the program was heard out.
    pub(super) afterword: Option<Afterword>,
}

/// How a question of yes or no is answered once a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parting {
    No,
    Yes,
}

impl Parting {
    pub(super) const BOTH: [Self; 2] = [Self::No, Self::Yes];
}

/// What a program said after the last turn, until it had no more to say of that game.
#[derive(Clone, Debug, Default)]
pub(super) struct Afterword {
    pub(super) replies: Vec<Reply>,
    /// The answer that it got, if it asked for a yes or a no.
    pub(super) parting: Option<Parting>,
}

impl Game {
    /// The number that won, if a guess that might be right did.
    pub(super) fn secret(&self) -> Option<i64> {
        let last = self.turns.last()?;
        (last.reading == Reading::Won && last.purpose.known_miss().is_none()).then_some(last.guess)
    }

    /// How it went wrong, unless a silly guess or an unfit answer may have been the cause.
    pub(super) fn mishap(&self) -> Option<Mishap> {
        let is_fair = !self.turns.is_empty() || self.opening.has_only_safe_answers();
        self.last_reply().mishap().filter(|_| is_fair && !self.has_silly_guess())
    }

    pub(super) fn last_reply(&self) -> &Reply {
        self.turns.last().map_or(&self.opening.call, |turn| &turn.reply)
    }

    pub(super) fn later_replies(&self) -> &[Reply] {
        self.afterword.as_ref().map_or(&[], |afterword| &afterword.replies)
    }

    pub(super) fn ends_forced(&self) -> bool {
        self.turns.last().is_some_and(|last| last.purpose == Purpose::Forced)
    }

    pub(super) fn has_silly_guess(&self) -> bool {
        self.turns.iter().any(|turn| turn.purpose.is_silly())
    }

    /// The turns before the last, silly guesses aside, with their places.
    pub(super) fn sensible_misses(&self) -> impl Iterator<Item = (usize, &Turn)> {
        self.turns.iter().enumerate().rev().skip(1).filter(|(_, turn)| !turn.purpose.is_silly())
    }

    /// The place of the hint on `side` that comes closest to the number, silly guesses aside.
    pub(super) fn closest(&self, side: Side) -> Option<usize> {
        let hints = self.turns.iter().enumerate();
        let hints =
            hints.filter(|(_, it)| it.reading == Reading::Hint(side) && !it.purpose.is_silly());
        let closest =
            hints.min_by_key(|(_, it)| if side == Side::Low { -it.guess } else { it.guess });
        closest.map(|(place, _)| place)
    }

    /// The numbers that fit every hint. It is empty where they contradict each other.
    pub(super) fn fitting(&self) -> RangeInclusive<i64> {
        let bound = |side| self.closest(side).map(|place| self.turns[place].guess);
        bound(Side::Low).map_or(i64::MIN, |low| low + 1)
            ..=bound(Side::High).map_or(i64::MAX, |high| high - 1)
    }

    /// What the number may have been.
    pub(super) fn possible(&self) -> RangeInclusive<i64> {
        self.secret().map_or_else(|| self.fitting(), |secret| secret..=secret)
    }

    pub(super) fn forget_doubtful_hints(&mut self, wording: &Wording) {
        let is_doubtful = |turn: &&mut Turn| turn.is_doubtful(wording) && !turn.purpose.is_silly();
        self.turns.iter_mut().filter(is_doubtful).for_each(|turn| turn.reading = Reading::Unclear);
    }

    /// Whether all its turns surely belong to one game: a loss and a new start would have been
    /// told in words of their own.
    pub(super) fn is_unbroken(&self, wording: &Wording) -> bool {
        self.turns.iter().rev().skip(1).all(|turn| wording.is_everyday(&turn.reply))
    }

    /// Whether the reply at `place` is beyond doubt the hint that it was taken for.
    pub(super) fn is_firm(&self, place: usize, wording: &Wording) -> bool {
        let turn = &self.turns[place];
        wording.read_firmly(&turn.reply).map(Reading::Hint) == Some(turn.reading)
    }
}

pub(super) fn overlap<T: Ord + Copy>(
    a: &RangeInclusive<T>,
    b: &RangeInclusive<T>,
) -> RangeInclusive<T> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

/// How many numbers `range` holds. Its ends are within the limit on magnitude.
pub(super) fn size(range: &RangeInclusive<i64>) -> u64 {
    (range.end() - range.start() + 1).max(0).unsigned_abs()
}
