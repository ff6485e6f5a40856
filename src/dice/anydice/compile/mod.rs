//! From text to code, in one pass.
//!
//! | File | Job |
//! | --- | --- |
//! | `tokens` | Words, numbers, strings and signs |
//! | `compiler` | The place in the tokens, and the code so far |
//! | `statement`, `expression` | The grammar |
//! | `scope` | The free variables of each function |
//! | `questions` | What it asks of its parameters |
//! | `hints` | What a mistake may have meant |

mod compiler;
mod expression;
mod hints;
mod questions;
mod scope;
mod statement;
mod tokens;

pub(super) use hints::unknown_function;
pub(super) use statement::compile;
pub(crate) use tokens::is_program;
