//! The daily puzzle's result, and the streak. A front end keeps the record, and hands it back.

use super::scoring::Outcome;
use crate::date::Date;
use crate::document::RoundEvent;
use crate::puzzle::Preset;
use crate::request::{DailyRequest, Record};
use crate::text::counted;

pub(super) struct Daily {
    pub(super) date: Date,
    is_today: bool,
    record: Record,
}

impl Daily {
    pub(super) fn new(request: &DailyRequest, date: Date) -> Self {
        let record = request.record.unwrap_or_default();
        Self { date, is_today: request.today == Some(date), record }
    }

    pub(super) fn result(&self, preset: &Preset, outcome: &Outcome) -> RoundEvent {
        // A later day is on record where a player has flown west, or set the clock back.
        let is_counted = self.is_today && self.record.last.is_none_or(|last| last < self.date);
        let record = if is_counted { self.next_record(outcome.is_success()) } else { self.record };
        let streak = Some(record.streak).filter(|_| self.is_today && outcome.is_success());
        RoundEvent::DailyResult {
            date: self.date,
            share: outcome.share(preset.title, self.date, streak),
            record,
            is_today: self.is_today,
            is_counted,
        }
    }

    fn next_record(&self, is_success: bool) -> Record {
        let Record { last, streak, best } = self.record;
        let follows = last.is_some_and(|last| last.day_number() + 1 == self.date.day_number());
        let streak = match (is_success, follows) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => streak.saturating_add(1),
        };
        Record { last: Some(self.date), streak, best: best.max(streak) }
    }
}

impl Outcome {
    fn is_success(&self) -> bool {
        self.made > 0 || self.standing.is_some_and(|standing| standing.points > 0)
    }

    /// It names no tile, no step and no target.
    fn share(&self, title: &str, date: Date, streak: Option<u32>) -> String {
        let mut parts = vec![match self.standing {
            _ if self.made > 0 => "Solved".to_owned(),
            Some(standing) if standing.points > 0 => format!("{} away", standing.away),
            _ => "Not solved".to_owned(),
        }];
        parts.extend(self.points.map(|points| counted(points, "point", "points")));
        parts.push(match self.hints {
            0 => "no hints".to_owned(),
            hints => counted(hints, "hint", "hints"),
        });
        parts.extend(streak.filter(|&days| days > 0).map(|days| format!("streak {days}")));
        format!("Dragonsmoke daily {title}, {date}\n{}", parts.join(", "))
    }
}
