//! Runs the binary with pipes for all three streams.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

pub const BINARY: &str = env!("CARGO_BIN_EXE_dragonsmoke");

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Checks for status 2 and a short message that holds `reason`.
    #[track_caller]
    pub fn assert_refused(&self, reason: &str) {
        assert_eq!(self.status, 2, "{self:?}");
        assert!(self.err.contains(reason), "{self:?}");
        assert!(self.err.len() < 1000, "{self:?}");
    }
}

/// Runs a command line whose arguments hold no spaces.
pub fn run(line: &str) -> Ran {
    feed(line, "")
}

/// The same, with `input` on standard input.
pub fn feed(line: &str, input: impl AsRef<[u8]>) -> Ran {
    run_with(line.split_whitespace(), input)
}

pub fn run_with(arguments: impl IntoIterator<Item: AsRef<OsStr>>, input: impl AsRef<[u8]>) -> Ran {
    let mut child = Command::new(BINARY)
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A game may end before its input does.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Ran {
        status: output.status.code().expect("ended by a signal"),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}
