//! Fitting prose and tables to a width.

use textwrap::WordSeparator;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::markup::{Markup, Meaning};

/// Between two columns of a table.
pub(super) const GAP: usize = 2;

/// The room that text is laid out for. The default is 80 columns by 24 rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

impl Default for Screen {
    fn default() -> Self {
        Self::new(80, 24)
    }
}

impl Screen {
    /// Prose and tables are made to fit the `columns`, and a chart of odds the `rows` as well.
    pub fn new(columns: u16, rows: u16) -> Self {
        Self { columns: columns.into(), rows: rows.into() }
    }

    /// Prose broken between words. The first line starts with `lead`, and the rest line up.
    pub(crate) fn wrap(self, lead: impl Into<Markup>, prose: impl Into<Markup>) -> Vec<Markup> {
        let (lead, prose) = (lead.into(), prose.into());
        let indent = lead.width();
        let words = Vec::from_iter(WordSeparator::AsciiSpace.find_words(prose.as_str()));
        let room = self.columns.saturating_sub(indent) as f64;
        let (mut lead, mut start) = (Some(lead), 0);
        let line = |words: &[textwrap::core::Word]| {
            let length: usize = words.iter().map(|word| word.len() + word.whitespace.len()).sum();
            start += length;
            let lead = lead.take().unwrap_or_else(|| " ".repeat(indent).into());
            lead + prose.slice(start - length..start).trim_end()
        };
        wrap_first_fit(&words, &[room]).into_iter().map(line).collect()
    }

    pub(crate) fn is_narrow(self) -> bool {
        self.columns < Self::default().columns
    }

    /// Whether a line that was written for the default screen must be broken on this one.
    pub(crate) fn must_break(self, line: &Markup) -> bool {
        self.is_narrow() && line.width() > self.columns
    }

    /// A borderless table. `align` has a `<` or `>` for each column, and `header` may be empty.
    /// Columns that do not fit go into another table below, which repeats the first.
    pub(crate) fn table(
        self,
        align: &str,
        header: impl IntoIterator<Item: std::fmt::Display>,
        rows: impl IntoIterator<Item = Vec<Markup>>,
    ) -> impl Iterator<Item = Markup> {
        let header = header.into_iter().map(|title| Meaning::Strong.of(title)).collect();
        let rows: Vec<Vec<Markup>> = std::iter::once(header)
            .filter(|header: &Vec<_>| !header.is_empty())
            .chain(rows)
            .collect();
        let mut columns = align.chars().enumerate().map(|(place, side)| Column {
            place,
            width: column_width(&rows, place),
            is_right: side == '>',
        });
        let first = columns.next().expect("a table has a column");
        let (parts, height) = (self.abreast(first, columns), rows.len());
        // A line at a time, since there may be hundreds of thousands.
        (0..parts.len() * height).flat_map(move |line| {
            let (others, row) = (&parts[line / height], line % height);
            let taken: usize = others.iter().map(|column| GAP + column.width).sum();
            let first =
                Column { width: first.width.min(self.columns.saturating_sub(taken)), ..first };
            let blank = (line > 0 && row == 0).then(Markup::default);
            blank.into_iter().chain(self.lay_row(&rows[row], first, others))
        })
    }

    /// Whether `rows` would make one table, with every column beside the first.
    pub(super) fn fits_table(self, rows: &[Vec<Markup>]) -> bool {
        let widths = (0..rows[0].len()).map(|place| column_width(rows, place) + GAP);
        widths.sum::<usize>() - GAP <= self.columns
    }

    /// The `others` in runs that each fit beside the first column.
    fn abreast(self, first: Column, others: impl Iterator<Item = Column>) -> Vec<Vec<Column>> {
        let (mut runs, mut run, mut taken) = (Vec::new(), Vec::new(), first.width);
        for column in others {
            if taken + GAP + column.width > self.columns && !run.is_empty() && column.width > 0 {
                runs.push(std::mem::take(&mut run));
                taken = first.width;
            }
            taken += GAP + column.width;
            run.push(column);
        }
        runs.push(run);
        runs
    }

    /// A label that is too long for its column is wrapped, with the other cells after its end.
    fn lay_row(self, row: &[Markup], first: Column, others: &[Column]) -> Vec<Markup> {
        let mut lines = match row[0].width() > first.width {
            true => Self { columns: first.width, ..self }.wrap("", row[0].clone()),
            false => vec![row[0].clone()],
        };
        let mut line = Markup::default();
        first.lay(&lines.pop().unwrap_or_default(), &mut line);
        for column in others.iter().filter(|column| column.place < row.len()) {
            line.pad(GAP);
            column.lay(&row[column.place], &mut line);
        }
        lines.push(line.trim_end());
        lines
    }
}

fn column_width(rows: &[Vec<Markup>], place: usize) -> usize {
    rows.iter().filter_map(|row| row.get(place)).map(Markup::width).max().unwrap_or(0)
}

#[derive(Clone, Copy)]
struct Column {
    place: usize,
    width: usize,
    is_right: bool,
}

impl Column {
    fn lay(self, cell: &Markup, line: &mut Markup) {
        let spare = self.width.saturating_sub(cell.width());
        let (before, after) = if self.is_right { (spare, 0) } else { (0, spare) };
        line.pad(before);
        line.append(cell);
        line.pad(after);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Meaning::{Good, Plain};

    fn plain(lines: impl Iterator<Item = Markup>) -> Vec<String> {
        lines.map(|line| line.to_string()).collect()
    }

    #[test]
    fn a_meaning_follows_its_words_across_a_break() {
        let prose = Markup::from("one ") + Good.of("two  三三") + " four";
        let lines = Screen::new(11, 24).wrap("> ", prose);
        let spans = Vec::from_iter(lines.iter().map(|line| Vec::from_iter(line.spans())));
        assert_eq!(spans[0], [("> one ", Plain), ("two", Good)]);
        assert_eq!(spans[1], [("  ", Plain), ("三三", Good), (" four", Plain)]);
        assert_eq!(spans.len(), 2);
    }

    #[test]
    fn a_wide_table_is_divided_and_a_long_label_wrapped() {
        let table = |columns| {
            let row = ["long label", "1", "22"].map(Markup::from).to_vec();
            plain(Screen::new(columns, 24).table("<><", ["", "One", "Two"], [row]))
        };
        assert_eq!(table(20), ["            One  Two", "long label    1  22"]);
        assert_eq!(table(19)[1..], ["long label    1", "", "            Two", "long label  22"]);
        assert_eq!(table(10)[..3], ["       One", "long", "label    1"]);
    }
}
