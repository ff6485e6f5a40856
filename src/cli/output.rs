//! Standard output and standard error: their size, and the colour for each meaning.

use std::env;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::LazyLock;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use console::Term;

use crate::render::{Markup, Meaning, Screen};

/// Buffered standard output. Flush it, or an error in the last write goes unseen.
pub(super) fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Whether output goes to a file, where a progress bar cannot land among its rows as it would on
/// the screen or under a pager.
pub(super) fn is_saved() -> bool {
    !io::stdout().is_terminal() && !stdout_is_a_pipe()
}

#[cfg(unix)]
fn stdout_is_a_pipe() -> bool {
    use rustix::fs::{FileType, fstat};
    fstat(io::stdout()).is_ok_and(|file| FileType::from_raw_mode(file.st_mode) == FileType::Fifo)
}

#[cfg(not(unix))]
fn stdout_is_a_pipe() -> bool {
    false
}

/// The terminal, or the default screen where output goes elsewhere.
pub(super) fn screen() -> Screen {
    screen_of(&Term::stdout())
}

pub(super) fn screen_of(stream: &Term) -> Screen {
    stream.size_checked().map_or_else(Screen::default, |(rows, columns)| Screen::new(columns, rows))
}

/// Writes a line that is bound for standard output.
pub(super) fn write_line(out: &mut impl Write, line: &Markup) -> io::Result<()> {
    static HAS_COLOUR: LazyLock<bool> =
        LazyLock::new(|| colour(&io::stdout()) != ColorChoice::Never);
    if *HAS_COLOUR {
        for (text, meaning) in line.spans() {
            let style = style(meaning);
            write!(out, "{style}{text}{style:#}")?;
        }
    } else {
        out.write_all(line.as_str().as_bytes())?;
    }
    out.write_all(b"\n")
}

/// Writes text that a library has coloured, and strips the colours if `stream` takes none.
pub(super) fn write_coloured<S>(stream: S, text: &str) -> io::Result<()>
where
    S: RawStream + anstream::stream::AsLockedWrite + IsTerminal,
{
    let choice = colour(&stream);
    let mut stream = AutoStream::new(stream, choice);
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

/// By convention `CLICOLOR_FORCE=0` forces nothing, but `anstream` takes any value for a yes.
fn colour(stream: &(impl RawStream + IsTerminal)) -> ColorChoice {
    let is_unforced = env::var_os("CLICOLOR_FORCE").is_some_and(|force| force == "0");
    let is_wanted = || anstyle_query::clicolor().unwrap_or_else(anstyle_query::term_supports_color);
    if is_unforced && !(IsTerminal::is_terminal(stream) && is_wanted()) {
        return ColorChoice::Never;
    }
    AutoStream::choice(stream)
}

pub(super) fn style(meaning: Meaning) -> Style {
    use AnsiColor::{Cyan, Green, Magenta, Red, Yellow};
    match meaning {
        Meaning::Plain => Style::new(),
        Meaning::Strong => Style::new().bold(),
        Meaning::Faint => Style::new().dimmed(),
        Meaning::Good => Green.on_default(),
        Meaning::Bad => Red.on_default().bold(),
        Meaning::Doubtful => Yellow.on_default(),
        Meaning::Accent => Cyan.on_default(),
        Meaning::Series(place) => [Cyan, Yellow, Green, Magenta][place % 4].on_default(),
    }
}
