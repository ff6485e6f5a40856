//! Regular expressions that can be written in a constant.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use regex_lite::{Captures, Regex, RegexBuilder};

/// `^` and `$` match at every line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern(pub(super) &'static str);

impl Pattern {
    pub(super) const NEVER: Self = Self(r"\b\B");

    fn compiled(self) -> Arc<Regex> {
        static COMPILED: LazyLock<Mutex<HashMap<&str, Arc<Regex>>>> = LazyLock::new(Mutex::default);
        let compile = || {
            let regex = RegexBuilder::new(self.0).multi_line(true).build();
            Arc::new(regex.expect("patterns are constants, which the tests compile"))
        };
        let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
        compiled.entry(self.0).or_insert_with(compile).clone()
    }

    pub(super) fn is_in(self, text: &str) -> bool {
        self.compiled().is_match(text)
    }

    /// From each match, the first group that took part, or else the whole.
    pub(super) fn all(self, text: &str) -> Vec<&str> {
        let regex = self.compiled();
        let groups = regex
            .captures_iter(text)
            .filter_map(|found| found.iter().skip(1).flatten().next().or(found.get(0)));
        groups.map(|group| group.as_str()).collect()
    }

    pub(super) fn first(self, text: &str) -> Option<&str> {
        self.all(text).first().copied()
    }

    /// `$1` in the replacement stands for the first group.
    pub(super) fn replace(self, text: &str, replacement: &str) -> String {
        self.compiled().replace_all(text, replacement).into_owned()
    }

    pub(super) fn replace_with(self, text: &str, replacement: impl Fn(&str) -> String) -> String {
        self.compiled().replace_all(text, |found: &Captures| replacement(&found[0])).into_owned()
    }
}
