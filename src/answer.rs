//! The door for every front end: a request in, a document out, and the document in any format.

use std::fmt;
use std::io::{self, Write};

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::dice::anydice;
use crate::document::Body;
use crate::error::Error;
use crate::render::{self, Markup, Page, Screen};
use crate::text::clipped;
use crate::work::Work;

/// Answers a request in JSON. The manual's page on the library lists the requests.
///
/// ```
/// use dragonsmoke::{Work, answer};
///
/// let request = r#"{"command": "solve", "puzzle": "24", "numbers": [3, 3, 8, 8]}"#;
/// let mut json = Vec::new();
/// answer(request, Work::default())?.write_json(&mut json)?;
/// let row = r#"{"target":24,"solutions":["8/(3-8/3)"],"rating":21.03,"level":5}"#;
/// assert_eq!(String::from_utf8_lossy(&json), format!("{{\"results\":[{row}]}}\n"));
/// # Ok::<(), dragonsmoke::Error>(())
/// ```
pub fn answer<'a>(request: &str, work: Work<'a>) -> Result<Document<'a>, Error> {
    Body::answering(&read_request(request)?, work).map(Document)
}

/// The same for this project's web page, which needs less. It is no part of the library's API.
#[doc(hidden)]
pub fn answer_the_page<'a>(request: &str, work: Work<'a>) -> Result<Document<'a>, Error> {
    Body::answering_the_page(&read_request(request)?, work).map(Document)
}

/// Whether the page should run `text` as an AnyDice program. It is no part of the library's API.
#[doc(hidden)]
pub fn is_anydice_program(text: &str) -> bool {
    anydice::is_program(text)
}

pub(crate) fn read_request<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    /// Room for the names of all the fields that were expected.
    const LONGEST: usize = 300;
    let fields = serde_json::from_str(json)
        .map_err(|error| Error::input(format!("the request cannot be read: {error}")))?;
    serde_json::from_value(without_nulls(fields))
        .map_err(|error| Error::input(clipped(&error.to_string(), LONGEST)))
}

/// A field that is null has been left out.
fn without_nulls(value: Value) -> Value {
    let Value::Object(fields) = value else { return value };
    let given = fields.into_iter().filter(|(_, value)| !value.is_null());
    given.map(|(name, value)| (name, without_nulls(value))).collect()
}

/// The answer to a request, or a turn of a [`Game`](crate::Game).
///
/// Long lists, such as rolls or the weights of odds, are made as they are written. So writing is
/// still part of the [`Work`]: it is watched, and it can be stopped or pass a limit.
pub struct Document<'a>(pub(crate) Body<'a>);

impl Document<'_> {
    /// Whether the answer is no: a target has no solution, an answer is wrong, or a player's
    /// replies contradict each other.
    pub fn is_negative(&self) -> bool {
        self.0.is_negative()
    }

    /// Lays the document out for `screen`, and gives `take_line` each line in turn.
    pub fn write_text(
        &self,
        screen: Screen,
        mut take_line: impl FnMut(&Markup) -> io::Result<()>,
    ) -> Result<(), Error> {
        render::text::write(&self.0, &mut Page::new(screen, &mut take_line))
    }

    /// Writes one line of JSON, in many small writes.
    pub fn write_json(&self, mut out: impl Write) -> Result<(), Error> {
        render::json::write(&self.0, &mut out)
    }

    /// Writes a header and a row for each record, or fails if the document has no table.
    pub fn write_csv(&self, mut out: impl Write) -> Result<(), Error> {
        render::csv::write(&self.0, &mut out)
    }

    /// Draws odds or house rules, and fails for any other document.
    pub fn to_svg(&self) -> Result<String, Error> {
        render::svg::draw(&self.0)
    }

    /// The JSON of what this project's web page shows, given its options in JSON. It changes with
    /// the page, and is no part of the library's API.
    #[doc(hidden)]
    pub fn to_view(&self, options: &str) -> Result<String, Error> {
        render::view::to_json(&self.0, read_request(options)?)
    }
}

impl fmt::Debug for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document").finish_non_exhaustive()
    }
}
