//! The quick ways to check and solve in bulk, against the general ones.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::properties::{basic_rules, config, steps};
use super::{SIMPLEST, search};
use crate::puzzle::hands::{card_stock, hands};
use crate::puzzle::limits::search_budget;
use crate::puzzle::rating::Rating;
use crate::puzzle::rules::Rules;
use crate::puzzle::search::{LANES, SmallSearch, may_make};
use crate::puzzle::{Answer, Operator, Puzzle};
use crate::random::Random;
use crate::work::Work;

/// Tells whether the small search took the puzzle on.
#[track_caller]
fn assert_solved_alike(small: &SmallSearch, puzzle: &Puzzle, target: i64) -> bool {
    let Puzzle { numbers, rules } = puzzle;
    let simplest = search(puzzle, target..=target, SIMPLEST)[0].solutions.pop();
    let lane = target.rem_euclid(LANES as i64) as usize;
    let mut hands = vec![1; LANES * numbers.len()];
    hands.chunks_mut(numbers.len()).nth(lane).unwrap().copy_from_slice(numbers);
    let may_be_solved = may_make(&hands, target, rules.use_all) >> lane & 1 == 1;
    assert!(simplest.is_none() || may_be_solved, "{puzzle:?} for {target}");
    let Ok(solved) = small.solve(numbers, target, &mut 0) else { return false };
    let rating = puzzle.ratings(target..=target, &search_budget(Work::default())).unwrap()[0];
    assert_eq!(
        solved.map(|(how, ease)| (how.to_string(), Rating::new(ease, numbers.len(), rules))),
        simplest.map(|how| how.to_string()).zip(rating),
        "{puzzle:?} for {target}"
    );
    true
}

#[test]
fn every_hand_of_24_is_solved_and_rated_alike() {
    let small = SmallSearch::under(&Rules::standard()).unwrap();
    for hand in hands(&card_stock(13), 4) {
        assert!(assert_solved_alike(&small, &Puzzle::custom(&hand).unwrap(), 24));
    }
}

fn small_rules() -> impl Strategy<Value = Rules> {
    let operators =
        prop_oneof![Just(Operator::BASIC.to_vec()), subsequence(&Operator::BASIC, 1..=4)];
    (operators, steps(), any::<bool>()).prop_map(|(operators, steps, use_all)| Rules {
        operators,
        steps,
        use_all,
        ..Rules::standard()
    })
}

/// Some are 0 modulo 2^16, or overflow.
fn number() -> impl Strategy<Value = i64> {
    let large = select(&[-3, 256, 65_536, 65_537, 1 << 32, i64::MAX]);
    prop_oneof![3 => 0..=2i64, 16 => 1..=9i64, 4 => 10..=100i64, 1 => large]
}

/// An expression with all of `numbers`, in that order.
fn expression(numbers: &[i64], signs: &[&str], random: &mut Random) -> String {
    let mut below = |count: usize| random.below(count as u64) as usize;
    if let [number] = numbers {
        return number.to_string();
    }
    let (left, right) = numbers.split_at(1 + below(numbers.len() - 1));
    let (sign, has_brackets) = (signs[below(signs.len())], below(2) == 0);
    let bare = expression(left, signs, random) + sign + &expression(right, signs, random);
    if has_brackets { format!("({bare})") } else { bare }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn small_puzzles_are_solved_and_rated_alike(
        rules in small_rules(),
        numbers in prop_oneof![10 => vec(number(), 1..=5), 1 => vec(number(), 6)],
        target in -5..=60i64,
        seed: u64,
    ) {
        let small = SmallSearch::under(&rules).unwrap();
        let puzzle = Puzzle::new(&numbers, rules).unwrap();
        let answer = expression(&numbers, &["+", "-", "*", "/"], &mut Random::from_seed(seed));
        let made = puzzle.check(&answer, 0).unwrap().whole();
        for target in made.into_iter().chain([target]) {
            let is_taken = assert_solved_alike(&small, &puzzle, target);
            let is_usual = numbers.len() <= 4 && numbers.iter().chain([&target]).all(|&it| it > 0);
            prop_assert!(is_taken || !is_usual);
        }
    }

    #[test]
    fn plain_answers_are_judged_alike(
        rules in prop_oneof![small_rules(), basic_rules()],
        numbers in vec(number(), 1..=6),
        seed: u64,
    ) {
        let Ok(puzzle) = Puzzle::new(&numbers, rules) else { return Ok(()) };
        let random = &mut Random::from_seed(seed);
        for _ in 0..30 {
            let mut written = numbers.clone();
            random.shuffle(&mut written);
            match random.below(6) {
                0 => written.truncate(1 + written.len() / 2),
                1 => written[0] = random.between(0, 20),
                _ => {}
            }
            let mut text = expression(&written, &["+", " - ", "*", " / ", "×", "÷", " − "], random);
            let made = puzzle.check(&text, 0).ok().and_then(|judgement| judgement.whole());
            let target = made.unwrap_or(24).saturating_add(random.between(0, 1));
            let slips = ["", "", "", "0", " ", "\n", "(", ")", "-", "*", "/", "=", ".", "!", "=24"];
            let place = text.floor_char_boundary(random.below(text.len() as u64 + 1) as usize);
            text.insert_str(place, slips[random.below(slips.len() as u64) as usize]);
            text += &[String::new(), format!(" = {target}"), "=7".to_owned()][random.below(3) as usize];
            let targets = target.saturating_sub(random.between(0, 1))..=target;
            if let Some((value, problems)) = puzzle.rules.judge_plain(&numbers, &text, &targets) {
                let judgement = puzzle.judge(&Answer::parse(&text).unwrap(), &targets).unwrap();
                prop_assert_eq!((Some(&value), &*problems), (judgement.value(), judgement.problems()), "{}", text);
            }
        }
    }
}

#[test]
fn the_commonest_answers_are_plain() {
    let problems = |text| {
        Rules::standard()
            .judge_plain(&[3, 3, 8, 8], text, &(24..=24))
            .map(|(_, problems)| problems.len())
    };
    assert_eq!(problems(" 8 ÷ (3 − 8/3) = 24\n"), Some(0));
    assert_eq!(problems("8 + 8 + 3 + 3"), Some(1));
    assert_eq!(problems("8 * 3"), Some(1));
    assert_eq!(problems(&format!("{}8+3{}", "(".repeat(400), ")".repeat(400))), None);
}
