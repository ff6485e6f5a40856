//! Wording that every message shares.

use std::fmt::Display;

/// The minus signs and dashes that word processors and web pages put in place of `-`.
pub(crate) const MINUS_SIGNS: [char; 7] = ['-', '−', '–', '—', '‐', '‑', '－'];

/// Strips white space, and the invisible marks that saved or pasted text carries.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// Whether a terminal would obey this character instead of showing it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text on one line, with anything that a terminal would obey spelled out as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The start of a user's text, short and safe enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    match text.char_indices().nth(LENGTH) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A whole number with commas between its thousands: `13,243`.
pub(crate) fn grouped(number: impl Display) -> String {
    let plain = number.to_string();
    let digits = plain.trim_start_matches('-');
    let mut shown = plain[..plain.len() - digits.len()].to_owned();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            shown.push(',');
        }
        shown.push(digit);
    }
    shown
}

/// A count with the right form of its noun: `1 guess`, `4 guesses`.
pub(crate) fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = grouped(count);
    format!("{count} {}", if count == "1" { one } else { many })
}

/// Items as a sentence lists them: `4, 6 and 7`, where `conjunction` is `and`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn excerpts_are_short_and_inert() {
        assert_eq!(excerpt("a\x1b[2J\n\u{202e}"), r"a\u{1b}[2J\n\u{202e}");
        assert_eq!(excerpt(&"é".repeat(99)), "é".repeat(40) + "...");
    }

    #[test]
    fn numbers_and_lists_read_as_prose() {
        assert_eq!(grouped(-123_456), "-123,456");
        assert_eq!(grouped(999), "999");
        assert_eq!(counted(1, "guess", "guesses"), "1 guess");
        assert_eq!(counted(1000, "guess", "guesses"), "1,000 guesses");
        assert_eq!(listed([4], "and"), "4");
        assert_eq!(listed([4, 6, 7], "or"), "4, 6 or 7");
    }
}
