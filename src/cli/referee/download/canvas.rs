//! Canvas's names: `leeann_LATE_12_345_guess-1.py`, with the learner's number and then the file's.

use std::collections::BTreeMap;

use super::claim::{Claim, Owner, is_number};

/// A claim for each name that is Canvas's, or `None` if this is not its download.
pub(super) fn claims(names: &[&str]) -> Option<Vec<Option<Claim>>> {
    let mut claims: Vec<_> = names.iter().map(|name| claim(name)).collect();
    // `ann_2026_09_guess.py` has the same form, but then the whole class has one number.
    let mut owners = BTreeMap::new();
    let is_consistent = claims.iter().flatten().all(|Claim { owner, .. }| {
        owner.id.as_ref().is_none_or(|id| *owners.entry(id).or_insert(&owner.name) == &owner.name)
    });
    if !is_consistent || 2 * claims.iter().flatten().count() <= names.len() {
        return None;
    }
    restore_names(&mut claims);
    Some(claims)
}

fn claim(name: &str) -> Option<Claim> {
    let parts: Vec<&str> = name.split('_').collect();
    let is_late = |part: &str| part.eq_ignore_ascii_case("late");
    // What follows the learner's number: an upload, or the page for a text or a link.
    let own_name = |rest: &[&str]| match rest {
        [page @ ("text.html" | "link.html")] => Some((*page).to_owned()),
        [file, own @ ..] if is_number(file) && !own.is_empty() => Some(own.join("_")),
        _ => None,
    };
    let (name, id, is_late, own_name) = match &parts[..] {
        // A gradebook does not know a learner by the code of anonymous marking.
        ["anon", code, rest @ ..] => (format!("anon_{code}"), None, false, own_name(rest)?),
        ["LATE", "anon", code, rest @ ..] => (format!("anon_{code}"), None, true, own_name(rest)?),
        _ => (1..parts.len()).filter(|&at| is_number(parts[at])).find_map(|at| {
            let late = at > 1 && is_late(parts[at - 1]);
            let name = parts[..at - usize::from(late)].join("_");
            Some((name, Some(parts[at]), late, own_name(&parts[at + 1..])?))
        })?,
    };
    let mut claim = Claim::new(&name, id, Some(&own_name));
    claim.owner.is_late = is_late;
    (!name.contains([' ', '.'])).then_some(claim)
}

/// Two files that would get the same name, such as `part-1.py` and `part-2.py`, keep their own.
fn restore_names(claims: &mut [Option<Claim>]) {
    let wish = |it: &Claim| (it.owner.clone(), it.own_name.as_deref().map(first_name));
    let mut wishes: BTreeMap<(Owner, Option<String>), usize> = BTreeMap::new();
    for claim in claims.iter().flatten() {
        *wishes.entry(wish(claim)).or_default() += 1;
    }
    for claim in claims.iter_mut().flatten() {
        let wish = wish(claim);
        if wishes.get(&wish) == Some(&1) {
            claim.own_name = wish.1;
        }
    }
}

/// A name without what Canvas adds when it is uploaded again: a count, and after a few a UUID.
fn first_name(name: &str) -> String {
    let is_uuid = |text: &str| {
        text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
            && text.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
    };
    let restored = name.match_indices('-').find_map(|(at, _)| {
        let (stem, rest) = (&name[..at], &name[at + 1..]);
        let (added, extension) = rest.split_at(rest.find('.').unwrap_or(rest.len()));
        let is_count = is_number(added) && added.len() <= 2 && !added.starts_with('0');
        let has_stem = !stem.trim_matches('.').is_empty();
        (has_stem && (is_count || is_uuid(added))).then(|| format!("{stem}{extension}"))
    });
    restored.unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_read() {
        for (text, name, id, is_late, own_name) in [
            ("leeann_12_345_1_my_game.py", "leeann", Some("12"), false, "1_my_game.py"),
            ("leeann_LATE_12_345_a.py", "leeann", Some("12"), true, "a.py"),
            ("lee_ann_late_12_345_a.py", "lee_ann", Some("12"), true, "a.py"),
            ("leeann_12_text.html", "leeann", Some("12"), false, "text.html"),
            ("LATE_anon_a1B2c_345_a.py", "anon_a1B2c", None, true, "a.py"),
        ] {
            let mut expected = Claim::new(name, id, Some(own_name));
            expected.owner.is_late = is_late;
            assert_eq!(claim(text), Some(expected));
        }
        assert_eq!(claim("ann_12_guess.py"), None);
    }

    #[test]
    fn dates_are_not_taken_for_numbers() {
        assert_eq!(claims(&["ann_2026_09_guess.py", "bo_2026_09_guess.py"]), None);
    }

    #[test]
    fn only_what_canvas_adds_is_taken_off() {
        for (name, first) in [
            ("Guess-1.java", "Guess.java"),
            ("lab-3-2.tar.gz", "lab-3.tar.gz"),
            ("Makefile-1", "Makefile"),
            ("a-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.py", "a.py"),
            ("lab-2026.py", "lab-2026.py"),
            ("..-1", "..-1"),
        ] {
            assert_eq!(first_name(name), first);
        }
    }
}
