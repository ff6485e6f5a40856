//! Runs the binary on an 80 by 24 pseudo-terminal, and reads the screen as a person would.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::pipes::BINARY;

/// Long enough for a loaded machine: only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pty: Pty,
    child: Child,
    emulator: vt100::Parser,
    /// Everything that the program has written, escapes included.
    pub raw: Vec<u8>,
}

impl Terminal {
    /// Starts a command line whose arguments hold no spaces.
    pub fn start(line: &str) -> Self {
        Self::start_with(&line.split_whitespace().collect::<Vec<_>>(), &[])
    }

    pub fn start_with(arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        Self::start_on(80, 24, Command::new(BINARY).args(arguments), environment)
    }

    /// Starts a shell script, in which `$0` is the program.
    pub fn start_script(script: &str) -> Self {
        Self::start_on(80, 24, Command::new("/bin/sh").args(["-c", script, BINARY]), &[])
    }

    /// On a screen so tall that nothing scrolls off it.
    pub fn start_narrow(line: &str, columns: u16) -> Self {
        Self::start_on(columns, 200, Command::new(BINARY).args(line.split_whitespace()), &[])
    }

    fn start_on(columns: u16, rows: u16, command: Command, environment: &[(&str, &str)]) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        let child = command
            .env("TERM", "xterm")
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR")
            .envs(environment.iter().copied())
            .spawn(pts)
            .unwrap();
        let emulator = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Self { pty, child, emulator, raw: Vec::new() }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn send(&mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Whether the terminal has had to break a line.
    pub fn has_overflowed(&self) -> bool {
        let screen = self.emulator.screen();
        (0..screen.size().0.into()).any(|row| screen.row_wrapped(row))
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.screen().contains(text))
    }

    /// Waits until the program takes keys as they are pressed.
    #[track_caller]
    pub fn expect_raw_mode(&mut self) -> &mut Self {
        self.wait_until("raw mode", |terminal| !terminal.is_cooked())
    }

    /// Waits until the program is blocked on its read, where the system shows that.
    #[track_caller]
    pub fn expect_sleep(&mut self) -> &mut Self {
        let status = format!("/proc/{}/status", self.child.id());
        let is_asleep = || fs::read_to_string(&status).map_or(true, |it| it.contains("(sleeping)"));
        self.expect_raw_mode().wait_until("sleep", |_| is_asleep())
    }

    /// Waits for the end, checks that the terminal was left as it was, and gives the status as a
    /// shell would.
    #[track_caller]
    pub fn finish(&mut self) -> i32 {
        self.wait_until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read() {}
        assert!(self.is_cooked(), "the terminal was left in raw mode");
        let status = self.child.wait().unwrap();
        status.code().or(status.signal().map(|signal| 128 + signal)).unwrap()
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "no sign of {what:?} on:\n{}", self.screen());
            self.read();
        }
        self
    }

    fn is_cooked(&self) -> bool {
        let modes = tcgetattr(&self.pty).unwrap().local_modes;
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
    }

    /// Takes in what has been written, and tells whether there was any.
    fn read(&mut self) -> bool {
        let moment = Timespec { tv_sec: 0, tv_nsec: 5_000_000 };
        if poll(&mut [PollFd::new(&self.pty, PollFlags::IN)], Some(&moment)).unwrap_or(0) == 0 {
            return false;
        }
        let mut bytes = [0; 4096];
        // The program's exit arrives as an error.
        let count = self.pty.read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..count]);
        self.raw.extend(&bytes[..count]);
        count > 0
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
