//! Times the release binary beside its peers and prints the ratios. `cargo bench` runs every
//! comparison, and `cargo bench -- dice` one.

mod bulk;
mod dice;
mod measure;
mod puzzle;
mod referee;
mod squeeze;

use std::process::ExitCode;

/// Prints its table, and tells whether every target was met.
type Comparison = fn() -> bool;

const COMPARISONS: [(&str, Comparison); 5] = [
    ("puzzles", puzzle::compare),
    ("bulk", bulk::compare),
    ("dice", dice::compare),
    ("referee", referee::compare),
    ("squeeze", squeeze::compare),
];

fn main() -> ExitCode {
    let (flags, chosen): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, on an unoptimised binary and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    let names = COMPARISONS.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("no comparison is called {unknown}; choose from {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    let mut all_met = true;
    for (name, compare) in COMPARISONS {
        if chosen.is_empty() || chosen.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            all_met &= compare();
        }
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
