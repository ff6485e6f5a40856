//! Outcomes with whole-number weights, and the plain ways to combine them.

use std::hash::Hash;

use dashu_base::Gcd;
use dashu_int::UBig;

use super::budget::{Account, Pace, product_cost, table_bytes, words};
use crate::dice::error::Result;

/// What dice can come to: a total, or a hand of single dice.
pub(super) trait Outcome: Clone + Ord + Hash {
    /// What no dice come to.
    const NOTHING: Self;

    /// The words that it takes up outside a table.
    fn words(&self) -> f64;

    /// What two independent rolls come to together.
    fn join(
        left: &Weighted<Self>,
        right: &Weighted<Self>,
        budget: &Account,
    ) -> Result<Weighted<Self>>;
}

/// Distinct outcomes in rising order, each with the chance `weight / denominator`, never 0. The
/// chances sum to less than 1 where only some of the cases are in hand.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Weighted<T> {
    pub entries: Vec<(T, UBig)>,
    pub denominator: UBig,
}

impl<T: Outcome> Weighted<T> {
    pub(super) fn certain(outcome: T) -> Self {
        Self { entries: vec![(outcome, UBig::ONE)], denominator: UBig::ONE }
    }

    pub(super) fn impossible() -> Self {
        Self { entries: Vec::new(), denominator: UBig::ONE }
    }

    /// From entries in any order, with repeats and zeros.
    pub(super) fn collect(entries: Vec<(T, UBig)>, denominator: UBig) -> Self {
        let mut table = Self { entries, denominator };
        table.tidy();
        table
    }

    fn tidy(&mut self) {
        self.entries.sort_by(|a, b| a.0.cmp(&b.0));
        self.entries.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            if same {
                kept.1 += &next.1;
            }
            same
        });
        self.entries.retain(|entry| !entry.1.is_zero());
    }

    pub(super) fn outcomes(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|entry| &entry.0)
    }

    pub(super) fn mass(&self) -> UBig {
        self.entries.iter().map(|entry| &entry.1).sum()
    }

    pub(super) fn size(&self) -> f64 {
        self.entries.len() as f64
    }

    /// About how many words an entry takes up.
    pub(super) fn words(&self) -> f64 {
        let samples = [0, self.entries.len() / 2, self.entries.len().saturating_sub(1)];
        let samples = samples.iter().filter_map(|&place| self.entries.get(place));
        words(&self.denominator) + samples.map(|entry| entry.0.words()).fold(0.0, f64::max)
    }

    pub(super) fn bytes(&self) -> f64 {
        table_bytes(self.size() + 1.0, self.words())
    }

    /// The steps to make or copy a table like this.
    pub(super) fn cost(&self) -> f64 {
        (self.size() + 1.0) * (60.0 + 8.0 * self.words())
    }

    /// The same chances with the smallest weights, which makes their powers cheaper.
    pub(super) fn reduced(mut self, budget: &Account) -> Result<Self> {
        let size = words(&self.denominator);
        budget.spend(self.cost() + 4.0 * size * size)?;
        let common = self.entries.iter().try_fold(self.denominator.clone(), |common, entry| {
            Some(common.gcd(&entry.1)).filter(|common| !common.is_one())
        });
        if let Some(common) = common {
            self.entries.iter_mut().for_each(|entry| entry.1 /= &common);
            self.denominator /= common;
        }
        Ok(self)
    }

    /// The cases that meet `test`, and the others.
    pub(super) fn split(self, test: impl Fn(&T) -> bool) -> (Self, Self) {
        let (yes, no) = self.entries.into_iter().partition(|entry| test(&entry.0));
        let part = |entries| Self { entries, denominator: self.denominator.clone() };
        (part(yes), part(no))
    }

    /// These cases together with others that exclude them.
    pub(super) fn or(self, other: Self, budget: &Account) -> Result<Self> {
        let mut both = Mixture::new(budget);
        both.add(&self, &UBig::ONE)?;
        both.add(&other, &UBig::ONE)?;
        Ok(both.over(&UBig::ONE))
    }

    pub(super) fn map<U: Outcome>(
        self,
        budget: &Account,
        change: impl Fn(T) -> Result<U>,
    ) -> Result<Weighted<U>> {
        budget.spend(2.0 * self.cost())?;
        let entries = self.entries.into_iter().map(|(from, weight)| Ok((change(from)?, weight)));
        Ok(Weighted::collect(entries.collect::<Result<_>>()?, self.denominator))
    }

    /// Combines every outcome with every outcome of an independent roll.
    pub(super) fn pair(
        &self,
        other: &Self,
        budget: &Account,
        combine: impl Fn(&T, &T) -> Result<T>,
    ) -> Result<Self> {
        let (mine, theirs) = (words(&self.denominator), words(&other.denominator));
        let each = 170.0 + 20.0 * (self.words() - mine + other.words() - theirs);
        budget.spend((self.size() * other.size() + 1.0) * (each + product_cost(mine, theirs)))?;
        let mut pairs = Mixture::new(budget);
        pairs.table.denominator = &self.denominator * &other.denominator;
        for (left, left_weight) in &self.entries {
            for (right, right_weight) in &other.entries {
                pairs.push(combine(left, right)?, left_weight * right_weight)?;
            }
        }
        Ok(pairs.over(&UBig::ONE))
    }

    /// Follows each outcome with a roll that depends on it.
    pub(super) fn then<U: Outcome>(
        &self,
        budget: &Account,
        mut roll: impl FnMut(&T) -> Result<Weighted<U>>,
    ) -> Result<Weighted<U>> {
        let mut held = budget.hold(self.bytes())?;
        let (mut cases, mut most_bytes) = (Mixture::new(budget), 0.0);
        let mut pace = Pace::new(budget, self.size());
        // Higher outcomes tend to cost more, and the pace must be judged from a fair sample.
        for (outcome, weight) in scattered(self.entries.len()).map(|place| &self.entries[place]) {
            cases.add(&roll(outcome)?, weight)?;
            let growth = (cases.table.bytes() - most_bytes).max(0.0);
            most_bytes += growth;
            held.add(growth)?;
            pace.step()?;
        }
        Ok(cases.over(&self.denominator))
    }
}

/// `0..count`, in an order whose every start is spread evenly over the whole.
fn scattered(count: usize) -> impl Iterator<Item = usize> {
    let places = count.next_power_of_two();
    let mirrored = move |place: usize| place.reverse_bits().rotate_left(places.ilog2());
    (0..places).map(mirrored).filter(move |&place| place < count)
}

/// A table being gathered from parts whose denominators may differ.
struct Mixture<'a, T> {
    table: Weighted<T>,
    /// The length at which repeats are next merged.
    crowded: usize,
    budget: &'a Account<'a>,
}

impl<'a, T: Outcome> Mixture<'a, T> {
    fn new(budget: &'a Account<'a>) -> Self {
        Self { table: Weighted::impossible(), crowded: 64, budget }
    }

    fn add(&mut self, part: &Weighted<T>, weight: &UBig) -> Result<()> {
        let (mine, theirs) = (words(&self.table.denominator), words(&part.denominator));
        self.budget.spend(100.0 + 4.0 * mine * theirs)?;
        let growth = &part.denominator / (&self.table.denominator).gcd(&part.denominator);
        if !growth.is_one() {
            self.budget.spend(self.table.size() * product_cost(mine, words(&growth)))?;
            self.budget.hold(table_bytes(self.table.size(), mine + words(&growth)))?;
            self.table.entries.iter_mut().for_each(|entry| entry.1 *= &growth);
            self.table.denominator *= growth;
        }
        let scale = &self.table.denominator / &part.denominator * weight;
        self.budget.spend(2.0 * part.cost() + part.size() * product_cost(theirs, words(&scale)))?;
        self.budget.hold(table_bytes(part.size(), part.words() + words(&scale)))?;
        part.entries.iter().try_for_each(|(outcome, own)| self.push(outcome.clone(), own * &scale))
    }

    fn push(&mut self, outcome: T, weight: UBig) -> Result<()> {
        self.table.entries.push((outcome, weight));
        if self.table.entries.len() >= self.crowded {
            self.table.tidy();
            self.crowded = 64 + 2 * self.table.entries.len();
            self.budget.fit(self.table.size(), 2.0 * self.table.words() + 8.0)?;
        }
        Ok(())
    }

    fn over(mut self, denominator: &UBig) -> Weighted<T> {
        self.table.tidy();
        self.table.denominator *= denominator;
        self.table
    }
}
