//! The nine rules. Each keeps its own evidence; this file says which gives way to which, so that
//! one fault fails one rule.

mod announces;
mod consistent;
mod counts;
mod direction;
mod draws;
mod plays;
mod silly;
mod unpredictable;

use std::time::Duration;

use super::game::Game;
use super::manner::Manner;
use super::report::{Finding, Verdict};
use super::scout::Lost;
use super::survey::Survey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Plays,
    AnnouncesRange,
    Consistent,
    Direction,
    InRange,
    ReachesEnds,
    Unpredictable,
    Counts,
    SillyGuesses,
}

impl Rule {
    pub(crate) const ALL: [Self; 9] = [
        Self::Plays,
        Self::AnnouncesRange,
        Self::Consistent,
        Self::Direction,
        Self::InRange,
        Self::ReachesEnds,
        Self::Unpredictable,
        Self::Counts,
        Self::SillyGuesses,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Plays => "plays",
            Self::AnnouncesRange => "announces-range",
            Self::Consistent => "consistent",
            Self::Direction => "direction",
            Self::InRange => "in-range",
            Self::ReachesEnds => "reaches-ends",
            Self::Unpredictable => "unpredictable",
            Self::Counts => "counts",
            Self::SillyGuesses => "silly-guesses",
        }
    }

    /// The rules whose failure would explain a failure of this one.
    fn gives_way_to(self) -> &'static [Self] {
        match self {
            Self::Plays | Self::AnnouncesRange | Self::Consistent | Self::Direction => &[],
            Self::InRange | Self::Unpredictable | Self::Counts | Self::SillyGuesses => {
                &[Self::Consistent]
            }
            Self::ReachesEnds => {
                &[Self::Plays, Self::Consistent, Self::InRange, Self::Unpredictable]
            }
        }
    }
}

/// How the time stands.
pub(super) struct Outlook {
    pub(super) spent: Duration,
    pub(super) left: Duration,
    /// New numbers come as fast as games can be played.
    pub(super) outruns_clock: bool,
}

pub(super) struct Evidence {
    plays: plays::Plays,
    announces: announces::Announces,
    consistent: consistent::Consistent,
    direction: direction::Direction,
    draws: draws::Draws,
    unpredictable: unpredictable::Unpredictable,
    counts: counts::Counts,
    silly: silly::Silly,
}

impl Evidence {
    pub(super) fn new(survey: &Survey) -> Self {
        Self {
            plays: plays::Plays::new(survey),
            announces: announces::Announces::new(&survey.probes[0].opening),
            consistent: Default::default(),
            direction: direction::Direction::new(survey),
            draws: Default::default(),
            unpredictable: Default::default(),
            counts: Default::default(),
            silly: Default::default(),
        }
    }

    pub(super) fn add(&mut self, game: &Game, is_new_draw: bool, manner: &Manner) {
        self.plays.add(game, manner);
        self.announces.add(game);
        self.consistent.add(game, is_new_draw, manner);
        self.direction.add(game, &manner.wording);
        self.draws.add(game, is_new_draw, manner);
        self.unpredictable.add(game, manner);
        self.counts.add(game, manner);
        self.silly.add(game, manner);
    }

    /// More games would only wait on a program that hangs or floods.
    pub(super) fn is_hopeless(&self) -> bool {
        self.plays.is_hopeless()
    }

    fn is_broken(&self, rule: Rule, manner: &Manner) -> bool {
        self.own_finding(rule, manner).verdict == Verdict::Fail
    }

    /// Whether more games could change the verdict on `rule`.
    pub(super) fn wants_more(&self, rule: Rule, manner: &Manner, outlook: &Outlook) -> bool {
        let is_broken = |rule| self.is_broken(rule, manner);
        // A missing end is worth confirming for as long as `Draws` says.
        let is_settled = is_broken(rule) && rule != Rule::ReachesEnds;
        if is_settled || is_broken(Rule::Plays) || is_broken(Rule::Consistent) {
            return false;
        }
        let has_more_numbers = !is_broken(Rule::Unpredictable);
        match rule {
            Rule::Plays => self.plays.wants_more(),
            Rule::Consistent => has_more_numbers && self.draws.wants_variety(outlook),
            Rule::InRange => has_more_numbers && self.draws.wants_more_for_range(outlook),
            Rule::ReachesEnds => has_more_numbers && self.draws.wants_more_for_ends(outlook),
            Rule::Unpredictable => self.unpredictable.wants_more(),
            Rule::Counts => self.counts.wants_more(),
            Rule::SillyGuesses => self.silly.wants_more() && manner.survived > 1,
            Rule::AnnouncesRange => has_more_numbers && self.announces.wants_more(manner),
            Rule::Direction => false,
        }
    }

    pub(super) fn finding(&self, rule: Rule, manner: &Manner) -> Finding {
        let finding = self.own_finding(rule, manner);
        // A game that lacks a win or one of its hints has broken `consistent`: no flag would help.
        let lacks_a_reply = matches!(rule, Rule::Plays | Rule::Direction)
            && finding.verdict == Verdict::Inconclusive;
        let others = if lacks_a_reply { &[Rule::Consistent] } else { rule.gives_way_to() };
        match others.iter().find(|&&other| self.is_broken(other, manner)) {
            Some(&other) if finding.verdict != Verdict::Pass => Finding::blocked_by(other),
            _ => finding,
        }
    }

    fn own_finding(&self, rule: Rule, manner: &Manner) -> Finding {
        match rule {
            Rule::Plays => self.plays.finding(),
            Rule::AnnouncesRange => self.announces.finding(manner),
            Rule::Consistent => self.consistent.finding(manner),
            Rule::Direction => self.direction.finding(),
            Rule::InRange => self.draws.in_range(manner),
            Rule::ReachesEnds => self.draws.reaches_ends(self.unpredictable.has_varied()),
            Rule::Unpredictable => self.unpredictable.finding(),
            Rule::Counts => self.counts.finding(),
            Rule::SillyGuesses => self.silly.finding(manner),
        }
    }
}

/// The finding on `rule` for a program with which no game could be played.
pub(super) fn judge_lost(rule: Rule, lost: &Lost, is_out_of_time: bool) -> Finding {
    match (rule, &lost.opening.range) {
        (Rule::Plays, _) => plays::judge_lost(lost, is_out_of_time),
        (Rule::AnnouncesRange, Some(stated)) if stated.certain && lost.at_call => {
            announces::stated(&stated.range)
        }
        _ => Finding::unsure("No game could be played."),
    }
}

/// The shortest few games that seem to break a rule. They are read again for the verdict, by which
/// time more of the program's wording is known.
#[derive(Default)]
struct Suspects(Vec<Game>);

impl Suspects {
    const KEPT: usize = 64;

    fn add(&mut self, game: &Game) {
        let place = self.0.partition_point(|kept| kept.turns.len() <= game.turns.len());
        if place < Self::KEPT {
            self.0.insert(place, game.clone());
            self.0.truncate(Self::KEPT);
        }
    }

    fn first_charge(&self, charge: impl Fn(&Game) -> Option<Finding>) -> Option<Finding> {
        self.0.iter().find_map(charge)
    }
}
