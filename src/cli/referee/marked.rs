//! A submission once it has been marked.

use crate::referee::{Report, Score};

pub(super) struct Marked {
    /// The learner, the path or the command. Harmless to a terminal.
    pub(super) name: String,
    /// The learner's number at the service that the class was downloaded from.
    pub(super) id: Option<String>,
    pub(super) is_late: bool,
    /// The file that was run and its language, as in `guess.py (Python)`.
    pub(super) source: Option<String>,
    pub(super) report: Report,
    pub(super) score: Score,
    /// Why it could not be run, where that is no fault of the program: a missing compiler, say.
    pub(super) error: Option<String>,
    pub(super) seconds: f64,
}
