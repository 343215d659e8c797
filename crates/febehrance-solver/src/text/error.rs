//! Why a file cannot be read, in words that say what to change.

use std::fmt;

use grid_core::{
    Size,
    text::{Departure, Line, ReadError, ReadErrorKind, Token},
};

use crate::rules::{Fault, PuzzleError, Role};

/// Why a file is not a puzzle or a solution. The message leaves out the line, which callers print beside the file's
/// name.
#[derive(Debug, thiserror::Error)]
#[error("{kind}")]
pub struct TextError {
    line: Line,
    kind: Box<TextErrorKind>,
    pub(super) departures: Vec<Departure>,
}

impl TextError {
    pub(super) fn new(line: Line, kind: impl Into<TextErrorKind>) -> Self {
        Self { line, kind: Box::new(kind.into()), departures: Vec::new() }
    }

    pub(super) fn unexpected(token: &Token<'_>, expected: Expected) -> Self {
        Self::new(token.line(), TextErrorKind::Unexpected { found: token.to_string(), expected })
    }

    /// The line to blame.
    pub fn line(&self) -> Line {
        self.line
    }

    /// How the text that was read departs from the exact format. A title that was meant as data may be the real cause.
    pub fn departures(&self) -> &[Departure] {
        &self.departures
    }

    /// The cause.
    pub fn kind(&self) -> &TextErrorKind {
        &self.kind
    }
}

impl From<ReadError> for TextError {
    fn from(error: ReadError) -> Self {
        Self::new(error.line, error.kind)
    }
}

/// The cause of a [`TextError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextErrorKind {
    /// The file cannot be read, or passes a limit.
    #[error(transparent)]
    Read(#[from] ReadErrorKind),
    /// A token is out of place.
    #[error("found `{found}`, expected {expected}")]
    #[non_exhaustive]
    Unexpected {
        /// The token.
        found: String,
        /// What belongs there.
        expected: Expected,
    },
    /// The file stops too soon.
    #[error("the file ends, expected {expected}")]
    #[non_exhaustive]
    Missing {
        /// What belongs there.
        expected: Expected,
    },
    /// A puzzle has the wrong number of values, and this line does not hold a pair.
    #[error(
        "found {} on this line, expected a pair: the file has {}, and {}",
        Numbers(*on_line), Numbers(*found), Needs(*pieces)
    )]
    #[non_exhaustive]
    NotAPair {
        /// The numbers on this line.
        on_line: usize,
        /// The numbers in the file.
        found: usize,
        /// The number of pieces of the variant.
        pieces: usize,
    },
    /// A line of a puzzle ends in half a pair, where other lines hold whole ones.
    #[error("found {} on this line, expected whole pairs", Numbers(*on_line))]
    #[non_exhaustive]
    SplitPair {
        /// The numbers on this line.
        on_line: usize,
    },
    /// A puzzle has too few or too many lines.
    #[error("the file has {}, but {}", Numbers(*found), Needs(*pieces))]
    #[non_exhaustive]
    ValueCount {
        /// The numbers in the file.
        found: usize,
        /// The number of pieces of the variant.
        pieces: usize,
    },
    /// A side is zero or too long.
    #[error("the board is {width} by {height}, but each side must be 1 to {limit} cells long")]
    #[non_exhaustive]
    Size {
        /// The first number of the file.
        width: i64,
        /// The second.
        height: i64,
        /// The longest side.
        limit: u16,
    },
    /// A player or a goal is off the board.
    #[error("{role} {} is at {x} {y}, but {}", index + 1, Outside { x: *x, y: *y, size: *size })]
    #[non_exhaustive]
    OffBoard {
        /// Its list.
        role: Role,
        /// Its place there, from zero.
        index: usize,
        /// Its first coordinate.
        x: i64,
        /// Its second.
        y: i64,
        /// The board.
        size: Size,
    },
    /// The cells do not make a puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A move starts off the board.
    #[error("move {} starts at {x} {y}, but {}", index + 1, Outside { x: *x, y: *y, size: *size })]
    #[non_exhaustive]
    MoveOffBoard {
        /// The number of moves before it.
        index: usize,
        /// The first coordinate.
        x: i64,
        /// The second.
        y: i64,
        /// The board.
        size: Size,
    },
    /// A move has a step and more.
    #[error("move {} joins a step to other hops, but a move is one step or a chain of jumps", index + 1)]
    #[non_exhaustive]
    MixedMove {
        /// The number of moves before it.
        index: usize,
    },
    /// The first number of a solution is not the number of its moves.
    #[error("the move count is {stated}, but the file lists {found}")]
    #[non_exhaustive]
    MoveCount {
        /// The first number.
        stated: i64,
        /// The number of moves.
        found: usize,
    },
    /// The moves do not solve the puzzle.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// What belongs at some place of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// The width or height of the board.
    Side,
    /// An `x` or a `y`.
    Coordinate,
    /// The number that opens a solution.
    MoveCount,
    /// A step or a jump.
    Direction,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Side => "the board's width and height, such as `8 8`",
            Self::Coordinate => "a coordinate: a small whole number, counted from 1",
            Self::MoveCount => "the number of moves, alone on the first line",
            Self::Direction => "a step (K, G, D, B; diagonally KB, GD, KD, GB) or a jump (the same twice, such as KK)",
        })
    }
}

/// Prints as `3 numbers`.
struct Numbers(usize);

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} number{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

/// Prints how many numbers a puzzle of this many pieces needs.
struct Needs(usize);

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a {0}-piece puzzle needs {1} (the size, then a pair for each player and each goal)",
            self.0,
            2 + 4 * self.0
        )
    }
}

/// Prints why a cell is off the board.
struct Outside {
    x: i64,
    y: i64,
    size: Size,
}

impl fmt::Display for Outside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.x == 0 || self.y == 0 {
            f.write_str("coordinates count from 1")
        } else if self.x > self.size.width().into() {
            write!(f, "the board is only {} cells wide", self.size.width())
        } else {
            write!(f, "the board is only {} cells high", self.size.height())
        }
    }
}

/// The value of a token that must be a number.
pub(super) fn number(token: &Token<'_>, expected: Expected) -> Result<i64, TextError> {
    token.number().and_then(|value| value.try_into().ok()).ok_or_else(|| TextError::unexpected(token, expected))
}
