//! The process that builds and judges one submission. It does just the same alone and in a class.

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Signal, kill_current_process_group};
use walkdir::WalkDir;

use super::host::{self, Folders, Setting};
use super::job::{Job, Message, Outcome, Recipe, Trouble};
use super::source::{BuildError, Launch};
use crate::cli::failure::{Ending, Failure, Status};
use crate::referee::{Finding, Line, said_in_full};
use crate::text::excerpt;

/// The time that its programs get to be ended in good order, once the referee has gone.
const GRACE: Duration = Duration::from_secs(2);

static IS_ABANDONED: AtomicBool = AtomicBool::new(false);

pub(in crate::cli) fn work() -> Ending {
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line)?;
    let job = serde_json::from_str(&line)
        .map_err(|_| Failure::refused("only the referee starts a worker"))?;
    tell(&Message::Done(judge(job)));
    Ok(Status::Yes)
}

fn tell(message: &Message) {
    let line = serde_json::to_string(message).unwrap_or_default() + "\n";
    // If the referee has gone, there is nobody left to tell.
    io::stdout().write_all(line.as_bytes()).ok();
}

fn judge(job: Job) -> Outcome {
    let confined = job.confinement.as_ref().map_or(Ok(()), |it| it.apply());
    confined.map_err(|error| Trouble::of("cannot set up the sandbox", &error))?;
    watch_the_referee().map_err(|error| Trouble::of("cannot start a thread", &error))?;
    let copies = job.files.as_ref().map(|(original, place)| Copies { original, place });
    let first = copies.as_ref().map(|it| it.make(0)).transpose();
    let first = first
        .map_err(|error| Trouble::of("cannot copy the submission", &error))?
        .unwrap_or(".".into());
    let launch = match &job.program {
        Recipe::Run(command) => {
            Launch { command: command.clone(), directory: PathBuf::new(), environment: Vec::new() }
        }
        Recipe::Build(source, toolchain) => match source.build(toolchain, &first) {
            Ok(launch) => launch,
            Err(BuildError::Unavailable(reason)) => return Err(Trouble::new(reason)),
            Err(BuildError::Rejected(message)) => {
                return Ok(job.exercise.unplayed(does_not_build(said_in_full(&message))).into());
            }
        },
    };
    // Launches side by side must not trip over each other's score files.
    let folder = |lane: usize| {
        let copy = copies
            .as_ref()
            .filter(|it| lane > 0 && it.are_small())
            .and_then(|it| it.make(lane).ok());
        copy.unwrap_or_else(|| first.clone()).join(&launch.directory)
    };
    let setting = Setting {
        launch: &launch,
        folders: Folders::new(&folder),
        conditions: &job.conditions,
        is_confined: job.confinement.is_some(),
        is_abandoned: &IS_ABANDONED,
        on_waiting: &|programs| tell(&Message::Waits(programs)),
    };
    let program = excerpt(&launch.command[0].to_string_lossy());
    let report = host::judge(&job.exercise, &setting);
    report.map(Box::new).map_err(|error| Trouble::of(&format!("cannot start {program}"), &error))
}

fn does_not_build(message: Vec<Line>) -> Finding {
    let cause = "The first error in the message names the line to look at.";
    Finding::fail("Your program does not build.", cause, message)
}

/// The referee closes our input when it wants no more, and so does its death.
fn watch_the_referee() -> io::Result<()> {
    let watch = || {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        IS_ABANDONED.store(true, Relaxed);
        thread::sleep(GRACE);
        // A compiler does not look at the flag.
        kill_current_process_group(Signal::KILL).ok();
        std::process::exit(1);
    };
    thread::Builder::new().stack_size(64 << 10).spawn(watch).map(drop)
}

struct Copies<'a> {
    original: &'a Path,
    place: &'a Path,
}

impl Copies<'_> {
    fn are_small(&self) -> bool {
        const SMALL: u64 = 4 << 20;
        let entries = WalkDir::new(self.original).into_iter().flatten();
        entries.flat_map(|entry| entry.metadata()).map(|it| it.len()).sum::<u64>() <= SMALL
    }

    fn make(&self, number: usize) -> io::Result<PathBuf> {
        let copy = self.place.join(number.to_string());
        for entry in WalkDir::new(self.original) {
            let entry = entry?;
            let to = copy.join(entry.path().strip_prefix(self.original).map_err(io::Error::other)?);
            if entry.file_type().is_dir() {
                fs::create_dir_all(to)?;
            } else {
                // An archive keeps no modes, and a teacher's command may be `./guess`.
                fs::copy(entry.path(), &to)?;
                fs::set_permissions(to, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
        }
        Ok(copy)
    }
}
