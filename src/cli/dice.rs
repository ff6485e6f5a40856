//! The dice commands.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Args, Subcommand};

use super::arguments::{Format, SeedFlag};
use super::dialogue::on_terminal;
use super::failure::{Ending, Failure};
use super::game::play;
use super::show::Show;
use crate::dice::character::HOUSE_RULES;
use crate::dice::limits::DEFAULT_DEPTH;
use crate::request::values::{Count, Depth};
use crate::request::{
    CharacterRequest, GameRequest, HouseRulesRequest, OddsRequest, Request, RollRequest,
};
use crate::text::{MINUS_SIGNS, narrowed, trim};
use crate::whole::Whole;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Roll dice, and show each one
    #[command(after_help = "Examples:
  dragonsmoke roll 2d6 + 3
  dragonsmoke roll 4d6kh3 --count 6
  dragonsmoke roll '5d10!cs>=8' --seed 7 --json

Modifiers:
  kh3 kl1 dl1 dh1   keep or drop the highest or lowest
  min2 max5         raise or lower each die
  r1 ro<3           reroll until it stops matching, or once
  ! !! !p xo        explode: into new dice, the same die, less one, once
  cs>=8 f1          count successes and failures")]
    Roll(Roll),
    /// Work out the exact odds of dice, or compare several
    #[command(after_help = "Examples:
  dragonsmoke odds 4d6kh3
  dragonsmoke odds 'd20+5 >= 15'
  dragonsmoke odds 2d6 d12 --svg chart.svg
  dragonsmoke odds '10d10!!kh5' --depth 3 --csv

`dragonsmoke roll --help` lists the modifiers.")]
    Odds(Odds),
    /// Roll a character, or compare the house rules
    #[command(after_help = "Examples:
  dragonsmoke character
  dragonsmoke character --rule best3 --stat SIZ=2d6+6 --min-total 85
  dragonsmoke character --count 50 --csv
  dragonsmoke character --odds")]
    Character(Character),
}

impl Command {
    pub(super) fn run(self) -> Ending {
        match self {
            Self::Roll(command) => command.run(),
            Self::Odds(command) => command.run(),
            Self::Character(command) => command.run(),
        }
    }
}

#[derive(Args)]
pub(super) struct Roll {
    /// What to roll, such as 2d6+3, with or without spaces
    #[arg(value_name = "DICE", required = true)]
    dice: Vec<String>,
    /// How many times to roll [default: 1]
    #[arg(long, value_name = "N")]
    count: Option<Count>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    format: Format,
}

impl Roll {
    fn run(self) -> Ending {
        let dice = Vec::from_iter(self.dice.iter().map(|word| word.trim())).join(" ");
        let seed = self.seed.or_fresh()?;
        let show = Show { new_seed: self.seed.news(seed), ..Show::new(self.format) };
        show.answer(&Request::Roll(RollRequest { dice, count: self.count, seed }))
    }
}

#[derive(Args)]
pub(super) struct Odds {
    /// Dice such as 3d6. Give several to set them side by side
    #[arg(value_name = "DICE", required = true)]
    dice: Vec<String>,
    #[arg(long, value_name = "N",
          help = format!("The most extra rolls for each exploding die [default: {DEFAULT_DEPTH}]"))]
    depth: Option<Depth>,
    /// Give every result its own row, however many screens that takes
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    format: Format,
    /// Draw the chart into a file too
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Odds {
    fn run(self) -> Ending {
        let Self { dice, depth, all, format, svg } = self;
        let (dice, depth) = (expressions(&dice), depth.unwrap_or_default());
        let request = OddsRequest { dice, depth, all, no_contest: format.csv };
        Show { svg, ..Show::new(format) }.answer(&Request::Odds(request))
    }
}

/// Rejoins the words of an expression that the shell split: `2d6 + 3 d12 -1` is two expressions.
fn expressions(words: &[String]) -> Vec<String> {
    const JOINING: [char; 14] =
        ['+', '*', '/', '<', '>', '=', ',', ';', '×', '÷', '≤', '≥', '≠', '!'];
    let mut expressions: Vec<String> = Vec::new();
    let mut is_open = false;
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    for typed in words.iter().map(|word| trim(word)) {
        let word = &*narrowed(typed);
        let is_one_of =
            |keywords: &[&str]| keywords.iter().any(|key| word.eq_ignore_ascii_case(key));
        let continues = word.starts_with(JOINING)
            || word.starts_with([')', '}'])
            || word.strip_prefix(MINUS_SIGNS).is_some_and(is_digits)
            || is_one_of(&["then", "else"]);
        match expressions.last_mut() {
            Some(last) if is_open || continues => last.extend([" ", typed]),
            _ => expressions.push(typed.to_owned()),
        }
        is_open = word.ends_with(JOINING) && !word.ends_with('!')
            || word.ends_with(MINUS_SIGNS)
            || word.ends_with(['(', '{'])
            || is_one_of(&["let", "if", "then", "else"]);
    }
    expressions
}

#[derive(Args)]
pub(super) struct Character {
    /// The house rule for each score, or with --odds a list to compare [default: classic]
    #[arg(long, ignore_case = true, value_delimiter = ',', value_parser = house_rules())]
    rule: Vec<String>,
    /// Change a characteristic's dice, or add a characteristic
    #[arg(long, value_name = "NAME=DICE", allow_hyphen_values = true)]
    stat: Vec<String>,
    /// Roll again until the scores add up to at least this
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    min_total: Option<Whole>,
    /// How many characters to roll
    #[arg(long, value_name = "N", conflicts_with = "odds")]
    count: Option<Count>,
    /// Compare the house rules exactly, or show the odds of those chosen
    #[arg(long)]
    odds: bool,
    /// With --odds, draw a chart into a file too
    #[arg(long, value_name = "FILE", requires = "odds")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    format: Format,
}

fn house_rules() -> PossibleValuesParser {
    HOUSE_RULES.map(|rule| PossibleValue::new(rule.name).help(rule.summary)).into()
}

impl Character {
    fn run(self) -> Ending {
        let Self { rule: mut rules, stat: stats, min_total, count, format, svg, .. } = self;
        if self.odds {
            let request = HouseRulesRequest { rules, stats, min_total };
            return Show { svg, ..Show::new(format) }.answer(&Request::HouseRules(request));
        }
        if rules.len() > 1 {
            return Err(Failure::refused("a character has one rule; --odds compares several"));
        }
        let seed = self.seed.or_fresh()?;
        let request = CharacterRequest { rule: rules.pop(), stats, min_total, count, seed };
        if count.is_none() && !format.json && !format.csv && on_terminal() {
            return play(&GameRequest::Character(request));
        }
        let show = Show { new_seed: self.seed.news(seed), ..Show::new(format) };
        show.answer(&Request::Character(request))
    }
}
