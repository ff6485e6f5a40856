//! The result of `check`. Its fields become Python objects only when they are asked for.

use std::hash::{Hash, Hasher};

use dragonsmoke::Fraction;
use dragonsmoke::binding::Label;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

/// What `check` made of an answer. It is true if the answer is valid.
#[pyclass(frozen, eq, hash, module = "dragonsmoke")]
#[derive(PartialEq, Hash)]
pub(crate) struct Verdict {
    /// Whether the answer obeys every rule and makes the target.
    #[pyo3(get)]
    valid: bool,
    value: Option<Value>,
    problems: Vec<String>,
}

/// A pickle holds the value as text, since some Pythons cannot pickle a huge `Fraction`.
enum Value {
    Exact(Fraction),
    Unpickled(String),
}

type Fields = (bool, Option<String>, Vec<String>);

#[pymethods]
impl Verdict {
    /// What the answer makes, as a `Fraction`. None if it cannot be read, or makes no fraction.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("dragonsmoke._exact")?.call_method1("optional_fraction", (self.value_as_text(),))
    }

    /// A phrase for each thing that is wrong.
    #[getter]
    fn problems(&self) -> &[String] {
        &self.problems
    }

    fn __bool__(&self) -> bool {
        self.valid
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let valid = if self.valid { "True" } else { "False" };
        let value = match self.value_as_text() {
            Some(text) => {
                let (numerator, denominator) = text.split_once('/').unwrap_or((&text, "1"));
                format!("Fraction({numerator}, {denominator})")
            }
            None => "None".to_owned(),
        };
        let problems = self.problems().into_pyobject(py)?.repr()?;
        Ok(format!("Verdict(valid={valid}, value={value}, problems={problems})"))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fields = (self.valid, self.value_as_text(), self.problems());
        (py.get_type::<Self>().getattr("_restore")?, (fields,)).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, fields: Fields) -> Self {
        let (valid, value, problems) = fields;
        Self { valid, value: value.map(Value::Unpickled), problems }
    }
}

impl Verdict {
    pub(crate) fn wrong(problem: &str) -> Self {
        Self { valid: false, value: None, problems: vec![problem.to_owned()] }
    }

    fn value_as_text(&self) -> Option<String> {
        self.value.as_ref().map(Value::text)
    }
}

impl From<Label> for Verdict {
    fn from(Label { valid, value, problems }: Label) -> Self {
        Self { valid, value: value.map(Value::Exact), problems }
    }
}

impl Value {
    fn text(&self) -> String {
        match self {
            Self::Exact(fraction) => fraction.to_string(),
            Self::Unpickled(text) => text.clone(),
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.text().hash(hasher);
    }
}
