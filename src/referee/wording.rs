//! Which replies mean high and which low, learned from replies whose meaning is known.
//!
//! A marker is a word, or pair of words, that comes with one side and hardly ever with the other.
//! Prompts, taunts and tallies come with both, and so drop out in any language. A reply is read by
//! its commonest marker.

use foldhash::{HashMap, HashSet};

use super::game::Side;
use super::language::claim::names_a_direction;
use super::language::tokens::{NUMBER, Term};
use super::reply::Reply;

/// Text that the user says marks each kind of reply.
#[derive(Clone, Debug, Default)]
pub(crate) struct Phrases {
    pub(crate) low: Vec<String>,
    pub(crate) high: Vec<String>,
    pub(crate) win: Vec<String>,
}

fn holds_any(reply: &Reply, phrases: &[String]) -> bool {
    phrases.iter().any(|phrase| reply.text.to_lowercase().contains(&phrase.to_lowercase()))
}

/// The weight of a marker that comes with every reply of its side.
const ALWAYS: u64 = 1 << 16;

#[derive(Clone, Debug)]
struct Feature {
    /// The replies that had it, for each side.
    seen: [u64; 2],
    names_a_direction: bool,
    /// It has come only after guesses that earlier hints had ruled out.
    is_for_padding: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Marker {
    weight: u64,
    /// It cannot be an accident of a few samples.
    firm: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Wording {
    phrases: Phrases,
    /// The program uses the phrases for low and high the wrong way round.
    swaps_phrases: bool,
    features: HashMap<Term, Feature>,
    samples: [u64; 2],
    /// The words of hints for a first or second guess, when no limit on tries is near.
    everyday: HashSet<Term>,
}

impl Wording {
    pub(super) fn new(phrases: &Phrases) -> Self {
        Self { phrases: phrases.clone(), everyday: HashSet::from_iter([NUMBER]), ..Self::default() }
    }

    pub(super) fn learn(&mut self, reply: &Reply, side: Side) {
        self.count(reply, side, false);
    }

    pub(super) fn learn_from_padding(&mut self, reply: &Reply, side: Side) {
        self.count(reply, side, true);
    }

    fn count(&mut self, reply: &Reply, side: Side, is_for_padding: bool) {
        self.samples[side as usize] += 1;
        for &term in &reply.features {
            let new = || Feature {
                seen: [0; 2],
                names_a_direction: names_a_direction(term),
                is_for_padding,
            };
            let feature = self.features.entry(term).or_insert_with(new);
            feature.seen[side as usize] += 1;
            feature.is_for_padding &= is_for_padding;
        }
    }

    pub(super) fn learn_everyday(&mut self, terms: &[Term]) {
        self.everyday.extend(terms);
    }

    /// Whether all of the reply has been heard on this side. One with anything new may have been
    /// read by an accident, such as a taunt that has so far come with one side only.
    pub(super) fn is_familiar(&self, reply: &Reply, side: Side) -> bool {
        let is_heard = |term| self.features.get(term).is_some_and(|it| it.seen[side as usize] > 0);
        self.named_side(reply) == Some(side) || reply.features.iter().all(is_heard)
    }

    /// Whether the reply has only words that are heard early in a game, and so cannot be telling
    /// of a loss or a new game.
    pub(super) fn is_everyday(&self, reply: &Reply) -> bool {
        reply.terms.iter().all(|term| self.everyday.contains(term))
    }

    /// The reply's terms that no hint has had, in order.
    pub(super) fn novelties(&self, reply: &Reply) -> Vec<Term> {
        reply.terms.iter().copied().filter(|&term| self.is_novel(term)).collect()
    }

    pub(super) fn is_novel(&self, term: Term) -> bool {
        term != NUMBER && !self.features.contains_key(&term) && !self.everyday.contains(&term)
    }

    /// Whether the reply says nothing but what every hint says: the prompt, as a rule.
    pub(super) fn is_bare(&self, reply: &Reply) -> bool {
        let always = |term| self.features.get(term).is_some_and(|it| it.seen == self.samples);
        reply.terms.iter().all(always)
    }

    /// Whether the reply has words that no guess with a chance of winning has ever brought.
    pub(super) fn is_for_padding(&self, reply: &Reply) -> bool {
        reply.terms.iter().any(|term| self.features.get(term).is_some_and(|it| it.is_for_padding))
    }

    pub(super) fn has_markers(&self) -> bool {
        let is_firm = |side| self.features.values().any(|feature| self.marker(feature, side).firm);
        Side::BOTH.into_iter().all(is_firm)
    }

    pub(super) fn is_named_win(&self, reply: &Reply) -> bool {
        holds_any(reply, &self.phrases.win) && self.named_side(reply).is_none()
    }

    pub(super) fn read(&self, reply: &Reply) -> Option<Side> {
        self.weigh(reply).map(|(side, _)| side)
    }

    /// The side, where the reading is sure enough to be held against the program.
    pub(super) fn read_firmly(&self, reply: &Reply) -> Option<Side> {
        let (side, is_firm) = self.weigh(reply)?;
        (is_firm && self.is_familiar(reply, side)).then_some(side)
    }

    /// The line that says most: the first with a marker, or else with a word that hints lack.
    pub(super) fn telling_line(&self, reply: &Reply) -> String {
        let is_new = |line: &Reply| {
            line.text.contains(char::is_alphabetic) && !self.novelties(line).is_empty()
        };
        let side = self.read(reply);
        let marked = reply.lines().find(|line| side.is_some() && self.read(line) == side);
        let telling = marked.or_else(|| reply.lines().find(is_new)).or(reply.lines().next());
        telling.map(|line| line.text).unwrap_or_default()
    }

    /// Finds out from replies whose meaning is known which way round the phrases are used.
    pub(super) fn orient_phrases<'a>(&mut self, hints: impl Iterator<Item = (&'a Reply, Side)>) {
        let named = hints.filter_map(|(reply, side)| Some(self.phrase_in(reply)? == side));
        let (right, wrong): (Vec<bool>, Vec<bool>) = named.partition(|&is_right| is_right);
        self.swaps_phrases = wrong.len() > right.len();
    }

    fn named_side(&self, reply: &Reply) -> Option<Side> {
        self.phrase_in(reply).map(|side| if self.swaps_phrases { side.opposite() } else { side })
    }

    /// The side whose phrase the reply holds. Of `high` and `not high enough`, the longer counts.
    pub(super) fn phrase_in(&self, reply: &Reply) -> Option<Side> {
        let longest = |phrases: &[String]| {
            let held = phrases.chunks(1).filter(|phrase| holds_any(reply, phrase));
            held.map(|phrase| phrase[0].len()).max()
        };
        let (low, high) = (longest(&self.phrases.low), longest(&self.phrases.high));
        (low != high).then_some(if low > high { Side::Low } else { Side::High })
    }

    fn weigh(&self, reply: &Reply) -> Option<(Side, bool)> {
        if let Some(side) = self.named_side(reply) {
            return Some((side, true));
        }
        let mut best = [Marker::default(); 2];
        for feature in reply.features.iter().filter_map(|term| self.features.get(term)) {
            for side in Side::BOTH {
                let (marker, best) = (self.marker(feature, side), &mut best[side as usize]);
                best.weight = best.weight.max(marker.weight);
                best.firm |= marker.firm;
            }
        }
        Side::BOTH.into_iter().find_map(|side| {
            let (own, other) = (best[side as usize], best[side.opposite() as usize]);
            (own.weight > 0 && own.weight >= 2 * other.weight)
                .then_some((side, own.firm && !other.firm))
        })
    }

    fn marker(&self, feature: &Feature, side: Side) -> Marker {
        let share = |side: Side| {
            (feature.seen[side as usize] * ALWAYS).checked_div(self.samples[side as usize])
        };
        let seen = feature.seen[side as usize];
        let (Some(own), Some(other)) = (share(side), share(side.opposite())) else {
            return Marker::default();
        };
        // Words that only padding brings may be a refusal, which has so far come on one side.
        if seen < 2 || own < 4 * other || feature.is_for_padding && !feature.names_a_direction {
            return Marker::default();
        }
        let is_usual = 3 * own >= 2 * ALWAYS || seen >= 30 && other == 0;
        Marker {
            weight: if feature.names_a_direction { 3 * own } else { own },
            firm: seen >= 3 && (is_usual || feature.names_a_direction && other == 0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::program::{Output, State};
    use super::*;

    fn reply(text: &str) -> Reply {
        Reply::new(Output { text: text.to_owned(), state: State::Waiting })
    }

    fn taught(low: &str, high: &str) -> Wording {
        let mut wording = Wording::default();
        for taunt in ["Ha!", "Oh dear.", "Ha!", "Miss."] {
            wording.learn(&reply(&format!("{taunt} {low}\nNext? ")), Side::Low);
            wording.learn(&reply(&format!("{high} {taunt}\nNext? ")), Side::High);
        }
        wording
    }

    #[test]
    fn hints_are_told_apart_with_no_vocabulary() {
        let wording = taught("3 on liian pieni", "9 on liian suuri");
        assert_eq!(wording.read_firmly(&reply("Miss, 5 on liian pieni")), Some(Side::Low));
        assert_eq!(wording.read(&reply("Miss. Aivan liian suuri")), Some(Side::High));
        assert_eq!(wording.read_firmly(&reply("Miss. Aivan liian suuri")), None);
        assert_eq!(wording.read(&reply("Oikein! Next? ")), None);
    }

    #[test]
    fn the_order_of_words_is_enough() {
        let wording = taught("mine beats yours", "yours beats mine");
        assert_eq!(wording.read(&reply("yours beats mine")), Some(Side::High));
    }
}
