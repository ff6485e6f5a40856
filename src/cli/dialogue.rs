//! Questions and answers with a player, on a terminal or through a pipe.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use console::{Key, Term};
use rustyline::error::ReadlineError;
use rustyline::{Cmd, Config, DefaultEditor, KeyEvent};

use super::failure::Failure;
use super::lines::{Line, read_line};
use crate::text::trim;

/// One player's conversation with a game. The end of the input comes as `Failure::EndOfInput`, so
/// `?` ends a game with the right status.
pub(super) struct Dialogue {
    editor: Option<DefaultEditor>,
}

impl Dialogue {
    pub(super) fn open() -> Result<Self, Failure> {
        let editor = on_terminal().then(line_editor).transpose().map_err(io::Error::other)?;
        Ok(Self { editor })
    }

    /// Writes a line of the game's side.
    pub(super) fn say(&self, line: impl Display) -> Result<(), Failure> {
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    /// Asks until the player types something, and gives it trimmed. `prompt` has no colour.
    pub(super) fn ask(&mut self, prompt: &str) -> Result<String, Failure> {
        let mut prompt = prompt;
        loop {
            match trim(&self.ask_verbatim(prompt)?) {
                // Empty lines in a saved game leave no trace in the dialogue.
                "" if !io::stdin().is_terminal() => prompt = "",
                "" => {}
                answer => return Ok(answer.to_owned()),
            }
        }
    }

    /// Asks once, and gives the line as it was typed.
    pub(super) fn ask_verbatim(&mut self, prompt: &str) -> Result<String, Failure> {
        loop {
            let line = match &mut self.editor {
                Some(editor) => edited_line(editor, prompt)?,
                None => plain_line(prompt)?,
            };
            match line {
                Ok(line) => return Ok(line),
                Err(problem) => Failure::refused(problem).report(),
            }
        }
    }

    /// Waits for one key, and gives it in lower case; Escape is `'\x1b'`. From a pipe, a line
    /// stands for its first letter.
    pub(super) fn key(&mut self) -> Result<char, Failure> {
        // Through a stream that is no terminal, `console` would give an unknown key for ever.
        let screen = [Term::stdout(), Term::stderr()].into_iter().find(Term::is_term);
        let key = match screen {
            Some(screen) if io::stdin().is_terminal() => pressed_key(&screen)?,
            _ => {
                let line = plain_line("")?.unwrap_or_default();
                trim(&line).chars().chain(line.chars()).next().unwrap_or('\n')
            }
        };
        Ok(key.to_ascii_lowercase())
    }
}

/// Whether the player asks to leave the game.
pub(super) fn is_farewell(answer: &str) -> bool {
    ["quit", "exit", "q"].iter().any(|word| answer.eq_ignore_ascii_case(word))
}

/// Whether a person is both typing and reading.
pub(super) fn on_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn line_editor() -> rustyline::Result<DefaultEditor> {
    // Without bracketed paste, each pasted line is a move of its own.
    let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
    let mut editor = DefaultEditor::with_config(config)?;
    // A Ctrl-D typed between two prompts reaches the editor as a NUL.
    editor.bind_sequence(KeyEvent::ctrl('@'), Cmd::EndOfFile);
    // There is nothing to complete, and `squeeze` must keep a tab.
    editor.bind_sequence(KeyEvent::from('\t'), Cmd::Insert(1, "\t".to_owned()));
    Ok(editor)
}

fn edited_line(editor: &mut DefaultEditor, prompt: &str) -> Result<Line, Failure> {
    // The editor redraws a prompt that ends in a newline wrongly, so it gets only the last line.
    let (above, beside) = prompt.split_at(prompt.rfind('\n').map_or(0, |newline| newline + 1));
    write!(io::stdout(), "{above}")?;
    match editor.readline(beside) {
        Ok(line) => Ok(Ok(line)),
        Err(ReadlineError::Eof) => Err(Failure::EndOfInput),
        Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Err("the line is not UTF-8 text".to_owned()))
        }
        Err(error) => Err(io::Error::other(error).into()),
    }
}

fn plain_line(prompt: &str) -> Result<Line, Failure> {
    let mut out = io::stdout();
    write!(out, "{prompt}")?;
    out.flush()?;
    let line = read_line(&mut io::stdin().lock())?;
    // Piped input is not echoed, so nothing else ends the prompt's line.
    if !prompt.is_empty() && !prompt.ends_with('\n') {
        writeln!(out)?;
    }
    line.ok_or(Failure::EndOfInput)
}

fn pressed_key(screen: &Term) -> Result<char, Failure> {
    match screen.read_key_raw() {
        Ok(Key::CtrlC) => Err(Failure::Interrupted),
        Ok(Key::Char('\x04' | '\0')) => Err(Failure::EndOfInput),
        Ok(Key::Char(key)) => Ok(key),
        Ok(Key::Escape) => Ok('\x1b'),
        Ok(_) => Ok('\n'),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Err(Failure::EndOfInput),
        Err(error) => Err(error.into()),
    }
}
