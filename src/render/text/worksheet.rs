//! A worksheet: its puzzles, and then its answers.

use crate::document::Worksheet;
use crate::render::markup::Meaning::Strong;
use crate::render::page::{Page, Written};
use crate::text::spaced;

pub(super) fn write(sheet: &Worksheet, page: &mut Page) -> Written {
    let (width, numbered) = (sheet.puzzles.len().to_string().len(), (1..).zip(&sheet.puzzles));
    page.line(Strong.of("Puzzles") + format!(" (seed {})", sheet.seed))?;
    page.prose(&*sheet.rules)?;
    page.blank()?;
    for (place, puzzle) in numbered.clone() {
        page.line(format!(
            "{place:>width$}. Make {} from {}",
            puzzle.target,
            spaced(&puzzle.numbers)
        ))?;
    }
    if sheet.has_answers() {
        page.lines(["".into(), Strong.of("Answers"), "".into()])?;
    }
    for (place, puzzle) in numbered {
        if let Some(solution) = &puzzle.solution {
            page.line(format!("{place:>width$}. {solution} = {}", puzzle.target))?;
        }
    }
    Ok(())
}
