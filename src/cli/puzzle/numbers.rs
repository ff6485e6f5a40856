//! A puzzle's numbers and targets on the command line.

use std::ops::RangeInclusive;

use clap::Args;

use crate::cli::arguments::{range, whole};
use crate::cli::failure::Failure;
use crate::puzzle::{Kind, card};
use crate::text::{excerpt, trim};

#[derive(Args)]
pub(super) struct Numbers {
    /// The numbers, as 3 3 8 8 or 3,3,8,8; cards may be A, J, Q and K
    #[arg(value_name = "NUMBER", value_parser = list)]
    numbers: Vec<List>,
    /// The number to make, or a range of them such as 1..100
    #[arg(long, value_name = "T|A..B", value_parser = range, allow_hyphen_values = true)]
    target: Option<RangeInclusive<i64>>,
}

/// The numbers in one argument.
#[derive(Clone)]
pub(in crate::cli) struct List(pub(super) Vec<i64>);

impl Numbers {
    pub(super) fn given(&self) -> Vec<i64> {
        self.numbers.iter().flat_map(|list| &list.0).copied().collect()
    }

    /// The targets that were given, or else the puzzle's own, or else `fallback`.
    pub(super) fn targets(
        &self,
        kind: Kind,
        fallback: Option<i64>,
    ) -> Result<RangeInclusive<i64>, Failure> {
        let targets = self.target.clone().or(kind.targets()).or(fallback.map(|one| one..=one));
        targets.ok_or_else(|| Failure::refused("this puzzle needs a target, such as --target 952"))
    }
}

pub(super) fn list(text: &str) -> Result<List, String> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).map(trim);
    let number = |word: &str| match card(word) {
        Some(value) => Ok(value),
        None if text.contains(',') && word.len() == 3 && word.starts_with('0') => {
            Err("a comma separates numbers; write a thousand as 1000".to_owned())
        }
        None => whole(word).map_err(|why| format!("{why}, but found `{}`", excerpt(word))),
    };
    words.filter(|word| !word.is_empty()).map(number).collect::<Result<_, _>>().map(List)
}
