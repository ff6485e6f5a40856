//! Deals, batches and the Python module, beside reasoning-gym and a plain judge and solver in Python.

use std::path::Path;
use std::process::Command;

use crate::measure::{python_with, scratch};

const REASONING_GYM: &str = "reasoning-gym==0.1.25";

pub fn compare() -> bool {
    let checkout = env!("CARGO_MANIFEST_DIR");
    let python = python_with("bulk", &[REASONING_GYM, checkout]);
    let script = Path::new(checkout).join("benches/peers/bulk/compare.py");
    let mut command = Command::new(python);
    command.args(["-B", "-u"]).arg(script).arg(scratch("bulk/bin/dragonsmoke")).arg(scratch(""));
    command.status().unwrap().success()
}
