//! Running a tool to its end, within limits.

use std::ffi::OsStr;
use std::io::{self, Read, Seek};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::cli::referee::limits::MAX_BUILD_SECONDS;

const MOST_OUTPUT: u64 = 64 << 10;

/// A command that gets `SIGXCPU` when it has used its processor time.
pub(super) fn command(program: &OsStr) -> Command {
    // The hard limit is for tools that ignore the signal.
    let (soft, hard) = (MAX_BUILD_SECONDS, MAX_BUILD_SECONDS + 5);
    let script =
        format!(r#"{{ ulimit -S -t {soft}; ulimit -H -t {hard}; }} 2>/dev/null; exec "$@""#);
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &script, "sh"]).arg(program);
    command
}

/// How it ended, and the start of all that it printed.
pub(super) fn run(command: &mut Command, patience: Duration) -> io::Result<(ExitStatus, String)> {
    // Unlike a pipe, a file never fills, and is not held open by what the tool leaves running.
    let mut log = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?);
    let (mut child, start) = (command.process_group(0).spawn()?, Instant::now());
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        }
        if start.elapsed() > patience {
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
            child.wait()?;
            let reason = format!("it had not finished after {} seconds", patience.as_secs());
            return Err(io::Error::new(io::ErrorKind::TimedOut, reason));
        }
        thread::sleep(
            (start.elapsed() / 16).clamp(Duration::from_millis(1), Duration::from_millis(50)),
        );
    };
    let mut output = Vec::new();
    log.rewind()?;
    log.take(MOST_OUTPUT).read_to_end(&mut output)?;
    Ok((status, String::from_utf8_lossy(&output).into_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_that_hangs_is_stopped() {
        let result = run(command("sleep".as_ref()).arg("30"), Duration::from_millis(20));
        assert_eq!(result.unwrap_err().kind(), io::ErrorKind::TimedOut);
    }
}
