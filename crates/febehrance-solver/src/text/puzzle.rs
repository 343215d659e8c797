//! Reading and writing a puzzle (`.gir`).

use std::{fmt, io::Read, str::FromStr};

use grid_core::{
    Cell, Size,
    text::{Gap, Line, Reader},
};

use super::{
    error::{Expected, TextError, TextErrorKind, number},
    parsed::{Parsed, parse},
};
use crate::rules::{Puzzle, PuzzleError, Role, Variant, Xy};

/// A number, and the line to blame for it.
#[derive(Clone, Copy)]
struct Value {
    number: i64,
    line: Line,
}

/// Reads a puzzle: the width and height, then a pair for each player, then a pair for each goal.
///
/// The number of pieces comes from `variant`, since a file that lost two lines would pass for another puzzle.
///
/// # Errors
/// If the source fails, is over [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES), or is not a puzzle of `variant`.
pub fn read_puzzle(source: impl Read, variant: Variant) -> Result<Parsed<Puzzle>, TextError> {
    parse(Reader::new(source), |reader| assemble(&read_values(reader)?, variant))
}

fn assemble(values: &[Value], variant: Variant) -> Result<Puzzle, TextError> {
    let pieces = variant.pieces().get();
    let ([sides, pairs @ ..], []) = values.as_chunks() else { return Err(miscount(values, pieces)) };
    if pairs.len() != 2 * pieces {
        return Err(miscount(values, pieces));
    }
    if let Some(line) = split_pair(values) {
        return Err(TextError::new(line[0].line, TextErrorKind::SplitPair { on_line: line.len() }));
    }
    let size = size(*sides)?;
    let (players, goals) = pairs.split_at(pieces);
    let puzzle = Puzzle::new(
        size,
        variant.connectivity(),
        &cells(players, Role::Player, size)?,
        &cells(goals, Role::Goal, size)?,
    );
    puzzle.map_err(|error| match error {
        PuzzleError::Repeated { role: Role::Player, index, .. } => TextError::new(players[index][0].line, error),
        PuzzleError::Repeated { role: Role::Goal, index, .. } => TextError::new(goals[index][0].line, error),
        _ => TextError::new(sides[0].line, error),
    })
}

/// The line whose half pair would shift the pairs after it, although the total is right.
fn split_pair(values: &[Value]) -> Option<&[Value]> {
    let has_pair_lines = lines(values).any(|line| line.len() == 2);
    let mut open = None;
    for line in lines(values) {
        match (open, line.len()) {
            (Some(_), 2..) => return open,
            (Some(_), _) => open = None,
            (None, len) if len % 2 == 0 => {}
            (None, 3..) if has_pair_lines => return Some(line),
            (None, _) => open = Some(line),
        }
    }
    None
}

fn lines(values: &[Value]) -> impl Iterator<Item = &[Value]> {
    values.chunk_by(|a, b| a.line == b.line)
}

fn read_values(reader: &mut Reader<impl Read>) -> Result<Vec<Value>, TextError> {
    let mut values = Vec::new();
    while let Some(token) = reader.next_token()? {
        let expected = if values.len() < 2 { Expected::Side } else { Expected::Coordinate };
        let (value, gap) = (Value { number: number(&token, expected)?, line: token.line() }, token.gap());
        reader.expect_gap(gap, if values.len() % 2 == 0 { Gap::NewLine } else { Gap::Space });
        values.push(value);
    }
    Ok(values)
}

/// Blames the first line that does not hold a pair, or else the first line too many, or else the last.
fn miscount(values: &[Value], pieces: usize) -> TextError {
    let Some(last) = values.last() else {
        return TextError::new(Line::FIRST, TextErrorKind::Missing { expected: Expected::Side });
    };
    let found = values.len();
    match lines(values).find(|line| line.len() != 2 && line.len() != found) {
        Some(line) => TextError::new(line[0].line, TextErrorKind::NotAPair { on_line: line.len(), found, pieces }),
        None => {
            TextError::new(values.get(2 + 4 * pieces).unwrap_or(last).line, TextErrorKind::ValueCount { found, pieces })
        }
    }
}

fn size([width, height]: [Value; 2]) -> Result<Size, TextError> {
    let limit = Puzzle::MAX_SIDE;
    let side = |value: Value| u16::try_from(value.number).ok().filter(|&side| side <= limit);
    let size = side(width).zip(side(height)).and_then(|(width, height)| Size::new(width, height).ok());
    size.ok_or_else(|| {
        TextError::new(width.line, TextErrorKind::Size { width: width.number, height: height.number, limit })
    })
}

fn cells(pairs: &[[Value; 2]], role: Role, size: Size) -> Result<Vec<Cell>, TextError> {
    let cell = |(index, pair): (usize, &[Value; 2])| {
        let [x, y] = pair.map(|value| value.number);
        Xy { x, y }
            .cell(size)
            .ok_or_else(|| TextError::new(pair[0].line, TextErrorKind::OffBoard { role, index, x, y, size }))
    };
    pairs.iter().enumerate().map(cell).collect()
}

/// Reads a puzzle of the contest's variant.
impl FromStr for Puzzle {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Ok(read_puzzle(text.as_bytes(), Variant::CONTEST)?.value)
    }
}

/// The exact format, with the players and the goals each listed from the north-west, row by row.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        writeln!(f, "{} {}", size.width(), size.height())?;
        self.starts().iter().chain(self.goals()).try_for_each(|square| writeln!(f, "{}", Xy::of(square.cell(), size)))
    }
}
