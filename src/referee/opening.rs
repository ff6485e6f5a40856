//! All that passes before the first guess, and the range that it states.

use std::ops::RangeInclusive;

use super::language::question::OWN_NAME;
use super::language::range::{Mention, mentions};
use super::language::tokens::{NO_WORDS, Token, lines, tokenize, words_of};
use super::program::Run;
use super::reply::Reply;

#[derive(Clone, Debug)]
pub(super) struct Opening {
    /// Each question, with the answer that it got.
    pub(super) questions: Vec<(Reply, String)>,
    /// What it said last: the call for the first guess, if all went well.
    pub(super) call: Reply,
    pub(super) range: Option<Mention>,
    /// Other ranges that it named, any of which may be the one in force.
    pub(super) rivals: Vec<RangeInclusive<i64>>,
}

impl Opening {
    /// Gives a new run its `answers`, for as long as it waits for them.
    pub(super) fn of(run: &mut dyn Run, answers: &[String]) -> Self {
        let first = Reply::new(run.opening());
        let mut answers = answers.iter();
        Self::follow(run, first, |_| answers.next().cloned())
    }

    /// Goes on from `call` for as long as `answer` takes what was said for a question.
    pub(super) fn follow(
        run: &mut dyn Run,
        mut call: Reply,
        mut answer: impl FnMut(&Reply) -> Option<String>,
    ) -> Self {
        let mut questions = Vec::new();
        while call.waits()
            && let Some(answer) = answer(&call)
        {
            let next = Reply::new(run.enter(&answer, &|_| false));
            questions.push((std::mem::replace(&mut call, next), answer));
        }
        let mut opening = Self { questions, call, range: None, rivals: Vec::new() };
        let mut found = opening.ranges().into_iter();
        opening.range = found.next();
        opening.rivals = found.map(|mention| mention.range).collect();
        opening
    }

    pub(super) fn replies(&self) -> impl DoubleEndedIterator<Item = &Reply> {
        self.questions.iter().map(|(question, _)| question).chain([&self.call])
    }

    /// Whether nothing was typed but a name, where one was asked for.
    pub(super) fn has_only_safe_answers(&self) -> bool {
        self.questions.iter().all(|(_, answer)| answer == OWN_NAME)
    }

    /// Whether `line` has words, and they were a line of it.
    pub(super) fn has_line(&self, line: &[Token]) -> bool {
        let wanted = words_of(line);
        let mut own = self.replies().flat_map(|reply| lines(&reply.tokens));
        wanted != NO_WORDS && own.any(|line| words_of(line) == wanted)
    }

    pub(super) fn typed_numbers(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.questions
            .iter()
            .filter_map(|(_, answer)| answer.trim().parse::<i32>().ok().map(i64::from))
    }

    /// Every number that was printed or typed.
    pub(super) fn numbers(&self) -> impl Iterator<Item = i64> {
        self.replies().flat_map(Reply::numbers).chain(self.typed_numbers())
    }

    /// The ranges that may be in force, the likeliest first. The later word outranks the earlier.
    fn ranges(&self) -> Vec<Mention> {
        let at_call = mentions(&self.call.tokens).into_iter().rev();
        let (mut found, doubtful): (Vec<_>, Vec<_>) = at_call.partition(|mention| mention.certain);
        if found.is_empty() {
            found.extend(self.typed_bounds());
            for (question, answer) in self.questions.iter().rev() {
                found.extend(ranges_in_question(question, answer));
            }
        }
        // A range of five or fewer beside a wider one is a choice of levels.
        found.sort_by_key(|mention| mention.range.end() - mention.range.start() < 5);
        found.extend(doubtful);
        found.sort_by_key(|mention| !mention.certain);
        found
    }

    /// Two rising numbers in a row that the referee typed may have set the range.
    fn typed_bounds(&self) -> Option<Mention> {
        let typed: Vec<i64> = self.typed_numbers().collect();
        let pair = typed.windows(2).rfind(|pair| pair[0] < pair[1])?;
        Some(Mention { range: pair[0]..=pair[1], certain: false })
    }
}

/// The ranges in a question, first those on the line of a menu that `answer` chose.
fn ranges_in_question(question: &Reply, answer: &str) -> Vec<Mention> {
    let chosen = tokenize(answer);
    let is_chosen = |line: &&[Token]| {
        line.iter().find(|token| !matches!(token, Token::Mark(_))) == chosen.first()
    };
    let mut found: Vec<_> = lines(&question.tokens).filter(is_chosen).flat_map(mentions).collect();
    found.extend(mentions(&question.tokens));
    // What bounds the answer itself, as in `level (1-3)` or `age (1-99)`, is not the game's range.
    if let [Token::Digits(_)] = chosen[..] {
        let own = lines(&question.tokens).next_back().map(mentions).unwrap_or_default();
        if let [own] = &own[..] {
            found.retain(|mention| mention != own);
        }
    }
    found
}
