//! Learns the hints by guessing the ends of the range, which nearly always miss on known sides.
//!
//! A prompt is the call for a guess if the two ends get replies that differ in the same way
//! whichever is typed first.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::game::{Game, Purpose, Reading, Side, Turn};
use super::language::question::consent;
use super::language::range::mentions;
use super::language::tokens::{NO_WORDS, Term, lines, words_of};
use super::manner::Manner;
use super::opening::Opening;
use super::player::play_each;
use super::program::{Program, Run, State, next_second};
use super::reply::Reply;

/// Launches for one pair of guesses: half type the low one first.
const LAUNCHES: usize = 8;
/// A number drawn from the clock may lie at an end for a whole second, but seldom for three.
const SECONDS: usize = 3;
/// Guesses that are likely to lie on either side of the number where no range is stated.
const BLIND_ENDS: [RangeInclusive<i64>; 4] = [1..=100, 1..=1000, -1000..=1000, 0..=1_000_000];

pub(super) struct Survey {
    pub(super) manner: Manner,
    /// The games of two guesses that it was learned from.
    pub(super) probes: Vec<Game>,
    /// The low and high replies were told apart.
    pub(super) has_hints: bool,
}

/// The pair of guesses to type.
#[derive(Clone)]
enum Ends {
    /// Those of each launch's own range, moved this far out.
    Stated(i64),
    Fixed(RangeInclusive<i64>),
}

/// Tries pairs of guesses after `opening` until one shows the hints. `None` if time runs out.
pub(super) fn survey(program: &impl Program, blank: &Manner, opening: &Opening) -> Option<Survey> {
    let is_certain =
        blank.given_range.is_some() || opening.range.as_ref().is_some_and(|it| it.certain);
    let stated = blank.range(opening).map(|_| Ends::Stated(0));
    let blind = BLIND_ENDS.into_iter().filter(|_| !is_certain).map(Ends::Fixed);
    let mut first = None;
    let mut start = Duration::ZERO;
    for second in 1..=SECONDS {
        // A last resort, since a program that refuses these would teach the wrong words.
        let beyond = (is_certain && second == SECONDS).then_some(Ends::Stated(1000));
        for ends in stated.clone().into_iter().chain(blind.clone()).chain(beyond) {
            let survey = Survey::take(program, blank.clone(), &ends, start)?;
            let may_be_a_game =
                survey.is_loop() || survey.turns().any(|it| it.reading == Reading::Over);
            if survey.has_hints || first.is_none() && (survey.mishap().is_some() || !may_be_a_game)
            {
                return Some(survey);
            }
            first.get_or_insert(survey);
        }
        start = next_second(program.now());
    }
    first
}

impl Survey {
    fn take(
        program: &impl Program,
        mut manner: Manner,
        ends: &Ends,
        start: Duration,
    ) -> Option<Self> {
        let probes = play_each(program, &[start; LAUNCHES], |launch, run| {
            vec![probe(run, &manner, ends, Side::BOTH[launch % 2])]
        });
        if probes.len() < LAUNCHES || program.time_left().is_zero() {
            return probes.iter().any(|it| it.mishap().is_some()).then_some(Self {
                manner,
                probes,
                has_hints: false,
            });
        }
        if manner.interlude.is_none()
            && let Some(interlude) = interlude(&probes)
        {
            manner.interlude = Some(interlude);
            return Self::take(program, manner, ends, start);
        }
        if let Ends::Fixed(ends) = ends {
            // A refusal often names the range that the opening left out.
            let replies = probes.iter().filter_map(|game| game.turns.first());
            let named = replies.flat_map(|turn| mentions(&turn.reply.tokens)).find(|it| it.certain);
            manner.search_range = named.map_or(ends.clone(), |mention| mention.range);
        }
        let mut survey = Self { manner, probes, has_hints: false };
        survey.learn();
        Some(survey)
    }

    fn learn(&mut self) {
        self.manner.wording.orient_phrases(hints(&self.probes));
        self.set_aside_wins();
        for (reply, side) in hints(&self.probes) {
            self.manner.wording.learn(reply, side);
            self.manner.wording.learn_everyday(&reply.terms);
            self.manner.survived = 1;
        }
        self.has_hints = Side::BOTH.into_iter().all(|side| self.shows(side));
    }

    /// An end is sometimes the number, and a win in unknown words must not be learned as a hint.
    /// Such a win repeats more of the opening than hints do, or is unlike the others on its side.
    fn set_aside_wins(&mut self) {
        let repeated = |game: &Game, reply: &Reply| {
            lines(&reply.tokens).filter(|line| game.opening.has_line(line)).count()
        };
        let replies: Vec<&Reply> = hints(&self.probes).map(|(reply, _)| reply).collect();
        let Some(fewest) = replies.iter().map(|reply| repeated(&self.probes[0], reply)).min()
        else {
            return;
        };
        let mut prompt = replies[0].terms.clone();
        prompt.retain(|term| replies.iter().all(|reply| reply.terms.contains(term)));
        let shapes: Vec<Term> = replies.iter().map(|reply| reply.shape()).collect();
        let mut trial = self.manner.wording.clone();
        hints(&self.probes).for_each(|(reply, side)| trial.learn(reply, side));
        self.manner.wording.learn_everyday(&prompt);

        for game in &mut self.probes {
            for place in 0..game.turns.len() {
                let Turn { reply, reading: Reading::Hint(side), .. } = &game.turns[place] else {
                    continue;
                };
                let alike = shapes.iter().filter(|&&shape| shape == reply.shape()).count();
                let is_typical = reply.surely_names_a_direction()
                    || trial.read_firmly(reply) == Some(*side)
                    || 2 * alike > shapes.len();
                if !is_typical || repeated(game, reply) > fewest {
                    game.turns[place].reading = Reading::Unclear;
                }
            }
        }
    }

    /// Whether most guesses on `side` got a reply with a firm marker, first or second alike. A menu
    /// may tell the two numbers apart too, but not twice running.
    fn shows(&self, side: Side) -> bool {
        let at = |place: usize| self.probes.iter().filter_map(move |game| game.turns.get(place));
        let is_shown = |place| {
            let hints = at(place).filter(|turn| turn.reading == Reading::Hint(side));
            let firm =
                hints.filter(|turn| self.manner.wording.read_firmly(&turn.reply) == Some(side));
            firm.count() >= 2
        };
        is_shown(0) && is_shown(1)
    }

    fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.probes.iter().flat_map(|game| &game.turns)
    }

    /// Whether the prompt comes back after an answer, as the call for a guess does.
    pub(super) fn is_loop(&self) -> bool {
        let at = |place: usize| self.probes.iter().filter_map(move |game| game.turns.get(place));
        let recurs = |first: &Reply| at(1).any(|second| second.reply.shape() == first.shape());
        let loops = |game: &&Game| {
            let first = game.turns.first().map(|turn| &turn.reply).filter(|reply| reply.waits());
            first.is_some_and(|it| {
                it.prompt() == game.opening.call.prompt() || recurs(it) || it.claim().is_some()
            })
        };
        // Where one end always ends the game, only some of the other half can go on.
        self.probes.iter().filter(loops).count() >= LAUNCHES / 4
    }

    /// Whether an answer before the game got a hint, and so was really a guess.
    pub(super) fn began_with_a_guess(&self) -> bool {
        let heard: Vec<Term> = self.turns().map(|turn| words_of(&turn.reply.tokens)).collect();
        let is_hint = |reply: &Reply| {
            let words = words_of(&reply.tokens);
            let alike = heard.iter().filter(|&&other| other == words).count();
            // Words that come whatever the guess are only the prompt.
            (1..=heard.len() / 2).contains(&alike) && words != NO_WORDS
                || self.manner.wording.read_firmly(reply).is_some()
        };
        self.probes.iter().flat_map(|game| game.opening.replies().skip(1)).any(is_hint)
    }

    pub(super) fn mishap(&self) -> Option<&Game> {
        self.probes
            .iter()
            .filter(|game| game.mishap().is_some())
            .min_by_key(|game| game.turns.len())
    }
}

/// The replies that are taken for hints.
fn hints(probes: &[Game]) -> impl Iterator<Item = (&Reply, Side)> {
    probes.iter().flat_map(|game| &game.turns).filter_map(|turn| match turn.reading {
        Reading::Hint(side) => Some((&turn.reply, side)),
        _ => None,
    })
}

/// Guesses one end and then the other, and marks each reply with the side that it should be.
fn probe(run: &mut dyn Run, manner: &Manner, ends: &Ends, first: Side) -> Game {
    let opening = Opening::of(run, &manner.answers);
    let ends = match (ends, manner.range(&opening)) {
        (Ends::Stated(margin), Some(range)) => range.start() - margin..=range.end() + margin,
        (Ends::Fixed(ends), _) => ends.clone(),
        (Ends::Stated(_), None) => manner.search_range.clone(),
    };
    let mut turns: Vec<Turn> = Vec::new();
    for side in [first, first.opposite()] {
        let goes_on =
            turns.last().map_or(opening.call.waits(), |it| matches!(it.reading, Reading::Hint(_)));
        if !goes_on {
            break;
        }
        let guess = side.end(&ends);
        let reply = manner.guess(run, &turns, guess);
        let is_over = !reply.waits()
            || manner.wording.is_named_win(&reply)
            || consent(&reply.text).is_some()
            || manner.has_winning_words(&reply) && reply.claim().is_none();
        let reading = match reply.mishap() {
            Some(mishap) => Reading::Mishap(mishap),
            None if reply.state == State::OutOfTime => Reading::OutOfTime,
            None if is_over => Reading::Over,
            None => Reading::Hint(side),
        };
        turns.push(Turn { guess, purpose: Purpose::Search, reply, reading });
    }
    let chosen = run.started()..=run.now();
    Game { opening, is_first: true, is_silly: false, chosen, turns, afterword: None }
}

/// A question that follows nearly every first guess is a part of each turn.
fn interlude(probes: &[Game]) -> Option<(Term, String)> {
    let firsts =
        || probes.iter().filter_map(|game| game.turns.first()).filter(|it| it.reply.waits());
    firsts().find_map(|turn| {
        let prompt = turn.reply.prompt();
        let is_usual =
            4 * firsts().filter(|other| other.reply.prompt() == prompt).count() >= 3 * LAUNCHES;
        Some((prompt, consent(&turn.reply.text).filter(|_| is_usual)?))
    })
}
