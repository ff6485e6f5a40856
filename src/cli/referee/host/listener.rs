//! Types to one run of a program, and listens until it has had its say.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::activity::{Activity, UNKNOWN, Watcher};
use super::launcher::{LONGEST_NAP, Launcher};
use super::pool::{Place, lock};
use super::process::Process;
use super::screen::{self, without_echo};
use crate::referee::limits::{MAX_OUTPUT, MAX_REPLY, MAX_SILENCE, MAX_STARTING, MAX_THINKING};
use crate::referee::{Output, Run, State};

const SHORTEST_NAP: Duration = Duration::from_micros(50);
/// A program that is found asleep this long into its turn gives up its core.
const DOZE: Duration = Duration::from_millis(30);
/// Where the system does not show what a program does, quiet is the sign that it waits: a long one
/// the first time that a line ends its output, and a short one after that.
const LONG_QUIET: Duration = Duration::from_millis(1600);
const SHORT_QUIET: Duration = Duration::from_millis(30);
/// A timer that is due within this time is waited for.
const NEAR_TIMER: Duration = Duration::from_secs(5);

const CURSOR_QUERY: &[u8] = b"\x1b[6n";

pub(super) struct Listener<'a> {
    launcher: &'a Launcher<'a>,
    // Dropped before the places are handed on.
    process: Process<'a>,
    watcher: Option<Watcher>,
    started: Duration,
    _terminal: Place<'a>,
    core: Option<Place<'a>>,
    /// What has been printed in this turn.
    printed: Vec<u8>,
    /// The line that the cursor stood on when the turn began, and what was typed there.
    prompt: String,
    typed: String,
}

/// When things last happened in a turn.
struct Timing {
    began: Instant,
    printed: Instant,
    /// It printed or computed.
    stirred: Instant,
    /// The processor time that it had used when that was first looked at.
    used: Option<Duration>,
}

impl<'a> Listener<'a> {
    pub(super) fn new(
        launcher: &'a Launcher<'a>,
        process: Process<'a>,
        started: Duration,
        (terminal, core): (Place<'a>, Place<'a>),
    ) -> Self {
        Self {
            watcher: if launcher.conditions.wait_for_quiet { None } else { process.watcher() },
            launcher,
            process,
            started,
            _terminal: terminal,
            core: Some(core),
            printed: Vec::new(),
            prompt: String::new(),
            typed: String::new(),
        }
    }

    fn hear(&mut self, wait: Duration) -> bool {
        let from = self.printed.len().saturating_sub(CURSOR_QUERY.len() - 1);
        let has_printed = self.process.listen(&mut self.printed, wait);
        // Free Pascal's crt waits a second for an answer to this.
        if self.printed[from..].windows(CURSOR_QUERY.len()).any(|bytes| bytes == CURSOR_QUERY) {
            self.process.type_in("\x1b[1;1R");
        }
        has_printed
    }

    fn settle(&mut self, allowance: Duration, enough: &dyn Fn(&str) -> bool) -> State {
        let began = Instant::now();
        let mut timing = Timing { began, printed: began, stirred: began, used: None };
        // Output wakes us at once, so the first nap can be long.
        let mut nap = 20 * SHORTEST_NAP;
        loop {
            if self.hear(nap) {
                timing.printed = Instant::now();
                timing.stirred = timing.printed;
            }
            if let Some(state) = self.state(&mut timing, allowance, enough) {
                return state;
            }
            nap = (timing.printed.elapsed() / 2).clamp(SHORTEST_NAP, LONGEST_NAP);
        }
    }

    /// What the program is doing, or `None` while it may have more to say.
    fn state(
        &mut self,
        timing: &mut Timing,
        allowance: Duration,
        enough: &dyn Fn(&str) -> bool,
    ) -> Option<State> {
        if self.printed.len() > MAX_OUTPUT {
            return Some(State::Flooded);
        }
        // In this order: a program that is blocked reading, with nothing left to read, has printed
        // all that it will.
        let has_read_all = !self.process.has_unread_input();
        let activity = self.watcher.as_ref().map_or(UNKNOWN, Watcher::activity);
        if has_read_all && activity == Activity::Reading {
            return (!self.hear(Duration::ZERO)).then_some(State::Waiting);
        }
        if let Some(ending) = self.process.ending() {
            while self.printed.len() <= MAX_OUTPUT && self.hear(Duration::ZERO) {}
            return Some(ending);
        }
        match activity {
            _ if self.launcher.time_left().is_zero() => Some(State::OutOfTime),
            _ if timing.began.elapsed() < DOZE => None,
            Activity::Computing | Activity::Reading => {
                timing.stirred = Instant::now();
                let used = self
                    .watcher
                    .as_ref()
                    .filter(|_| timing.began.elapsed() > 10 * DOZE)?
                    .processor_time();
                (used.saturating_sub(*timing.used.get_or_insert(used)) > allowance)
                    .then_some(State::Spinning)
            }
            Activity::Asleep | Activity::Unsure(_) => {
                self.dozing(activity, timing, has_read_all, enough)
            }
        }
    }

    fn dozing(
        &mut self,
        activity: Activity,
        timing: &Timing,
        has_read_all: bool,
        enough: &dyn Fn(&str) -> bool,
    ) -> Option<State> {
        // With nothing to show that it has started, it may well need its core yet.
        if activity == Activity::Asleep || !self.printed.is_empty() {
            self.core = None;
            self.launcher.is_sleepy.store(true, Relaxed);
        }
        let quiet = timing.stirred.elapsed();
        // A program that takes single keys may look for them between short sleeps.
        let timer = match activity {
            Activity::Unsure(timer) => Some(timer),
            _ => self.process.is_raw().then_some(Duration::ZERO),
        };
        match timer.filter(|_| has_read_all) {
            _ if timing.printed.elapsed() < SHORT_QUIET => None,
            Some(timer) => {
                self.is_quiet_enough(timing.printed.elapsed(), timer).then_some(State::Waiting)
            }
            None if enough(&self.text()) => Some(State::Paused),
            None => (quiet > MAX_SILENCE).then_some(State::Stalled),
        }
    }

    fn is_quiet_enough(&self, quiet: Duration, timer: Duration) -> bool {
        let text = self.text();
        let Some(line) = text.lines().rfind(|line| !line.trim().is_empty()) else {
            return quiet > 3 * LONG_QUIET;
        };
        let line = line.replace(|c: char| c.is_ascii_digit(), "");
        let mut prompts = lock(&self.launcher.prompts);
        if quiet > LONG_QUIET + if timer <= NEAR_TIMER { timer } else { Duration::ZERO } {
            prompts.insert(line);
            return true;
        }
        prompts.contains(&line)
    }

    fn text(&self) -> String {
        let mut tail = &self.printed[self.printed.len().saturating_sub(MAX_REPLY)..];
        if tail.len() < self.printed.len() {
            // Whole lines, where there are any.
            tail = &tail[tail.iter().position(|&byte| byte == b'\n').unwrap_or(0)..];
        }
        without_echo(screen::render(tail), &self.prompt, &self.typed)
    }

    fn output(&mut self, state: State) -> Output {
        let text = self.text();
        text.rsplit('\n').next().unwrap_or_default().clone_into(&mut self.prompt);
        self.printed.clear();
        Output { text, state }
    }
}

impl Run for Listener<'_> {
    fn started(&self) -> Duration {
        self.started
    }

    fn now(&self) -> Duration {
        self.launcher.now()
    }

    fn rest_until(&mut self, time: Duration) {
        self.core = None;
        self.launcher.rest_until(time);
    }

    fn opening(&mut self) -> Output {
        let state = self.settle(MAX_STARTING, &|_| false);
        self.output(state)
    }

    fn enter(&mut self, line: &str, enough: &dyn Fn(&str) -> bool) -> Output {
        line.clone_into(&mut self.typed);
        let mut rest = line;
        // If one key is all that it wants, Enter would be taken for the answer to its next question.
        if line.len() == 1 && self.watcher.is_some() && self.process.is_raw() {
            self.process.type_in(line);
            let state = self.settle(MAX_THINKING, enough);
            if state != State::Waiting || self.text().contains(char::is_alphabetic) {
                return self.output(state);
            }
            rest = "";
        }
        self.process.type_in(&format!("{rest}\r"));
        let state = self.settle(MAX_THINKING, enough);
        self.output(state)
    }
}
