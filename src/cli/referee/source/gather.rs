//! Making a submission of one file, which may lie among everything else that its author owns.

use std::collections::HashSet;
use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::files::{self, File};
use super::links::{Links, shared_depth, words};

const MOST_BYTES: u64 = 16 << 20;

/// Copies `file` into the folder `into`, with the files beside or below it that it names.
pub fn gather(file: &Path, into: &Path) -> io::Result<()> {
    let name = Path::new(file.file_name().ok_or(io::ErrorKind::InvalidInput)?);
    let folder = file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let about = fs::metadata(file)?;
    if !about.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut room = MOST_BYTES.checked_sub(about.len()).ok_or(io::ErrorKind::FileTooLarge)?;
    copy(folder, name, into)?;
    let Some(main) = File::recognise(folder, name) else { return Ok(()) };
    let manifests = main.language.manifests;
    let paths = files::list(folder);
    let sources = main.with_kin(folder, &paths);
    let reached = Links::new(&sources).reached(|user, used| names_the_way(user, &used.path));
    let is_data = |path: &&Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named = |user: &&File| quotes(&user.code, &name) && names_the_way(user, path);
        manifests.iter().any(|manifest| path == manifest) || reached.iter().any(is_named)
    };
    let data = paths.iter().map(|path| path.as_path()).filter(is_data);
    let mut copied = HashSet::from([name]);
    for path in reached.iter().map(|file| file.path.as_path()).chain(data) {
        if copied.insert(path)
            && let Some(left) = room.checked_sub(fs::metadata(folder.join(path))?.len())
        {
            room = left;
            copy(folder, path, into)?;
        }
    }
    Ok(())
}

/// Whether a file names each folder between itself and `path`.
fn names_the_way(user: &File, path: &Path) -> bool {
    let folder = path.parent().unwrap_or(path);
    let mut way = folder.iter().skip(shared_depth(folder, user.folder()));
    way.all(|part| {
        words(&part.to_string_lossy()).all(|word| words(&user.code).any(|used| used == word))
    })
}

/// Whether the code has a file's whole name, as the end of a string or as a name with an ending.
fn quotes(code: &str, name: &str) -> bool {
    let is_in_name = |c: char| c.is_alphanumeric() || "_-.".contains(c);
    code.match_indices(name).any(|(at, _)| {
        let (before, after) = (&code[..at], &code[at + name.len()..]);
        !before.ends_with(is_in_name)
            && !after.starts_with(is_in_name)
            && (name.contains('.')
                || (before.ends_with(['"', '\'', '/']) && after.starts_with(['"', '\''])))
    })
}

/// The copy is for all to read, since a sandbox may have a user of its own.
fn copy(folder: &Path, path: &Path, into: &Path) -> io::Result<()> {
    let open_up = |path: &Path| fs::set_permissions(into.join(path), Permissions::from_mode(0o755));
    fs::create_dir_all(into.join(path.parent().unwrap_or(Path::new(""))))?;
    fs::copy(folder.join(path), into.join(path))?;
    path.ancestors().try_for_each(open_up)
}

#[cfg(test)]
mod tests {
    use super::super::folder_of;
    use super::*;

    fn gathered(files: &[(&str, &str)]) -> String {
        let (from, into) = (folder_of(files), folder_of(&[]));
        gather(&from.path().join(files[0].0), into.path()).unwrap();
        crate::text::spaced(files::list(into.path()).iter().map(|path| path.display()))
    }

    #[test]
    fn only_what_is_named_is_copied() {
        let python = [
            ("a.py", "import random\nfrom pkg import b\n# see tax.pdf"),
            ("pkg/__init__.py", ""),
            ("pkg/b.py", "open('high scores.txt')"),
            ("high scores.txt", ""),
            ("old/random.py", ""),
            ("tax.pdf", ""),
            ("other.py", ""),
        ];
        assert_eq!(gathered(&python), "a.py high scores.txt pkg/__init__.py pkg/b.py");
        let c = [("a.c", "#include \"b.h\""), ("b.h", ""), ("b.c", ""), ("c.c", "")];
        assert_eq!(gathered(&c), "a.c b.c b.h");
        let java = [
            ("A.java", "class A { Dice dice; String s = \"C\"; }"),
            ("B.java", "class Dice {}"),
            ("C.java", "class C {}"),
        ];
        assert_eq!(gathered(&java), "A.java B.java");
    }
}
