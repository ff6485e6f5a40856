//! Tells an error that stopped a program from its own last words.

/// What runtimes print when a program dies of an error.
const CRASH_REPORTS: [&str; 17] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "panicked at",
    "panic: ",
    "Runtime error",
    "nhandled exception",
    "Segmentation fault",
    "Floating point exception",
    "core dumped",
    "terminate called",
    "\nNode.js v",
    "SyntaxError",
    "syntax error",
    "Fatal error",
    "stack traceback:",
    "unbound variable",
    ".pl line ",
];

pub(crate) fn reports_a_crash(text: &str) -> bool {
    CRASH_REPORTS.iter().any(|report| text.contains(report)) || text.contains(".rb:")
}
