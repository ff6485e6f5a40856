//! What a program printed in answer to one input, ready to be compared with other answers.

use super::game::Side;
use super::language::claim::claim;
use super::language::tokens::{Term, Token, joined, lines, shape, terms, tokenize};
use super::language::{range, vocabulary};
use super::program::{Output, State};

#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub(super) text: String,
    pub(super) state: State,
    pub(super) tokens: Vec<Token>,
    /// The terms of `tokens`.
    pub(super) terms: Vec<Term>,
}

/// A way of going wrong that needs no knowledge of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mishap {
    Crash,
    Hang,
    Flood,
}

impl Reply {
    pub(super) fn new(Output { text, state }: Output) -> Self {
        let tokens = tokenize(&text);
        Self { terms: terms(&tokens), text, state, tokens }
    }

    pub(super) fn waits(&self) -> bool {
        self.state == State::Waiting
    }

    /// An exit status alone is no crash: many programs end with the count, or with anything.
    pub(super) fn mishap(&self) -> Option<Mishap> {
        match self.state {
            State::Exited(1..) if vocabulary::reports_a_crash(&self.text) => Some(Mishap::Crash),
            State::Killed(_) => Some(Mishap::Crash),
            State::Spinning | State::Stalled => Some(Mishap::Hang),
            State::Flooded => Some(Mishap::Flood),
            State::Waiting | State::Paused | State::Exited(_) | State::OutOfTime => None,
        }
    }

    pub(super) fn shape(&self) -> Term {
        shape(&self.tokens)
    }

    /// The shape of the last line that has words.
    pub(super) fn prompt(&self) -> Term {
        let has_words = |line: &&[Token]| line.iter().any(|token| matches!(token, Token::Word(_)));
        lines(&self.tokens).rfind(has_words).map_or(0, shape)
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter_map(|token| token.number())
    }

    pub(super) fn clauses(&self) -> impl Iterator<Item = Vec<Term>> {
        self.tokens.split(|token| token.ends_clause()).map(terms).filter(|it| !it.is_empty())
    }

    /// What its words say of the guess, if they say one thing.
    pub(super) fn claim(&self) -> Option<Side> {
        let mut sides = self.clauses().filter_map(|clause| claim(&clause)).map(|claim| claim.side);
        sides.next().filter(|&first| sides.all(|side| side == first))
    }

    /// Its terms and their neighbouring pairs, each once. The pairs tell `mine is over yours` from
    /// `yours is over mine`.
    pub(super) fn features(&self) -> Vec<Term> {
        let pairs = self.terms.windows(2).map(|pair| joined(pair[0], pair[1]));
        let mut features: Vec<Term> = self.terms.iter().copied().chain(pairs).collect();
        features.sort_unstable();
        features.dedup();
        features
    }

    /// Sets aside the lines of a running history, which repeat the hints for earlier guesses.
    pub(super) fn forget_history(
        &mut self,
        previous: &str,
        earlier: impl Iterator<Item = i64> + Clone,
        guess: i64,
    ) {
        let names = |line: &[Token], guess| line.contains(&Token::Digits(guess));
        if !names(&self.tokens, guess) {
            return;
        }
        let previous = tokenize(previous);
        let is_old = |line: &[Token]| lines(&previous).any(|old| old == line);
        if !lines(&self.tokens).any(|line| names(line, guess) && !is_old(line)) {
            return;
        }
        let is_history = |line: &[Token]| {
            earlier.clone().any(|guess| names(line, guess))
                && is_old(line)
                && !range::mentions(line).iter().any(|mention| mention.certain)
        };
        let kept: Vec<_> = lines(&self.tokens).filter(|line| !is_history(line)).collect();
        self.tokens = kept.join(&Token::LineEnd);
        self.terms = terms(&self.tokens);
    }
}
