//! `solve PUZZLE` and `play PUZZLE`: a subcommand for each preset.

use clap::error::{Error as UsageError, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::daily;
use super::flags::{DealFlags, DeckFlags, NumberFlags, RuleFlags, joined, joined_or_year};
use crate::cli::arguments::JsonFlag;
use crate::cli::batch::BatchFlags;
use crate::cli::failure::Ending;
use crate::cli::game::play;
use crate::cli::show::Show;
use crate::date::Date;
use crate::puzzle::Preset;
use crate::request::values::{Count, Numbers, Seconds};
use crate::request::{BatchRequest, GameRequest, Request, RoundsRequest, SolveRequest};

/// For the help. A preset with none here shows its bare command.
const EXAMPLES: &str = "\
solve factory
solve factory --target 4 --all
solve factory --order decreasing --operator-order '+-*/'
solve factory --challenges
solve 24 3 3 8 8
solve 24 2,4,6,Q --all
solve countdown 25 50 75 100 3 6 --target 952
solve countdown 1 2 3 4 --target 1..40
solve fours
solve fours --recurring
solve year 2027
solve year 2027 --target 87 --all
solve krypto 2 1 2 2 3 --target 24
solve century
solve century --no-join --target 2027
solve custom 2 3 5 7 11 --target 13
solve custom 1 2 3 4 5 6 7 8 9 10 --target 1..100
solve custom --batch puzzles.csv
play factory
play factory --order increasing
play factory --operator-order '+-*/'
play 24
play 24 --level 4 --count 5
play 24 3 3 8 8
play 24 --daily
play countdown
play countdown --large 2 --clock 30
play countdown 25 50 75 100 3 6 --target 952
play countdown --daily
play fours
play year 2027
play year 2027 --target 1..10
play krypto
play krypto 2 1 2 2 3 --target 24";

/// What can be done with a preset.
pub(in crate::cli) trait Verb: Sized {
    const NAME: &str;

    /// `command` with the flags for `preset`, or `None` if the verb does not apply to it.
    fn with_flags(preset: &Preset, command: Command) -> Option<Command>;

    fn read(preset: &Preset, matches: &ArgMatches) -> Result<Self, UsageError>;
}

/// A verb, on the preset that its subcommand names.
pub(in crate::cli) struct OnPreset<V>(&'static Preset, V);

impl<V: Verb> Subcommand for OnPreset<V> {
    fn augment_subcommands(verb: Command) -> Command {
        verb.subcommands(Preset::all().filter_map(|preset| {
            let command = V::with_flags(preset, Command::new(preset.name))?;
            let examples = examples(&format!("{} {}", V::NAME, preset.name));
            Some(
                command
                    .about(format!("Make {}", preset.summary))
                    .long_about(None)
                    .after_help(examples),
            )
        }))
    }

    fn augment_subcommands_for_update(verb: Command) -> Command {
        Self::augment_subcommands(verb)
    }

    fn has_subcommand(name: &str) -> bool {
        Preset::named(name).is_ok()
    }
}

impl<V: Verb> FromArgMatches for OnPreset<V> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, UsageError> {
        let missing = || UsageError::new(ErrorKind::MissingSubcommand);
        let (name, matches) = matches.subcommand().ok_or_else(missing)?;
        let preset = Preset::named(name).map_err(|_| missing())?;
        Ok(Self(preset, V::read(preset, matches)?))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), UsageError> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

fn examples(command: &str) -> String {
    let is_for_it = |line: &&str| line.split(' ').take(2).eq(command.split(' '));
    let mut lines: Vec<_> = EXAMPLES.lines().filter(is_for_it).collect();
    lines.extend(lines.is_empty().then_some(command));
    lines.iter().fold("Examples:".to_owned(), |help, line| help + "\n  dragonsmoke " + line)
}

#[derive(Args)]
pub(in crate::cli) struct Solve {
    #[arg(skip)]
    challenges: bool,
    #[command(flatten)]
    numbers: NumberFlags,
    /// Show every distinct solution, simplest first
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Verb for Solve {
    const NAME: &str = "solve";

    fn with_flags(preset: &Preset, command: Command) -> Option<Command> {
        let challenges = Arg::new("challenges")
            .long("challenges")
            .help("Solve under all nine combinations of the challenges")
            .action(ArgAction::SetTrue)
            .conflicts_with_all(["order", "operator_order", "batch"]);
        Some(Self::augment_args(command.args(preset.has_challenges.then_some(challenges))))
    }

    fn read(preset: &Preset, matches: &ArgMatches) -> Result<Self, UsageError> {
        let challenges = preset.has_challenges && matches.get_flag("challenges");
        Ok(Self { challenges, ..Self::from_arg_matches(matches)? })
    }
}

impl OnPreset<Solve> {
    pub(in crate::cli) fn run(self) -> Ending {
        let Self(preset, Solve { challenges, numbers, all, json, batch, rules }) = self;
        let (puzzle, target, rules) = (preset.name.to_owned(), numbers.target, rules.into());
        if batch.batch.is_some() {
            let numbers = joined(numbers.numbers);
            return batch.solve(BatchRequest { puzzle, numbers, target, rules }, all);
        }
        let numbers = joined_or_year(numbers.numbers, preset);
        let request = SolveRequest { puzzle, numbers, target, all, rules };
        let request =
            if challenges { Request::Challenges(request) } else { Request::Solve(request) };
        Show::new(json).answer(&request)
    }
}

#[derive(Args)]
pub(in crate::cli) struct Play {
    /// Your own hand, as 3 3 8 8 or 3,3,8,8; cards may be A, J, Q and K
    #[arg(value_name = "NUMBER")]
    numbers: Vec<Numbers>,
    /// Play the puzzle that everyone gets today, or on that date
    #[arg(long, value_name = "YYYY-MM-DD")]
    daily: Option<Option<Date>>,
    /// The time for each puzzle
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    clock: Option<Seconds>,
    /// End after this many puzzles
    #[arg(long, value_name = "N")]
    count: Option<Count>,
    #[command(flatten)]
    deck: DeckFlags,
    #[command(flatten)]
    deals: DealFlags,
}

impl Verb for Play {
    const NAME: &str = "play";

    fn with_flags(preset: &Preset, command: Command) -> Option<Command> {
        preset.dealing.map(|_| match preset.deals_hands() {
            true => Self::augment_args(command),
            false => DealFlags::augment_args(NumberFlags::augment_args(command)),
        })
    }

    fn read(preset: &Preset, matches: &ArgMatches) -> Result<Self, UsageError> {
        if preset.deals_hands() {
            return Self::from_arg_matches(matches);
        }
        let NumberFlags { numbers, target } = NumberFlags::from_arg_matches(matches)?;
        Ok(Self {
            numbers,
            daily: None,
            clock: None,
            count: None,
            deck: DeckFlags::for_targets(target),
            deals: DealFlags::from_arg_matches(matches)?,
        })
    }
}

impl OnPreset<Play> {
    pub(in crate::cli) fn run(self) -> Ending {
        let Self(preset, Play { numbers, daily, clock, count, deck, deals }) = self;
        let deals = deals.deals(preset, numbers, deck)?;
        let request = RoundsRequest { deals, count, clock, daily: None };
        match daily {
            Some(date) => daily::play(request, date),
            None => play(&GameRequest::Puzzle(request)),
        }
    }
}
