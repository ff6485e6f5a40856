//! What a teacher may ask of a guessing game, and tell the referee about it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::words::side::Side;
use crate::referee::reply::Reply;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// The range that the program uses, whatever it seems to state.
    pub(crate) range: Option<RangeInclusive<i64>>,
    /// What to type before the first guess.
    pub(crate) answers: Vec<String>,
    pub(crate) replies: NamedReplies,
    pub(crate) wants: Wants,
}

/// What the assignment asks for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Wants {
    pub(crate) range: Option<RangeInclusive<i64>>,
    /// The limit on tries. Without one, a program may have any, or none.
    pub(crate) tries: Option<usize>,
    pub(crate) outside: Outside,
}

/// What must become of a guess outside the range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outside {
    #[default]
    Answered,
    Refused,
    Either,
}

/// Text that the user says marks each kind of reply, in any letter case.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct NamedReplies {
    pub(crate) low: Vec<String>,
    pub(crate) high: Vec<String>,
    pub(crate) win: Vec<String>,
}

impl NamedReplies {
    /// The side whose text the reply holds. Of `high` and `not high enough`, the longer counts.
    pub(super) fn side(&self, reply: &Reply) -> Option<Side> {
        let (low, high) = (longest(reply, &self.low), longest(reply, &self.high));
        (low != high).then_some(if low > high { Side::Low } else { Side::High })
    }

    pub(super) fn is_win(&self, reply: &Reply) -> bool {
        longest(reply, &self.win).is_some() && self.side(reply).is_none()
    }
}

fn longest(reply: &Reply, texts: &[String]) -> Option<usize> {
    let is_held = |text: &&String| reply.text.to_lowercase().contains(&text.to_lowercase());
    texts.iter().filter(is_held).map(String::len).max()
}
