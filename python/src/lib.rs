//! The native half of the Python module. The package beside it turns arguments into requests, and
//! documents into results.

mod check;
mod deal;
mod document;
mod error;
mod pool;
mod verdict;

use dragonsmoke::Work;
use pyo3::prelude::*;

// The pools are safe to fork only because the GIL guards them.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // The library sets up its statics on first use. If another thread forked just then, the child
    // would wait for them for ever.
    let first_use = r#"{"command": "solve", "puzzle": "24", "numbers": [1, 2, 3, 4]}"#;
    dragonsmoke::answer(first_use, Work::default()).map_err(error::raised)?;

    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(check::check, module)?)?;
    module.add_class::<deal::Deal>()?;
    module.add_class::<document::Document>()?;
    module.add_class::<verdict::Verdict>()
}
