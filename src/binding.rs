//! What this project's Python module needs besides [`answer`](crate::answer), to work row by row. It
//! is no part of the library's API.

pub use crate::document::{Checker, DataSet, Dealt, Label};
