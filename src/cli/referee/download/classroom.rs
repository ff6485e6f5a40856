//! GitHub Classroom's names: a repository `guess-annlee` for each learner, in `guess-submissions`.

use std::collections::BTreeSet;

use super::claim::{Claim, shared_start};
use super::source::Entry;

/// A claim for each name that is a repository's, or `None` if this is not its download.
pub(super) fn claims(
    names: &[&str],
    entries: &[Entry],
    download: &str,
) -> Option<Vec<Option<Claim>>> {
    let tops = |wanted: fn(&Entry) -> bool| -> BTreeSet<&str> {
        entries.iter().filter(|entry| wanted(entry)).map(Entry::top).collect()
    };
    let folders = tops(Entry::is_under_folder);
    let clones = tops(|it| it.path.get(1).is_some_and(|name| name == ".git" || name == ".github"));

    // Usernames have hyphens too, so the download's own name is the surer guide.
    let named = download.strip_suffix("submissions").filter(|start| start.ends_with('-'));
    let start = match named.filter(|start| folders.iter().any(|name| name.starts_with(start))) {
        Some(start) => start,
        None if 2 * clones.len() <= folders.len() => return None,
        // One name alone does not show where the username starts.
        None if clones.len() == 1 => clones.first().filter(|it| it.contains('-')).map(|_| "")?,
        None => shared_start(clones.first()?, |it| clones.iter().all(|name| name.starts_with(it)))?,
    };
    let claim = |name: &&str| {
        let user = name.strip_prefix(start).filter(|it| !it.is_empty() && folders.contains(name));
        Some(Claim::new(user?, None, None))
    };
    Some(names.iter().map(claim).collect())
}
