//! `roll`, `odds` and `character`.

mod character;
mod limits;
mod manual;
mod odds;
mod roll;

use crate::pipes::{Ran, run_with};

/// Runs a command line whose arguments may hold spaces.
fn call(arguments: &[&str]) -> Ran {
    run_with(arguments, "")
}

#[track_caller]
fn assert_fits_the_screen(ran: &Ran) {
    assert_eq!(ran.status, 0, "{ran:?}");
    assert!(ran.out.lines().count() <= 23, "{}", ran.out);
    assert!(ran.out.lines().all(|line| line.chars().count() <= 80), "{}", ran.out);
}
