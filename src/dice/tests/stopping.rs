//! The watcher hears of long work often, and can stop it at any hearing.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::costs::EVERY_METHOD;
use super::dice;
use crate::dice::Odds;
use crate::dice::error::Result;
use crate::dice::odds::Account;
use crate::error::ErrorKind;
use crate::work::Work;

/// The steps done at each hearing, and the kind of any error. The watcher stops at call `last`.
fn watched(last: usize, job: impl Fn(&Account) -> Result<()>) -> (Vec<u64>, Option<ErrorKind>) {
    let heard = Mutex::new(Vec::new());
    let watcher = |done, _| {
        let mut heard = heard.lock().unwrap();
        heard.push(done);
        if heard.len() == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let result = job(&Account::new(Work::default().watched_by(&watcher)));
    (heard.into_inner().unwrap(), result.err().map(|error| error.kind()))
}

fn odds_of(text: &str) -> impl Fn(&Account) -> Result<()> {
    let dice = dice(text);
    move |account| dice.odds_within(9, account).map(drop)
}

#[track_caller]
fn assert_stops_at_every_hearing(name: &str, job: impl Fn(&Account) -> Result<()>) {
    let (heard, error) = watched(usize::MAX, &job);
    assert!(!heard.is_empty() && error.is_none(), "{name}");
    for last in 1..=heard.len() {
        let stopped = (heard[..last].to_vec(), Some(ErrorKind::Stopped));
        assert_eq!(watched(last, &job), stopped, "{name}");
    }
}

#[test]
fn no_method_swallows_a_stop() {
    const HEARING: u64 = 1 << 20;
    for (method, text, steps) in EVERY_METHOD {
        // Steps spent beforehand move the hearings through the phases of even a short job.
        for eighth in 1..8 {
            let job = |account: &Account| {
                account.spend((HEARING - steps.min(HEARING) * eighth / 8) as f64)?;
                odds_of(text)(account)
            };
            assert_stops_at_every_hearing(method, job);
        }
    }
}

#[test]
fn checks_contests_and_totals_pass_a_stop_on() {
    let doubtful = dice("d200/d200");
    assert_stops_at_every_hearing("check", |account| doubtful.check_every_roll(account));
    let rolls = ["100d20", "90d20", "200d10"].map(|text| super::odds(text, 0));
    let contest = |account: &Account| Odds::contest(&rolls.each_ref(), account).map(drop);
    assert_stops_at_every_hearing("contest", contest);
    let rolls = ["40d20", "39d20"].map(|text| super::odds(text, 0));
    let total = |account: &Account| Odds::total(&rolls, |_| true, 0, account).map(drop);
    assert_stops_at_every_hearing("total", total);
}

#[test]
fn long_work_is_heard_several_times_a_second() {
    const QUARTER_SECOND: u64 = 250_000_000;
    for text in ["10000d6", "1000d20kh500", "1000d6!", "500d100kh250", "d1300*d1300"] {
        let (heard, error) = watched(usize::MAX, odds_of(text));
        assert!(error.is_none() && heard.len() > 200, "{text}: {} hearings", heard.len());
        let silences = heard.iter().zip([0].iter().chain(&heard)).map(|(now, then)| now - then);
        assert!(silences.max() < Some(QUARTER_SECOND), "{text}");
    }
}
