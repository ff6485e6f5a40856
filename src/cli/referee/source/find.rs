//! Telling which of a learner's files is the program. Nothing is run.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use super::files::{self, File};
use super::links::Links;
use super::pattern::Pattern;
use super::{Source, shown};
use crate::text::listed;

const MOST_NAMED: usize = 6;

/// What tools write, which is never the program.
const TOOLING: Pattern = Pattern(
    r"(?:^|/)(?:gradlew|mvnw|configure|conftest\.py|build\.rs|[^/]*\.(?:config|min)\.[cm]?js)$",
);
/// Tests and build scripts. A beginner may call a game `test.py`, so they are a last resort.
const ASIDE: Pattern = Pattern(
    r"(?:^|/)(?:(?i:_*(?:tests?|specs?)_*/|test[^/]*$|setup\.py$|(?:build|compile|make|run|start|install|setup|grade)(?:\.sh)?$))|(?:[-_.](?:tests?|spec)|Tests?|Tester)\.\w+$",
);

/// Why a submission has no one program to run.
#[derive(Debug, thiserror::Error)]
pub enum NoSource {
    #[error("there are no files")]
    Empty,
    #[error("there is no source file in a known language, only {}", some_of(.0))]
    Only(Vec<PathBuf>),
    #[error("there are several programs, and any could be the one to mark: {}", some_of(.0))]
    Several(Vec<PathBuf>),
    #[error("there is no file {} in the submission", shown(.0))]
    Absent(PathBuf),
    #[error("{} is not a source file in a known language", shown(.0))]
    Unknown(PathBuf),
}

fn some_of(paths: &[PathBuf]) -> String {
    let more = (paths.len() > MOST_NAMED).then(|| format!("{} more", paths.len() - MOST_NAMED));
    listed(paths.iter().take(MOST_NAMED).map(|path| shown(path)).chain(more), "and")
}

impl Source {
    /// `chosen` is a file in `folder` that the user named. `topic` has words, or their starts,
    /// that pick out the program among several.
    pub fn find(folder: &Path, chosen: Option<&Path>, topic: &[&str]) -> Result<Self, NoSource> {
        let source = |file: &File| Self {
            main: file.path.clone().into(),
            language: file.language.variant(&folder.join(&file.path), &file.code),
        };
        if let Some(chosen) = chosen {
            return named(folder, chosen).map(|file| source(&file));
        }
        let paths = files::list(folder);
        let sources = (paths.iter().filter(|path| !TOOLING.is_in(&path.to_string_lossy())))
            .filter_map(|path| File::recognise(folder, path));
        let files: Vec<_> = sources.take(files::MOST_SOURCES).collect();
        match &programs(&files, topic)[..] {
            [] if paths.is_empty() => Err(NoSource::Empty),
            [] => Err(NoSource::Only(paths)),
            [first, rest @ ..] if rest.iter().all(|copy| copy.text == first.text) => {
                Ok(source(first))
            }
            all => Err(NoSource::Several(all.iter().map(|file| file.path.clone()).collect())),
        }
    }
}

fn named(folder: &Path, chosen: &Path) -> Result<File, NoSource> {
    let parts = chosen.strip_prefix(folder).unwrap_or(chosen).components();
    let path: PathBuf = parts.filter(|part| *part != Component::CurDir).collect();
    let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    if !is_inside || !folder.join(&path).is_file() {
        return Err(NoSource::Absent(chosen.to_owned()));
    }
    File::recognise(folder, &path).ok_or(NoSource::Unknown(path))
}

fn programs<'a>(files: &'a [File], topic: &[&str]) -> Vec<&'a File> {
    let is_aside = |file: &File| ASIDE.is_in(&file.path.to_string_lossy());
    let links = Links::new(files);
    let imported: HashSet<_> = (0..files.len())
        .filter(|&user| files[user].language.main.is_none() && !is_aside(&files[user]))
        .flat_map(|user| links.named_by(user))
        .map(|index| &files[index].path)
        .collect();
    let is_program = |file: &File| match file.language.main {
        Some(_) => file.has_main(),
        None => !imported.contains(&file.path),
    };
    let is_on_topic = |text: &str| {
        let text = text.to_lowercase();
        topic.iter().any(|word| text.contains(&word.to_lowercase()))
    };
    let has_other_program = files.iter().any(|file| is_program(file) && !is_aside(file));
    let preferences: [&dyn Fn(&File) -> bool; 8] = [
        &|file| !file.text.trim().is_empty(),
        // Java courses call the class with the main method a tester.
        &|file| !is_aside(file) || (file.has_main() && !has_other_program),
        &is_program,
        &|file| is_on_topic(&file.stem()),
        &|file| is_on_topic(&file.path.to_string_lossy()),
        &|file| is_on_topic(&file.text),
        &|file| ["main", "__main__"].contains(&&*file.stem().to_lowercase()),
        &|file| files::without_txt(&file.path) == file.path,
    ];
    let mut left: Vec<_> = files.iter().collect();
    for is_preferred in preferences {
        if left.iter().any(|file| is_preferred(file)) {
            left.retain(|file| is_preferred(file));
        }
    }
    left
}

#[cfg(test)]
mod tests {
    use super::super::folder_of;
    use super::*;

    const C: &str = "int main(void) { return 0; }";

    fn found(files: &[(&str, &str)]) -> String {
        let found = Source::find(folder_of(files).path(), None, &["guess"]);
        found.map_or_else(|error| error.to_string(), |source| source.to_string())
    }

    #[test]
    fn names_are_taken_as_they_come() {
        assert_eq!(found(&[("a/b/GAME.PY", "")]), "a/b/GAME.PY (Python)");
        assert_eq!(found(&[("guess.py.txt", "1")]), "guess.py.txt (Python)");
        assert_eq!(found(&[("play", "#!/usr/bin/env bash\r\n")]), "play (shell)");
        assert_eq!(found(&[("test.py", "print 1")]), "test.py (Python 2)");
        let project = [("p/Cargo.toml", ""), ("p/src/main.rs", "fn main() {}")];
        assert_eq!(found(&project), "p/src/main.rs (Rust, with Cargo)");
    }

    #[test]
    fn libraries_tests_and_scripts_are_passed_over() {
        let python = [
            ("play.py", "from guess import ask"),
            ("guess.py", "def ask(): pass"),
            ("test_play.py", "import play"),
            ("run.sh", "python3 play.py"),
            (".github/guess.js", "1"),
        ];
        assert_eq!(found(&python), "play.py (Python)");
        assert_eq!(found(&[("guess.c", "// int main() {}"), ("b.c", C)]), "b.c (C)");
        let java = [("Guess.java", "class Guess {}"), ("GuessTester.java", "void main() {}")];
        assert_eq!(found(&java), "GuessTester.java (Java)");
    }

    #[test]
    fn the_topic_picks_one_of_several() {
        assert_eq!(found(&[("Guess.c", C), ("b.py", "'guess'")]), "Guess.c (C)");
        assert_eq!(found(&[("a.c", C), ("b.py", "'Guess'")]), "b.py (Python)");
        assert!(found(&[("a.c", C), ("b.py", "1")]).ends_with("to mark: a.c and b.py"));
    }

    #[test]
    fn what_there_is_instead_is_named() {
        assert!(found(&[("a.pdf", ""), ("b.rar", "")]).ends_with("only a.pdf and b.rar"));
        assert_eq!(found(&[]), "there are no files");
    }

    #[test]
    fn a_chosen_file_must_be_in_the_folder() {
        let folder = folder_of(&[("in/a.py", ""), ("b.py", "")]);
        let find = |name| Source::find(&folder.path().join("in"), Some(Path::new(name)), &[]);
        assert!(matches!(find("../b.py"), Err(NoSource::Absent(_))));
        let sent = serde_json::to_string(&find("./a.py").unwrap()).unwrap();
        assert_eq!(serde_json::from_str::<Source>(&sent).unwrap().to_string(), "a.py (Python)");
    }
}
