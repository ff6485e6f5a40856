//! Makes the phrasebook from games, and reads them by it, in turn, until the two agree.

use foldhash::HashMap;

use super::game::{Expected, Game, Kind, Reading, Turn};
use super::phrasebook::{Occasion, Phrasebook};
use super::reading::{has_only_losing_words, is_strange, read};
use super::words::claim::claim_of;
use super::words::side::Side;

const ROUNDS: usize = 4;
/// Hints on each side from won games, after which the probes are not needed. A probe may have won,
/// or been refused.
const ENOUGH_HINTS: usize = 8;

pub(super) fn learn(book: &mut Phrasebook, probes: &mut [Game], games: &mut [Game]) {
    for _ in 0..ROUNDS {
        *book = compile(book, probes, games);
        let mut has_changed = false;
        for game in probes.iter_mut().chain(&mut *games) {
            let before: Vec<Reading> = game.turns().iter().map(|turn| turn.reading).collect();
            read(game, book);
            has_changed |= !game.turns().iter().map(|turn| turn.reading).eq(before);
        }
        if !has_changed {
            break;
        }
    }
}

/// Takes for routine what most probes heard, which is enough to read them for the first time.
pub(super) fn add_common_phrases(book: &mut Phrasebook, probes: &[Game]) {
    let replies = probes.iter().flat_map(|game| &game.played).map(|turn| &turn.reply);
    let waiting: Vec<_> = replies.filter(|reply| reply.waits()).collect();
    let mut counts: HashMap<_, usize> = HashMap::default();
    for phrase in waiting.iter().flat_map(|reply| reply.phrases()) {
        *counts.entry(phrase.key).or_default() += 1;
    }
    let phrases = waiting.iter().flat_map(|reply| reply.phrases());
    phrases
        .filter(|it| 3 * counts[&it.key] > 2 * waiting.len())
        .for_each(|it| book.add_routine(it));
}

fn compile(old: &Phrasebook, probes: &[Game], games: &[Game]) -> Phrasebook {
    let mut book = Phrasebook::new(&old.named);
    add_common_phrases(&mut book, probes);
    let is_known = |side| {
        let won = games.iter().filter(|game| game.secret().is_some());
        won.filter(|game| game.closest(side).is_some()).count() >= ENOUGH_HINTS
    };
    let probes = if Side::BOTH.into_iter().all(is_known) { &[] } else { probes };
    // A guess that is refused may cost no try, and a game played again may start with too few.
    let is_refused =
        |it: &Turn| matches!(it.expected, Expected::Miss(_)) && it.reading == Reading::Unclear;
    let is_plain = |game: &&Game| {
        game.is_first && !game.has_silly_guess() && !game.turns().iter().any(is_refused)
    };
    let lengths = probes.iter().chain(games).filter(is_plain).map(|game| game.length);
    book.survived = lengths.max().unwrap_or(0).saturating_sub(1);

    for game in probes.iter().chain(games) {
        let turns = game.turns().iter().enumerate().take_while(|(_, it)| !it.kind.is_silly());
        for (place, turn) in turns {
            let Some(occasion) = occasion(game, place, &book, old) else { continue };
            book.add(turn, occasion);
            if occasion == Occasion::Loss && game.is_first {
                book.tries = Some(book.tries.unwrap_or(usize::MAX).min(place + 1));
            }
            let is_within = !matches!(occasion, Occasion::Win | Occasion::Loss);
            let is_again = |phrase| place == 0 || game.turns()[place - 1].reply.has(phrase);
            let routine = turn.reply.phrases().filter(|&it| is_within && is_again(it));
            routine.for_each(|phrase| book.add_routine(phrase));
        }
    }
    book
}

/// What is known of the guess in this place, from the rest of its game.
fn occasion(game: &Game, place: usize, book: &Phrasebook, old: &Phrasebook) -> Option<Occasion> {
    let Turn { guess, kind, reply, expected, reading } = &game.turns()[place];
    let side = match (game.secret(), *kind, *expected) {
        (Some(secret), ..) => Side::of(*guess, &(secret..=secret)),
        (_, Kind::Probe(side), _) => Some(side),
        // A hint against the earlier ones shows a secret that has changed.
        (_, _, Expected::Miss(side)) if *reading != Reading::Hint(side.opposite()) => Some(side),
        _ => None,
    };
    if reading.goes_on() {
        // The last number left is a win even where its words have passed for something else.
        let is_hint = Side::BOTH.into_iter().any(|side| old.is_usual_hint(reply, side))
            || claim_of(reply).is_some();
        if *expected == Expected::Win && !is_hint {
            return Some(Occasion::Win);
        }
        // Nothing shows that the game went on after strange last words.
        let went_on = place + 1 < game.length || !is_strange(reply, old);
        let unsided = (*reading != Reading::Unclear).then_some(Occasion::Miss);
        return side.map(Occasion::from).or(unsided).filter(|_| went_on);
    }
    // A win that is known only by its words must not vouch for those words.
    if game.secret().is_some() {
        return (*expected == Expected::Win || place < book.survived).then_some(Occasion::Win);
    }
    // Where the secret changes, a known miss may win, and at any turn.
    let is_last_try = place >= book.survived && place > 0;
    let says_lost =
        has_only_losing_words(reply, old) || old.side(reply).is_some() && *reading == Reading::Over;
    let has_ended = matches!(reading, Reading::Over | Reading::Won);
    (has_ended && matches!(expected, Expected::Miss(_)) && (is_last_try || says_lost))
        .then_some(Occasion::Loss)
}
