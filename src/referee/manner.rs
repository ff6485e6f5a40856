//! What has been learned of how a program talks, and the reading of replies in that light.

use std::ops::{Range, RangeInclusive};

use super::endings::{ALL, Endings, HALF, NEARLY_ALL};
use super::game::{Game, Parting, Purpose, Reading, Side, Turn};
use super::language::question::consent;
use super::language::tokens::{Term, lines, terms};
use super::language::vocabulary::{DENIAL, LOSS, WIN};
use super::opening::Opening;
use super::program::{Output, Run, State};
use super::reply::Reply;
use super::wording::Wording;

#[derive(Clone, Debug)]
pub(super) struct Manner {
    /// What to type before the first guess.
    pub(super) answers: Vec<String>,
    /// One of them is a number that was found by trial, and so might really be a guess.
    pub(super) may_have_guessed: bool,
    /// The range that the user gave.
    pub(super) given_range: Option<RangeInclusive<i64>>,
    /// Where to search when no range is stated.
    pub(super) search_range: RangeInclusive<i64>,
    /// A prompt that follows each hint, such as `Press Enter`, and its answer.
    pub(super) interlude: Option<(Term, String)>,
    pub(super) wording: Wording,
    /// The latest turn at which a miss is known not to end the game.
    pub(super) survived: usize,
    /// The earliest turn at which a miss has ended a game.
    pub(super) tries: Option<usize>,
    wins: Endings,
    losses: Endings,
}

impl Manner {
    pub(super) fn new(
        answers: Vec<String>,
        given: Option<RangeInclusive<i64>>,
        wording: Wording,
    ) -> Self {
        Self {
            answers,
            may_have_guessed: false,
            given_range: given,
            search_range: 1..=100,
            interlude: None,
            wording,
            survived: 0,
            tries: None,
            wins: Endings::default(),
            losses: Endings::default(),
        }
    }

    /// The range in force after `opening`, if it is known.
    pub(super) fn range(&self, opening: &Opening) -> Option<RangeInclusive<i64>> {
        let stated = opening.range.as_ref().map(|mention| &mention.range);
        self.given_range.as_ref().or(stated).cloned()
    }

    /// Makes the guess that follows `turns`.
    pub(super) fn guess(&self, run: &mut dyn Run, turns: &[Turn], guess: i64) -> Reply {
        let mut reply = self.exchange(run, guess, &|text| {
            let so_far = Reply::new(Output { text: text.to_owned(), state: State::Paused });
            self.is_complete_win(&so_far, turns.len() + 1)
        });
        if let Some(previous) = turns.last() {
            reply.forget_history(&previous.reply.text, turns.iter().map(|turn| turn.guess), guess);
        }
        reply
    }

    /// Types a guess, and gets past the interlude if there is one.
    fn exchange(&self, run: &mut dyn Run, guess: i64, enough: &dyn Fn(&str) -> bool) -> Reply {
        let reply = Reply::new(run.enter(&guess.to_string(), enough));
        match &self.interlude {
            Some((prompt, answer)) if reply.waits() && reply.prompt() == *prompt => {
                let mut rest = run.enter(answer, &|_| false);
                rest.text = format!("{}\n{}", reply.text, rest.text);
                Reply::new(rest)
            }
            _ => reply,
        }
    }

    /// Reads a reply during play. Whether a game that is over was won is left to `digest`.
    pub(super) fn read(&self, reply: &Reply, purpose: Purpose, opening: &Opening) -> Reading {
        let side = self.wording.read(reply);
        match reply.mishap() {
            Some(mishap) => Reading::Mishap(mishap),
            None if reply.state == State::OutOfTime => Reading::OutOfTime,
            None if !reply.waits() || self.wording.is_named_win(reply) => Reading::Over,
            None if self.tells_of_an_end(reply, side, purpose, opening) => Reading::Over,
            None => side.map_or(Reading::Unclear, Reading::Hint),
        }
    }

    /// Whether a program that still waits has nonetheless finished its game.
    fn tells_of_an_end(
        &self,
        reply: &Reply,
        side: Option<Side>,
        purpose: Purpose,
        opening: &Opening,
    ) -> bool {
        let novelties = self.wording.novelties(reply);
        if novelties.is_empty() {
            return false;
        }
        let is_forced = purpose == Purpose::Forced;
        self.wins.likeness(&novelties) >= HALF
            || self.losses.likeness(&novelties) >= NEARLY_ALL
            || is_forced && side.is_none() && !reply.surely_names_a_direction()
            || (is_forced || side.is_none()) && self.has_winning_words(reply)
            || LOSS.is_in(&novelties) && side.is_none()
            || self.starts_again(reply, opening)
            || consent(&reply.text).is_some() && self.ends_in_novelty(reply)
    }

    fn ends_in_novelty(&self, reply: &Reply) -> bool {
        let mut last_lines = lines(&reply.tokens).rev().take(2).flat_map(terms);
        last_lines.any(|term| self.wording.is_novel(term))
    }

    /// Whether the reply repeats a line of the opening that hints do not.
    pub(super) fn starts_again(&self, reply: &Reply, opening: &Opening) -> bool {
        // The opening of a game played again includes the last hint of the one before.
        let is_telling =
            |line: &Reply| self.wording.novelties(line).len() > 1 && line.claim().is_none();
        reply.lines().filter(is_telling).any(|line| opening.has_line(&line.tokens))
    }

    pub(super) fn has_winning_words(&self, reply: &Reply) -> bool {
        let says_so = |clause: Vec<Term>| {
            let is_new =
                |place: Range<usize>| clause[place].iter().any(|&it| self.wording.is_novel(it));
            WIN.places(&clause).any(is_new) && !DENIAL.is_in(&clause)
        };
        !LOSS.is_in(&reply.terms) && reply.clauses().any(says_so)
    }

    /// Whether the start of a reply shows a win, with the count of `turns`, so that nothing is
    /// gained by waiting while the program sleeps.
    fn is_complete_win(&self, reply: &Reply, turns: usize) -> bool {
        let novelties = self.wording.novelties(reply);
        let is_win = self.wins.likeness(&novelties) >= HALF
            || self.wording.read(reply).is_none() && self.has_winning_words(reply);
        is_win && (reply.states(turns) || self.wins.likeness(&novelties) == ALL)
    }

    pub(super) fn knows_a_win(&self) -> bool {
        !self.wins.is_empty()
    }

    /// Whether the reply is just what follows a miss at the last try, and unlike the known wins.
    pub(super) fn is_plain_loss(&self, reply: &Reply) -> bool {
        let novelties = self.wording.novelties(reply);
        self.losses.likeness(&novelties) == ALL
            && self.knows_a_win()
            && self.wins.likeness(&novelties) < NEARLY_ALL
            && !self.has_winning_words(reply)
    }

    /// Learns from a batch of games, and marks those that were won.
    pub(super) fn digest(&mut self, games: &mut [Game]) {
        // The surest endings come first, as examples for the others.
        games.iter().for_each(|game| self.learn_loss(game));
        games.iter_mut().filter(|game| game.ends_forced()).for_each(|game| self.mark_win(game));
        games.iter_mut().for_each(|game| self.cut_at_win(game));
        games.iter().for_each(|game| self.learn_length(game));
        games.iter_mut().for_each(|game| self.mark_win(game));
        games.iter().for_each(|game| self.learn_hints(game));
        games.iter_mut().for_each(|game| game.forget_doubtful_hints(&self.wording));
    }

    fn mark_win(&mut self, game: &mut Game) {
        if self.is_won(game)
            && let Some(last) = game.turns.last_mut()
        {
            last.reading = Reading::Won;
            self.wins.add(self.wording.novelties(&last.reply));
        }
    }

    /// Before its words were known, a win may have been played past.
    fn cut_at_win(&self, game: &mut Game) {
        let is_win = |turn: &Turn| self.wins.likeness(&self.wording.novelties(&turn.reply)) >= HALF;
        if let Some(place) = game.turns.iter().rev().skip(1).rev().position(is_win) {
            let later = game.turns.split_off(place + 1).into_iter().map(|turn| turn.reply);
            if let Some(afterword) = &mut game.afterword {
                afterword.replies.splice(..0, later);
                // A guess is no yes.
                afterword.parting = Some(Parting::No);
            }
            game.turns[place].reading = Reading::Over;
        }
    }

    fn learn_length(&mut self, game: &Game) {
        // Silly guesses may cost no try.
        let goes_on = |turn: &&Turn| {
            matches!(turn.reading, Reading::Hint(_) | Reading::Unclear) && !turn.purpose.is_silly()
        };
        let misses = game.turns.iter().take_while(goes_on).count();
        let sure = if misses < game.turns.len() { misses } else { misses.saturating_sub(1) };
        self.survived =
            self.survived.max(sure).min(self.tries.map_or(usize::MAX, |tries| tries - 1));
    }

    /// A game that ends on a guess that is known to miss has run out of tries, unless the program
    /// calls that guess a win.
    fn learn_loss(&mut self, game: &Game) {
        let Some(last) = game.turns.last().filter(|last| last.reading == Reading::Over) else {
            return;
        };
        let turn = game.turns.len();
        let has_missed = matches!(last.purpose, Purpose::Padding(_)) && !game.is_silly;
        if has_missed && !self.is_won(game) {
            self.tries = Some(self.tries.map_or(turn, |tries| tries.min(turn)));
            self.survived = self.survived.min(turn - 1);
            let words = self.wording.novelties(&last.reply);
            // They passed for a win if they first followed a right guess at the last try.
            self.wins.forget(&words);
            self.losses.add(words);
        }
    }

    /// Whether a game that is over was won.
    fn is_won(&self, game: &Game) -> bool {
        let Some((last, earlier)) = game.turns.split_last() else { return false };
        let novelties = self.wording.novelties(&last.reply);
        let (win, loss) = (self.wins.likeness(&novelties), self.losses.likeness(&novelties));
        let has_tries_left = game.turns.len() <= self.survived;
        let is_a_win_in_words = win >= NEARLY_ALL || self.has_winning_words(&last.reply);
        // The game may have ended a turn sooner, with a question that the next guess declined.
        let may_be_a_farewell =
            earlier.last().is_some_and(|turn| !self.wording.novelties(&turn.reply).is_empty());
        let may_be_a_miss = novelties.is_empty()
            || self.wording.read(&last.reply).is_some() && last.reply.surely_names_a_direction();
        match last.purpose {
            _ if last.reading != Reading::Over => false,
            _ if self.wording.is_named_win(&last.reply) => true,
            _ if loss >= NEARLY_ALL && loss >= win => false,
            // A loss may begin with a hint, and go on to name `the correct number`.
            Purpose::Forced if !has_tries_left && last.reply.surely_names_a_direction() => {
                win >= HALF
            }
            Purpose::Forced => win >= HALF || !LOSS.is_in(&novelties),
            // It may be the last try, and a loss often ends in the same lines as a win.
            Purpose::Search if !has_tries_left => win == ALL,
            Purpose::Search if !may_be_a_farewell && !may_be_a_miss => {
                win >= HALF || !LOSS.is_in(&novelties)
            }
            _ => has_tries_left && is_a_win_in_words,
        }
    }

    /// Once the number is known, so is the meaning of every reply before it.
    fn learn_hints(&mut self, game: &Game) {
        let Some(secret) = game.secret() else { return };
        for (place, miss) in game.sensible_misses() {
            let side = Side::of(miss.guess, secret);
            match miss.purpose {
                Purpose::Padding(_) => self.wording.learn_from_padding(&miss.reply, side),
                _ => self.wording.learn(&miss.reply, side),
            }
            if place < 2 {
                self.wording.learn_everyday(&miss.reply.terms);
            }
        }
    }
}
