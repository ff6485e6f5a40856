//! The sample programs, where the tools that they need are installed.

use std::io::{self, Write};
use std::process::Command;

const FOLDER: &str = "tests/data/referee";
pub const QUIRKS: &str = "tests/data/referee/quirks.sh";

/// Whether `tool` is installed. If not, the test is skipped aloud, or fails where none may be.
pub fn has(tool: &str) -> bool {
    let search = Command::new("sh").args(["-c", "command -v \"$0\"", tool]).output();
    if search.is_ok_and(|search| search.status.success()) {
        return true;
    }
    let may_skip = std::env::var_os("DRAGONSMOKE_SKIP_NOTHING").is_none();
    assert!(may_skip, "{tool} is not installed, and DRAGONSMOKE_SKIP_NOTHING is set");
    skip(&format!("{tool} is not installed"));
    false
}

/// Says that the running test is skipped.
pub fn skip(reason: &str) {
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    // Not `eprintln`, whose output is hidden when a test passes.
    io::stderr().write_all(format!("skipped {test}: {reason}\n").as_bytes()).unwrap();
}

/// The interpreter itself, since a version manager's shim is slow to start.
pub fn python() -> Option<String> {
    has("python3").then(|| {
        let ask = ["-c", "import sys; print(sys.executable, end='')"];
        String::from_utf8(Command::new("python3").args(ask).output().unwrap().stdout).unwrap()
    })
}

pub fn source(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// Compiles a C or Pascal sample, and gives the path of the program.
pub fn compiled(name: &str) -> Option<String> {
    let (stem, ending) = name.split_once('.').unwrap();
    let program = format!("{}/{stem}", env!("CARGO_TARGET_TMPDIR"));
    let compiler = if ending == "pas" { "fpc" } else { "cc" };
    has(compiler).then(|| {
        let built = Command::new(compiler).arg(format!("-o{program}")).arg(source(name)).output();
        assert!(built.as_ref().unwrap().status.success(), "{built:?}");
        program
    })
}
