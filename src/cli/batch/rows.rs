//! Some rows of a batch, in one piece of memory.

#[derive(Default)]
pub(super) struct Rows {
    text: String,
    /// The line, the end in `text` and the fault of each.
    ends: Vec<(u64, usize, Option<String>)>,
}

pub(super) struct Record<'a> {
    /// Where it starts, from 1.
    pub(super) line: u64,
    /// A line of JSON, unless there is a `fault`.
    pub(super) text: &'a str,
    pub(super) fault: Option<&'a str>,
}

impl Rows {
    pub(super) fn push(&mut self, line: u64, text: &str, fault: Option<String>) {
        self.text += text;
        self.ends.push((line, self.text.len(), fault));
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Record<'_>> {
        let mut start = 0;
        self.ends.iter().map(move |(line, end, fault)| {
            let text = &self.text[std::mem::replace(&mut start, *end)..*end];
            Record { line: *line, text, fault: fault.as_deref() }
        })
    }
}
