//! A prompt puts the terminal in raw mode, and a signal would end the program before it is undone.

use std::io;

use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::low_level::{emulate_default_handler, register};

/// Has each signal that ends a program first put the terminal back as it is now.
#[expect(unsafe_code, reason = "a thread would race the prompt, and may not be able to start")]
pub(super) fn restore_the_terminal_when_killed() -> io::Result<()> {
    let terminal = rustix::stdio::stdin();
    let Ok(modes) = tcgetattr(terminal) else { return Ok(()) };
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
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
