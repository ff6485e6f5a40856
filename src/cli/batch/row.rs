//! One row of a batch. The fields that are not needed are never read, and go out as they came.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::input::Record;
use crate::error::Error;
use crate::numeral::{Numeral, has_doubtful_point};
use crate::request::values::Numbers;
use crate::text::{excerpt, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Numbers,
    Target,
    Answer,
}

impl Field {
    const ALL: [Self; 3] = [Self::Numbers, Self::Target, Self::Answer];

    pub(super) fn name(self) -> &'static str {
        ["numbers", "target", "answer"][self as usize]
    }
}

/// A value of `--field`.
#[derive(Clone)]
pub(super) struct Renaming(Field, String);

impl FromStr for Renaming {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let renaming = text.split_once('=').and_then(|(ours, theirs)| {
            Some(Self(Names::new(Vec::new()).field(ours)?, trim(theirs).to_owned()))
        });
        renaming.ok_or("expected numbers=FIELD, target=FIELD or answer=FIELD")
    }
}

/// What the rows call each field.
pub(super) struct Names([String; 3]);

impl Names {
    pub(super) fn new(renamings: Vec<Renaming>) -> Self {
        let mut names = Field::ALL.map(|field| field.name().to_owned());
        renamings.into_iter().for_each(|Renaming(field, name)| names[field as usize] = name);
        Self(names)
    }

    pub(super) fn of(&self, field: Field) -> &str {
        &self.0[field as usize]
    }

    pub(super) fn field(&self, name: &str) -> Option<Field> {
        let name = name.trim_ascii();
        Field::ALL.into_iter().find(|&field| {
            let own = self.of(field);
            own.eq_ignore_ascii_case(name) || own == "numbers" && "nums".eq_ignore_ascii_case(name)
        })
    }
}

pub(super) struct Row<'a> {
    names: &'a Names,
    values: [Option<&'a RawValue>; 3],
}

impl<'a> Row<'a> {
    /// Of several fields that could be meant, the one that is spelled exactly so wins.
    fn new(fields: &[(Text, &'a RawValue)], names: &'a Names) -> Self {
        let mut values = [None; 3];
        for (Text(name), value) in fields {
            if let Some(field) = names.field(name)
                && (values[field as usize].is_none() || name == names.of(field))
            {
                values[field as usize] = Some(*value);
            }
        }
        Self { names, values }
    }

    /// A list, or text as a spreadsheet or Python prints one. It is empty where the row has none.
    pub(super) fn numbers(&self) -> Result<Vec<i64>, Error> {
        let json = self.values[Field::Numbers as usize].map_or("", RawValue::get);
        if let Some(Ok(numbers)) = json.starts_with('[').then(|| serde_json::from_str(json)) {
            return Ok(numbers);
        }
        let text = self.text(Field::Numbers).unwrap_or_default();
        let plain = text.split([',', ' ', '[', ']']).filter(|word| !word.is_empty());
        let is_plain = |word: &&str| !word.starts_with('0');
        if let Some(numbers) = plain.map(|word| Some(word).filter(is_plain)?.parse().ok()).collect()
        {
            return Ok(numbers);
        }
        let words = text.replace(['[', ']', '(', ')', '"', '\'', ';'], " ") + " ";
        let numbers = words.replace(".0 ", " ").replace(".0,", ",").parse();
        numbers.map(|Numbers(numbers)| numbers).map_err(|why| self.fault(Field::Numbers, why))
    }

    pub(super) fn target(&self) -> Result<Option<i64>, Error> {
        let text = self.text(Field::Target).unwrap_or_default();
        if trim(&text).is_empty() {
            return Ok(None);
        }
        let as_typed = || {
            let numeral = Numeral::read(&text).filter(|_| !has_doubtful_point(&text));
            numeral?.whole()?.try_into().ok()
        };
        let why = || format!("expected a 64-bit whole number, but found `{}`", excerpt(&text));
        text.parse()
            .ok()
            .or_else(as_typed)
            .map(Some)
            .ok_or_else(|| self.fault(Field::Target, why()))
    }

    pub(super) fn answer(&self) -> Result<Cow<'a, str>, Error> {
        let Some(json) = self.values[Field::Answer as usize] else {
            let why = "there is no such field; name another with --field answer=FIELD";
            return Err(self.fault(Field::Answer, why));
        };
        if json.get().starts_with(['[', '{']) {
            return Err(self.fault(Field::Answer, "expected text"));
        }
        let text = self.text(Field::Answer).unwrap_or_default();
        // An apostrophe keeps a spreadsheet from taking a cell for a formula.
        let formula = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-']));
        Ok(formula.map(str::to_owned).map_or(text, Cow::Owned))
    }

    /// A string's text, and any other value but null as it is written.
    fn text(&self, field: Field) -> Option<Cow<'a, str>> {
        let json = self.values[field as usize]?.get();
        match json.starts_with('"') {
            true => serde_json::from_str(json).ok().map(|Text(text)| text),
            false => (json != "null").then_some(json.into()),
        }
    }

    fn fault(&self, field: Field, why: impl fmt::Display) -> Error {
        Error::input(format!("`{}`: {why}", excerpt(self.names.of(field))))
    }
}

/// Writes a record with its label, or with its error, and tells which. The label's fields are `added`.
pub(super) fn write<L: Serialize>(
    record: &Record,
    names: &Names,
    added: &[&str],
    label: impl Fn(&Row) -> Result<L, Error>,
    out: &mut Vec<u8>,
) -> bool {
    let Record { line, text, fault } = record;
    let fields =
        fault.clone().map_or_else(|| serde_json::from_str(trim(text)).map_err(unreadable), Err);
    let (fields, label) = match fields {
        Ok(Fields(fields)) => {
            let label = label(&Row::new(&fields, names));
            (fields, label.map_err(|error| serde_json::json!({"error": error.to_string()})))
        }
        Err(why) => {
            (Vec::new(), Err(serde_json::json!({"line": line, "text": text, "error": why})))
        }
    };
    let is_replaced = |name: &str| added.contains(&name) || label.is_err() && name == "error";
    let start = out.len();
    for (Text(name), value) in fields.iter().filter(|(name, _)| !is_replaced(&name.0)) {
        out.push(b',');
        append(name, out);
        out.push(b':');
        out.extend_from_slice(value.get().as_bytes());
    }
    // The label's object goes on from the row's own.
    let joint = out.len();
    match &label {
        Ok(label) => append(label, out),
        Err(error) => append(error, out),
    }
    (out[joint], out[start]) = (b',', b'{');
    out.push(b'\n');
    label.is_ok()
}

fn append(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(out, value).expect("memory takes any row");
}

fn unreadable(error: serde_json::Error) -> String {
    let why = crate::text::clipped(&error.to_string(), 200).replace("line 1 ", "");
    format!("expected a JSON object on each line: {why}")
}

struct Fields<'a>(Vec<(Text<'a>, &'a RawValue)>);

/// A string, even one that was cut in the middle of a surrogate pair.
struct Text<'a>(Cow<'a, str>);

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Fields(Vec::with_capacity(8)))
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

impl<'a> Deserialize<'a> for Text<'a> {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_bytes(Text("".into()))
    }
}

impl<'a> Visitor<'a> for Text<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_borrowed_bytes<E>(self, bytes: &'a [u8]) -> Result<Self, E> {
        Ok(Self(String::from_utf8_lossy(bytes)))
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self, E> {
        Ok(Self(String::from_utf8_lossy(bytes).into_owned().into()))
    }
}
