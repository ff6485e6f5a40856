//! `sign`, `squeeze` and `split`: a dialogue on a terminal, and a filter anywhere else.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};

use clap::{Args, Subcommand};

use super::dialogue::Dialogue;
use super::failure::{Answer, Failure, Outcome};
use super::lines::{Line, read_line};
use super::output::{Out, stdout};
use crate::Sign;
use crate::drills::{sign, split, squeeze, squeeze_into};
use crate::text::{excerpt, trim};

const BUFFER: usize = 1 << 17;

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
    pub(super) fn run(self) -> Outcome {
        match self {
            Self::Sign(Values { values }) => SIGN.run(&values),
            Self::Split(Values { values }) => SPLIT.run(&values),
            Self::Squeeze(Values { values }) => run_squeeze(&values),
        }
    }
}

/// A drill that answers a number.
struct Drill {
    opening: Option<&'static str>,
    prompt: &'static str,
    answer: fn(&str) -> Option<String>,
    complaint: &'static str,
}

const SIGN: Drill = Drill {
    opening: Some(
        "ENTER A NUMBER AND I'LL TELL YOU WHETHER YOUR NUMBER IS POSITIVE, NEGATIVE OR ZERO",
    ),
    prompt: "YOUR NUMBER? ",
    answer: |text| {
        Some(String::from(match sign(text)? {
            Sign::Positive => "YOUR NUMBER IS POSITIVE",
            Sign::Negative => "YOUR NUMBER IS NEGATIVE",
            Sign::Zero => "YOUR NUMBER IS ZERO",
        }))
    },
    complaint: "MUST BE A NUMBER, SUCH AS 3, -0.5 OR 1E6",
};

const SPLIT: Drill = Drill {
    opening: None,
    prompt: "TWO-DIGIT NUMBER, PLEASE? ",
    answer: |text| {
        split(text).map(|(tens, ones)| format!("TENS DIGIT = {tens}\nONES DIGIT = {ones}"))
    },
    complaint: "MUST BE A WHOLE NUMBER, 10 TO 99",
};

impl Drill {
    fn run(&self, values: &[OsString]) -> Outcome {
        if values.is_empty() && io::stdin().is_terminal() {
            return self.converse();
        }
        let mut out = stdout();
        let mut all_good = true;
        for (number, value) in (1..).zip(values) {
            let value = Ok(value.to_string_lossy().into_owned());
            all_good &= self.filter(&mut out, ("argument", number), value)?;
        }
        if values.is_empty() {
            let mut input = BufReader::with_capacity(BUFFER, io::stdin().lock());
            for number in 1.. {
                // The answers so far must be out before a read that may wait.
                if !input.buffer().contains(&b'\n') {
                    out.flush()?;
                }
                match read_line(&mut input)? {
                    Some(Ok(line)) if trim(&line).is_empty() => {}
                    Some(line) => all_good &= self.filter(&mut out, ("line", number), line)?,
                    None => break,
                }
            }
        }
        out.flush()?;
        if all_good { Ok(Answer::Yes) } else { Err(Failure::Reported) }
    }

    fn converse(&self) -> Outcome {
        let mut dialogue = Dialogue::open()?;
        if let Some(opening) = self.opening {
            dialogue.say(opening)?;
        }
        loop {
            let answer = (self.answer)(&dialogue.ask(self.prompt)?);
            dialogue.say(answer.as_deref().unwrap_or(self.complaint))?;
        }
    }

    /// Answers one value or reports it, and tells whether it was good.
    fn filter(&self, out: &mut Out, (place, number): (&str, u64), value: Line) -> io::Result<bool> {
        let answer = value.and_then(|text| {
            (self.answer)(&text).ok_or_else(|| format!("\"{}\" {}", excerpt(&text), self.complaint))
        });
        match &answer {
            Ok(answer) => writeln!(out, "{answer}")?,
            Err(problem) => {
                out.flush()?;
                Failure::refused(format_args!("{place} {number}: {problem}")).report();
            }
        }
        Ok(answer.is_ok())
    }
}

fn run_squeeze(values: &[OsString]) -> Outcome {
    if values.is_empty() && io::stdin().is_terminal() {
        let mut dialogue = Dialogue::open()?;
        loop {
            let line = dialogue.ask_verbatim("YOUR STRING? ")?;
            dialogue.say(squeeze(&line))?;
        }
    }
    if values.is_empty() {
        return squeeze_stream(BufReader::with_capacity(BUFFER, io::stdin().lock()));
    }
    let lines = values.iter().flat_map(|value| [value.as_encoded_bytes(), b"\n"]);
    squeeze_stream(lines.collect::<Vec<_>>().concat().as_slice())
}

fn squeeze_stream(mut input: impl BufRead) -> Outcome {
    let (mut out, mut squeezed) = (io::stdout().lock(), Vec::new());
    loop {
        let bytes = input.fill_buf()?;
        let count = bytes.len();
        if count == 0 {
            return Ok(Answer::Yes);
        }
        squeezed.clear();
        squeeze_into(&mut squeezed, bytes);
        input.consume(count);
        out.write_all(&squeezed)?;
        out.flush()?;
    }
}
