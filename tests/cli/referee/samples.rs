//! The sample programs, where the tools that they need are installed.

use std::process::Command;

use crate::tools::has;

const FOLDER: &str = "tests/data/referee";
pub const QUIRKS: &str = "tests/data/referee/quirks.sh";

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
