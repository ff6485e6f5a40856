//! Exact odds beside icepool: our whole process printing JSON, against its computing time alone.
//! icepool needs Python 3.12 or later; set `PYTHON` if `python3` is older.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use dashu_int::UBig;
use serde_json::Value;

use crate::measure::{
    dragonsmoke, median_seconds, megabytes, prepare, printed, scratch, seconds, verdict,
};

const ICEPOOL: &str = "icepool==2.2.2";
const MEAN_RATIO: f64 = 100.0;
const EACH_RATIO: f64 = 5.0;
const MEGABYTES: f64 = 200.0;

/// Our notation, icepool's, and ours with ten times the dice.
fn workloads() -> impl Iterator<Item = [&'static str; 3]> {
    let rows = include_str!("workloads.tsv").lines().skip(1);
    rows.map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

pub fn compare() -> bool {
    let python = install_icepool();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/dice/icepool_odds.py");
    println!("| Expression | icepool, s | Ours, ms | Ratio | Ours, MB | Equal | Target |");
    println!("| --- | ---: | ---: | ---: | ---: | --- | --- |");
    let (mut ratios, mut all_met) = (Vec::new(), true);
    for [expression, spelling, _] in workloads() {
        let theirs = json(Command::new(&python).arg(&script).arg(spelling));
        let is_equal = are_equal(&json(&mut odds(expression))["results"][0], &theirs);
        let (peer, ours) =
            (theirs["seconds"].as_f64().unwrap(), seconds(11, &mut odds(expression)));
        let (ratio, memory) = (peer / ours, megabytes(&odds(expression)));
        let met = is_equal && ratio >= EACH_RATIO && memory < MEGABYTES;
        let (ours, equal, target) = (ours * 1e3, if is_equal { "yes" } else { "NO" }, verdict(met));
        println!(
            "| `{expression}` | {peer:.2} | {ours:.1} | {ratio:.0} | {memory:.0} | {equal} | {target} |"
        );
        ratios.push(ratio);
        all_met &= met;
    }
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("\nGeometric mean: {mean:.0} times as fast ({})", verdict(mean >= MEAN_RATIO));
    show_growth();
    all_met && mean >= MEAN_RATIO
}

fn show_growth() {
    println!("\n| Ten times the dice | Seconds | Growth | MB | Growth |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for [expression, _, tenfold] in workloads() {
        let mut is_answered = false;
        let time = median_seconds(1, || {
            let status =
                odds(tenfold).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            assert!(matches!(status.code(), Some(0 | 2)), "{tenfold}: {status}");
            is_answered = status.success();
        });
        if is_answered {
            let memory = megabytes(&odds(tenfold));
            let (slower, larger) =
                (time / seconds(5, &mut odds(expression)), memory / megabytes(&odds(expression)));
            println!("| `{tenfold}` | {time:.2} | {slower:.0} | {memory:.0} | {larger:.0} |");
        } else {
            println!("| `{tenfold}` | {time:.2} | refused | | |");
        }
    }
}

fn odds(expression: &str) -> Command {
    dragonsmoke(&["odds", expression, "--json"])
}

fn json(command: &mut Command) -> Value {
    serde_json::from_str(&printed(command)).unwrap()
}

/// Gives the interpreter of an environment that has icepool.
fn install_icepool() -> PathBuf {
    let (folder, python) = (scratch("icepool"), scratch("icepool/bin/python"));
    let is_recent = |python: &Path| {
        let check = Command::new(python)
            .args(["-c", "import sys; sys.exit(sys.version_info < (3, 12))"])
            .status();
        check.is_ok_and(|status| status.success())
    };
    if !is_recent(&python) {
        let system = PathBuf::from(env::var_os("PYTHON").unwrap_or_else(|| "python3".into()));
        assert!(is_recent(&system), "icepool needs Python 3.12 or later: set PYTHON to one");
        prepare(Command::new(system).args(["-m", "venv", "--clear"]).arg(folder));
    }
    prepare(Command::new(&python).args([
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        ICEPOOL,
    ]));
    python
}

/// Whether every chance is the same, whatever the denominators.
fn are_equal(ours: &Value, theirs: &Value) -> bool {
    let number = |text: &Value| text.as_str().unwrap().parse::<UBig>().unwrap();
    let scaled = |odds: &Value, other: &Value| -> BTreeMap<i64, UBig> {
        let scale = number(&other["denominator"]);
        let entry = |outcome: &Value| {
            (outcome["value"].as_i64().unwrap(), number(&outcome["weight"]) * &scale)
        };
        odds["outcomes"].as_array().unwrap().iter().map(entry).collect()
    };
    scaled(ours, theirs) == scaled(theirs, ours)
}
