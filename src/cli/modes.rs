//! The terminal's modes, where the line editor and the reader of keys do not see to them.

use std::io;

use rustix::process::getpgrp;
use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcgetpgrp, tcsetattr,
};
use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::low_level::{emulate_default_handler, register};

/// A prompt puts the terminal in raw mode, so each signal that ends a program must first put it
/// back as it is now.
#[expect(unsafe_code, reason = "a thread would race the prompt, and may not be able to start")]
pub(super) fn restore_the_terminal_when_killed() -> io::Result<()> {
    let terminal = rustix::stdio::stdin();
    let Ok(modes) = tcgetattr(terminal) else { return Ok(()) };
    let signals = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2];
    for signal in signals.into_iter().filter(|&signal| !is_ignored(signal)) {
        let modes = modes.clone();
        let restore_and_end = move || {
            // From the background, the terminal is another program's, and touching it stops ours.
            if !tcgetpgrp(terminal).is_ok_and(|foreground| foreground != getpgrp()) {
                tcsetattr(terminal, OptionalActions::Now, &modes).ok();
            }
            emulate_default_handler(signal).ok();
        };
        // SAFETY: the handler only makes system calls that are async-signal-safe, and cannot panic.
        unsafe { register(signal, restore_and_end) }?;
    }
    Ok(())
}

/// As SIGHUP is under `nohup`.
#[expect(unsafe_code, reason = "no safe call asks what a signal does")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// The key Q ends a game at once, so the rest of a typed `quit` would be run by the shell. Reads it,
/// for as long as it keeps coming.
pub(super) fn swallow_the_rest_of_quit() -> io::Result<()> {
    const TENTHS_OF_A_SECOND: u8 = 4;
    let terminal = rustix::stdio::stdin();
    let modes = tcgetattr(terminal)?;
    let mut timed = modes.clone();
    timed.local_modes.remove(LocalModes::ICANON | LocalModes::ECHO);
    timed.special_codes[SpecialCodeIndex::VMIN] = 0;
    timed.special_codes[SpecialCodeIndex::VTIME] = TENTHS_OF_A_SECOND;
    tcsetattr(terminal, OptionalActions::Now, &timed)?;
    let mut key = [0];
    // The last read takes the Enter.
    for letter in b"uit\n" {
        if rustix::io::read(terminal, &mut key) != Ok(1) || !key[0].eq_ignore_ascii_case(letter) {
            break;
        }
    }
    Ok(tcsetattr(terminal, OptionalActions::Now, &modes)?)
}
