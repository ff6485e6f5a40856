//! How much a download may hold, and what a build and a sandbox may take.

pub(in crate::cli) const MEGABYTE: u64 = 1_000_000;

/// The most bytes read for one learner. An inner zip counts both as itself and as what it holds.
pub(in crate::cli) const MAX_BYTES: u64 = 100 * MEGABYTE;
/// The most files and folders of one learner, not counting those that are left out.
pub(in crate::cli) const MAX_FILES: usize = 2_000;
/// The most folders, one within another, in a learner's folder.
pub(in crate::cli) const MAX_FOLDER_DEPTH: usize = 32;
/// The most zips, one within another, that are unpacked for a learner. A deeper one stays a file.
pub(in crate::cli) const MAX_ZIP_DEPTH: usize = 3;

/// The most files and folders in a whole download, not counting those that are left out.
pub(in crate::cli) const MAX_CLASS_FILES: usize = 500_000;
/// The most bytes in a whole download, not counting learners who are refused.
pub(in crate::cli) const MAX_CLASS_BYTES: u64 = 10_000 * MEGABYTE;

/// The processor time of each process of a build. Go builds its whole library in a fraction of this.
pub(in crate::cli) const MAX_BUILD_SECONDS: u32 = 60;

/// In one sandbox. A Java program has about 15 threads.
pub(in crate::cli) const MAX_THREADS: u64 = 1_000;
pub(in crate::cli) const MAX_OPEN_FILES: u64 = 1_024;
pub(in crate::cli) const MAX_FILE_BYTES: u64 = 128 << 20;
pub(in crate::cli) const MAX_TEMPORARY_BYTES: u64 = 512 << 20;
