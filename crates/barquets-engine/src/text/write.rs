//! A game as a file.

use std::io::{self, BufWriter, Write};

use grid_core::Cell;

use super::cell_name;
use crate::{Layout, ShotError};

/// Writes a game in the judge's input format. It buffers by itself.
///
/// # Errors
/// If `output` fails. A shot off the board ends the writing with [`io::ErrorKind::InvalidInput`], which holds a
/// [`ShotError`].
pub fn write(layout: &Layout, shots: impl IntoIterator<Item = Cell>, output: impl Write) -> io::Result<()> {
    let (size, mut shots, mut output) = (layout.rules().size(), shots.into_iter().peekable(), BufWriter::new(output));
    layout.ships().iter().try_for_each(|ship| writeln!(output, "{ship}"))?;
    if shots.peek().is_some() {
        writeln!(output)?;
    }
    for cell in shots {
        if !size.contains(cell) {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, ShotError::OffBoard { cell, size }));
        }
        writeln!(output, "{}", cell_name(cell))?;
    }
    output.flush()
}
