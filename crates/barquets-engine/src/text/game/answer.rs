//! Answering the shots of a game file as they arrive.

use std::{
    io::{self, BufWriter, Read, Write},
    mem,
};

use super::{parser::Parser, sheet::AnswerSheet};
use crate::{
    rules::Rules,
    text::{
        error::{AnswerError, ParseError, ParseErrorKind},
        finding::Finding,
        language::Language,
    },
};

/// The capacity of a pipe on Linux.
const BUFFER_BYTES: usize = 64 * 1024;

/// Reads a game, and writes the board and the answer to each shot.
///
/// Shots stream in constant memory. Output is buffered, and flushed before each read of `input`, so whoever sends a
/// shot has its answer before the next is awaited. Skipped titles, a spreadsheet's error values and ships that break
/// the rules go to `warn`. A ship too many gets no answer if its length arrives with its cell, as it does in a file or
/// a typed line. If it arrives with the fleet, no board is written either.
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
    let mut parser = Parser::new(rules.size(), Streams { input, output, board: String::new(), output_error: None });
    let answered = answer_shots(&mut parser, rules, language, warn);
    let streams = parser.tokens.source_mut();
    if matches!(&answered, Err(AnswerError::Input(ParseError { kind: ParseErrorKind::ExtraShip { .. }, .. }))) {
        // A board that lacks a ship is not the one that was meant.
        streams.board.clear();
    }
    match (streams.output_error.take(), answered) {
        (Some(error), _) | (_, Err(AnswerError::Output(error))) => Err(AnswerError::Output(error)),
        (None, answered) => streams.flush().map_err(AnswerError::Output).and(answered),
    }
}

/// Reads the ships, writes the board, and then writes an answer for each shot.
fn answer_shots<R: Read, W: Write>(
    parser: &mut Parser<Streams<R, W>>,
    rules: &Rules,
    language: Language,
    mut warn: impl FnMut(Finding),
) -> Result<(), AnswerError> {
    let draft = parser.answerable_fleet(rules, &mut warn)?;
    let warned = parser.guesses().count();
    let sheet = AnswerSheet::new(rules.size(), draft.ships(), language);
    parser.tokens.source_mut().board = sheet.board().to_owned();
    while let Some(shot) = parser.shot()? {
        parser.tokens.source_mut().write_answer(sheet.answer(shot.value)).map_err(AnswerError::Output)?;
    }
    parser.guesses().skip(warned).for_each(warn);
    Ok(())
}

/// The input and the buffered output. Reading flushes the output first, since any read may block.
struct Streams<R, W: Write> {
    input: R,
    output: BufWriter<W>,
    /// The board, which is held back until the first answer or the next flush.
    board: String,
    /// Why a flush failed. It is kept here, since the token reader would blame the input.
    output_error: Option<io::Error>,
}

impl<R, W: Write> Streams<R, W> {
    #[inline]
    fn write_answer(&mut self, line: &[u8]) -> io::Result<()> {
        if !self.board.is_empty() {
            self.write_board()?;
        }
        self.output.write_all(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_board()?;
        self.output.flush()
    }

    #[cold]
    fn write_board(&mut self) -> io::Result<()> {
        self.output.write_all(mem::take(&mut self.board).as_bytes())
    }
}

impl<R: Read, W: Write> Read for Streams<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(error) = self.flush() {
            self.output_error = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        self.input.read(buffer)
    }
}
