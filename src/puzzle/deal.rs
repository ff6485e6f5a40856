//! Deals puzzles that can be solved, at a chosen difficulty.

use std::ops::RangeInclusive;

use foldhash::HashSet;

use super::Puzzle;
use super::challenge::Challenge;
use super::deck::{Deck, take};
use super::error::PuzzleError;
use super::expression::Operator;
use super::hands::TILES;
use super::kind::Kind;
use super::limits::{MAX_DRAWS, MAX_WORKSHEET, search_budget, within};
use super::round::{Round, Task};
use super::rules::{Order, Rules, Supply};
use super::search::Wanted;
use super::solution::Solution;
use crate::budget::Budget;
use crate::random::Random;
use crate::text::grouped;
use crate::work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub(crate) struct Dealer {
    deck: Deck,
    rules: Rules,
    difficulty: Option<Difficulty>,
    random: Random,
    /// The sorted numbers and the target of each puzzle so far.
    dealt: HashSet<(Vec<i64>, i64)>,
}

impl Dealer {
    /// A dealer for the Digit Factory, 24 or Countdown.
    pub(crate) fn new(deck: Deck, rules: Rules, difficulty: Option<Difficulty>, seed: u64) -> Self {
        Self { deck, rules, difficulty, random: Random::from_seed(seed), dealt: HashSet::default() }
    }

    /// A puzzle that has not been dealt before.
    fn deal(&mut self, budget: &Budget) -> Result<Round, PuzzleError> {
        if self.deck.kind == Kind::Factory {
            return self.factory(budget);
        }
        for _ in 0..MAX_DRAWS {
            let numbers = self.deck.draw_hand(&mut self.random);
            let targets = self.deck.draw_targets(&mut self.random);
            let mut hand = numbers.clone();
            hand.sort_unstable();
            let mut round = solved(Puzzle::new(&numbers, self.rules.clone())?, targets, budget)?;
            round.tasks.retain(|task| {
                self.difficulty.is_none_or(|wanted| wanted == self.grade(&task.simplest))
                    && !self.dealt.contains(&(hand.clone(), task.target))
            });
            if !round.tasks.is_empty() {
                let task = take(&mut round.tasks, &mut self.random);
                self.dealt.insert((hand, task.target));
                return Ok(Round {
                    targets: task.target..=task.target,
                    tasks: vec![task],
                    ..round
                });
            }
        }
        let found = if self.dealt.is_empty() {
            "no puzzle".to_owned()
        } else {
            format!("only {} different puzzles", self.dealt.len())
        };
        let limit = grouped(MAX_DRAWS);
        Err(PuzzleError::new(format!(
            "these rules and this difficulty gave {found} within the limit of {limit} draws"
        )))
    }

    /// `count` different puzzles.
    pub(crate) fn deal_many(&mut self, count: u64, work: Work) -> Result<Vec<Round>, PuzzleError> {
        within(count, MAX_WORKSHEET, "puzzles on a worksheet")?;
        let budget = search_budget(work);
        (0..count).map(|_| self.deal(&budget)).collect()
    }

    /// The next puzzle of a game. Earlier ones come again only when no new one is found.
    pub(crate) fn deal_next(&mut self, work: Work) -> Result<Round, PuzzleError> {
        self.deal(&search_budget(work)).or_else(|error| {
            let earlier = std::mem::take(&mut self.dealt);
            if earlier.is_empty() { Err(error) } else { self.deal(&search_budget(work)) }
        })
    }

    /// The Digit Factory is harder with a challenge, unless the rules set one already.
    fn factory(&mut self, budget: &Budget) -> Result<Round, PuzzleError> {
        let mut rules = self.rules.clone();
        let challenges = match self.difficulty {
            _ if rules.order != Order::Any || rules.supply == Supply::InOrder => None,
            Some(Difficulty::Medium) => Some(Challenge::ON_OPERATORS),
            Some(Difficulty::Hard) => Some(Challenge::ON_NUMBERS),
            Some(Difficulty::Easy) | None => None,
        };
        if let Some(challenges) = challenges {
            take(&mut challenges.to_vec(), &mut self.random).impose(&mut rules);
        }
        let round = solved(self.deck.kind.puzzle(&[], rules)?, 0..=9, budget)?;
        if round.is_over() {
            return Err(PuzzleError::new("no digit can be made under these rules"));
        }
        Ok(round)
    }

    /// A puzzle is as hard as its simplest solution.
    fn grade(&self, simplest: &Solution) -> Difficulty {
        let operators = simplest.0.operators();
        let (easy, hard) = if self.deck.kind == Kind::Countdown {
            (operators.len() < 3, operators.len() + 1 == TILES)
        } else {
            let brackets = simplest.to_string().matches('(').count();
            (brackets == 0, brackets + usize::from(operators.contains(&Operator::Divide)) > 1)
        };
        match (easy, hard) {
            (true, _) => Difficulty::Easy,
            (_, true) => Difficulty::Hard,
            _ => Difficulty::Medium,
        }
    }
}

fn solved(
    puzzle: Puzzle,
    targets: RangeInclusive<i64>,
    budget: &Budget,
) -> Result<Round, PuzzleError> {
    let findings = puzzle.search(targets.clone(), Wanted::default(), budget)?;
    let tasks = findings
        .into_iter()
        .filter_map(|mut found| Some(Task::new(found.target, found.solutions.pop()?)));
    Ok(Round { puzzle, targets, tasks: tasks.collect() })
}
