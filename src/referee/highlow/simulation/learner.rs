//! A learner's program, made of habits and at most one fault, on a clock of its own.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use super::habits::{Afterwards, Fault, Habits, Question};
use crate::random::Random;
use crate::referee::{Output, Program, Run, State};

const PAUSE: Duration = Duration::from_millis(50);

pub(super) struct Learner {
    habits: Habits,
    fault: Option<Fault>,
    entropy: RefCell<Random>,
    now: Cell<Duration>,
    deadline: Duration,
    has_own_clock: Cell<bool>,
}

impl Learner {
    pub(super) fn new(habits: Habits, fault: Option<Fault>, seed: u64, budget: u64) -> Self {
        let mut entropy = Random::from_seed(seed);
        let now = Duration::from_millis(entropy.below(1 << 40));
        let deadline = now + Duration::from_secs(budget);
        Self {
            habits,
            fault,
            entropy: entropy.into(),
            now: now.into(),
            deadline,
            has_own_clock: false.into(),
        }
    }

    fn spend(&self, time: Duration) {
        self.now.set(self.now.get() + time);
    }
}

impl Program for Learner {
    fn launch_each<T: Send>(
        &self,
        times: &[Duration],
        play: impl Fn(usize, &mut dyn Run) -> T + Sync,
    ) -> Vec<T> {
        let launch = |(index, &time): (usize, &Duration)| {
            self.now.set(self.now.get().max(time));
            let seed = match self.fault {
                Some(Fault::NoSeed) => 1,
                _ if self.habits.seeds_from_clock && !self.has_own_clock.get() => {
                    self.now().as_secs()
                }
                _ => self.entropy.borrow_mut().below(u64::MAX),
            };
            let mut run = Launch::new(self, seed);
            (!self.time_left().is_zero()).then(|| play(index, &mut run))
        };
        times.iter().enumerate().map_while(launch).collect()
    }

    fn vary_clock(&self) {
        self.has_own_clock.set(self.habits.sees_fake_clock);
    }

    fn now(&self) -> Duration {
        self.now.get()
    }

    fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.now())
    }
}

struct Launch<'a> {
    learner: &'a Learner,
    habits: &'a Habits,
    started: Duration,
    random: Random,
    /// What it asks now, if not for a guess.
    asking: Option<Question>,
    range: (i64, i64),
    secret: i64,
    guesses: Vec<i64>,
}

impl<'a> Launch<'a> {
    fn new(learner: &'a Learner, seed: u64) -> Self {
        let habits = &learner.habits;
        let (started, random) = (learner.now(), Random::from_seed(seed));
        Self {
            learner,
            habits,
            started,
            random,
            asking: habits.question,
            range: habits.range,
            secret: 0,
            guesses: Vec::new(),
        }
    }

    fn has(&self, fault: Fault) -> bool {
        self.learner.fault == Some(fault)
    }

    fn draw(&mut self) -> i64 {
        let past_the_top =
            i64::from(self.has(Fault::OneTooMany)) - i64::from(self.has(Fault::OneTooFew));
        let (low, high) = self.range;
        let top = if self.has(Fault::DrawsFromHalf) { low.midpoint(high) } else { high };
        self.random.between(low, top + past_the_top)
    }

    fn fill(&self, text: &str) -> String {
        let count = self.guesses.len()
            - usize::from(self.has(Fault::CountsOneLess) && !self.guesses.is_empty());
        let values = [
            ("{low}", self.range.0),
            ("{high}", self.range.1),
            ("{guess}", self.guesses.last().copied().unwrap_or(0)),
            ("{secret}", self.secret),
            ("{count}", count as i64),
            ("{left}", self.habits.tries.unwrap_or(999) as i64 - self.guesses.len() as i64),
            ("{turn}", self.guesses.len() as i64 + 1),
        ];
        values
            .iter()
            .fold(text.to_owned(), |text, (name, value)| text.replace(name, &value.to_string()))
    }

    fn new_game(&mut self) -> String {
        self.asking = None;
        if self.habits.shifts_range {
            let shift = self.random.between(0, 30);
            self.range = (self.habits.range.0 + shift, self.habits.range.1 + shift);
        }
        self.secret = self.draw();
        self.guesses.clear();
        let voice = self.habits.voice;
        let range = if self.has(Fault::NoRange) { "" } else { voice.range };
        self.fill(&format!("{}\n{range}\n{}", voice.title, voice.prompt))
    }

    fn answer(&mut self, question: Question, line: &str) -> (String, State) {
        let text = match (question, line.parse::<i64>()) {
            (Question::Again, _) if line != self.habits.voice.yes => {
                return (String::new(), State::Exited(0));
            }
            (Question::Level, level) if !matches!(level, Ok(1..=3)) => {
                question.text(self.habits.voice).to_owned()
            }
            (Question::Bottom | Question::Top, Err(_)) => return (String::new(), State::Killed(6)),
            (Question::Bottom, Ok(bottom)) => {
                (self.range.0, self.asking) = (bottom, Some(Question::Top));
                Question::Top.text(self.habits.voice).to_owned()
            }
            (Question::Top, Ok(top)) => {
                self.range.1 = top;
                self.new_game()
            }
            _ => self.new_game(),
        };
        (text, State::Waiting)
    }

    fn guess(&mut self, typed: i64) -> (String, State) {
        let voice = self.habits.voice;
        let is_outside = typed < self.range.0 || typed > self.range.1;
        let rules_out = |&old: &i64| {
            (typed..self.secret).contains(&old) || (self.secret + 1..=typed).contains(&old)
        };
        if is_outside && self.has(Fault::RefusesOutside)
            || self.guesses.contains(&typed) && self.has(Fault::RefusesRepeats)
            || self.guesses.iter().any(rules_out) && self.has(Fault::RefusesKnownMisses)
        {
            return (self.fill(&format!("{}\n{}", voice.refusal, voice.prompt)), State::Waiting);
        }
        if typed < self.range.0 && self.has(Fault::QuitsBelowTheRange) {
            return (String::new(), State::Exited(0));
        }
        self.guesses.push(typed);
        if self.has(Fault::RedrawsAlways) || self.has(Fault::RedrawsOnce) && self.guesses.len() == 3
        {
            self.secret = self.draw();
        }
        let guess = if self.has(Fault::KeepsAByte) { typed.rem_euclid(256) } else { typed };
        if guess == self.secret && !self.has(Fault::NeverWins) {
            return match self.learner.fault {
                Some(Fault::CrashesAtWin) => (String::new(), State::Killed(11)),
                Some(Fault::NoCount) => self.end(voice.win.split('\n').next().unwrap_or_default()),
                Some(Fault::HintsAtTheWin) => {
                    self.end(&format!("{}\n{}", voice.high[0], voice.win))
                }
                _ => self.end(voice.win),
            };
        }
        let hints =
            if (guess < self.secret) != self.has(Fault::Swapped) { voice.low } else { voice.high };
        let hint = hints[self.random.below(hints.len() as u64) as usize];
        match self.learner.fault {
            Some(Fault::Floods) => (self.fill(hint), State::Flooded),
            Some(Fault::Hangs) if guess > self.secret => (String::new(), State::Spinning),
            _ if self.habits.tries == Some(self.guesses.len()) => {
                self.end(&format!("{hint}\n{}", voice.loss))
            }
            _ => {
                let taunt =
                    self.habits.taunts[self.random.below(self.habits.taunts.len() as u64) as usize];
                (self.fill(&format!("{hint} {taunt}\n{}", voice.prompt)), State::Waiting)
            }
        }
    }

    fn end(&mut self, text: &str) -> (String, State) {
        let text = self.fill(text);
        match self.habits.afterwards {
            Afterwards::Exits(status) => (text, State::Exited(status)),
            Afterwards::Pauses => (text, State::Paused),
            Afterwards::Restarts => (format!("{text}\n{}", self.new_game()), State::Waiting),
            Afterwards::Asks => {
                self.asking = Some(Question::Again);
                (format!("{text}\n{}", Question::Again.text(self.habits.voice)), State::Waiting)
            }
        }
    }
}

impl Run for Launch<'_> {
    fn started(&self) -> Duration {
        self.started
    }

    fn now(&self) -> Duration {
        self.learner.now()
    }

    fn rest_until(&mut self, time: Duration) {
        self.learner.spend(time.saturating_sub(self.now()));
    }

    fn opening(&mut self) -> Output {
        self.learner.spend(self.habits.start_up);
        let question = self.asking.map(|question| question.text(self.habits.voice).to_owned());
        Output { text: question.unwrap_or_else(|| self.new_game()), state: State::Waiting }
    }

    fn enter(&mut self, line: &str, enough: &dyn Fn(&str) -> bool) -> Output {
        self.learner.spend(Duration::from_micros(200));
        let (text, state) = match (self.asking, line.parse()) {
            _ if self.learner.time_left().is_zero() => (String::new(), State::OutOfTime),
            (Some(question), _) => self.answer(question, line),
            (None, Ok(guess)) => self.guess(guess),
            (None, Err(_)) => (String::new(), State::Flooded),
        };
        if state != State::Paused {
            return Output { text, state };
        }
        let so_far = text.lines().next().unwrap_or_default();
        if enough(so_far) {
            return Output { text: so_far.to_owned(), state };
        }
        self.learner.spend(PAUSE);
        Output { text, state: State::Exited(0) }
    }
}
