//! Expressions that are the same function of the numbers form a class, which its simplest member
//! represents.

use std::collections::hash_map::Entry;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use super::complexity::{Complexities, Complexity};
use crate::puzzle::expression::{Binding, Expression};
use crate::puzzle::fingerprint::Fingerprint;

pub(super) struct Representative {
    pub(super) fingerprint: Fingerprint,
    pub(super) complexity: Complexity,
    pub(super) expression: Arc<Expression>,
}

/// The classes of one value in one place, as they are gathered.
pub(super) struct Classes {
    place: Binding,
    /// The simplest member so far of each, with when it was offered.
    best: HashMap<Fingerprint, (Complexity, u64, Arc<Expression>)>,
    offers: u64,
}

impl Classes {
    pub(super) fn new(place: Binding) -> Self {
        Self { place, best: HashMap::default(), offers: 0 }
    }

    pub(super) fn count(&self) -> u64 {
        self.best.len() as u64
    }

    /// Keeps an expression if it is the simplest of its class so far. Only then is it built.
    pub(super) fn offer(
        &mut self,
        fingerprint: Fingerprint,
        complexities: Complexities,
        expression: impl FnOnce() -> Arc<Expression>,
    ) {
        let complexity = complexities.at(self.place);
        self.offers += 1;
        match self.best.entry(fingerprint) {
            Entry::Occupied(best) if best.get().0 <= complexity => {}
            entry => drop(entry.insert_entry((complexity, self.offers, expression()))),
        }
    }

    pub(super) fn simplest_first(self) -> Rc<[Representative]> {
        let mut classes: Vec<_> = self.best.into_iter().collect();
        classes.sort_unstable_by_key(|&(_, (complexity, offered, _))| (complexity, offered));
        let representative = |(fingerprint, (complexity, _, expression))| Representative {
            fingerprint,
            complexity,
            expression,
        };
        classes.into_iter().map(representative).collect()
    }
}
