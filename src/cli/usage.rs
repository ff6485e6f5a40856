//! Help with a command line that is not quite right.

use std::ffi::OsString;

use clap::Command;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, Error};

use crate::text::{excerpt, listed};

/// Spells the names of commands as the parser knows them, so that `play High-Low` works.
pub(super) fn with_plain_names(program: &Command, mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut command = program;
    for argument in arguments.iter_mut().skip(1) {
        let Some(next) = command.find_subcommand(plain_name(&argument.to_string_lossy())) else {
            break;
        };
        *argument = next.get_name().into();
        command = next;
    }
    arguments
}

fn plain_name(word: &str) -> String {
    if word.starts_with('-') {
        word.to_owned()
    } else {
        word.to_lowercase().replace(['-', '/', '_'], "")
    }
}

/// Adds the command that was probably meant, and cuts what the user typed to an excerpt.
pub(super) fn improved(program: &Command, arguments: &[OsString], mut error: Error) -> Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && let Some(tip) =
            suggestion(program, word, arguments.get(1).is_some_and(|first| first == &**word))
    {
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![StyledStr::from(tip)]));
    }
    for kind in [ContextKind::InvalidSubcommand, ContextKind::InvalidArg, ContextKind::InvalidValue]
    {
        if let Some(ContextValue::String(typed)) = error.get(kind)
            && let short = excerpt(typed)
            && short != *typed
        {
            error.insert(kind, ContextValue::String(short));
            // A tip would quote it again in full.
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

/// The commands whose last word is most like `word`. Past the first word, the parser's own
/// suggestion is better unless the name is exactly that of a game under another verb.
fn suggestion(program: &Command, word: &str, is_first: bool) -> Option<String> {
    const ALIKE: f64 = 0.75;
    if word != excerpt(word) {
        return None;
    }
    if is_first && word.contains(['d', 'D']) && word.ends_with(char::is_numeric) {
        return Some(format!("try `dragonsmoke roll '{word}'` or `dragonsmoke odds '{word}'`"));
    }
    let mut candidates = Vec::new();
    for verb in program.get_subcommands() {
        candidates.push((verb.get_name(), verb.get_name().to_owned()));
        let games = verb.get_subcommands().map(Command::get_name);
        candidates.extend(games.map(|game| (game, format!("{} {game}", verb.get_name()))));
    }
    let likeness = |name: &str| strsim::jaro(name, &plain_name(word));
    let best = candidates.iter().map(|(name, _)| likeness(name)).fold(0.0, f64::max);
    let meant = candidates.iter().filter(|(name, _)| likeness(name) == best);
    let lines = meant.map(|(_, line)| format!("`dragonsmoke {line}`"));
    (best >= if is_first { ALIKE } else { 1.0 }).then(|| format!("try {}", listed(lines, "or")))
}
