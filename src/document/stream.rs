//! Lists that are too long to hold, such as a billion rolls. They are made as they are written.

use std::cell::Cell;

use serde::ser::{self, Serialize, SerializeSeq, Serializer};

use crate::error::Error;

type Items<'a, T> = Box<dyn Iterator<Item = Result<T, Error>> + 'a>;

/// A list that is made afresh, with the same items, each time that it is read.
pub(crate) struct Stream<'a, T>(Box<dyn Fn() -> Items<'a, T> + Send + Sync + 'a>);

thread_local! {
    /// A serializer passes on only the text of an error, so the error itself waits here.
    static FAILURE: Cell<Option<Error>> = const { Cell::new(None) };
}

impl<'a, T> Stream<'a, T> {
    pub(super) fn new<I>(start: impl Fn() -> I + Send + Sync + 'a) -> Self
    where
        I: Iterator<Item = Result<T, Error>> + 'a,
    {
        Self(Box::new(move || Box::new(start())))
    }

    pub(crate) fn read(&self) -> Items<'a, T> {
        self.0()
    }
}

impl<T: Serialize> Serialize for Stream<'_, T> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let mut list = json.serialize_seq(None)?;
        for item in self.read() {
            list.serialize_element(&item.map_err(|error| {
                let passed_on = ser::Error::custom(&error);
                FAILURE.set(Some(error));
                passed_on
            })?)?;
        }
        list.end()
    }
}

/// The error with which a stream has just ended its serialization, if one has.
pub(crate) fn take_failure() -> Option<Error> {
    FAILURE.take()
}
