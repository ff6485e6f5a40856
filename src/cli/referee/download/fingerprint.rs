//! A short text that changes whenever a submission does.

use std::fs;
use std::io;
use std::path::Path;

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// A hash of the names and bytes in a folder, wherever it lies and whenever it was written.
pub(in crate::cli::referee) fn fingerprint(folder: &Path) -> io::Result<String> {
    let mut hashes = String::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        let name = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        hashes += &hash(name.as_os_str().as_encoded_bytes());
        if entry.file_type().is_file() {
            hashes += &hash(&fs::read(entry.path())?);
        }
        hashes.push('\n');
    }
    Ok(hash(hashes.as_bytes()))
}

/// SHA-256, in hexadecimal.
pub(in crate::cli::referee) fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
