//! Exact odds beside icepool: our whole process printing JSON, against its computing time alone.

mod family;

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use dashu_int::UBig;
use serde_json::Value;

use self::family::{Family, Member};
use crate::measure::{
    dragonsmoke, median_seconds, megabytes, printed, python_with, seconds, verdict,
};

const ICEPOOL: &str = "icepool==2.2.2";
const MEGABYTES: f64 = 200.0;

/// How many times as fast as icepool a table of families must be.
struct Targets {
    /// In the geometric mean of the families' medians.
    mean: f64,
    each_member: f64,
}

pub fn compare() -> bool {
    let python = python_with("icepool", &[ICEPOOL]);
    let totals = Family::all(include_str!("workloads.tsv"));
    let pools = Family::all(include_str!("pool_workloads.tsv"));
    let totals_met = show_table(&totals, Targets { mean: 200.0, each_member: 15.0 }, &python);
    println!();
    let pools_met = show_table(&pools, Targets { mean: 30.0, each_member: 5.0 }, &python);
    show_growth(&totals);
    totals_met && pools_met
}

/// The times are those of the median member, and the memory is the most that any takes.
fn show_table(families: &[Family], targets: Targets, python: &Path) -> bool {
    println!(
        "| Family | icepool, s | Ours, ms | Median ratio | Worst | At | MB | Equal | Target |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | --- | ---: | --- | --- |");
    let (mut logarithms, mut all_met) = (0.0, true);
    for Family { name, members, .. } in families {
        let mut runs: Vec<_> = members.iter().map(|member| Run::of(member, python)).collect();
        runs.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
        let (worst, median) = (&runs[0], &runs[runs.len() / 2]);
        let memory = runs.iter().map(|run| run.megabytes).fold(0.0, f64::max);
        let is_equal = runs.iter().all(|run| run.is_equal);
        let met = is_equal && worst.ratio() >= targets.each_member && memory < MEGABYTES;
        println!(
            "| `{name}` | {:.2} | {:.1} | {:.0} | {:.0} | `{}` | {memory:.0} | {} | {} |",
            median.theirs,
            median.ours * 1e3,
            median.ratio(),
            worst.ratio(),
            worst.expression,
            if is_equal { "yes" } else { "NO" },
            verdict(met)
        );
        logarithms += median.ratio().ln();
        all_met &= met;
    }
    let mean = (logarithms / families.len() as f64).exp();
    let met = mean >= targets.mean;
    println!("\nGeometric mean of the medians: {mean:.0} times as fast ({})", verdict(met));
    all_met && met
}

/// One member, worked out by both programs.
struct Run<'a> {
    expression: &'a str,
    /// In seconds.
    ours: f64,
    theirs: f64,
    megabytes: f64,
    is_equal: bool,
}

impl<'a> Run<'a> {
    fn of(Member { expression, icepool }: &'a Member, python: &Path) -> Self {
        let script =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/dice/icepool_odds.py");
        let theirs = json(Command::new(python).arg(script).arg(icepool));
        Self {
            expression,
            is_equal: are_equal(&json(&mut odds(expression))["results"][0], &theirs),
            ours: seconds(11, &mut odds(expression)),
            theirs: theirs["seconds"].as_f64().unwrap(),
            megabytes: megabytes(&odds(expression)),
        }
    }

    fn ratio(&self) -> f64 {
        self.theirs / self.ours
    }
}

fn show_growth(families: &[Family]) {
    println!("\n| Ten times the dice | Seconds | Growth | MB | Growth |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for (expression, tenfold) in families.iter().filter_map(|it| Some((it.name, it.tenfold?))) {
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
