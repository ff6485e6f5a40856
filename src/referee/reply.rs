//! What a program printed in answer to one input, ready to be compared with other answers.

use super::game::Side;
use super::language::claim::claim;
use super::language::range;
use super::language::tokens::{
    NO_WORDS, Term, Token, distinct, joined, lines, shape, terms, tokenize, words_of,
};
use super::language::vocabulary::{LOSS, WIN, reports_a_crash};
use super::program::{Output, State};

#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub(super) text: String,
    pub(super) state: State,
    pub(super) tokens: Vec<Token>,
    /// The terms of `tokens`.
    pub(super) terms: Vec<Term>,
    /// Its terms, the neighbouring pairs within each clause and the clauses of one word, each once.
    /// They tell `mine is over yours` from `yours is over mine`, and `More!` from `once more`.
    pub(super) features: Vec<Term>,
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
        Self::with_tokens(tokenize(&text), text, state)
    }

    fn with_tokens(tokens: Vec<Token>, text: String, state: State) -> Self {
        let mut reply = Self { terms: terms(&tokens), features: Vec::new(), text, state, tokens };
        let mut features = reply.terms.clone();
        for clause in reply.clauses() {
            features.extend(clause.windows(2).map(|pair| joined(pair[0], pair[1])));
            if let [only] = clause[..] {
                features.push(joined(only, NO_WORDS));
            }
        }
        reply.features = distinct(&features);
        reply
    }

    /// Each line that holds anything, as a reply of its own.
    pub(super) fn lines(&self) -> impl Iterator<Item = Self> {
        let worded = self.text.lines().map(str::trim).filter(|line| !line.is_empty());
        worded.map(|line| Self::new(Output { text: line.to_owned(), state: self.state }))
    }

    pub(super) fn waits(&self) -> bool {
        self.state == State::Waiting
    }

    /// An exit status alone is no crash: many programs end with the count, or with anything.
    pub(super) fn mishap(&self) -> Option<Mishap> {
        match self.state {
            State::Exited(1..) if reports_a_crash(&self.text) => Some(Mishap::Crash),
            State::Killed(_) => Some(Mishap::Crash),
            // A long sleep at the end keeps a console window open.
            State::Stalled if WIN.is_in(&self.terms) || LOSS.is_in(&self.terms) => None,
            State::Spinning | State::Stalled => Some(Mishap::Hang),
            State::Flooded => Some(Mishap::Flood),
            State::Waiting | State::Paused | State::Exited(_) | State::OutOfTime => None,
        }
    }

    pub(super) fn shape(&self) -> Term {
        shape(&self.tokens)
    }

    /// The words of the last line that has any.
    pub(super) fn prompt(&self) -> Term {
        lines(&self.tokens).map(words_of).rfind(|&words| words != NO_WORDS).unwrap_or(NO_WORDS)
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter_map(|token| token.number())
    }

    pub(super) fn states(&self, count: usize) -> bool {
        self.numbers().any(|number| number == count as i64)
    }

    pub(super) fn clauses(&self) -> impl Iterator<Item = Vec<Term>> {
        self.tokens.split(|token| token.ends_clause()).map(terms).filter(|it| !it.is_empty())
    }

    /// What its words say of the guess, if they say one thing.
    pub(super) fn claim(&self) -> Option<Side> {
        let mut sides = self.clauses().filter_map(|clause| claim(&clause)).map(|claim| claim.side);
        sides.next().filter(|&first| sides.all(|side| side == first))
    }

    pub(super) fn surely_names_a_direction(&self) -> bool {
        self.clauses().filter_map(|clause| claim(&clause)).any(|claim| claim.certain)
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
                && !names(line, guess)
                && is_old(line)
                && !range::mentions(line).iter().any(|mention| mention.certain)
        };
        let kept: Vec<_> = lines(&self.tokens).filter(|line| !is_history(line)).collect();
        let tokens = kept.join(&Token::LineEnd);
        *self = Self::with_tokens(tokens, std::mem::take(&mut self.text), self.state);
    }
}
