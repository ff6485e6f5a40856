//! One page of a long list.

use std::ops::Range;

use serde::Serialize;

use crate::request::values::Count;
use crate::text::grouped;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Paged<T> {
    items: Vec<T>,
    /// Counted from 1.
    page: usize,
    pages: usize,
    /// Such as `101 to 200 of 10,000`.
    extent: String,
}

impl<T> Paged<T> {
    /// The page that is `wanted`, or the last if there are fewer, of a list of `count` items.
    /// `make` gives the items at a range of places.
    pub(super) fn new(
        count: usize,
        per_page: usize,
        wanted: Option<Count>,
        make: impl FnOnce(Range<usize>) -> Vec<T>,
    ) -> Self {
        let pages = count.div_ceil(per_page).max(1);
        let page = wanted.map_or(1, |page| page.0.min(pages as u64) as usize);
        let places = (page - 1) * per_page..count.min(page * per_page);
        let [first, last, count] = [places.start + 1, places.end, count].map(grouped);
        Self { items: make(places), page, pages, extent: format!("{first} to {last} of {count}") }
    }
}
