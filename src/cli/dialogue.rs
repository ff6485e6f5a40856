//! Lines and keys from a player, on a terminal or through a pipe.

use std::io::{self, IsTerminal, Write};

use console::{Key, Term};
use rustyline::error::ReadlineError;
use rustyline::{Cmd, Config, DefaultEditor, KeyEvent};

use super::clock::Clock;
use super::failure::Failure;
use super::lines::{Line, Lines, NOT_UTF8};

/// What the player gave, or `None` at the end of the input.
pub(super) type Heard = Result<Option<Line>, Failure>;

pub(super) struct Dialogue {
    editor: Option<DefaultEditor>,
    #[cfg(unix)]
    timed_editor: super::timed_line::TimedEditor,
    /// Opened when it is first needed, since it keeps stdin locked.
    lines: Option<Lines>,
    /// The keys that were pressed since the last Enter, which may spell a word such as `exit`.
    spelled: String,
}

impl Dialogue {
    pub(super) fn open() -> Result<Self, Failure> {
        #[cfg(unix)]
        super::modes::restore_the_terminal_when_killed()?;
        let editor = on_terminal().then(line_editor).transpose().map_err(io::Error::other)?;
        Ok(Self {
            editor,
            #[cfg(unix)]
            timed_editor: Default::default(),
            lines: None,
            spelled: String::new(),
        })
    }

    /// Reads a line, with `prompt` beside it.
    pub(super) fn line(&mut self, prompt: &str) -> Heard {
        self.spelled.clear();
        let Some(editor) = &mut self.editor else { return self.plain_line(prompt, None) };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(Ok(line))),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(Err(NOT_UTF8.to_owned())))
            }
            Err(error) => Err(io::Error::other(error).into()),
        }
    }

    /// Reads a line beside a clock. If that has then run out, the line is not to be trusted.
    pub(super) fn timed_line(&mut self, prompt: &str, clock: Clock) -> Heard {
        #[cfg(unix)]
        if self.editor.is_some() && std::env::var_os("TERM").is_none_or(|term| term != "dumb") {
            return self.timed_editor.line(prompt, clock);
        }
        let prompt = if prompt.is_empty() { String::new() } else { format!("{clock} {prompt}") };
        self.plain_line(&prompt, Some(clock))
    }

    /// Waits for one key, or from a pipe for a line. Enter gives the word that the keys before it
    /// have spelled, and Escape gives `quit`.
    pub(super) fn key(&mut self, is_new_prompt: bool) -> Heard {
        // Through a stream that is no terminal, `console` would give an unknown key for ever.
        let screen = [Term::stdout(), Term::stderr()].into_iter().find(Term::is_term);
        let Some(screen) = screen.filter(|_| io::stdin().is_terminal()) else {
            return self.plain_line("", None);
        };
        if is_new_prompt {
            self.spelled.clear();
        }
        Ok(Some(Ok(match screen.read_key_raw() {
            Ok(Key::CtrlC) => return Err(Failure::Interrupted),
            Ok(Key::Char('\x04' | '\0')) => return Ok(None),
            Ok(Key::Char(key)) => {
                #[cfg(unix)]
                if key.eq_ignore_ascii_case(&'q') {
                    super::modes::swallow_the_rest_of_quit()?;
                }
                self.spelled.push(key);
                key.into()
            }
            Ok(Key::Enter) => std::mem::take(&mut self.spelled),
            Ok(Key::Escape) => "quit".to_owned(),
            Ok(_) => String::new(),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
            Err(error) => return Err(error.into()),
        })))
    }

    fn plain_line(&mut self, prompt: &str, clock: Option<Clock>) -> Heard {
        let mut out = io::stdout();
        write!(out, "{prompt}")?;
        out.flush()?;
        let line = self.lines.get_or_insert_with(Lines::new).next_within(clock);
        // Piped input is not echoed, so nothing else ends the prompt's line.
        if !prompt.is_empty() {
            writeln!(out)?;
        }
        Ok(line?)
    }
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
