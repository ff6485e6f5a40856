//! A document's notes, such as how other tools read its dice. They go to stderr, whatever the format.

use std::collections::HashMap;

use super::failure::note;
use crate::document::{Body, CharacterEvent, DiceOdds, Event, Stat};
use crate::text::{counted, excerpt, printable};

pub(super) fn tell(body: &Body) {
    match body {
        Body::Odds(report) if report.is_of_a_program() => tell_of_outputs(&report.results),
        Body::Odds(report) => {
            let is_alone = report.by_expression().len() == 1;
            for one in report.by_expression().map(|cases| &cases[0]) {
                let whose =
                    if is_alone { String::new() } else { excerpt(&one.expression.0) + ": " };
                one.notes.iter().for_each(|text| note(&format!("{whose}{text}")));
            }
        }
        Body::Rolls(rolls) => rolls.notes.iter().for_each(|text| note(text)),
        Body::Characters(all) => tell_of_stats(&all.heading.stats),
        Body::HouseRules(all) => tell_of_stats(&all.stats),
        Body::Turn(turn) => {
            for event in &turn.events {
                if let Event::Character(CharacterEvent::HouseRule(heading)) = event {
                    tell_of_stats(&heading.stats);
                }
            }
        }
        _ => {}
    }
}

/// Each note once, with the first output that has it.
fn tell_of_outputs(outputs: &[DiceOdds]) {
    let mut notes: Vec<(&str, &DiceOdds, usize)> = Vec::new();
    let mut places = HashMap::new();
    for one in outputs {
        for text in one.notes.iter().map(|text| &*text.0) {
            let place = *places.entry(text).or_insert(notes.len());
            match notes.get_mut(place) {
                Some(known) => known.2 += 1,
                None => notes.push((text, one, 0)),
            }
        }
    }
    for (text, first, others) in notes {
        let name = excerpt(first.titles().0);
        note(&match others {
            _ if outputs.len() == 1 => text.to_owned(),
            0 => format!("{name}: {text}"),
            _ => format!("{name} and {}: {text}", counted(others, "other", "others")),
        });
    }
}

fn tell_of_stats(stats: &[Stat]) {
    for Stat { name, notes, .. } in stats {
        notes.iter().for_each(|text| note(&format!("{}: {text}", printable(name))));
    }
}
