//! The contest's file formats: puzzles (`.gir`) and solutions (`.cik`).
//!
//! Here alone a cell is `x y`, counted from one, with north up. Writing goes through `Display` on [`Puzzle`] and
//! [`Solution`]. Reading accepts files as people save them, and lists how each departs from the exact format.
//!
//! ```
//! use febehrance_solver::{PieceCount, Variant, grid_core::Connectivity, text};
//!
//! let variant = Variant::new(PieceCount::new(1)?, Connectivity::Four);
//! let puzzle = text::read_puzzle("3 1\n1 1\n3 1\n".as_bytes(), variant)?.value;
//! let solution = text::read_solution("2\n1 1 D\n2 1 d\n".as_bytes(), &puzzle)?;
//! assert_eq!(solution.value.to_string(), "2\n1 1 D\n2 1 D\n");
//! assert_eq!(solution.departures[0].line.get(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contest;
mod error;
mod notation;
mod puzzle;
mod solution;

use std::io::Read;

pub use contest::{Irregularity, irregularities};
pub use error::{Expected, TextError, TextErrorKind};
use grid_core::text::{Departure, Reader};
pub(crate) use notation::{Xy, letters};
pub use puzzle::read_puzzle;
pub use solution::read_solution;

#[cfg(doc)]
use crate::{Puzzle, Solution};

/// The longest file, in bytes.
pub const MAX_FILE_BYTES: u64 = 1 << 20;

/// What a file holds, and how it departs from the exact format.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The puzzle or solution.
    pub value: T,
    /// The first line of each kind of departure, and every title line.
    pub departures: Vec<Departure>,
}

/// Runs `parser`, and adds what the reader noticed to its result.
fn parse<R: Read, T>(
    reader: Reader<R>,
    parser: impl FnOnce(&mut Reader<R>) -> Result<T, TextError>,
) -> Result<Parsed<T>, TextError> {
    let mut reader = reader.byte_limit(MAX_FILE_BYTES);
    match parser(&mut reader) {
        Ok(value) => Ok(Parsed { value, departures: reader.departures().to_vec() }),
        Err(mut error) => {
            error.departures = reader.departures().to_vec();
            Err(error)
        }
    }
}
