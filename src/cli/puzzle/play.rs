//! `play factory|24|countdown`: one loop that turns lines into moves and replies into words.

use clap::Args;

use super::check::{challenges_met, right, unreadable, wrong};
use super::deals::{Deals, Draws};
use super::rules::in_words;
use super::solve::no_solution;
use crate::cli::arguments::{count, whole};
use crate::cli::dialogue::{Dialogue, is_farewell};
use crate::cli::failure::{Answer, Failure, Outcome};
use crate::cli::output::{ACCENT, FAINT, GOOD, STRONG, paint, wrapped};
use crate::cli::progress::with_progress;
use crate::puzzle::{
    Challenge, Deck, Judgement, Kind, Move, Reply, Round, Task, TaskState, TypedAnswer, spaced,
};
use crate::text::excerpt;

#[derive(Args)]
pub(in crate::cli) struct Rounds {
    /// End after this many puzzles
    #[arg(long, value_name = "N", value_parser = count)]
    count: Option<u64>,
    #[command(flatten)]
    draws: Draws,
    #[command(flatten)]
    deals: Deals,
}

impl Rounds {
    pub(super) fn play(self, kind: Kind) -> Outcome {
        self.deals.play(self.draws.deck(kind)?, self.count.unwrap_or(u64::MAX))
    }
}

impl Deals {
    pub(super) fn play(self, deck: Deck, rounds: u64) -> Outcome {
        let kind = deck.kind;
        let mut dealer = self.dealer(deck, self.seed.or_fresh()?);
        let mut table = Table { kind, dialogue: Dialogue::open()? };
        let (mut made, mut tried) = (0, 0);
        for number in 0..rounds {
            let mut round = with_progress("Dealing", |progress| dealer.deal_next(progress))?;
            if number == 0 {
                table.explain(&round)?;
            }
            let finished = table.play(&mut round)?;
            made += round.count(TaskState::Made);
            tried += if finished || kind == Kind::Factory { round.tasks.len() } else { 0 };
            if !finished {
                break;
            }
        }
        let score = if tried > 0 { format!("You made {made} of {tried}. ") } else { String::new() };
        table.dialogue.say(score + "Thanks for playing.")?;
        Ok(Answer::Yes)
    }
}

/// What a line of the player's asks for.
enum Request {
    Move(Move),
    Help,
    Quit,
}

fn request(line: &str) -> Result<Request, Failure> {
    let words = line.chars().take(40).filter(|c| !c.is_whitespace()).collect::<String>();
    let words = words.to_lowercase();
    let words = words.trim_end_matches(['.', '!']);
    let (verb, digits) = words.split_at(words.find(char::is_numeric).unwrap_or(words.len()));
    let target = whole(digits).ok();
    Ok(match verb {
        "hint" | "h" => Request::Move(Move::Hint(target)),
        "skip" | "pass" if target.is_none() => Request::Move(Move::Skip),
        "giveup" | "give-up" | "skip" | "pass" => Request::Move(Move::GiveUp(target)),
        "help" | "?" | "rules" => Request::Help,
        // A lone queen is no answer, so `q` is free to mean this.
        _ if is_farewell(words) => Request::Quit,
        _ if is_only_words(line) => {
            let advice = "Type an expression, or hint, give up, help or quit.";
            return Err(Failure::refused(format!("`{}` is not a move.\n{advice}", excerpt(line))));
        }
        _ => Request::Move(Move::Answer(
            TypedAnswer::parse(line).map_err(|error| unreadable(error, line))?,
        )),
    })
}

/// Whether a line cannot have been meant as an expression, not even one in cards such as `KxA`.
fn is_only_words(line: &str) -> bool {
    line.chars().all(|c| c.is_alphabetic() || c.is_whitespace())
        && TypedAnswer::parse(line).is_err()
}

struct Table {
    kind: Kind,
    dialogue: Dialogue,
}

impl Table {
    /// Plays a round, and tells whether the player stayed to its end.
    fn play(&mut self, round: &mut Round) -> Result<bool, Failure> {
        self.dialogue.say(format!("\n{}", self.board(round)))?;
        while !round.is_over() {
            let requested = match self.dialogue.ask("> ") {
                Err(Failure::EndOfInput) => Ok(Request::Quit),
                line => request(&line?),
            };
            let played = match requested {
                Ok(Request::Move(played)) => played,
                Ok(Request::Quit) => return self.leave(round).map(|()| false),
                Ok(Request::Help) => {
                    self.explain(round)?;
                    self.dialogue.say(self.board(round))?;
                    continue;
                }
                Err(failure) => {
                    failure.report();
                    continue;
                }
            };
            match round.play(&played) {
                Ok(reply) => self.tell(round, &played, reply)?,
                Err(error) => Failure::from(error).report(),
            }
        }
        Ok(true)
    }

    /// Shows a player who quits how the puzzle on the table goes.
    fn leave(&self, round: &Round) -> Result<(), Failure> {
        match &round.tasks[..] {
            [task] if self.kind != Kind::Factory => self.dialogue.say(self.reveal(task).join("\n")),
            _ => Ok(()),
        }
    }

    fn explain(&self, round: &Round) -> Result<(), Failure> {
        let say = |prose: &str| self.dialogue.say(wrapped(prose, ""));
        let rules = in_words(&round.puzzle);
        if self.kind != Kind::Factory {
            say(&rules)?;
            return say("Type an expression, or hint, give up, help or quit.");
        }
        say(&format!("The Digit Factory: make each digit from {}.", numbers(round)))?;
        say(&rules)?;
        let can_be_made = |digit: &i64| round.tasks.iter().any(|task| task.target == *digit);
        let gaps: Vec<i64> = round.targets.clone().filter(|digit| !can_be_made(digit)).collect();
        if !gaps.is_empty() {
            self.dialogue.say(no_solution(&round.puzzle, &gaps))?;
        }
        say(
            "Type an expression, or hint [DIGIT], skip [DIGIT], help or quit. To see every answer, give up.",
        )
    }

    /// What there is to make.
    fn board(&self, round: &Round) -> String {
        if self.kind != Kind::Factory {
            let (target, numbers) = (round.targets.start(), numbers(round));
            return format!("Make {} from {}.", paint(STRONG, target), paint(STRONG, numbers));
        }
        let slot = |task: &Task| match task.state {
            TaskState::Open => paint(STRONG, format!(" {} ", task.target)),
            TaskState::Made => paint(GOOD, format!("[{}]", task.target)),
            TaskState::GivenUp => paint(FAINT, " - ".to_owned()),
        };
        let (made, all) = (round.count(TaskState::Made), round.tasks.len());
        format!("Digits: {}   {made} of {all} made", spaced(round.tasks.iter().map(slot)))
    }

    fn tell(&self, round: &Round, played: &Move, reply: Reply) -> Result<(), Failure> {
        let changed = matches!(reply, Reply::Right(_) | Reply::Revealed(_));
        let mut lines = match reply {
            Reply::Right(task) => self.praise(round, played, &task),
            Reply::Wrong(judgement) => {
                [wrong(&judgement)].into_iter().chain(self.distance(round, &judgement)).collect()
            }
            Reply::Hint { target, steps } if steps.is_empty() => {
                vec![format!("{}: {target} needs no operation.", paint(ACCENT, "Hint"))]
            }
            Reply::Hint { target, steps } => {
                let lead = format!("{}: one way to {target} ends with", paint(ACCENT, "Hint"));
                [lead].into_iter().chain(steps.iter().map(|step| format!("  {step}"))).collect()
            }
            Reply::Revealed(tasks) => tasks.iter().flat_map(|task| self.reveal(task)).collect(),
            Reply::NotOpen(target) => vec![format!("{target} is not left to make.")],
        };
        if changed && self.kind == Kind::Factory {
            lines.push(self.board(round));
        }
        self.dialogue.say(lines.join("\n"))
    }

    /// In Countdown, a near miss that obeys the rules is worth something.
    fn distance(&self, round: &Round, judgement: &Judgement) -> Option<String> {
        let made = judgement.whole().filter(|_| self.kind == Kind::Countdown)?;
        let distance = made.abs_diff(*round.targets.start());
        (distance > 0 && judgement.problems().len() == 1)
            .then(|| format!("That is {distance} away."))
    }

    fn praise(&self, round: &Round, played: &Move, task: &Task) -> Vec<String> {
        let mut lines = vec![right(task.target)];
        if task.state != TaskState::Open {
            lines[0] += " That one was done already.";
        }
        match played {
            Move::Answer(answer) if self.kind == Kind::Factory => {
                let challenges = Challenge::met(&round.puzzle, answer);
                lines.extend((!challenges.is_empty()).then(|| challenges_met(&challenges)));
            }
            _ => lines.extend(self.reveal(task)),
        }
        lines
    }

    fn reveal(&self, task: &Task) -> Vec<String> {
        let mut lines = vec![format!("Simplest: {} = {}", task.simplest, task.target)];
        if self.kind == Kind::Countdown {
            lines.extend(task.simplest.working().iter().map(|step| format!("  {step}")));
        }
        lines
    }
}

/// The numbers of a round, as they are to stand.
pub(super) fn numbers(round: &Round) -> String {
    spaced(round.puzzle.rules.arrange(&round.puzzle.numbers))
}
