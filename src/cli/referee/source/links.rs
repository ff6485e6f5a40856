//! Which of a learner's files name which others.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use super::files::File;

/// Files that stand for the folder that they are in.
const FRONT_DOORS: [&str; 3] = ["__init__", "index", "mod"];

/// The words of a text, in lower case, since Windows does not tell `Dice.h` from `dice.h`.
pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub(super) struct Links<'a> {
    files: &'a [File],
    /// For each file, the names by which another could refer to it.
    names: Vec<Vec<String>>,
}

impl<'a> Links<'a> {
    pub(super) fn new(files: &'a [File]) -> Self {
        let names = |file: &File| {
            // A second main function could not be part of the program.
            if file.has_main() && file.language.defines.first(&file.code).is_none() {
                return Vec::new();
            }
            let mut names = vec![file.stem()];
            if FRONT_DOORS.contains(&&*file.stem()) {
                names.extend(file.folder().file_name().map(|name| name.to_string_lossy().into()));
            }
            names.extend(file.language.defines.all(&file.code).into_iter().map(String::from));
            names
        };
        Self { files, names: files.iter().map(names).collect() }
    }

    /// The files that one names. Where several have a name, it means the nearest.
    pub(super) fn named_by(&self, user: usize) -> Vec<usize> {
        let from = &self.files[user];
        let uses = from.language.uses.all(&from.code).join(" ");
        let used: HashSet<_> = words(&uses).collect();
        // Where files define names, letter case tells a class from a variable.
        let is_exact = from.language.defines.first(&from.code).is_some();
        let is_used = |name: &str| {
            words(name).next().is_some()
                && words(name).all(|word| used.contains(&word))
                && (!is_exact || uses.contains(name))
        };
        let mut others: Vec<_> = (0..self.files.len())
            .filter(|&other| other != user && self.files[other].language.name == from.language.name)
            .collect();
        others.sort_by_cached_key(|&other| {
            let file = &self.files[other];
            let is_copy = self.names[other].iter().skip(1).all(|name| *name != file.stem());
            let shared = shared_depth(file.folder(), from.folder());
            (Reverse(shared), file.path.components().count(), is_copy)
        });
        let mut taken: HashSet<_> = self.names[user].iter().map(|name| (name, false)).collect();
        others.retain(|&other| {
            let names = &self.names[other];
            let key = |name| (name, self.files[other].is_header());
            let is_named = names.iter().any(|name| is_used(name) && !taken.contains(&key(name)));
            if is_named {
                taken.extend(names.iter().map(key));
            }
            is_named
        });
        others
    }

    /// The first file and all that it names, however indirectly, by links that are `allowed`.
    pub(super) fn reached(&self, allowed: impl Fn(&File, &File) -> bool) -> Vec<&'a File> {
        let (mut reached, mut next) = (vec![0], 0);
        // Another copy of the main file would bring a second of each of its classes.
        let is_copy = |other: usize| {
            self.files[other].has_main()
                && self.names[other].iter().skip(1).any(|name| self.names[0][..].contains(name))
        };
        while let Some(&user) = reached.get(next).filter(|_| !self.files.is_empty()) {
            for other in self.named_by(user) {
                if !reached.contains(&other)
                    && !is_copy(other)
                    && allowed(&self.files[user], &self.files[other])
                {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.into_iter().filter_map(|index| self.files.get(index)).collect()
    }
}

pub(super) fn shared_depth(one: &Path, other: &Path) -> usize {
    one.components().zip(other.components()).take_while(|(a, b)| a == b).count()
}
