//! The dice commands.
