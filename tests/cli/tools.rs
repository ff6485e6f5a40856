//! Other programs that some tests need.

use std::io::{self, Write};
use std::process::Command;

/// Whether `tool` is installed. If not, the test is skipped aloud, or fails where none may be.
pub fn has(tool: &str) -> bool {
    let search = Command::new("sh").args(["-c", "command -v \"$0\"", tool]).output();
    if search.is_ok_and(|search| search.status.success()) {
        return true;
    }
    let may_skip = std::env::var_os("DRAGONSMOKE_SKIP_NOTHING").is_none();
    assert!(may_skip, "{tool} is not installed, and DRAGONSMOKE_SKIP_NOTHING is set");
    skip(&format!("{tool} is not installed"));
    false
}

/// Says that the running test is skipped.
pub fn skip(reason: &str) {
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    // Not `eprintln`, whose output is hidden when a test passes.
    io::stderr().write_all(format!("skipped {test}: {reason}\n").as_bytes()).unwrap();
}
