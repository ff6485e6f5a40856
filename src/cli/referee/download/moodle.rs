//! Moodle's names: `Ann Lee_12_assignsubmission_file`, as a folder or before a file's own name.

use std::collections::BTreeSet;

use super::claim::{Claim, is_number, shared_start};

pub(super) const MARKER: &str = "_assignsubmission_";

/// A claim for each name that is Moodle's, or `None` if none is.
pub(super) fn claims(names: &[&str]) -> Option<Vec<Option<Claim>>> {
    let mut claims: Vec<_> = names.iter().map(|name| claim(name)).collect();
    drop_groups(&mut claims);
    claims.iter().any(Option::is_some).then_some(claims)
}

fn claim(name: &str) -> Option<Claim> {
    let (who, rest) = name.split_once(MARKER)?;
    // After the part (`file`, `onlinetext`), older folders have an underscore and newer ones none.
    let own_name = rest.split_once('_').map(|(_, own_name)| own_name);
    Some(match who.rsplit_once('_').filter(|(_, id)| is_number(id)) {
        Some((name, id)) => Claim::new(name, Some(id), own_name),
        // The default group has no number.
        None => Claim::new(who, None, own_name),
    })
}

/// Older versions write `Team 1-Ann Lee` for everybody or for nobody. Names have hyphens too, so a
/// group is known by a start that two learners share.
fn drop_groups(claims: &mut [Option<Claim>]) {
    let names: BTreeSet<_> = claims.iter().flatten().map(|it| it.owner.name.clone()).collect();
    if !names.iter().all(|name| name.contains('-')) {
        return;
    }
    let is_shared = |start: &str| {
        let second = names.range(start.to_owned()..).nth(1);
        second.is_some_and(|name| name.starts_with(start))
    };
    for Claim { owner, .. } in claims.iter_mut().flatten().filter(|it| it.owner.id.is_some()) {
        let group = shared_start(&owner.name, is_shared).map_or(0, str::len);
        owner.name.drain(..group);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_read() {
        for (name, own_name) in [
            ("Ann Lee_12_assignsubmission_file_", None),
            ("Ann Lee_12_assignsubmission_file", None),
            ("Ann Lee_12_assignsubmission_onlinetext", None),
            ("Ann Lee_12_assignsubmission_file_my_game.py", Some("my_game.py")),
            ("Ann Lee_12_assignsubmission_file_..", None),
        ] {
            assert_eq!(claim(name), Some(Claim::new("Ann Lee", Some("12"), own_name)), "{name}");
        }
        let group = claim("Default group_assignsubmission_file");
        assert_eq!(group, Some(Claim::new("Default group", None, None)));
        assert_eq!(claim("ann_12_guess.py"), None);
    }

    #[test]
    fn a_group_is_dropped_and_half_a_name_is_not() {
        let read = |names: &[&str]| -> Vec<String> {
            let names: Vec<_> =
                names.iter().map(|it| format!("{it}_1_assignsubmission_file_")).collect();
            let names: Vec<_> = names.iter().map(String::as_str).collect();
            claims(&names).unwrap().into_iter().flatten().map(|it| it.owner.name).collect()
        };
        assert_eq!(read(&["A-1-Jean-Luc Roy", "A-1-Bo Li"]), ["Jean-Luc Roy", "Bo Li"]);
        let names = ["Jean-Luc Roy", "Jean-Paul Roy", "Bo Li"];
        assert_eq!(read(&names), names);
    }
}
