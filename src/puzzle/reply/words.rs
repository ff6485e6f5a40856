//! The few words of prose that bear on the arithmetic beside them.

use super::markup::is_among;

/// These deny what follows them.
const NEGATIONS: &str = "no not never cannot can't isn't doesn't don't didn't won't couldn't";
/// These change a value, or offer another.
const CHANGES: &str = "or plus minus times divided multiplied over squared cubed twice double \
    doubled half halved factorial power root floor ceil ceiling round rounded mod modulo log abs \
    negative negated negation opposite reciprocal inverse tripled thrice third quarter \
    approximately than percent pi sqrt sin cos tan ln exp";
/// These describe a step that comes after them, and without one change the answer.
const COMMANDS: &str = "add subtract multiply divide less";
const DENIALS: &str = "wrong incorrect invalid impossible unsolvable unable fails failed";
/// These are denials after a negation.
const APPROVALS: &str = "solution possible valid right correct work find";
/// These carry a list of steps on into another sentence.
const SEQUELS: &str = "step then next finally";
/// These end an answer that has a label.
const REASONS: &str = "since because";
/// These may stand between the word `answer` and the answer.
const LINKS: &str = "is should must would be actually really simply therefore";

/// Whether arithmetic in the same sentence as this word cannot be taken at face value.
pub(super) fn qualifies(word: &str) -> bool {
    [NEGATIONS, CHANGES, DENIALS].iter().any(|list| is_among(word, list))
}

/// Whether this word takes back the last arithmetic, however long ago that was.
pub(super) fn takes_back(previous: &str, word: &str) -> bool {
    is_among(word, DENIALS)
        || (previous, word) == ("give", "up")
        || is_among(word, APPROVALS) && is_among(previous, NEGATIONS)
}

/// Whether a label after this word gives something other than the answer.
pub(super) fn disowns(word: &str) -> bool {
    is_among(word, NEGATIONS) || is_among(word, DENIALS)
}

pub(super) fn is_reason(word: &str) -> bool {
    is_among(word, REASONS)
}

pub(super) fn is_sequel(word: &str) -> bool {
    is_among(word, SEQUELS)
}

pub(super) fn is_command(word: &str) -> bool {
    is_among(word, COMMANDS)
}

pub(super) fn is_link(word: &str) -> bool {
    is_among(word, LINKS)
}
