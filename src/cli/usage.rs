//! Help with a command line that is not quite right.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use clap::{Arg, Command};

use crate::Dice;
use crate::text::{excerpt, listed, narrowed};

/// Rewrites what people type as the parser needs it: `play High-Low`, `roll -d4`.
pub(super) fn tidied(program: &Command, mut arguments: Vec<OsString>) -> Vec<OsString> {
    let (mut command, mut depth) = (program, 1);
    for argument in arguments.iter_mut().skip(1) {
        let Some(next) = command.find_subcommand(plain_name(&argument.to_string_lossy())) else {
            break;
        };
        *argument = next.get_name().into();
        (command, depth) = (next, depth + 1);
    }
    let is_signed = |id: &str| ["numbers", "dice"].contains(&id);
    if command.get_positionals().any(|values| is_signed(values.get_id().as_str())) {
        shield_signs(command, arguments.iter_mut().skip(depth));
    }
    arguments
}

/// Puts a space before values such as `-3,4` and `-d6`, so that they are not taken for flags. Told
/// to accept hyphens itself, the parser would take every later flag for one more value.
fn shield_signs<'a>(command: &Command, words: impl Iterator<Item = &'a mut OsString>) {
    let mut belongs_to_flag = false;
    for word in words {
        let text = word.to_string_lossy().into_owned();
        if text.starts_with('-') && !looks_like_a_flag(&text) && !belongs_to_flag {
            *word = format!(" {text}").into();
        }
        let is_named =
            |flag: &&Arg| flag.get_long().is_some_and(|name| text == format!("--{name}"));
        let flag = command.get_arguments().find(is_named);
        belongs_to_flag = flag.is_some_and(|flag| flag.get_action().takes_values());
    }
}

fn looks_like_a_flag(word: &str) -> bool {
    match word.strip_prefix("--") {
        Some(long) => long.chars().take_while(|&c| c != '=').all(|c| c.is_alphabetic() || c == '-'),
        None => matches!(word.as_bytes(), [b'-', letter] if letter.is_ascii_alphabetic()),
    }
}

fn plain_name(word: &str) -> String {
    if word.starts_with('-') {
        word.to_owned()
    } else {
        narrowed(word).to_lowercase().replace(['-', '/', '_'], "")
    }
}

/// Adds the command that was probably meant, and cuts what the user typed to an excerpt.
pub(super) fn improved(program: &Command, arguments: &[OsString], mut error: Error) -> Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand) {
        let tip = match arguments.get(1).and_then(|first| program.find_subcommand(first)) {
            Some(verb) if verb.has_subcommands() => Some(game_tip(program, verb, word)),
            _ => command_tip(program, word),
        };
        if let Some(tip) = tip {
            error.remove(ContextKind::SuggestedSubcommand);
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
    }
    if error.kind() == ErrorKind::UnknownArgument {
        // No value of ours looks like a flag, so the parser's tip to put `--` first would mislead.
        error.remove(ContextKind::Suggested);
    }
    if arguments.get(1).is_some_and(|verb| verb == "check")
        && matches!(error.get(ContextKind::InvalidArg), Some(ContextValue::String(name)) if name.contains("NUMBER"))
    {
        let tip = "the answer comes before the numbers, as one argument in quotes";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    for kind in [ContextKind::InvalidSubcommand, ContextKind::InvalidArg, ContextKind::InvalidValue]
    {
        if let Some(ContextValue::String(typed)) = error.get(kind)
            && let short = excerpt(typed.trim_start())
            && short != *typed
        {
            error.insert(kind, ContextValue::String(short));
        }
    }
    error
}

/// What to try where the first word is no command: it may be dice, a game or a slip.
fn command_tip(program: &Command, word: &str) -> Option<String> {
    if word != excerpt(word) {
        return None;
    }
    if word.eq_ignore_ascii_case("dice") {
        return Some("try `dragonsmoke roll` or `dragonsmoke odds`".to_owned());
    }
    if word.contains(['d', 'D']) && word.parse::<Dice>().is_ok() {
        return Some(format!("try `dragonsmoke roll '{word}'` or `dragonsmoke odds '{word}'`"));
    }
    let verbs = program.get_subcommands().map(|verb| vec![verb.get_name()]);
    most_like(word, verbs.chain(program.get_subcommands().flat_map(games)).collect())
}

/// What to try where `verb` has no game called `word`: one of its own, or the same under another.
fn game_tip(program: &Command, verb: &Command, word: &str) -> String {
    let elsewhere = program.get_subcommands().flat_map(games);
    let elsewhere = elsewhere.filter(|words| words.ends_with(&[&plain_name(word)]));
    most_like(word, games(verb).chain(elsewhere).collect()).unwrap_or_else(|| {
        let names = listed(verb.get_subcommands().map(Command::get_name), "or");
        format!("after `{}` comes {names}", verb.get_name())
    })
}

/// The words of each command under `verb`.
fn games(verb: &Command) -> impl Iterator<Item = Vec<&str>> {
    verb.get_subcommands().map(|game| vec![verb.get_name(), game.get_name()])
}

/// Suggests the commands whose last word is most like `word`, if any is like it at all.
fn most_like(word: &str, commands: Vec<Vec<&str>>) -> Option<String> {
    const ALIKE: f64 = 0.75;
    let word = plain_name(&excerpt(word));
    let likeness = |words: &Vec<&str>| strsim::jaro(words[words.len() - 1], &word);
    let best = commands.iter().map(likeness).fold(0.0, f64::max);
    let meant = commands.iter().filter(|words| likeness(words) == best);
    let lines = meant.map(|words| format!("`dragonsmoke {}`", words.join(" ")));
    (best >= ALIKE).then(|| format!("try {}", listed(lines, "or")))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::commands::CommandLine;
    use crate::cli::run::parse;

    /// Checks the examples of `command`, which is called by `words`, and of all below it.
    fn check_examples(command: &Command, words: &str) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples = help.lines().filter(|line| line.starts_with("  "));
        let examples: Vec<&str> =
            examples.filter_map(|line| line.find(words).map(|at| &line[at..])).collect();
        assert!(help.starts_with("Examples:\n") && !examples.is_empty(), "{words} has no example");
        for example in examples {
            let arguments = shlex::split(example).unwrap().into_iter();
            let arguments = arguments.take_while(|word| !["|", ">", "<"].contains(&word.as_str()));
            assert!(parse(arguments.map(OsString::from).collect()).is_ok(), "{example}");
        }
        for inner in command.get_subcommands() {
            check_examples(inner, &format!("{words} {}", inner.get_name()));
        }
    }

    #[test]
    fn every_command_has_examples_that_parse() {
        <CommandLine>::command().debug_assert();
        check_examples(&<CommandLine>::command(), "dragonsmoke");
    }
}
