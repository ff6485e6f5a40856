//! Wall time and memory of whole processes.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

/// The release binary, with these arguments.
pub fn dragonsmoke(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dragonsmoke"));
    command.args(arguments);
    command
}

/// A path under `target/` for a peer or a generated input, kept between runs.
pub fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

/// Runs a step that builds or installs a peer.
pub fn prepare(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?}: {status}");
}

/// Gives the interpreter of an environment that has these packages.
pub fn python_with(name: &str, packages: &[&str]) -> PathBuf {
    let (folder, python) = (scratch(name), scratch(name).join("bin/python"));
    let is_recent = |python: &Path| {
        let check = ["-c", "import sys; sys.exit(sys.version_info < (3, 12))"];
        Command::new(python).args(check).status().is_ok_and(|status| status.success())
    };
    if !is_recent(&python) {
        let system = PathBuf::from(env::var_os("PYTHON").unwrap_or_else(|| "python3".into()));
        assert!(is_recent(&system), "the peers need Python 3.12 or later: set PYTHON to one");
        prepare(Command::new(system).args(["-m", "venv", "--clear"]).arg(folder));
    }
    let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];
    prepare(Command::new(&python).args(install).args(packages));
    python
}

/// What a command prints. Status 1 is an answer too.
pub fn printed(command: &mut Command) -> String {
    let output = command.stdout(Stdio::piped()).stderr(Stdio::inherit()).output();
    let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(matches!(output.status.code(), Some(0 | 1)), "{command:?}: {}", output.status);
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The median of the seconds that `work` takes in `runs` runs.
pub fn median_seconds(runs: usize, mut work: impl FnMut()) -> f64 {
    let mut times: Vec<f64> = (0..runs)
        .map(|_| {
            let start = Instant::now();
            work();
            start.elapsed().as_secs_f64()
        })
        .collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

/// The median wall time of a command that writes to the null device.
pub fn seconds(runs: usize, command: &mut Command) -> f64 {
    command.stdout(Stdio::null());
    median_seconds(runs, || {
        let status = command.status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{command:?}: {status}");
    })
}

/// A command's peak resident memory in millions of bytes, by GNU time: a direct child would be
/// charged with this process's own peak.
pub fn megabytes(command: &Command) -> f64 {
    let report = scratch("peak-memory");
    let mut timed = Command::new("time");
    timed.args(["--quiet", "--format=%M", "--output"]).arg(&report);
    timed.arg(command.get_program()).args(command.get_args());
    timed.stdout(Stdio::null()).status().expect("GNU time is needed to measure memory");
    fs::read_to_string(report).unwrap().trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// The last column of a row.
pub fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}
