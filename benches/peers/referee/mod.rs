//! The referee commands beside their peers.

pub fn compare() -> bool {
    true
}
