//! The puzzle commands.

mod commands;
mod flags;
mod presets;

pub(super) use commands::Command;
pub(super) use presets::{OnPreset, Play, Solve};
