//! Judges a learner's guessing game by playing it.
