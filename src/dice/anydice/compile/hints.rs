//! Help for the mistakes that people make most.

use super::compiler::Compiler;
use super::tokens::Kind;
use crate::dice::anydice::code::Code;
use crate::dice::anydice::library::BUILTINS;
use crate::dice::error::DiceError;
use crate::text::clipped;

pub(super) const OPEN_FUNCTION: &str = "give a `result:`, or close the function with `}` first";
pub(super) const STATEMENT: &str = "a statement";
const COMMENT: &str = r"a comment stands between backslashes: \ like this \";
const LONGEST_SIGNATURE: usize = 80;

/// For a character that is no part of the language.
pub(super) fn stray(error: DiceError, found: char) -> DiceError {
    let help = match found {
        '.' => "numbers are whole, and a range has two dots: `{1..6}`",
        '%' => "write `d100` for percentile dice, and `A - A / B * B` for a remainder",
        ';' => "statements need nothing between them",
        '\'' => "a name stands in double quotes",
        _ if found.is_alphabetic() => COMMENT,
        _ => return error,
    };
    error.with_help(help)
}

/// For the token that the `compiler` has come to, where another was `wanted`.
pub(super) fn unexpected(error: DiceError, compiler: &Compiler, wanted: &str) -> DiceError {
    let [before, here, after] = [-1, 0, 1].map(|ahead| compiler.spelling(ahead));
    let (last, this) = (compiler.token(-1), compiler.token(0));
    let touches = last.span.end == this.span.start;
    let help = match (this.kind, here) {
        (Kind::Variable, "D") if compiler.token(1).kind == Kind::Number => {
            "write dice with a small `d`"
        }
        (Kind::Number, _) if touches && before == "D" => "write dice with a small `d`",
        (Kind::Number, _) if touches && last.kind == Kind::Variable => {
            "a variable's name has capitals and `_`, and no digits"
        }
        (Kind::Word, _) if touches && last.kind == Kind::Number && here.starts_with(['k', 'd']) => {
            "keep dice as in `[highest 3 of 4d6]`"
        }
        (Kind::Word, "highest" | "lowest" | "explode" | "count" | "middle") => {
            "a call stands in square brackets: `[highest 3 of 4d6]`"
        }
        (Kind::Word, "return") => "a function gives a value with `result:`",
        (Kind::Word, "and" | "or" | "not") => "write `&` for and, `|` for or and `!` for not",
        (Kind::Word, "elseif" | "elif") => "write `else if`",
        (_, "!") if touches => "dice explode as in `[explode d6]`",
        (_, "..") => "write a range in braces: `{1..6}`",
        (_, ":") if last.kind == Kind::Word => "a variable's name is in capitals",
        (Kind::Word, _) if after == ":" => "a variable's name is in capitals",
        (Kind::Variable, _) if after == "=" => "set a variable with a colon: `X: 3`",
        (Kind::Variable, _) if here.len() == 1 && compiler.token(1).kind == Kind::Word => {
            "words are in small letters, and variables in capitals"
        }
        (_, "=" | "&" | "|") if before == here => "write `=`, `&` and `|` once",
        (_, "/" | "#") if !touches || before == here || this.span.start == 0 => COMMENT,
        (Kind::String, _) => "a name comes after `named`: `output 3d6 named \"three dice\"`",
        (Kind::Number | Kind::Variable | Kind::Sign("d" | "[" | "("), _) if wanted == STATEMENT => {
            match compiler.scope {
                Some(_) => "a function gives a value with `result:`",
                None => "a value is shown with `output`: `output 3d6`",
            }
        }
        _ => return error,
    };
    error.with_help(help)
}

/// For a call of this `signature`, where no such function is defined yet.
pub(in crate::dice::anydice) fn unknown_function(signature: usize, code: &Code) -> DiceError {
    let shown = |words: &str| format!("`[{}]`", clipped(words, LONGEST_SIGNATURE));
    let words = &*code.signatures[signature].words;
    let error = DiceError::new(format!("there is no function {}", shown(words)));
    if code.functions.iter().any(|function| function.signature == signature) {
        return error.with_help("its definition must come before the call");
    }
    let defined = code.functions.iter().map(|function| &*code.signatures[function.signature].words);
    let wanted = Vec::from_iter(words.split(' ').take(LONGEST_SIGNATURE).filter(|it| *it != "?"));
    let shared = |other: &&str| other.split(' ').filter(|word| wanted.contains(word)).count();
    match BUILTINS.iter().rev().map(|row| row.0).chain(defined).max_by_key(shared) {
        Some(nearest) if nearest.split(' ').any(|word| word == "d") => {
            error.with_help("in a call `d` makes dice, so it cannot be a word of a function's name")
        }
        Some(nearest) if shared(&nearest) > 0 => {
            error.with_help(format!("there is {}, where each `?` is a value", shown(nearest)))
        }
        _ => error,
    }
}
