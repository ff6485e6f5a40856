//! Picks the arithmetic out of prose.
//!
//! A statement is all that stands between words and punctuation. A sign that is not known here
//! stays in its statement, which is then unreadable.

use super::lines::joined;
use super::marks::{Mark, after};
use super::markup::ends_in_operand;
use super::words;
use crate::text::excerpt;

/// An expression, or several with `=` between them.
pub(super) struct Statement {
    pub(super) text: String,
    /// A word such as `not` or `squared`, which changes it or takes it back.
    pub(super) qualifier: Option<String>,
}

#[derive(Default)]
struct Reader {
    /// In a tag or a box everything counts. Elsewhere, remarks and lone numbers are prose.
    is_strict: bool,
    statements: Vec<Statement>,
    /// The first number that was passed over.
    lone_number: Option<Statement>,
    current: String,
    /// Whether `current` has an `=`, and whether it has a `root`.
    is_equation: bool,
    has_root: bool,
    /// A qualifier in this clause, for any statement that is still to come.
    qualifier: Option<String>,
    /// A word such as `add` after the last statement and in its sentence.
    command: Option<String>,
    last_word: String,
    /// The statements before this sentence, and whether it has begun.
    earlier: usize,
    is_in_sentence: bool,
    /// Open brackets in a remark such as `(left: 4 6)`.
    remark_depth: usize,
}

pub(super) fn statements(plain: &str, mark: Mark) -> Vec<Statement> {
    let text = joined(plain);
    let is_strict = !matches!(mark, Mark::Label | Mark::None);
    let (mut reader, mut rest) = (Reader { is_strict, ..Reader::default() }, &*text);
    while let Some(first) = rest.chars().next() {
        let (word, next) = rest.split_at(word_length(rest));
        if word.is_empty() {
            rest = reader.sign(first, &rest[first.len_utf8()..]);
        } else if is_notation(&reader.current, word, next) {
            reader.has_root |= word == "root";
            reader.push(word);
            rest = next;
        } else {
            let word = word.to_ascii_lowercase().replace('’', "'");
            let has_ended =
                !reader.is_in_sentence && !words::is_sequel(&word) || words::is_reason(&word);
            if mark == Mark::Label && has_ended && reader.has_numbers() {
                break;
            }
            rest = reader.word(word, next);
        }
    }
    reader.end_statement();
    if let (Some(last), Some(command)) = (reader.statements.last_mut(), reader.command) {
        last.qualifier.get_or_insert(command);
    }
    if mark == Mark::Label && reader.statements.is_empty() {
        reader.statements.extend(reader.lone_number);
    }
    reader.statements
}

pub(super) fn opens_with_arithmetic(plain: &str) -> bool {
    let plain = plain.trim_ascii_start();
    let first = statements(plain, Mark::Label).into_iter().next();
    first.is_some_and(|first| {
        let start = &first.text[..first.text.ceil_char_boundary(2)];
        is_arithmetic(&first.text) && plain.trim_start_matches(['"', '_']).starts_with(start)
    })
}

impl Reader {
    fn has_numbers(&self) -> bool {
        !self.statements.is_empty() || self.lone_number.is_some()
    }

    fn push(&mut self, text: &str) {
        if self.remark_depth == 0 && (text != " " || !self.current.is_empty()) {
            self.current += text;
            self.is_in_sentence = true;
        }
    }

    /// Takes a word of prose, and gives the text that is left.
    fn word<'a>(&mut self, word: String, rest: &'a str) -> &'a str {
        // The dash of `8*3 = 24 - as wanted`.
        let dashes: &[char] =
            if self.is_equation { &['—', '–', '-', ' '] } else { &['—', ' '] };
        self.current.truncate(self.current.trim_end_matches(dashes).len());
        self.end_statement();
        if words::is_command(&word) && self.statements.len() > self.earlier {
            self.command = Some(word.clone());
        }
        self.is_in_sentence = true;
        let qualifies = words::qualifies(&word) || rest.trim_start_matches(' ').starts_with('+');
        let is_near = qualifies && self.statements.len() > self.earlier;
        if let Some(last) = self.statements.last_mut()
            && (is_near || words::takes_back(&self.last_word, &word))
        {
            last.qualifier.get_or_insert_with(|| excerpt(&word));
        }
        if qualifies {
            self.qualifier = Some(excerpt(&word));
        } else if word == "but" {
            self.qualifier = None;
        }
        self.last_word = word;
        let ordinal = rest.trim_start_matches(' ').trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = self.last_word == "step" && ordinal.len() < rest.len();
        let item = ordinal.trim_start_matches(' ').strip_prefix([':', '.', ')']);
        item.filter(|item| is_numbered && !starts_with_digit(item)).unwrap_or(rest)
    }

    /// Takes a character that is not a letter, and gives the text that is left.
    fn sign<'a>(&mut self, sign: char, rest: &'a str) -> &'a str {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_between_digits = self.current.ends_with(is_digit) && starts_with_digit(rest);
        let is_spaced = rest.is_empty() || rest.starts_with([' ', '\n']);
        // What comes before the number at the end.
        let before_number = || self.current.trim_end_matches(is_digit);
        match sign {
            '\n' => self.end_sentence(),
            '(' if self.remark_depth > 0 => self.remark_depth += 1,
            ')' if self.remark_depth > 0 => self.remark_depth -= 1,
            _ if self.remark_depth > 0 => {}
            '(' if self.opens_remark(rest) => {
                self.end_statement();
                self.remark_depth = 1;
            }
            '.' if rest.starts_with("..") && before_number().ends_with('.') => {
                self.push("…");
                return &rest[2..];
            }
            '.' if starts_with_digit(rest) || rest.starts_with('(') => self.push("."),
            '.' if !is_spaced => self.end_statement(),
            '.' | '?' | '。' => self.end_sentence(),
            '!' if self.current.is_empty() => self.end_sentence(),
            '!' if !self.is_strict && is_spaced && before_number().trim_end().ends_with('=') => {
                self.end_sentence();
            }
            ',' if self.has_root && !self.is_equation => self.push(","),
            ',' if is_between_digits
                && rest.bytes().take_while(u8::is_ascii_digit).count() == 3 => {}
            // With no space after it, it is more likely a slip or a decimal comma than a list's.
            ',' if ends_in_operand(&self.current)
                && !self.is_equation
                && !is_spaced
                && !rest.starts_with('"')
                && word_length(rest) == 0 =>
            {
                self.push(",")
            }
            ':' if is_between_digits || self.current.ends_with(' ') && !rest.starts_with('\n') => {
                self.push(":");
            }
            ',' | ':' | ';' | '、' => {
                self.end_statement();
                self.qualifier = None;
            }
            '-' | '=' if rest.starts_with('>') => {
                self.end_statement();
                return &rest[1..];
            }
            '"' | '“' | '”' | '→' | '⇒' | '∴' | '✓' | '✔' | '✅' | '\u{fe0f}' => {
                self.end_statement()
            }
            '\u{1f300}'..='\u{1faff}' => self.end_statement(),
            _ => {
                self.is_equation |= sign == '=';
                self.push(sign.encode_utf8(&mut [0; 4]));
            }
        }
        rest
    }

    /// Whether a bracket holds prose. In a tag or a box, only a note of the numbers left may.
    fn opens_remark(&self, rest: &str) -> bool {
        let rest = rest.trim_start_matches(' ');
        let (word, next) = rest.split_at(word_length(rest));
        let is_prose = !word.is_empty() && !is_notation("", word, next);
        let is_note = ["left", "remaining"].iter().any(|note| after(word, note).is_some());
        let is_only_words = || {
            let end = rest.trim_start_matches(|c: char| c.is_alphabetic() || " ,!".contains(c));
            end.starts_with(')')
        };
        is_prose && (!self.is_strict || is_note || is_only_words())
    }

    fn end_statement(&mut self) {
        (self.is_equation, self.has_root) = (false, false);
        let current = std::mem::take(&mut self.current);
        let mut text = current.trim_start_matches('=').trim_ascii();
        for emphasis in ['*', '_', '_', '\''] {
            let inside = text.strip_prefix(emphasis).and_then(|text| text.strip_suffix(emphasis));
            text = inside.unwrap_or(text);
        }
        if text.is_empty() {
            return;
        }
        let statement = Statement { text: text.to_owned(), qualifier: self.qualifier.clone() };
        if self.is_strict || is_arithmetic(text) {
            self.statements.push(statement);
            // In `8*3 add 4`, the 4 is no step.
            self.command.take_if(|_| is_arithmetic(text));
        } else if text.contains(|c: char| c.is_ascii_digit()) {
            self.lone_number.get_or_insert(statement);
        }
    }

    fn end_sentence(&mut self) {
        self.end_statement();
        self.earlier = self.statements.len();
        (self.qualifier, self.is_in_sentence, self.remark_depth) = (None, false, 0);
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// The bytes of the word that starts a text, such as `isn't` or `step-by-step`.
fn word_length(text: &str) -> usize {
    let is_end = |&(at, c): &(usize, char)| {
        let joins = || at > 0 && text[at + c.len_utf8()..].starts_with(char::is_alphabetic);
        !(c.is_alphabetic() || matches!(c, '\'' | '’' | '-') && joins())
    };
    text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at)
}

/// Whether a word is part of the arithmetic: a command, a function, a card or a variable.
fn is_notation(before: &str, word: &str, rest: &str) -> bool {
    let is_before_word = rest.strip_prefix(' ').is_some_and(|rest| word_length(rest) > 1);
    let touches = before.ends_with(|c: char| c.is_ascii_digit() || c == '\\')
        || rest.starts_with(|c: char| c.is_ascii_digit() || c == '(' || c == '[');
    match word {
        "I" | "Step" | "step" => false,
        "a" | "A" | "sqrt" | "root" | "neg" => !is_before_word,
        // Latin and Greek letters. Longer characters may each be a word.
        _ if word.len() <= 2 && word.chars().count() == 1 => true,
        _ => touches && word.is_ascii(),
    }
}

/// Whether there is more to some text than numbers, as there is not to `(24)`, `3rd` or `3 3 8 8`.
fn is_arithmetic(text: &str) -> bool {
    let is_around = |c: char| c.is_alphabetic() || " ()[]%#'*_".contains(c);
    let inside = text.trim_end_matches('-').trim_matches(is_around);
    let has_sign = inside.contains(|c| !matches!(c, '0'..='9' | ' ' | '.' | ','));
    inside.contains(|c: char| c.is_ascii_digit())
        && (has_sign || text.contains("sqrt") || text.ends_with(" *"))
}
