//! The referee beside its floor: the time that a program takes to start and play one game from a
//! pipe.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;

use crate::measure::{dragonsmoke, median_seconds, prepare, printed, scratch, verdict};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/referee");
const TARGET: f64 = 2.0;

pub fn compare() -> bool {
    let ask = ["-c", "import sys; print(sys.executable, end='')"];
    let interpreter = printed(Command::new("python3").args(ask));
    // Without the site's packages, which would raise the floor by whatever is installed.
    let python = [interpreter, "-S".to_owned(), format!("{SAMPLES}/plain.py")];

    println!("| One game, one core | Floor | Refereed | Ratio | Target {TARGET} |");
    println!("| --- | --- | --- | --- | --- |");
    let met = [game_row("C", &[compiled("plain")]), game_row("Python", &python)];

    println!("\n| Correct games of 0..20, all cores | Time | Games | Failed rules |");
    println!("| --- | --- | --- | --- |");
    for size in [1, 10] {
        class_row("Python", "plain.py", size);
    }
    for size in [1, 10, 100] {
        class_row("C seeded from the clock", "clock_seeded.c", size);
    }
    met == [true; 2]
}

fn compiled(name: &str) -> String {
    let program = scratch(&format!("referee-{name}"));
    prepare(Command::new("cc").arg(format!("{SAMPLES}/{name}.c")).arg("-o").arg(&program));
    program.to_str().unwrap().to_owned()
}

/// The referee's games are all its time, the learning of the replies included. It is held to one
/// core, as the floor is.
fn game_row(language: &str, program: &[String]) -> bool {
    let floor = median_seconds(101, || play_from_a_pipe(program));
    let mut referee = Command::new("taskset");
    referee.args(["--cpu-list", "0"]).arg(dragonsmoke(&[]).get_program());
    referee.args(["referee", "highlow", "--json", "--"]).args(program);
    let mut costs = [(); 3].map(|()| {
        let class = Class::mark(&mut referee);
        class.seconds / class.games as f64
    });
    costs.sort_by(f64::total_cmp);
    let (floor, cost) = (1000.0 * floor, 1000.0 * costs[1]);
    let ratio = cost / floor;
    let met = ratio <= TARGET;
    println!("| {language} | {floor:.2} ms | {cost:.2} ms | {ratio:.1} | {} |", verdict(met));
    met
}

/// A pipe cannot follow hints, so it holds every number of the range.
fn play_from_a_pipe(program: &[String]) {
    let guesses: String = (0..=20).map(|guess| format!("{guess}\n")).collect();
    let mut command = Command::new(&program[0]);
    command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(guesses.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
}

/// Each copy is built and played in its own sandbox.
fn class_row(kind: &str, sample: &str, size: usize) {
    let class = tempfile::tempdir().unwrap();
    for learner in 1..=size {
        let copy = class.path().join(format!("{learner}-{sample}"));
        fs::copy(format!("{SAMPLES}/{sample}"), copy).unwrap();
    }
    let mut referee = dragonsmoke(&["referee", "highlow", "--json", "--class"]);
    referee.arg(class.path());
    let Class { seconds, games, failures } = Class::mark(&mut referee);
    println!("| {size} in {kind} | {seconds:.1} s | {games} | {failures} |");
}

struct Class {
    seconds: f64,
    games: u64,
    failures: usize,
}

impl Class {
    fn mark(referee: &mut Command) -> Self {
        let start = Instant::now();
        let report: Value = serde_json::from_str(&printed(referee)).unwrap();
        let seconds = start.elapsed().as_secs_f64();
        let submissions = report["submissions"].as_array().unwrap();
        assert!(submissions.iter().all(|it| it["rules"]["plays"]["verdict"] == "pass"), "{report}");
        let rules = submissions.iter().flat_map(|it| it["rules"].as_object().unwrap().values());
        Self {
            seconds,
            games: submissions.iter().map(|it| it["games"].as_u64().unwrap()).sum(),
            failures: rules.filter(|rule| rule["verdict"] == "fail").count(),
        }
    }
}
