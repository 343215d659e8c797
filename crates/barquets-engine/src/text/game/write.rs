//! Writing a game, and the answers to a generated one, as files.

use std::io::{self, BufWriter, Write};

use grid_core::Cell;

use super::sheet::AnswerSheet;
use crate::{
    placement::{Draft, Layout},
    play::ShotError,
    rules::cell_name,
    sample::GeneratedGame,
    text::language::Language,
};

/// Writes a game in the judge's input format. It buffers by itself.
///
/// # Errors
/// If `output` fails. A shot off the board ends the writing with [`io::ErrorKind::InvalidInput`], which holds a
/// [`ShotError`].
pub fn write(layout: &Layout, shots: impl IntoIterator<Item = Cell>, output: impl Write) -> io::Result<()> {
    write_draft(&layout.clone().into(), shots, output)
}

/// As [`write()`], with the ships in the order of `draft`, whether or not they obey the rules.
///
/// # Errors
/// As [`write()`].
pub fn write_draft(draft: &Draft, shots: impl IntoIterator<Item = Cell>, output: impl Write) -> io::Result<()> {
    let size = draft.rules().size();
    let mut shots = shots.into_iter().peekable();
    let mut output = BufWriter::new(output);
    draft.ships().iter().try_for_each(|ship| writeln!(output, "{ship}"))?;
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

impl GeneratedGame {
    /// Writes the game in the judge's input format. It buffers by itself.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_input(&self, output: impl Write) -> io::Result<()> {
        write(self.layout(), self.shots(), output)
    }

    /// Writes what the judge expects for that input. It buffers by itself.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_answers(&self, language: Language, output: impl Write) -> io::Result<()> {
        write_answers(self.layout(), self.shots(), language, output)
    }
}

/// Writes what the judge expects for `shots`, which are on the board.
pub(crate) fn write_answers(
    layout: &Layout,
    shots: impl IntoIterator<Item = Cell>,
    language: Language,
    output: impl Write,
) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let sheet = AnswerSheet::new(layout.rules().size(), layout.ships(), language);
    output.write_all(sheet.board().as_bytes())?;
    shots.into_iter().try_for_each(|cell| output.write_all(sheet.answer(cell)))?;
    output.flush()
}
