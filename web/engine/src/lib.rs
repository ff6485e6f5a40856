//! The library's requests and games, for the page's worker. Errors are thrown as their JSON.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use dragonsmoke::{Error, Work};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64, total: f64);

    /// An array that gathers the parts of a file, which may be too large for one string.
    #[wasm_bindgen(typescript_type = "BlobPart[]")]
    pub type Parts;

    #[wasm_bindgen(method)]
    fn push(parts: &Parts, bytes: Vec<u8>);
}

impl Write for &Parts {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes.to_vec());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A busy worker hears no message, so the page stops work by ending the worker.
fn work() -> Work<'static> {
    Work::default().watched_by(&|done, total| {
        report_progress(done as f64, total as f64);
        ControlFlow::Continue(())
    })
}

fn thrown(error: Error) -> String {
    error.to_json()
}

/// All JSON goes through one type of writer, since each type brings its own copy of every serialiser.
fn write_json(
    document: &dragonsmoke::Document,
    buffer: usize,
    out: &mut dyn Write,
) -> Result<(), String> {
    document.write_json(BufWriter::with_capacity(buffer, out)).map_err(thrown)
}

/// Whether `text` is an AnyDice program rather than dice.
#[wasm_bindgen(js_name = isProgram)]
pub fn is_program(text: &str) -> bool {
    dragonsmoke::is_anydice_program(text)
}

/// The answer to a request, or a turn of a game.
#[wasm_bindgen]
pub struct Document(dragonsmoke::Document<'static>);

#[wasm_bindgen]
impl Document {
    /// Answers a request in JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, String> {
        dragonsmoke::answer_the_page(request, work()).map(Self).map_err(thrown)
    }

    /// What the page shows of it, in JSON.
    pub fn view(&self, options: &str) -> Result<String, String> {
        self.0.to_view(options).map_err(thrown)
    }

    /// Writes the file that `--json` would.
    pub fn json(&self, mut parts: &Parts) -> Result<(), String> {
        write_json(&self.0, 1 << 18, &mut parts)
    }

    /// Writes the file that `--csv` would.
    pub fn csv(&self, parts: &Parts) -> Result<(), String> {
        self.0.write_csv(parts).map_err(thrown)
    }

    /// Writes the file that `--svg` would.
    pub fn svg(&self, parts: &Parts) -> Result<(), String> {
        self.0.to_svg().map(|svg| parts.push(svg.into())).map_err(thrown)
    }
}

/// A game in progress.
#[wasm_bindgen]
pub struct Game {
    game: dragonsmoke::Game,
    /// The first turn, in JSON.
    #[wasm_bindgen(readonly, getter_with_clone)]
    pub opening: String,
}

#[wasm_bindgen]
impl Game {
    /// Starts the game that a request in JSON describes.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, String> {
        let (game, opening) = dragonsmoke::Game::start(request, work()).map_err(thrown)?;
        Ok(Self { game, opening: json(&opening)? })
    }

    /// Makes a move, and gives the turn that follows in JSON.
    pub fn play(&mut self, typed: &str) -> Result<String, String> {
        json(&self.game.play(typed, work()).map_err(thrown)?)
    }
}

fn json(turn: &dragonsmoke::Document) -> Result<String, String> {
    let mut bytes = Vec::new();
    write_json(turn, 1 << 10, &mut bytes)?;
    Ok(String::from_utf8(bytes).expect("JSON is UTF-8"))
}
