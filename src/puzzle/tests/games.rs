//! Deals and rounds.

use std::collections::HashSet;

use crate::puzzle::{
    Dealer, Deck, Difficulty, Kind, Move, Operator, Order, PuzzleRules, Reply, Round, TaskState,
    TypedAnswer,
};
use crate::work::Work;

const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn deals(kind: Kind, difficulty: Difficulty, count: u64) -> Vec<Round> {
    let mut dealer = Dealer::new(Deck::usual(kind), kind.rules(), Some(difficulty), 1);
    dealer.deal_many(count, Work::default()).unwrap()
}

fn answer(round: &mut Round, text: &str) -> Reply {
    round.play(&Move::Answer(TypedAnswer::parse(text).unwrap())).unwrap()
}

#[test]
fn every_deal_is_new_and_can_be_won() {
    for kind in [Kind::TwentyFour, Kind::Countdown] {
        let mut seen = HashSet::new();
        for mut round in LEVELS.into_iter().flat_map(|level| deals(kind, level, 30)) {
            let mut hand = round.puzzle.numbers.clone();
            hand.sort_unstable();
            assert!(seen.insert((hand, round.targets.clone())), "{round:?}");
            let simplest = round.tasks[0].simplest.to_string();
            assert!(matches!(answer(&mut round, &simplest), Reply::Right(_)), "{round:?}");
            assert!(round.is_over());
        }
    }
}

#[test]
fn countdown_is_harder_with_more_tiles_in_its_simplest_solution() {
    for (level, tiles) in LEVELS.into_iter().zip([1..=3, 4..=5, 6..=6]) {
        for round in deals(Kind::Countdown, level, 10) {
            assert!(tiles.contains(&(round.tasks[0].simplest.working().len() + 1)), "{round:?}");
            assert!((100..=999).contains(&round.tasks[0].target));
        }
    }
}

#[test]
fn a_game_goes_on_when_every_puzzle_has_been_dealt() {
    let rules = PuzzleRules { operators: vec![Operator::Multiply], ..PuzzleRules::standard() };
    let dealer = || Dealer::new(Deck::usual(Kind::TwentyFour), rules.clone(), None, 1);
    // Six hands have the product 24.
    let refusal = dealer().deal_many(7, Work::default()).unwrap_err().to_string();
    assert!(refusal.contains("different puzzles within the limit"), "{refusal}");
    let mut dealer = dealer();
    for _ in 0..8 {
        let round = dealer.deal_next(Work::default()).unwrap();
        assert_eq!(round.puzzle.numbers.iter().product::<i64>(), 24);
    }
}

#[test]
fn the_factory_asks_only_for_digits_that_can_be_made() {
    let rules = PuzzleRules { order: Order::Increasing, ..PuzzleRules::factory() };
    let mut dealer = Dealer::new(Deck::usual(Kind::Factory), rules, None, 1);
    let mut round = dealer.deal_next(Work::default()).unwrap();
    assert_eq!(Vec::from_iter(round.tasks.iter().map(|task| task.target)), [0, 1, 2, 3, 5, 9]);

    assert!(matches!(round.play(&Move::Hint(Some(4))), Ok(Reply::NotOpen(4))));
    for hints in [1, 2, 3, 4, 4] {
        let hint = round.play(&Move::Hint(Some(9))).unwrap();
        assert!(matches!(hint, Reply::Hint { target: 9, steps } if steps.len() == hints));
    }
    assert!(matches!(answer(&mut round, "(5+4)*(1-2/3)"), Reply::Wrong(_)));
    assert!(matches!(answer(&mut round, "(1/2+3)*4-5"), Reply::Right(_)));

    // A digit that was given up does not count when its solution is typed back.
    round.play(&Move::GiveUp(Some(0))).unwrap();
    answer(&mut round, "(1+2-3)*4/5");
    assert_eq!([TaskState::Made, TaskState::GivenUp].map(|state| round.count(state)), [1, 1]);
    let rest = round.play(&Move::GiveUp(None)).unwrap();
    assert!(matches!(rest, Reply::Revealed(tasks) if tasks.len() == 4) && round.is_over());
}
