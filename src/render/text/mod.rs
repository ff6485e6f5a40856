//! Documents as text for people: the product's sentences, and the layout of its tables.

mod bars;
mod best_play;
mod body;
mod character;
mod guessing;
mod house_rules;
mod odds;
mod roll;
mod rounds;
mod solve;
mod sweep;
pub(crate) mod turn;
mod verdict;
mod worksheet;

pub(crate) use body::write;
