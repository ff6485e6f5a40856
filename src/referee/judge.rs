//! Plays batches of games until every rule has its evidence, or the time is up.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::game::{Game, Parting, Reading, Side, size};
use super::manner::Manner;
use super::player::{Detour, Plan, play, play_each};
use super::program::{Program, next_second};
use super::report::{Report, Understanding};
use super::rules::{Evidence, Outlook, Rule, judge_lost};
use super::scout::scout;
use super::seeding::Seeding;
use super::survey::Survey;
use super::transcript::clipped;
use super::wording::Phrases;

/// Launches that are made at once, and with every kind of detour, whatever the seeding.
const OPENING_LAUNCHES: usize = 48;
/// Games in which the referee waits for the clock to tick.
const PAUSES: usize = 3;
/// The most games in one launch.
const REPLAYS: usize = 100;
/// About how long a batch should take: rules are looked at only between batches.
const BATCH_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) range: Option<RangeInclusive<i64>>,
    pub(crate) answers: Vec<String>,
    pub(crate) phrases: Phrases,
    pub(crate) skip: Vec<Rule>,
}

pub(crate) fn judge(program: &impl Program, settings: &Settings) -> Report {
    let survey = match scout(program, settings) {
        Ok(survey) => survey,
        Err(Some(lost)) => {
            let finding = |rule| judge_lost(rule, &lost, program.time_left().is_zero());
            return Report::new(finding, &settings.skip, Understanding::default(), 0);
        }
        Err(None) => {
            let reason = "The time ran out before a game began. A larger --budget may help.";
            return Report::unplayed(reason, &settings.skip);
        }
    };
    let mut judge = Judge::new(survey, program, settings);
    loop {
        judge.play_batch(program);
        judge.update_open_rules(program, settings);
        let is_wanted = !judge.open_rules.is_empty() || judge.has_detours_left();
        if !is_wanted || program.time_left().is_zero() || judge.evidence.is_hopeless() {
            break;
        }
    }
    judge.understood.tries = judge.manner.tries;
    let finding = |rule| judge.evidence.finding(rule, &judge.manner);
    Report::new(finding, &settings.skip, judge.understood.clone(), judge.games)
}

fn judged_rules(settings: &Settings) -> impl Iterator<Item = Rule> {
    Rule::ALL.into_iter().filter(|rule| !settings.skip.contains(rule))
}

struct Judge {
    manner: Manner,
    seeding: Seeding,
    evidence: Evidence,
    understood: Understanding,
    /// The time that was left when play began.
    budget: Duration,
    /// The rules that more games could decide.
    open_rules: Vec<Rule>,
    batch_size: usize,
    launches: usize,
    pauses: usize,
    games: usize,
    /// When the last launch began, and what its number may have been.
    last_launch: (Duration, RangeInclusive<i64>),
}

impl Judge {
    fn new(survey: Survey, program: &impl Program, settings: &Settings) -> Self {
        let opening = &survey.probes[0].opening;
        let answers = survey.manner.answers.iter().map(|answer| clipped(answer)).collect();
        Self {
            understood: Understanding {
                answers,
                range: survey.manner.range(opening),
                ..Understanding::default()
            },
            evidence: Evidence::new(&survey),
            manner: survey.manner,
            seeding: Seeding::default(),
            budget: program.time_left(),
            open_rules: judged_rules(settings).collect(),
            batch_size: 8,
            launches: 0,
            pauses: 0,
            games: 0,
            last_launch: (Duration::ZERO, 0..=0),
        }
    }

    fn update_open_rules(&mut self, program: &impl Program, settings: &Settings) {
        let outlook = Outlook {
            spent: self.budget.saturating_sub(program.time_left()),
            left: program.time_left(),
            outruns_clock: self.seeding.outruns_clock,
        };
        let is_open = |rule: &Rule| self.evidence.wants_more(*rule, &self.manner, &outlook);
        self.open_rules = judged_rules(settings).filter(is_open).collect();
    }

    /// Some faults show only in a long game, or in one that lasts past a tick of the clock.
    fn has_detours_left(&self) -> bool {
        self.launches < OPENING_LAUNCHES || !self.seeding.outruns_clock && self.pauses < PAUSES
    }

    fn play_batch(&mut self, program: &impl Program) {
        let (times, plans): (Vec<_>, Vec<_>) = self.schedule(program).into_iter().unzip();
        let began = program.now();
        let mut games = play_each(program, &times, |at, run| play(run, &self.manner, &plans[at]));
        let is_quick = program.now().saturating_sub(began) < BATCH_TIME;
        self.batch_size =
            if is_quick { self.batch_size * 2 } else { self.batch_size * 3 / 4 }.clamp(8, 64);

        games.retain(|game| !game.turns.is_empty() || game.mishap().is_some());
        self.manner.digest(&mut games);
        self.seeding.observe(&games);
        self.games += games.len();
        for game in &games {
            if game.is_first {
                self.last_launch = (*game.chosen.start().max(&self.last_launch.0), game.possible());
            }
            self.note_examples(game);
            let is_new_draw = !game.is_silly && self.seeding.is_new_draw(game);
            self.evidence.add(game, is_new_draw, &self.manner);
        }
    }

    /// The launches of the next batch, each with its earliest time.
    fn schedule(&mut self, program: &impl Program) -> Vec<(Duration, Plan)> {
        let lanes = program.lanes();
        let is_slow = program.time_left() < self.budget * 3 / 4;
        if self.seeding.outruns_clock || self.launches < OPENING_LAUNCHES && !is_slow {
            return (0..self.batch_size.max(lanes))
                .map(|_| (Duration::ZERO, self.plan()))
                .collect();
        }
        // More launches in the same second would most likely have the same number.
        let first = next_second(self.last_launch.0).max(program.now());
        let seconds = if lanes > 2 { lanes as u64 } else { 1 };
        let mut schedule = Vec::new();
        for second in 0..seconds {
            let time = first + Duration::from_secs(second);
            let plain = Plan { detour: Detour::None, replays: REPLAYS, ..self.plan() };
            schedule.extend([(time, plain), (time, self.plan())]);
            if self.pauses < PAUSES {
                self.pauses += 1;
                schedule.push((time, Plan { detour: Detour::Pause, replays: 0, ..self.plan() }));
            }
        }
        schedule
    }

    fn plan(&mut self) -> Plan {
        let launch = self.launches;
        self.launches += 1;
        let range = self.understood.range.as_ref().unwrap_or(&self.manner.search_range);
        let needed = size(range).max(1).ilog2() as usize + 1;
        let is_early = launch < OPENING_LAUNCHES;
        let is_short_of_tries = self.manner.tries.is_some_and(|tries| tries < needed);
        let dawdles = launch.is_multiple_of(if is_early { 8 } else { 31 });
        let may_be_silly =
            self.manner.survived > 1 && self.open_rules.contains(&Rule::SillyGuesses);
        let detour = match launch % 3 {
            _ if dawdles => Detour::Dawdle(needed + if launch < 16 { 4 } else { 20 }),
            2 if may_be_silly => Detour::Silly,
            _ if is_short_of_tries && !self.seeding.outruns_clock => {
                Detour::Hunch(self.last_launch.1.clone())
            }
            1 if self.manner.tries.is_some() => Detour::LastTry,
            _ => Detour::None,
        };
        let replays = match detour {
            Detour::None if is_early => usize::from(launch >= 16),
            Detour::None => REPLAYS / 5,
            _ => 0,
        };
        let parting =
            self.open_rules.contains(&Rule::Counts).then(|| Parting::BOTH[launch / 2 % 2]);
        Plan { detour, replays, parting, seed: launch as u64 }
    }

    fn note_examples(&mut self, game: &Game) {
        for turn in game.turns.iter().filter(|turn| !turn.purpose.is_silly()) {
            let example = match turn.reading {
                Reading::Hint(Side::Low) => &mut self.understood.low,
                Reading::Hint(Side::High) => &mut self.understood.high,
                Reading::Won => &mut self.understood.win,
                _ => continue,
            };
            example.get_or_insert_with(|| clipped(&self.manner.wording.telling_line(&turn.reply)));
        }
    }
}
