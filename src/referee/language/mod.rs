//! What can be told from a program's text alone. Behaviour comes first wherever it can decide;
//! these readings start the search, break ties and judge `direction`.

pub(super) mod claim;
pub(super) mod lexicon;
mod numerals;
pub(super) mod question;
pub(super) mod range;
pub(super) mod tokens;
pub(super) mod vocabulary;
