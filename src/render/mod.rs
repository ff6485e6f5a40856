//! Documents as text, JSON, CSV and SVG charts. Nothing here knows where its output goes.
//!
//! Text is `markup` that `screen` lays out to a width. `rows` groups totals for both kinds of chart.

pub(crate) mod csv;
pub(crate) mod json;
mod markup;
mod page;
mod rows;
mod screen;
pub(crate) mod svg;
pub(crate) mod text;

pub use markup::{Markup, Meaning};
pub(crate) use page::Page;
pub use screen::Screen;
