//! How much a download may hold.

pub(super) const MEGABYTE: u64 = 1_000_000;

/// The most bytes read for one learner. An inner zip counts both as itself and as what it holds.
pub(super) const MAX_BYTES: u64 = 100 * MEGABYTE;
/// The most files and folders of one learner, not counting those that are left out.
pub(super) const MAX_FILES: usize = 2_000;
/// The most folders, one within another, in a learner's folder.
pub(super) const MAX_FOLDER_DEPTH: usize = 32;
/// The most zips, one within another, that are unpacked for a learner. A deeper one stays a file.
pub(super) const MAX_ZIP_DEPTH: usize = 3;

/// The most files and folders in a whole download, not counting those that are left out.
pub(super) const MAX_CLASS_FILES: usize = 500_000;
/// The most bytes in a whole download, not counting learners who are refused.
pub(super) const MAX_CLASS_BYTES: u64 = 10_000 * MEGABYTE;
