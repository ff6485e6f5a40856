//! Finds the way to the first guess. A prompt at which a survey finds no hints is taken for a
//! question, and answers to it are tried, depth first.

use std::time::Duration;

use super::game::{Game, size};
use super::judge::Settings;
use super::language::question::{evident_answer, offered};
use super::language::vocabulary::GUESS;
use super::limits::MAX_QUESTIONS;
use super::manner::Manner;
use super::opening::Opening;
use super::program::{Program, Run};
use super::reply::Reply;
use super::survey::{Survey, survey};
use super::wording::Wording;

/// The most prompts that are examined.
const PROMPTS: usize = 24;

/// Where the way was lost.
pub(super) struct Lost {
    pub(super) opening: Opening,
    /// A game at that prompt, if any guess was typed.
    pub(super) probe: Option<Game>,
    /// The prompt is by all signs the call for a guess.
    pub(super) at_call: bool,
    /// The program exited at every first guess.
    pub(super) ends_at_once: bool,
}

pub(super) fn scout(
    program: &impl Program,
    settings: &Settings,
) -> Result<Survey, Option<Box<Lost>>> {
    let mut scout = Scout { program, settings, prompts: 0, lost: None };
    // In a class, not every program asks the questions that the user has answered.
    let survey = scout.start(&settings.answers).or_else(|| match settings.answers[..] {
        [] => None,
        _ => scout.start(&[]),
    });
    survey.ok_or(scout.lost.map(Box::new))
}

struct Scout<'a, P> {
    program: &'a P,
    settings: &'a Settings,
    prompts: usize,
    /// Where a guess brought a mishap, or else the first dead end.
    lost: Option<Lost>,
}

impl<P: Program> Scout<'_, P> {
    fn once<T: Send>(&self, play: impl Fn(&mut dyn Run) -> T + Sync) -> Option<T> {
        self.program.launch_each(&[Duration::ZERO], |_, run| play(run)).pop()
    }

    fn start(&mut self, answers: &[String]) -> Option<Survey> {
        self.prompts = 0;
        let opening = self.once(|run| Opening::of(run, answers))?;
        self.explore(opening).filter(|survey| !survey.began_with_a_guess())
    }

    fn explore(&mut self, opening: Opening) -> Option<Survey> {
        self.prompts += 1;
        if !opening.call.waits() || self.prompts > PROMPTS {
            self.lost.get_or_insert(Lost {
                opening,
                probe: None,
                at_call: false,
                ends_at_once: false,
            });
            return None;
        }
        let evident = evident_answer(&opening.call.text);
        if let Some(survey) =
            evident.as_ref().and_then(|answer| self.try_answer(&opening, answer, true))
        {
            return Some(survey);
        }
        let wording = Wording::new(&self.settings.phrases);
        let blank = Manner::new(answers_of(&opening), self.settings.range.clone(), wording);
        let survey = survey(self.program, &blank, &opening)?;
        if survey.has_hints {
            return Some(survey);
        }
        let states_range =
            opening.range.as_ref().is_some_and(|it| it.certain && size(&it.range) > 4);
        let is_question = evident.is_some();
        let may_be_a_guess = evident.is_none_or(|answer| answer.parse::<i64>().is_ok());
        let mishap = survey.mishap();
        let at_call = (states_range || GUESS.is_in(&opening.call.terms))
            && (!is_question || may_be_a_guess && mishap.is_some());
        let is_dead_end = at_call && mishap.is_some();
        let exits = |game: &Game| matches!(&game.turns[..], [only] if !only.reply.waits());
        let miss = survey.probes.iter().find(|game| game.last_reply().claim().is_some());
        if self.lost.is_none() || is_dead_end {
            self.lost = Some(Lost {
                opening: opening.clone(),
                probe: mishap.or(miss).or(survey.probes.first()).cloned(),
                at_call,
                ends_at_once: survey.probes.iter().all(exits),
            });
        }
        if is_dead_end {
            return None;
        }
        let deeper =
            self.trial_answers(&opening).iter().find_map(|it| self.try_answer(&opening, it, false));
        // A game whose hints are not yet understood can still be won, and learned from then.
        deeper
            .or((survey.is_loop() && (at_call || self.settings.range.is_some())).then_some(survey))
    }

    /// Answers for a question that is not understood. The numbers rise, in case they are bounds.
    fn trial_answers(&self, opening: &Opening) -> Vec<String> {
        let number = opening.typed_numbers().next_back().map_or(10, |last| last + 20);
        let mut answers = vec![number.to_string(), "1".to_owned()];
        for answer in
            offered(&opening.call.text).into_iter().chain(["y", "yes", ""].map(String::from))
        {
            if !answers.contains(&answer) {
                answers.push(answer);
            }
        }
        answers
    }

    fn try_answer(&mut self, asked: &Opening, answer: &str, is_evident: bool) -> Option<Survey> {
        let mut answers = answers_of(asked);
        answers.push(answer.to_owned());
        if answers.len() > self.settings.answers.len() + MAX_QUESTIONS {
            return None;
        }
        let (opening, again) = self.once(|run| {
            let opening = Opening::of(run, &answers);
            let again = (opening.call.waits() && !is_evident)
                .then(|| Reply::new(run.enter(answer, &|_| false)));
            (opening, again)
        })?;
        // The same prompt again means that the answer was refused, or was taken for a guess.
        // Only a pause for a key may come twice running.
        let may_recur = is_evident && answer.is_empty();
        let is_stuck =
            opening.call.waits() && opening.call.prompt() == asked.call.prompt() && !may_recur
                || opening.call.shape() == asked.call.shape()
                || again.is_some_and(|again| {
                    again.prompt() == opening.call.prompt() && opening.call.claim().is_some()
                });
        let is_refused = !opening.call.waits() && !is_evident;
        if is_stuck || is_refused {
            return None;
        }
        let mut survey = self.explore(opening).filter(|survey| !survey.began_with_a_guess())?;
        survey.manner.may_have_guessed |= !is_evident && answer.parse::<i64>().is_ok();
        Some(survey)
    }
}

fn answers_of(opening: &Opening) -> Vec<String> {
    opening.questions.iter().map(|(_, answer)| answer.clone()).collect()
}
