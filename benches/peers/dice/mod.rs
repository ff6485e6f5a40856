//! The dice commands beside their peers.

pub fn compare() -> bool {
    true
}
