//! Goes through a JSON object without reading its values.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// The most fields in a flat object.
const FEW: usize = 8;

/// Gives `visit` the name of each field, and its value in JSON.
pub(super) fn each_field<'a>(
    object: &'a str,
    mut visit: impl FnMut(&str, &'a str),
) -> serde_json::Result<()> {
    let mut fields = [("", ""); FEW];
    let Some(count) = (Flat { text: object, next: 0 }).fields(&mut fields) else {
        return each_field_of_any(object, visit);
    };
    fields[..count].iter().for_each(|(name, value)| visit(name, value));
    Ok(())
}

fn each_field_of_any<'a>(
    object: &'a str,
    visit: impl FnMut(&str, &'a str),
) -> serde_json::Result<()> {
    let mut json = serde_json::Deserializer::from_str(object);
    json.deserialize_map(Fields(visit)).and_then(|()| json.end())
}

/// The object with `null` for each `NaN`, if it has any. Python writes that for a missing number.
pub(super) fn without_nans(object: &str) -> Option<String> {
    let (mut mended, mut is_in_string) = (String::new(), false);
    for part in object.split_inclusive('"') {
        mended += &if is_in_string { part.to_owned() } else { part.replace("NaN", "null") };
        let backslashes = part.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        is_in_string ^= backslashes % 2 == 0;
    }
    (mended != object).then_some(mended)
}

/// Reads the commonest object quickly: a few strings with no escapes, positive whole
/// numbers and lists of those, with at most one space after each comma and colon.
struct Flat<'a> {
    text: &'a str,
    next: usize,
}

impl<'a> Flat<'a> {
    fn fields(mut self, fields: &mut [(&'a str, &'a str)]) -> Option<usize> {
        self.take(b'{')?;
        for (count, field) in (1..).zip(fields) {
            let name = self.string()?;
            self.separator(b':')?;
            *field = (name, self.value()?);
            if self.separator(b',').is_none() {
                return (&self.text[self.next..] == "}").then_some(count);
            }
        }
        None
    }

    fn value(&mut self) -> Option<&'a str> {
        let start = self.next;
        if self.take(b'[').is_some() {
            self.number()?;
            while self.separator(b',').is_some() {
                self.number()?;
            }
            self.take(b']')?;
        } else if self.number().is_none() {
            self.string()?;
        }
        Some(&self.text[start..self.next])
    }

    fn number(&mut self) -> Option<()> {
        matches!(self.peek()?, b'1'..=b'9').then(|| self.skip(|byte| byte.is_ascii_digit()))
    }

    fn string(&mut self) -> Option<&'a str> {
        self.take(b'"')?;
        let start = self.next;
        self.skip(|byte| !matches!(byte, b'"' | b'\\' | ..b' '));
        self.take(b'"').map(|()| &self.text[start..self.next - 1])
    }

    fn separator(&mut self, mark: u8) -> Option<()> {
        self.take(mark).map(|()| self.take(b' ').unwrap_or(()))
    }

    fn take(&mut self, byte: u8) -> Option<()> {
        (self.peek()? == byte).then(|| self.next += 1)
    }

    fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) {
        self.next +=
            self.text.as_bytes()[self.next..].iter().take_while(|&&it| is_skipped(it)).count();
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.next).copied()
    }
}

struct Fields<F>(F);

impl<'a, F: FnMut(&str, &'a str)> Visitor<'a> for Fields<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<(), A::Error> {
        while let Some((Name(name), value)) = map.next_entry::<_, &RawValue>()? {
            self.0(&name, value.get());
        }
        Ok(())
    }
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

/// A string, even one that was cut in the middle of a surrogate pair.
pub(super) struct Text(pub(super) String);

impl<'a> Deserialize<'a> for Text {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_bytes(Self(String::new()))
    }
}

impl Visitor<'_> for Text {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self, E> {
        Ok(Self(String::from_utf8_lossy(bytes).into_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_object_with_any_one_slip_is_read_as_by_the_library() {
        let flat = r#"{"nums": [10, 2,3],"target":24, "é": "1 × 2"}"#;
        assert_eq!((Flat { text: flat, next: 0 }).fields(&mut [("", ""); FEW]), Some(3));
        for (place, old) in flat.char_indices().chain([(flat.len(), ' ')]) {
            for new in r#"{}[]",: 01.e-\é"#.split("").chain(["\t", "\0"]) {
                for rest in [place, flat.len().min(place + old.len_utf8())] {
                    let text = [&flat[..place], new, &flat[rest..]].concat();
                    let (mut quick, mut plain) = (Vec::new(), Vec::new());
                    let ours =
                        each_field(&text, |name, value| quick.push((name.to_owned(), value)));
                    let theirs = each_field_of_any(&text, |name, value| {
                        plain.push((name.to_owned(), value))
                    });
                    assert_eq!((ours.is_ok(), quick), (theirs.is_ok(), plain), "{text}");
                }
            }
        }
    }
}
