//! The command that runs an AnyDice program.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::Format;
use super::failure::{Ending, Failure};
use super::show::Show;
use crate::dice::anydice::is_program;
use crate::dice::limits::MAX_PROGRAM;
use crate::request::{AnydiceRequest, Request};
use crate::text::excerpt;

#[derive(Args)]
pub(super) struct Anydice {
    /// The program, or - to read it from standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Give every output its own chart, and every result its own row
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    format: Format,
    /// Draw the chart into a file too
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Anydice {
    pub(super) fn run(self) -> Ending {
        let Self { file, all, format, svg } = self;
        let program = read(&file).map_err(|error| {
            let name = file.to_string_lossy();
            let is_text = name.contains(' ') && is_program(&name);
            let help = if is_text { "; pipe a program to `dragonsmoke anydice -`" } else { "" };
            Failure::refused(format!("cannot read {}: {error}{help}", excerpt(&name)))
        })?;
        Show { svg, ..Show::new(format) }.answer(&Request::Anydice(AnydiceRequest { program, all }))
    }
}

fn read(path: &Path) -> io::Result<String> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // Enough to pass the limit in any encoding, so that a program is never run cut short.
    source.take(2 * MAX_PROGRAM as u64 + 4).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
