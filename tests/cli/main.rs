//! Tests that drive the real binary.

#![allow(dead_code)]

mod dice;
mod docs;
mod pipes;
mod puzzle;
#[cfg(unix)]
mod referee;
#[cfg(unix)]
mod terminal;
