//! The library's errors as the package's exceptions.

use pyo3::prelude::*;

pyo3::import_exception!(dragonsmoke._errors, InputError);
pyo3::import_exception!(dragonsmoke._errors, LimitError);

pub(crate) fn raised(error: dragonsmoke::Error) -> PyErr {
    Python::attach(|py| {
        let errors = py.import("dragonsmoke._errors");
        let exception = errors.and_then(|it| it.call_method1("from_json", (error.to_json(),)));
        exception.map_or_else(|failure| failure, PyErr::from_value)
    })
}
