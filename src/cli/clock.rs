//! The time that is left in a round. The game is only told when it has run out.

use std::fmt;
use std::io;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(super) struct Clock {
    end: Instant,
    /// How many digits the minutes had at the start, so that the prompt keeps its width.
    digits: usize,
}

impl Clock {
    pub(super) fn start(seconds: u32) -> Self {
        let end = Instant::now() + Duration::from_secs(seconds.into());
        Self { end, digits: (seconds / 60).to_string().len() }
    }

    pub(super) fn left(self) -> Duration {
        self.end.saturating_duration_since(Instant::now())
    }

    pub(super) fn has_run_out(self) -> bool {
        self.left().is_zero()
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Rounded up, so that 0:00 is shown only when it is true.
        let seconds = self.left().as_millis().div_ceil(1000);
        write!(f, "{:digits$}:{:02}", seconds / 60, seconds % 60, digits = self.digits)
    }
}

/// Waits at most so long, and tells whether standard input can now be read.
#[cfg(unix)]
pub(super) fn wait_for_input(longest: Duration) -> io::Result<bool> {
    use rustix::event::{PollFd, PollFlags, poll};
    let (input, longest) = (rustix::stdio::stdin(), longest.try_into().map_err(io::Error::other)?);
    match poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&longest)) {
        Err(rustix::io::Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

/// Here a read cannot be given up, so a line that comes too late is set aside instead.
#[cfg(not(unix))]
pub(super) fn wait_for_input(_: Duration) -> io::Result<bool> {
    Ok(true)
}
