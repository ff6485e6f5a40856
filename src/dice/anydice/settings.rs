//! The three settings.

use crate::dice::error::{DiceError, Result};
use crate::dice::expression::End;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Settings {
    /// Where position 1 is, among sorted dice and among digits.
    pub first: End,
    pub explode_depth: u64,
    pub function_depth: u64,
}

/// A wrong one is an error only when the program comes to it.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    PositionOrder(Option<End>),
    ExplodeDepth,
    FunctionDepth,
    Unknown,
}

impl Setting {
    /// Where it is set to a string, that is the `word`.
    pub(super) fn named(name: &str, word: Option<&str>) -> Self {
        match name {
            "position order" => Self::PositionOrder(match word {
                Some("highest first") => Some(End::Highest),
                Some("lowest first") => Some(End::Lowest),
                _ => None,
            }),
            "explode depth" => Self::ExplodeDepth,
            "maximum function depth" => Self::FunctionDepth,
            _ => Self::Unknown,
        }
    }
}

impl Settings {
    pub(super) const DEFAULT: Self =
        Self { first: End::Highest, explode_depth: 2, function_depth: 10 };

    pub(super) fn with(self, setting: Setting, number: Option<i64>) -> Result<Self> {
        let depth = number.filter(|depth| *depth > 0).map(i64::unsigned_abs);
        let depth = || depth.ok_or_else(|| DiceError::new("a depth must be a number, 1 or more"));
        match setting {
            Setting::PositionOrder(Some(first)) => Ok(Self { first, ..self }),
            Setting::ExplodeDepth => Ok(Self { explode_depth: depth()?, ..self }),
            Setting::FunctionDepth => Ok(Self { function_depth: depth()?, ..self }),
            Setting::PositionOrder(None) => {
                Err(DiceError::new(r#"the position order is "highest first" or "lowest first""#))
            }
            Setting::Unknown => Err(DiceError::new("there is no such setting").with_help(
                r#"there are "explode depth", "maximum function depth" and "position order""#,
            )),
        }
    }
}
