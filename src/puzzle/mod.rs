//! Arithmetic puzzles: rules, checking, searching and sweeping.
