//! Reading, judging and writing a solution (`.cik`).

use std::{fmt, io::Read};

use grid_core::{
    Size, pad,
    text::{Gap, Line, Quirk, Reader, TokenKind},
};

use super::{
    error::{Expected, TextError, TextErrorKind, number},
    heading::{SolutionHeading, other_order},
    hop::{Hop, is_spelt_like_a_hop},
    parsed::{Parsed, parse},
};
use crate::rules::{Fault, Move, Puzzle, Solution, Xy, letters};

/// Reads a solution of `puzzle` and checks it.
///
/// # Errors
/// If the source fails or is over [`MAX_FILE_BYTES`](super::MAX_FILE_BYTES). Otherwise the first of: a move that is
/// illegal or cannot be read, a wrong move count, goals left empty.
pub fn read_solution(source: impl Read, puzzle: &Puzzle) -> Result<Parsed<Solution>, TextError> {
    parse(Reader::new(source).keywords(is_spelt_like_a_hop), |reader| judge(reader, puzzle))
}

fn judge(reader: &mut Reader<impl Read>, puzzle: &Puzzle) -> Result<Solution, TextError> {
    let mut parser = Parser { reader, size: puzzle.size(), moves: Vec::new(), lines: Vec::new() };
    parser.skip_headings()?;
    let stated = parser.number(Expected::MoveCount, Gap::NewLine)?;
    let count_line = parser.reader.line();
    let listing = parser.read_moves();
    let Parser { reader, moves, lines, .. } = parser;
    let found = moves.len();
    match (Solution::check(puzzle, moves), listing) {
        (Err(fault @ Fault::IllegalMove { index, .. }), _) => Err(TextError::new(lines[index], fault)),
        (_, Err(error)) => Err(error),
        _ if stated != found as i64 => Err(TextError::new(count_line, TextErrorKind::MoveCount { stated, found })),
        (Err(fault), _) => Err(TextError::new(reader.line(), fault)),
        (Ok(solution), _) => Ok(solution),
    }
}

struct Parser<'r, R> {
    reader: &'r mut Reader<R>,
    size: Size,
    moves: Vec<Move>,
    /// Where each move starts.
    lines: Vec<Line>,
}

impl<R: Read> Parser<'_, R> {
    /// Skips the labels and headers that may stand on either side of the move count.
    fn skip_headings(&mut self) -> Result<(), TextError> {
        while let Some((heading, meaning)) = self.reader.next_heading(SolutionHeading::of)? {
            match meaning {
                SolutionHeading::Label => self.reader.note(heading.line(), Quirk::Label),
                SolutionHeading::Header => self.reader.note(heading.line(), Quirk::Header),
                SolutionHeading::OtherOrder => return Err(other_order(&heading)),
            }
        }
        Ok(())
    }

    fn read_moves(&mut self) -> Result<(), TextError> {
        let count_line = self.reader.line();
        self.skip_headings()?;
        let mut next_x = self.optional_number(Expected::Coordinate, Gap::NewLine)?;
        while let Some(x) = next_x {
            let line = self.reader.line();
            let y = self.number(Expected::Coordinate, Gap::Space).map_err(|error| match error.kind() {
                // With no count before it, the first move lends its `x` to the count and its `y` to `x`.
                TextErrorKind::Unexpected { found, .. } if self.moves.is_empty() && line == count_line => {
                    TextError::new(
                        line,
                        TextErrorKind::Unexpected { found: found.clone(), expected: Expected::MoveCount },
                    )
                }
                _ => error,
            })?;
            let mut hops = Vec::new();
            let rest = match self.read_hops(&mut hops) {
                Err(error) if hops.is_empty() || error.line() == line => return Err(error),
                // A mistake on a later line leaves this move whole, and a fault in it comes first.
                rest => rest,
            };
            let played = self.assemble(Xy { x, y }, &hops).map_err(|kind| TextError::new(line, kind))?;
            self.moves.push(played);
            self.lines.push(line);
            next_x = rest?;
        }
        Ok(())
    }

    /// Reads at least one hop, and returns the number that starts the next move.
    fn read_hops(&mut self, hops: &mut Vec<Hop>) -> Result<Option<i64>, TextError> {
        let move_line = self.reader.line();
        while let Some(token) = self.reader.next_token()? {
            let (line, gap) = (token.line(), token.gap());
            if token.kind() == TokenKind::Number {
                if hops.is_empty() {
                    let found = token.to_string();
                    return Err(TextError::new(
                        move_line,
                        TextErrorKind::Unexpected { found, expected: Expected::Direction },
                    ));
                }
                let x = number(&token, Expected::Coordinate)?;
                self.reader.expect_gap(gap, Gap::NewLine);
                return Ok(Some(x));
            }
            hops.push(Hop::parse(token.bytes()).ok_or_else(|| TextError::unexpected(&token, Expected::Direction))?);
            if token.bytes().iter().any(u8::is_ascii_lowercase) {
                self.reader.note(line, Quirk::LetterCase);
            }
            self.reader.expect_gap(gap, Gap::Space);
        }
        Ok(None)
    }

    fn assemble(&self, start: Xy, hops: &[Hop]) -> Result<Move, TextErrorKind> {
        let (index, size) = (self.moves.len(), self.size);
        let from = start.cell(size).ok_or(TextErrorKind::MoveOffBoard { index, x: start.x, y: start.y, size })?;
        let jump = |hop: &Hop| match *hop {
            Hop::Jump(direction) => Ok(direction),
            Hop::Step(_) => Err(TextErrorKind::MixedMove { index }),
        };
        match hops {
            [] => Err(TextErrorKind::Missing { expected: Expected::Direction }),
            [Hop::Step(direction)] => Ok(Move::step(from, *direction)),
            [first, rest @ ..] => {
                Ok(Move::jumps(from, jump(first)?, rest.iter().map(jump).collect::<Result<Vec<_>, _>>()?))
            }
        }
    }

    fn number(&mut self, expected: Expected, gap: Gap) -> Result<i64, TextError> {
        self.optional_number(expected, gap)?
            .ok_or_else(|| TextError::new(self.reader.line(), TextErrorKind::Missing { expected }))
    }

    fn optional_number(&mut self, expected: Expected, gap: Gap) -> Result<Option<i64>, TextError> {
        let Some(token) = self.reader.next_token()? else { return Ok(None) };
        let (value, found) = (number(&token, expected)?, token.gap());
        self.reader.expect_gap(found, gap);
        Ok(Some(value))
    }
}

impl Solution {
    /// Each move as its line of the contest's format, such as `3 4 KK BB`, without the line end.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = String> + ExactSizeIterator + Clone {
        self.moves().iter().map(|played| {
            let mut line = Xy::of(played.origin(), self.puzzle().size()).to_string();
            for &direction in played.directions() {
                line.push(' ');
                line.push_str(&letters(direction).repeat(if played.is_jump() { 2 } else { 1 }));
            }
            line
        })
    }
}

/// The exact format: the number of moves, then a line for each.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            writeln!(f, "{}", self.moves().len())?;
            self.lines().try_for_each(|line| writeln!(f, "{line}"))
        })
    }
}
