//! Why a game file cannot be read or answered.

use std::{fmt, io};

use grid_core::{
    Cell, Size, pad,
    text::{Line, ReadError, ReadErrorKind},
};

use crate::{
    placement::Violation,
    rules::{Rules, cell_name, last_cell, row_letter},
};

/// Why a game cannot be read. The message leaves out the line, which callers print beside the file's name.
#[derive(Debug, thiserror::Error)]
#[error("{kind}")]
pub struct ParseError {
    pub(super) line: Line,
    #[source]
    pub(super) kind: ParseErrorKind,
}

impl ParseError {
    /// The line to blame.
    pub fn line(&self) -> Line {
        self.line
    }

    /// The cause, which is also the error's [`source`](std::error::Error::source).
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }
}

/// The cause of a [`ParseError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The source failed, is not text, or passes a limit of the token reader.
    #[error(transparent)]
    Read(ReadErrorKind),
    /// Something else stands where a value belongs.
    #[error("{item}: expected {expected}, found {}", quote(found.as_deref()))]
    #[non_exhaustive]
    Unexpected {
        /// What was being read.
        item: Item,
        /// What belongs there.
        expected: Expected,
        /// What stands there, or `None` at the end of the input.
        found: Option<String>,
    },
    /// A cell stands alone on its line before the fleet is complete.
    #[error("`{}` looks like a shot, but only {ships} of the fleet's {of} ships were given", cell_name(*cell))]
    #[non_exhaustive]
    EarlyShot {
        /// The cell.
        cell: Cell,
        /// The number of ships before it.
        ships: usize,
        /// The number of ships in the fleet.
        of: usize,
    },
    /// A number follows a shot on its line, as the length of a ship would.
    #[error(
        "the line looks like a ship, but the fleet ended with ship {ships}, and a file holds one game: \
         found `{found}` after a cell"
    )]
    #[non_exhaustive]
    ExtraShip {
        /// The number as written.
        found: String,
        /// The number of ships in the fleet.
        ships: usize,
    },
    /// A shot is off the board.
    #[error("shot {found} is off the board, which ends at {}", last_cell(*size))]
    #[non_exhaustive]
    ShotOffBoard {
        /// The shot as written.
        found: String,
        /// The size of the board.
        size: Size,
    },
    /// A ship is off the board, so the shots have no right answer.
    #[error("{0}")]
    ShipOffBoard(#[source] Violation),
    /// The ships break a rule, where only a legal fleet will do.
    #[error("{0}")]
    IllegalFleet(#[source] Violation),
    /// A label stands elsewhere than at the start of its part of the file.
    #[error(
        "{item}: found the label `{found}`, but `ships:` belongs before the first ship, \
         and `shots:` right after the last"
    )]
    #[non_exhaustive]
    MisplacedLabel {
        /// The label as written.
        found: String,
        /// What was being read.
        item: Item,
    },
    /// A header row says that the values may be in another order than the format's.
    #[error(
        "the header `{found}` may mean another order than the format's: the row's letter, the column's number, \
         then a ship's length and orientation; put the values in that order, and delete the header"
    )]
    #[non_exhaustive]
    ColumnOrder {
        /// The header as written.
        found: String,
    },
}

/// A part of a game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// One of the ships.
    #[non_exhaustive]
    Ship {
        /// Its place in the file, from zero.
        index: usize,
        /// The number of ships in the fleet.
        of: usize,
    },
    /// A shot.
    #[non_exhaustive]
    Shot {
        /// The number of ships before the shots.
        ships: usize,
    },
    /// A cell on its own.
    Cell,
    /// A ship on its own.
    LoneShip,
}

/// A value of a game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expected {
    /// The letter of a row.
    #[non_exhaustive]
    Row {
        /// The size of the board.
        size: Size,
    },
    /// The number of a column.
    #[non_exhaustive]
    Column {
        /// The size of the board.
        size: Size,
    },
    /// The length of a ship.
    Length,
    /// `h` or `v`.
    Orientation,
    /// Nothing more.
    End,
}

/// Why shots were not all answered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AnswerError {
    /// The input failed or has no right answer.
    #[error(transparent)]
    Input(#[from] ParseError),
    /// The output failed.
    #[error("{0}")]
    Output(#[source] io::Error),
}

impl AnswerError {
    /// The line to blame, unless it is the output that failed.
    pub fn line(&self) -> Option<Line> {
        match self {
            Self::Input(error) => Some(error.line()),
            Self::Output(_) => None,
        }
    }
}

impl From<ReadError> for ParseError {
    fn from(error: ReadError) -> Self {
        Self { line: error.line, kind: ParseErrorKind::Read(error.kind) }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| match self {
            Self::Ship { index, of } => write!(f, "ship {} of {of}", index + 1),
            Self::Shot { ships } => write!(f, "a shot (the fleet ends with ship {ships})"),
            Self::Cell => f.write_str("a cell"),
            Self::LoneShip => f.write_str("a ship"),
        })
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| match self {
            Self::Row { size } => {
                write!(f, "a row letter from a to {}", row_letter(size.height().min(Rules::MAX_SIDE) - 1))
            }
            Self::Column { size } => write!(f, "a column from 1 to {}", size.width()),
            Self::Length => write!(f, "a length from 1 to {}", Rules::MAX_SIDE),
            Self::Orientation => f.write_str("`h` or `v`"),
            Self::End => f.write_str("nothing more"),
        })
    }
}

fn quote(found: Option<&str>) -> String {
    found.map_or_else(|| "the end of the input".to_owned(), |text| format!("`{text}`"))
}
