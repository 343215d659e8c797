//! The judge's job.

use std::io::{self, BufWriter, Read, Write};

use super::{error::AnswerError, finding::Finding, language::Language, parser::Parser, sheet::AnswerSheet};
use crate::rules::Rules;

/// The capacity of a pipe on Linux.
const BUFFER_BYTES: usize = 64 * 1024;

/// Reads a game, and writes the board and the answer to each shot.
///
/// Shots stream in constant memory. Output is buffered, and flushed before each read of `input`, so whoever sends
/// a shot has its answer before the next is awaited. Skipped titles and ships that break the rules go to `warn`.
///
/// # Errors
/// If a stream fails, or the input has no right answer. The shots before the fault are answered.
pub fn answer(
    rules: &Rules,
    language: Language,
    input: impl Read,
    output: impl Write,
    warn: impl FnMut(Finding),
) -> Result<(), AnswerError> {
    let output = BufWriter::with_capacity(BUFFER_BYTES, output);
    let mut parser = Parser::new(rules.size(), Dialogue { input, output, failure: None });
    let answered = converse(&mut parser, rules, language, warn);
    let dialogue = parser.tokens.source_mut();
    match (dialogue.failure.take(), answered) {
        (Some(error), _) | (_, Err(AnswerError::Output(error))) => Err(AnswerError::Output(error)),
        (None, answered) => dialogue.output.flush().map_err(AnswerError::Output).and(answered),
    }
}

fn converse<R: Read, W: Write>(
    parser: &mut Parser<Dialogue<R, W>>,
    rules: &Rules,
    language: Language,
    warn: impl FnMut(Finding),
) -> Result<(), AnswerError> {
    let draft = parser.tolerable_fleet(rules, warn)?;
    let sheet = AnswerSheet::new(rules.size(), draft.ships(), language);
    parser.tokens.source_mut().say(sheet.board().as_bytes())?;
    while let Some(shot) = parser.shot()? {
        parser.tokens.source_mut().say(sheet.answer(shot.value))?;
    }
    Ok(())
}

/// An input that flushes the output before it reads, since any read may block.
struct Dialogue<R, W: Write> {
    input: R,
    output: BufWriter<W>,
    /// A failure of the output, which the token reader would take for one of the input.
    failure: Option<io::Error>,
}

impl<R, W: Write> Dialogue<R, W> {
    #[inline]
    fn say(&mut self, text: &[u8]) -> Result<(), AnswerError> {
        self.output.write_all(text).map_err(AnswerError::Output)
    }
}

impl<R: Read, W: Write> Read for Dialogue<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(error) = self.output.flush() {
            self.failure = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        self.input.read(buffer)
    }
}
