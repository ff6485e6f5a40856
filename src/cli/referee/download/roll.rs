//! Sorting a download's entries by learner.

use std::collections::{BTreeMap, BTreeSet};

use super::claim::{Claim, Owner};
use super::source::{Entry, Kind};
use super::{RECORDS, Service, canvas, classroom, clutter, moodle};
use crate::text::printable;

/// Each learner under a name of their own, in order, with entries as their folder will have them.
pub(super) type Roll = Vec<(Owner, Vec<Entry>)>;

/// How many folders are looked through for a service's names. Unzipping often adds one.
const WRAPPERS: usize = 3;

pub(super) fn call(entries: Vec<Entry>, download: &str) -> (Service, Roll) {
    let (mut entries, mut download) = (without_strays(entries), download.to_owned());
    let mut plain = Vec::new();
    for depth in 0..=WRAPPERS {
        if let Some((service, claims)) = recognise(&entries, &download) {
            return (service, gather(entries, claims));
        }
        // Any deeper, a plain folder could be the one learner's own.
        if depth <= 1 {
            plain.clone_from(&entries);
        }
        let Some(wrapper) = wrapper(&entries) else { break };
        for entry in entries.iter_mut().filter(|entry| entry.top() == wrapper) {
            entry.path.remove(0);
        }
        (entries, download) = (without_strays(entries), wrapper);
    }
    (Service::Plain, gather(plain, BTreeMap::new()))
}

/// Leaves out what is nobody's: hidden files, clutter, and the marks of an earlier run.
fn without_strays(mut entries: Vec<Entry>) -> Vec<Entry> {
    let tops = |wanted: fn(&str) -> bool| -> BTreeSet<String> {
        let entries = entries.iter().filter(|entry| !matches!(entry.kind, Kind::Clutter));
        let having = entries.filter(|entry| entry.path.get(1).is_some_and(|name| wanted(name)));
        having.map(|entry| entry.top().to_owned()).collect()
    };
    // A learner may have checked their own work, and left the marks beside it.
    let marks = &tops(|name| name == RECORDS) - &tops(|name| !is_report(name));
    // Moodle asks for two names, and a learner who has one often gives a dot for the other.
    let is_hidden = |top: &str| top.starts_with('.') && !top.contains(moodle::MARKER);
    entries.retain(|entry| match (&entry.path[..], &entry.kind) {
        ([], _) | ([_], Kind::Clutter) => false,
        ([top, ..], _) => !is_hidden(top) && !marks.contains(top),
    });
    entries
}

fn is_report(name: &str) -> bool {
    name == RECORDS || name == "feedback" || name.ends_with(".csv") || name.ends_with(".html")
}

/// The folder that holds everything, but for entries that lead outside it.
fn wrapper(entries: &[Entry]) -> Option<String> {
    let mut inside = entries.iter().filter(|entry| !matches!(entry.kind, Kind::Outside(_)));
    let top = inside.clone().next()?.top();
    inside.all(|entry| entry.top() == top && entry.is_under_folder()).then(|| top.to_owned())
}

fn recognise(entries: &[Entry], download: &str) -> Option<(Service, BTreeMap<String, Claim>)> {
    let names = Vec::from_iter(entries.iter().map(Entry::top).collect::<BTreeSet<_>>());
    let (service, claims) = (moodle::claims(&names).map(|it| (Service::Moodle, it)))
        .or_else(|| Some((Service::Canvas, canvas::claims(&names)?)))
        .or_else(|| Some((Service::Classroom, classroom::claims(&names, entries, download)?)))?;
    let claims = names.iter().zip(claims).filter_map(|(&name, it)| Some((name.to_owned(), it?)));
    Some((service, claims.collect()))
}

/// Whatever has no claim is a learner by itself, so that nobody's work is passed over in silence.
fn gather(entries: Vec<Entry>, claims: BTreeMap<String, Claim>) -> Roll {
    // The second of the key keeps `ann.py` and `ann.c` apart.
    let mut learners: BTreeMap<(Owner, Option<String>), Vec<Entry>> = BTreeMap::new();
    for mut entry in entries {
        let (top, is_folder) = (entry.top().to_owned(), entry.is_under_folder());
        let (key, own_name) = match claims.get(&top) {
            Some(claim) => ((claim.owner.clone(), None), claim.own_name.clone()),
            None => {
                let is_stem = |stem: &&str| !is_folder && !stem.is_empty();
                let stem = top.rsplit_once('.').map(|(stem, _)| stem.trim_end_matches(".tar"));
                let name = stem.filter(is_stem).unwrap_or(&top);
                ((Claim::new(name, None, None).owner, Some(top.clone())), None)
            }
        };
        match own_name {
            Some(own_name) => entry.path[0] = own_name,
            None if is_folder => drop(entry.path.remove(0)),
            None => {}
        }
        let own = learners.entry(key).or_default();
        // Clutter may show only now that the service's part of its name is off.
        let is_clutter =
            matches!(entry.kind, Kind::File(_)) && clutter::start(&entry.path).is_some();
        if !entry.path.is_empty() && !is_clutter {
            own.push(entry);
        }
    }
    named(learners)
}

/// Learners with one name are told apart by their numbers, or else by their files' full names.
fn named(learners: BTreeMap<(Owner, Option<String>), Vec<Entry>>) -> Roll {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for (owner, _) in learners.keys() {
        *counts.entry(owner.name.clone()).or_default() += 1;
    }
    let mut taken = BTreeSet::new();
    let mut roll = Roll::new();
    for ((mut owner, full_name), entries) in learners {
        let is_clear = counts.get(&owner.name) == Some(&1) && !owner.name.is_empty();
        let name = printable(&match (&owner.id, full_name) {
            (Some(id), _) if !is_clear => format!("{} ({id})", owner.name),
            (None, Some(full_name)) if !is_clear => full_name,
            _ => owner.name,
        });
        owner.name = name.clone();
        let mut count = 1;
        while !taken.insert(owner.name.clone()) {
            count += 1;
            owner.name = format!("{name} ({count})");
        }
        roll.push((owner, entries));
    }
    roll.sort_by_cached_key(|(owner, _)| (owner.name.to_lowercase(), owner.name.clone()));
    roll
}
