//! `sign`, `squeeze` and `split`: a dialogue on a terminal, and a filter anywhere else.

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Write};

use clap::{Args, Subcommand};

use super::failure::{Ending, Failure, Status, report};
use super::game::play;
use super::lines::{self, Line, Lines, refuse_marked_utf16};
use super::output::stdout;
use crate::drills::squeeze_into;
use crate::error::Error;
use crate::play::drills::Drill;
use crate::render::text::turn;
use crate::request::GameRequest;
use crate::text::{excerpt, trim};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Tell whether a number is positive, negative or zero
    #[command(after_help = "Examples:
  dragonsmoke sign
  dragonsmoke sign -7 0 1e-400 1,234.5")]
    Sign(Values),
    /// Remove the spaces from text
    #[command(after_help = "Examples:
  dragonsmoke squeeze
  dragonsmoke squeeze 'THE FORCE IS WITH YOU'")]
    Squeeze(Values),
    /// Split a two-digit number into tens and ones
    #[command(after_help = "Examples:
  dragonsmoke split
  dragonsmoke split 23 99")]
    Split(Values),
}

#[derive(Args)]
pub(super) struct Values {
    /// What to answer. With none it asks, or answers each line that is piped in
    #[arg(value_name = "VALUE", allow_hyphen_values = true)]
    values: Vec<OsString>,
}

impl Command {
    pub(super) fn run(self) -> Ending {
        let (drill, game, Values { values }) = match self {
            Self::Sign(values) => (Drill::Sign, GameRequest::Sign {}, values),
            Self::Squeeze(values) => (Drill::Squeeze, GameRequest::Squeeze {}, values),
            Self::Split(values) => (Drill::Split, GameRequest::Split {}, values),
        };
        match drill {
            _ if values.is_empty() && io::stdin().is_terminal() => play(&game),
            Drill::Squeeze => squeeze(&values),
            Drill::Sign | Drill::Split => filter(drill, &values),
        }
    }
}

/// Answers each of the `values`, or with none each line of the input.
fn filter(drill: Drill, values: &[OsString]) -> Ending {
    let (mut out, mut all_good) = (stdout(), true);
    for (number, value) in (1..).zip(values) {
        let value = Ok(value.to_string_lossy().into_owned());
        all_good &= answer(drill, value, ("argument", number), &mut out)?;
    }
    if values.is_empty() {
        let mut lines = Lines::new();
        for number in 1.. {
            // The answers so far must be out before a read that may wait.
            if !lines.is_ready() {
                out.flush()?;
            }
            match lines.next()? {
                Some(Ok(line)) if trim(&line).is_empty() => {}
                Some(line) => all_good &= answer(drill, line, ("line", number), &mut out)?,
                None => break,
            }
        }
    }
    out.flush()?;
    if all_good { Ok(Status::Yes) } else { Err(Failure::Reported) }
}

/// Answers one value or reports it, and tells whether it was good.
fn answer(
    drill: Drill,
    value: Line,
    (place, number): (&str, u64),
    out: &mut impl Write,
) -> io::Result<bool> {
    let answer = value.and_then(|text| {
        drill.answer(&text).map_err(|why| format!("\"{}\" {}", excerpt(&text), turn::drill(&why)))
    });
    match &answer {
        Ok(answer) => writeln!(out, "{}", turn::drill(answer))?,
        Err(problem) => {
            out.flush()?;
            report(&Error::input(format_args!("{place} {number}: {problem}")));
        }
    }
    Ok(answer.is_ok())
}

fn squeeze(values: &[OsString]) -> Ending {
    if values.is_empty() {
        let mut input = lines::stdin();
        refuse_marked_utf16(input.fill_buf()?)?;
        return squeeze_stream(input);
    }
    let lines = values.iter().flat_map(|value| [value.as_encoded_bytes(), b"\n"]);
    squeeze_stream(lines.collect::<Vec<_>>().concat().as_slice())
}

fn squeeze_stream(mut input: impl BufRead) -> Ending {
    let (mut out, mut squeezed) = (io::stdout().lock(), Vec::new());
    loop {
        let bytes = input.fill_buf()?;
        let count = bytes.len();
        if count == 0 {
            return Ok(Status::Yes);
        }
        squeezed.clear();
        squeeze_into(&mut squeezed, bytes);
        input.consume(count);
        out.write_all(&squeezed)?;
        out.flush()?;
    }
}
