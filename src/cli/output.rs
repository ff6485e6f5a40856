//! Standard output in each of its forms: text, tables, JSON and CSV.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use serde::Serialize;

pub(super) const GOOD: Style = AnsiColor::Green.on_default();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub(super) const ACCENT: Style = AnsiColor::Cyan.on_default();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();

pub(super) type Out = BufWriter<StdoutLock<'static>>;

/// Buffered standard output. Flush it, or an error in the last write goes unseen.
pub(super) fn stdout() -> Out {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// `text` in `style`, where standard output takes colour. Padding applies to the text alone.
pub(super) fn paint(style: Style, text: impl Display) -> impl Display {
    static COLOUR: LazyLock<bool> =
        LazyLock::new(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    let style = if *COLOUR { style } else { Style::new() };
    fmt::from_fn(move |f| {
        write!(f, "{style}")?;
        text.fmt(f)?;
        write!(f, "{style:#}")
    })
}

/// The columns and rows of the terminal, or 80 by 24 where output goes elsewhere.
pub(super) fn screen() -> (usize, usize) {
    let (rows, columns) = console::Term::stdout().size_checked().unwrap_or((24, 80));
    (columns.into(), rows.into())
}

/// Prose broken between words to fit the screen, with `indent` before each line.
pub(super) fn wrapped(prose: &str, indent: &str) -> String {
    let room = screen().0.saturating_sub(indent.len());
    let mut lines = vec![String::new()];
    for word in prose.split_inclusive(' ') {
        let line = lines.last_mut().expect("there is always a line");
        let width =
            console::measure_text_width(line) + console::measure_text_width(word.trim_end());
        if width > room && !line.is_empty() && word != " " {
            lines.push(word.to_owned());
        } else {
            line.push_str(word);
        }
    }
    lines.iter().map(|line| format!("{indent}{}", line.trim_end())).collect::<Vec<_>>().join("\n")
}

/// Writes a borderless table. `align` has a `<` or `>` for each column; cells may be painted.
pub(super) fn write_table(
    out: &mut impl Write,
    align: &str,
    header: impl IntoIterator<Item: Display>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    let header = header.into_iter().map(|title| paint(STRONG, title).to_string()).collect();
    let rows: Vec<Vec<String>> = std::iter::once(header).chain(rows).collect();
    let mut widths = vec![0; align.len()];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = console::measure_text_width(cell).max(*width);
        }
    }
    for row in rows.iter().filter(|row| !row.is_empty()) {
        let cells = row.iter().zip(&widths).zip(align.chars()).map(|((cell, &width), side)| {
            let side =
                if side == '>' { console::Alignment::Right } else { console::Alignment::Left };
            console::pad_str(cell, width, side, None)
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

/// Writes one JSON document on one line, and flushes it.
pub(super) fn write_json(out: &mut impl Write, document: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, document)?;
    writeln!(out)?;
    out.flush()
}

/// Text for a CSV cell, with an apostrophe in front where a spreadsheet would take it for a formula.
pub(super) fn csv_text(text: &str) -> Cow<'_, str> {
    if text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}
