//! What follows a game: another one, or the program's last words.

use super::game::{Afterword, Game, Parting, Reading};
use super::language::question::{consent, parting_answer, refusal};
use super::language::vocabulary::LOSS;
use super::limits::MAX_QUESTIONS;
use super::manner::Manner;
use super::opening::Opening;
use super::program::{Run, State};
use super::reply::Reply;

/// The most prompts that are answered on the way out.
const PARTINGS: usize = 3;

/// Answers the prompts after a game until its count of guesses comes, as it may after `Press Enter`.
/// `None` where the end was not heard.
pub(super) fn hear_out(run: &mut dyn Run, game: &Game, parting: Parting) -> Option<Afterword> {
    let ending = &game.turns.last().filter(|it| it.reading == Reading::Over)?.reply;
    let has_restarted = |reply: &Reply| reply.prompt() == game.opening.call.prompt();
    let mut afterword = Afterword::default();
    while afterword.replies.len() < PARTINGS {
        let last = afterword.replies.last().unwrap_or(ending);
        if !last.waits() || has_restarted(last) || last.states(game.turns.len()) {
            break;
        }
        let answer = match consent(&last.text) {
            Some(yes) if !yes.is_empty() => {
                afterword.parting = Some(parting);
                if parting == Parting::Yes { yes } else { refusal(&yes).to_owned() }
            }
            Some(key) => key,
            None => parting_answer(&last.text).to_owned(),
        };
        afterword.replies.push(Reply::new(run.enter(&answer, &|_| false)));
    }
    let is_heard = afterword.replies.iter().all(|reply| reply.state != State::OutOfTime);
    // The numbers that open another game are no count of this one.
    if afterword.parting == Some(Parting::Yes)
        && afterword.replies.last().is_some_and(has_restarted)
    {
        afterword.replies.clear();
    }
    is_heard.then_some(afterword)
}

/// Gets from the end of a game to the first guess of the next, where that is plainly possible.
pub(super) fn play_again(run: &mut dyn Run, manner: &Manner, games: &[Game]) -> Option<Opening> {
    let first = &games.first()?.opening;
    let ending =
        games.last()?.turns.last().filter(|it| it.reading == Reading::Over && it.reply.waits())?;
    let is_call = |reply: &Reply| reply.prompt() == first.call.prompt();
    // A question after a hint may offer help with this game, and not another.
    let may_go_on = is_call(&ending.reply) || manner.wording.read(&ending.reply).is_some();
    if may_go_on && !manner.starts_again(&ending.reply, first) && !LOSS.is_in(&ending.reply.terms) {
        return None;
    }
    let mut patience = 0..MAX_QUESTIONS;
    let mut opening = Opening::follow(run, ending.reply.clone(), |reply| {
        patience.next().filter(|_| !is_call(reply))?;
        let known =
            first.questions.iter().find(|(question, _)| question.prompt() == reply.prompt());
        known.map(|(_, answer)| answer.clone()).or_else(|| consent(&reply.text))
    });
    // A new level may bring a new range in words that are not understood.
    let is_same_range = match &opening.range {
        Some(_) => opening.range == first.range,
        None => opening.call.numbers().all(|number| first.numbers().any(|old| old == number)),
    };
    opening.range.clone_from(&first.range);
    opening.rivals.clone_from(&first.rivals);
    (opening.call.waits() && is_call(&opening.call) && is_same_range).then_some(opening)
}
