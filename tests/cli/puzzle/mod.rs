//! The puzzle commands.
