//! What systems, editors and package managers leave beside a learner's work.

const NAMES: [&str; 16] = [
    "__MACOSX",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    ".git",
    ".gradle",
    ".idea",
    ".ipynb_checkpoints",
    ".vs",
    ".vscode",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
    ".venv",
    ".mypy_cache",
];

/// Where in a path the clutter starts, if it has any.
pub(super) fn start(path: &[String]) -> Option<usize> {
    (0..path.len()).find(|&at| match &path[..=at] {
        // `target` alone could be a learner's own name for a folder.
        [.., parent, name] if parent == "target" && (name == "debug" || name == "release") => true,
        [.., name] => NAMES.contains(&name.as_str()) || name.starts_with("._"),
        [] => false,
    })
}
