//! Starts a program in a session of its own, on a terminal.

use std::ffi::{CStr, OsString};
use std::io;
use std::path::Path;

use pty_process::blocking::{Command, Pts};
use rustix::process::Pid;

/// `added` are variables besides our own. It must not be called by two threads at once.
pub(super) fn spawn(
    command: &[OsString],
    added: &[(OsString, OsString)],
    folder: &Path,
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))] (terminal, name): (Pts, &CStr),
) -> io::Result<Pid> {
    // A fork can also run a script that has no `#!` line.
    #[cfg(target_os = "linux")]
    if let Ok(leader) = without_a_fork(command, added, folder, name) {
        return Ok(leader);
    }
    let program = Command::new(&command[0]).args(&command[1..]).current_dir(folder);
    let child = program.envs(added.iter().cloned()).spawn(terminal).map_err(plain)?;
    Ok(Pid::from_child(&child))
}

/// A fork costs as much as a whole game in C. On Linux, the first terminal that a new session opens
/// becomes its own, so `posix_spawn` is enough.
#[cfg(target_os = "linux")]
fn without_a_fork(
    command: &[OsString],
    added: &[(OsString, OsString)],
    folder: &Path,
    terminal: &CStr,
) -> io::Result<Pid> {
    use std::env;
    use std::ffi::{CString, OsStr};
    use std::os::unix::ffi::OsStrExt;
    use std::sync::LazyLock;

    use nix::fcntl::OFlag;
    use nix::spawn::{PosixSpawnAttr, PosixSpawnFileActions, PosixSpawnFlags, posix_spawnp};
    use nix::sys::signal::Signal;
    use nix::sys::stat::Mode;

    static OWN: LazyLock<Vec<(OsString, OsString)>> = LazyLock::new(|| env::vars_os().collect());
    let inherited = OWN.iter().filter(|(name, _)| added.iter().all(|(other, _)| other != name));
    let joined = |parts: &[&OsStr]| CString::new(parts.join("=".as_ref()).as_bytes());
    let variables = inherited.chain(added).map(|(name, value)| joined(&[name, value]));
    let variables = variables.collect::<Result<Vec<_>, _>>()?;
    let words = command.iter().map(|word| joined(&[word])).collect::<Result<Vec<_>, _>>()?;

    let mut attributes = PosixSpawnAttr::init()?;
    let new_session = PosixSpawnFlags::from_bits_retain(libc::POSIX_SPAWN_SETSID.into());
    attributes.set_flags(new_session | PosixSpawnFlags::POSIX_SPAWN_SETSIGDEF)?;
    // Rust ignores this one, and the program would inherit that.
    attributes.set_sigdefault(&Signal::SIGPIPE.into())?;
    let mut files = PosixSpawnFileActions::init()?;
    files.add_open(0, terminal, OFlag::O_RDWR, Mode::empty())?;
    files.add_dup2(0, 1)?;
    files.add_dup2(0, 2)?;
    // The worker names no file by a relative path, so it can stay there.
    env::set_current_dir(folder)?;
    let leader = posix_spawnp(&words[0], &files, &attributes, &words, &variables)?;
    Pid::from_raw(leader.as_raw()).ok_or(io::ErrorKind::InvalidData.into())
}

pub(super) fn plain(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        pty_process::Error::Rustix(error) => error.into(),
    }
}
