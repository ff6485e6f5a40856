//! Runs code. Calls are kept in a list of its own, so no recursion can overflow the stack.

mod calls;
mod execute;
mod state;

pub(super) use state::{Machine, Shown};
