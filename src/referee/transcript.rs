//! The few lines of a game that show a fault.

use super::game::Game;
use super::opening::Opening;
use crate::text::printable;

/// The most lines shown of one reply, and the most characters of one line.
const LINES: usize = 4;
const WIDTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// Printed by the program, and made harmless to a terminal.
    Said(String),
    Typed(String),
    /// Something is left out.
    Gap,
}

impl Opening {
    pub(super) fn transcript(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for (question, answer) in &self.questions {
            lines.extend(said(&question.text));
            lines.push(Line::Typed(printable(answer)));
        }
        lines.extend(said(&self.call.text));
        lines
    }
}

impl Game {
    /// The turns at `places`, with a gap for each run of others.
    pub(super) fn excerpt(&self, places: impl IntoIterator<Item = usize>) -> Vec<Line> {
        let mut places: Vec<usize> = places.into_iter().collect();
        places.sort_unstable();
        places.dedup();
        let mut lines = Vec::new();
        let mut next = 0;
        for place in places {
            lines.extend((place > next).then_some(Line::Gap));
            lines.push(Line::Typed(self.turns[place].guess.to_string()));
            lines.extend(said(&self.turns[place].reply.text));
            next = place + 1;
        }
        lines
    }

    /// The call for a guess and the last turn.
    pub(super) fn start_and_end(&self) -> Vec<Line> {
        [said(&self.opening.call.text), self.excerpt(self.turns.len().checked_sub(1))].concat()
    }
}

/// The first and last lines of `text`: an error's cause comes at one end or the other.
pub(super) fn said(text: &str) -> Vec<Line> {
    // A traceback's row of carets would point at the wrong place once the lines are trimmed.
    let is_caret =
        |line: &str| line.starts_with(' ') && line.trim_matches([' ', '^', '~']).is_empty();
    let worded = text.lines().filter(|line| !line.trim().is_empty() && !is_caret(line));
    let mut lines: Vec<Line> = worded.map(|line| Line::Said(clipped(line.trim()))).collect();
    if lines.len() > LINES + 1 {
        lines.splice(LINES / 2..lines.len() - LINES / 2, [Line::Gap]);
    }
    lines
}

pub(super) fn clipped(line: &str) -> String {
    match line.char_indices().nth(WIDTH) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}
