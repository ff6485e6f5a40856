//! A request's answer, which is kept so that its text and its chart are made only if wanted.

use std::fmt::Write as _;
use std::io::{self, Write};

use dragonsmoke::{ErrorKind, Screen};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::{LimitError, raised};
use crate::pool;

/// The answer to a request in JSON.
#[pyclass(frozen, module = "dragonsmoke._native")]
pub(crate) struct Document(dragonsmoke::Document<'static>);

#[pymethods]
impl Document {
    #[new]
    fn new(py: Python<'_>, request: String) -> PyResult<Self> {
        pool::run(py, || dragonsmoke::answer(&request, pool::work()))?.map(Self).map_err(raised)
    }

    fn json<'py>(&self, py: Python<'py>, megabytes: usize) -> PyResult<Bound<'py, PyString>> {
        let mut json = Bounded { bytes: Vec::new(), limit: megabytes * 1_000_000 };
        pool::run(py, || self.0.write_json(&mut json))?.map_err(|error| match error.kind() {
            ErrorKind::Output => LimitError::new_err(format!(
                "the result passes the limit of {megabytes} MB of JSON"
            )),
            _ => raised(error),
        })?;
        PyString::from_bytes(py, &json.bytes)
    }

    fn text(&self, py: Python<'_>) -> PyResult<String> {
        let mut text = String::new();
        let add = |line: &_| writeln!(text, "{line}").map_err(io::Error::other);
        pool::run(py, || self.0.write_text(Screen::default(), add))?.map_err(raised)?;
        text.pop();
        Ok(text)
    }

    fn svg(&self, py: Python<'_>) -> PyResult<String> {
        pool::run(py, || self.0.to_svg())?.map_err(raised)
    }
}

/// The command streams a billion rolls, but here they would fill the memory.
struct Bounded {
    bytes: Vec<u8>,
    limit: usize,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > self.limit {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
