//! Text as a series of words, numbers and marks, in any script.

use super::numerals;
use crate::text::MINUS_SIGNS;

/// A hash that stands for a word, or for a series of them.
pub(crate) type Term = u64;

/// The term of every number, so that `12 is low` and `7 is low` read alike.
pub(crate) const NUMBER: Term = 1;
pub(crate) const NO_WORDS: Term = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// In lower case and without accents. Each Chinese or Japanese character is a word.
    Word(Term),
    Digits(i64),
    /// A number in words: `three`, `third`.
    Spelled(i64),
    Mark(char),
    LineEnd,
}

impl Token {
    pub(crate) fn number(self) -> Option<i64> {
        match self {
            Self::Digits(value) | Self::Spelled(value) => Some(value),
            _ => None,
        }
    }

    /// Punctuation has no term, but symbols do: some games answer with an arrow or a `+`.
    pub(crate) fn term(self) -> Option<Term> {
        match self {
            Self::Word(term) => Some(term),
            Self::Digits(_) | Self::Spelled(_) => Some(NUMBER),
            Self::Mark(mark) if self.ends_clause() || "'’\"«»“”[]{}".contains(mark) => None,
            Self::Mark(mark) => Some(joined(NUMBER, mark.into())),
            Self::LineEnd => None,
        }
    }

    pub(crate) fn ends_clause(self) -> bool {
        match self {
            Self::Mark(mark) => ".,!?:;()|…¡¿。，！？：；、（）".contains(mark),
            other => other == Self::LineEnd,
        }
    }
}

pub(crate) fn terms(tokens: &[Token]) -> Vec<Term> {
    tokens.iter().filter_map(|token| token.term()).collect()
}

/// One term for the words of a passage, whatever boxes or rows of hearts are drawn around them.
pub(crate) fn words_of(tokens: &[Token]) -> Term {
    let words = tokens.iter().filter(|token| matches!(token, Token::Word(_)));
    words.filter_map(|token| token.term()).fold(NO_WORDS, joined)
}

pub(crate) fn joined(first: Term, second: Term) -> Term {
    (first.rotate_left(23) ^ second).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// The lines that hold anything.
pub(crate) fn lines(tokens: &[Token]) -> impl DoubleEndedIterator<Item = &[Token]> {
    tokens.split(|&token| token == Token::LineEnd).filter(|line| !line.is_empty())
}

pub(crate) fn tokenize(text: &str) -> Vec<Token> {
    let text: String = text.chars().map(numerals::with_ascii_digit).collect();
    let mut tokens = Vec::new();
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let before = text[..text.len() - rest.len()].chars().next_back();
        if first.is_ascii_digit() {
            let (value, after) = digits(rest, before);
            tokens.push(Token::Digits(value));
            rest = after;
        } else if is_minus(first, before, after, &tokens) {
            let (value, after) = digits(after, before);
            tokens.push(Token::Digits(-value));
            rest = after;
        } else if first.is_alphabetic() {
            let (term, after) = word(rest);
            numerals::push_word(&mut tokens, term);
            rest = after;
        } else {
            match first {
                '\n' => tokens.push(Token::LineEnd),
                _ if first.is_whitespace() => {}
                _ if MINUS_SIGNS.contains(&first) => tokens.push(Token::Mark('-')),
                _ => tokens.push(Token::Mark(first)),
            }
            rest = after;
        }
    }
    tokens
}

/// Tells the sign of `-5` from the dash of `1-5`, `1 -5`, `1--5` and `level-5`.
fn is_minus(c: char, before: Option<char>, after: &str, tokens: &[Token]) -> bool {
    MINUS_SIGNS.contains(&c)
        && after.starts_with(|next: char| next.is_ascii_digit())
        && !before.is_some_and(|before| before.is_ascii_alphanumeric())
        && match tokens {
            [.., Token::Digits(_)] | [.., Token::Mark('-'), Token::Mark('-')] => false,
            [.., Token::Digits(low), Token::Mark('-')] => *low < 0,
            _ => true,
        }
}

/// The number that `text` starts with, as in `7`, `1,000` or `3rd`, and what follows it.
fn digits(text: &str, before: Option<char>) -> (i64, &str) {
    let length = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let append =
        |value: i64, digit: u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    let (lead, mut rest) = text.split_at(length(text));
    let mut value = lead.bytes().fold(0, append);
    // `[1,100]` is an interval, and `0,100` cannot be one number.
    let bracketed = matches!(before, Some('[' | '('));
    while let Some(group) = rest.strip_prefix([',', '.', '\'', ' ', '\u{a0}', '\u{202f}', '_']) {
        let doubtful = bracketed || rest.starts_with(' ');
        if value == 0 || lead.len() > 3 || length(group) != 3 || doubtful && !group.starts_with('0')
        {
            break;
        }
        value = group.bytes().take(3).fold(value, append);
        rest = &group[3..];
    }
    let suffix = ["st", "nd", "rd", "th"].iter().find_map(|suffix| rest.strip_prefix(suffix));
    (value, suffix.filter(|after| !after.starts_with(char::is_alphabetic)).unwrap_or(rest))
}

/// The word that `text` starts with, and what follows it.
pub(super) fn word(text: &str) -> (Term, &str) {
    let stands_alone = |c: char| matches!(c, '\u{3040}'..='\u{9fff}');
    let end = match text.chars().next() {
        Some(first) if stands_alone(first) => first.len_utf8(),
        _ => text.find(|c: char| !c.is_alphabetic() || stands_alone(c)).unwrap_or(text.len()),
    };
    let letters = text[..end].chars().flat_map(char::to_lowercase).map(unaccented);
    (letters.map(Term::from).fold(0, joined), &text[end..])
}

/// Learners often leave accents out.
fn unaccented(letter: char) -> char {
    match letter {
        'à'..='å' | 'ą' | 'ă' => 'a',
        'ç' | 'ć' | 'č' => 'c',
        'è'..='ë' | 'ę' | 'ě' => 'e',
        'ì'..='ï' | 'ı' => 'i',
        'ł' => 'l',
        'ñ' | 'ń' => 'n',
        'ò'..='ö' | 'ø' => 'o',
        'ś' | 'š' | 'ş' | 'ș' => 's',
        'ù'..='ü' => 'u',
        'ż' | 'ź' | 'ž' => 'z',
        'ё' => 'е',
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        let cases: [(&str, &[i64]); 14] = [
            ("1-100", &[1, 100]),
            ("-10--1", &[-10, -1]),
            ("from −5 to +5", &[-5, 5]),
            ("1 and 1,000.", &[1, 1000]),
            ("1 bis 1.000.000", &[1, 1_000_000]),
            ("1 à 10 000", &[1, 10_000]),
            ("[1,100]", &[1, 100]),
            ("your 3rd try", &[3]),
            ("one to one hundred", &[1, 100]),
            ("twenty-one, or the twelfth", &[21, 12]),
            ("猜了十二次", &[12]),
            ("１から１０まで", &[1, 10]),
            ("بين ١ و ٢٠, ५० या ๙", &[1, 20, 50, 9]),
            ("99999999999999999999999", &[i64::MAX]),
        ];
        for (text, numbers) in cases {
            let found: Vec<_> = tokenize(text).into_iter().filter_map(Token::number).collect();
            assert_eq!(found, numbers, "{text}");
        }
    }
}
