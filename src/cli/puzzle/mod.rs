//! The puzzle commands.

mod commands;
mod daily;
mod deal;
mod flags;
mod presets;
mod records;

pub(super) use commands::Command;
pub(super) use presets::{OnPreset, Play, Solve};
