//! Phrases for what is wrong with an answer.

use std::fmt::Display;

use crate::text::listed;

/// `4 is not used`, or `4 and 5 are not used`, or nothing where there are no items.
pub(super) fn said_of(items: &[impl Display], what: &str) -> Option<String> {
    let verb = if items.len() == 1 { "is" } else { "are" };
    (!items.is_empty()).then(|| format!("{} {verb} {what}", listed(items, "and")))
}

pub(super) fn how_often(times: usize) -> String {
    match times {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{times} times"),
    }
}

/// The first of each of the items.
pub(super) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut firsts = Vec::new();
    for item in items {
        if !firsts.contains(&item) {
            firsts.push(item);
        }
    }
    firsts
}
