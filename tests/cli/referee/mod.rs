//! The referee commands.
