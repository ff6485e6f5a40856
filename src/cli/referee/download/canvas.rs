//! Canvas's names: `leeann_LATE_12_345_guess-1.py`, with the learner's number and then the file's.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::claim::{Claim, is_number};

/// A claim for each name that is Canvas's, or `None` if this is not its download.
pub(super) fn claims(names: &[&str]) -> Option<Vec<Option<Claim>>> {
    let claims: Vec<_> = names.iter().map(|name| claim(name)).collect();
    // `ann_2026_09_guess.py` has the same form, but then the whole class has one number.
    let mut owners = BTreeMap::new();
    let is_consistent = claims.iter().flatten().all(|Claim { owner, .. }| {
        owner.id.as_ref().is_none_or(|id| *owners.entry(id).or_insert(&owner.name) == &owner.name)
    });
    (is_consistent && 2 * claims.iter().flatten().count() > names.len()).then_some(claims)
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

/// Gives the files in a learner's folder their first names. A file keeps its name where another
/// would get the same, as with `part-1.py` and `part-2.py`, or where the source uses it.
pub(super) fn restore_names(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names: Vec<String> = entries.flat_map(|it| it.file_name().into_string()).collect();
    let bytes: Vec<u8> = names.iter().flat_map(|it| fs::read(folder.join(it))).flatten().collect();
    let text = String::from_utf8_lossy(&bytes);
    let firsts: Vec<String> = names.iter().map(|name| first_name(name)).collect();
    for (name, first) in names.iter().zip(&firsts).filter(|(name, first)| name != first) {
        if firsts.iter().filter(|&other| other == first).count() == 1 && !text.contains(name) {
            // A file that cannot be renamed is still there to be marked.
            fs::rename(folder.join(name), folder.join(first)).ok();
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
