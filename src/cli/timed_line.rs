//! A line typed beside a running clock. The usual line editor cannot be interrupted or redrawn
//! while it waits, so this one has the few keys that a short sum needs.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use console::{Key, Term, measure_text_width};
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

use super::clock::{Clock, wait_for_input};
use super::dialogue::Heard;
use super::failure::Failure;
use super::output::screen;
use crate::text::is_unprintable;

/// How often the clock is looked at.
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct TimedEditor {
    /// The text on each side of the cursor.
    before: String,
    after: String,
    /// The last line that was entered, which the up arrow brings back.
    last: String,
}

impl TimedEditor {
    /// When the clock runs out, it gives what there is so far.
    pub(super) fn line(&mut self, prompt: &str, clock: Clock) -> Heard {
        let terminal = rustix::stdio::stdin();
        let modes = tcgetattr(terminal).map_err(io::Error::from)?;
        let mut unbuffered = modes.clone();
        unbuffered.local_modes.remove(LocalModes::ICANON | LocalModes::ECHO);
        let heard = self.edit(prompt, clock, &unbuffered);
        tcsetattr(terminal, OptionalActions::Now, &modes).map_err(io::Error::from)?;
        writeln!(io::stdout())?;
        heard
    }

    fn edit(&mut self, prompt: &str, clock: Clock, modes: &Termios) -> Heard {
        let mut shown = String::new();
        loop {
            // Each time, since a shell resets the modes when the game is suspended.
            tcsetattr(rustix::stdio::stdin(), OptionalActions::Now, modes)
                .map_err(io::Error::from)?;
            let (has_run_out, picture) = (clock.has_run_out(), self.picture(prompt, clock));
            if picture != shown {
                write!(io::stdout(), "{picture}")?;
                io::stdout().flush()?;
                shown = picture;
            }
            let is_empty = self.before.is_empty() && self.after.is_empty();
            if has_run_out {
                if !is_empty {
                    let_the_typing_end()?;
                }
                break;
            }
            if !wait_for_input(TICK)? {
                continue;
            }
            match Term::stdout().read_key_raw() {
                Ok(Key::Enter) => break,
                Ok(Key::CtrlC) => return Err(Failure::Interrupted),
                Ok(Key::Char('\x04' | '\0')) if is_empty => return Ok(None),
                Ok(key) => self.press(&key),
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {}
                Err(error) => return Err(error.into()),
            }
        }
        self.last = std::mem::take(&mut self.before) + &std::mem::take(&mut self.after);
        Ok(Some(Ok(self.last.clone())))
    }

    fn press(&mut self, key: &Key) {
        let Self { before, after, last } = self;
        match key {
            Key::Backspace => drop(before.pop()),
            Key::Del if !after.is_empty() => drop(after.remove(0)),
            Key::ArrowLeft => after.insert_str(0, &String::from_iter(before.pop())),
            Key::ArrowRight if !after.is_empty() => before.push(after.remove(0)),
            Key::Home => after.insert_str(0, &std::mem::take(before)),
            Key::End => before.push_str(&std::mem::take(after)),
            Key::ArrowUp => (*before, *after) = (last.clone(), String::new()),
            // Ctrl-U
            Key::Char('\x15') => before.clear(),
            Key::Char(c) if !is_unprintable(*c) => before.push(*c),
            _ => {}
        }
    }

    /// What redraws the row. A line that is too long shows the part around the cursor.
    fn picture(&self, prompt: &str, clock: Clock) -> String {
        let prompt = format!("{clock} {prompt}");
        let mut room = screen().columns.saturating_sub(measure_text_width(&prompt) + 1);
        let mut fits = |c: &char| {
            let width = measure_text_width(c.encode_utf8(&mut [0; 4]));
            room.checked_sub(width).map(|left| room = left).is_some()
        };
        let before = Vec::from_iter(self.before.chars().rev().take_while(&mut fits));
        let (before, after) = (String::from_iter(before.iter().rev()), self.after.chars());
        let after = String::from_iter(after.take_while(fits));
        let back = "\x08".repeat(measure_text_width(&after));
        format!("\r{prompt}{before}{after}\x1b[K{back}")
    }
}

/// A player who is caught in mid-line types on, and the rest would go to the next prompt or the
/// shell. Reads it, for as long as it keeps coming.
fn let_the_typing_end() -> io::Result<()> {
    const PAUSE: Duration = Duration::from_millis(600);
    const LONGEST: Duration = Duration::from_secs(3);
    let start = Instant::now();
    while start.elapsed() < LONGEST && wait_for_input(PAUSE)? {
        if matches!(Term::stdout().read_key_raw(), Ok(Key::Enter) | Err(_)) {
            break;
        }
    }
    Ok(())
}
