//! Reading a grid from text, with a line for each row and a character for each cell.

use std::{convert::Infallible, fmt, iter, str::FromStr};

use super::{
    dense::Grid,
    shape::{Shape, ShapeError},
};
use crate::notation::{Escaped, Line};

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// Where and why text is not a [`Grid`]. `E` is the error of the conversion given to [`Grid::parse_with`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("line {line}: {kind}")]
#[non_exhaustive]
pub struct ParseGridError<E = Infallible> {
    /// The line at fault.
    pub line: Line,
    /// The cause.
    #[source]
    pub kind: ParseGridErrorKind<E>,
}

impl<E> ParseGridError<E> {
    /// The line at fault.
    pub fn line(&self) -> Line {
        self.line
    }

    /// The cause, which is also the error's [`source`](std::error::Error::source).
    pub fn kind(&self) -> &ParseGridErrorKind<E> {
        &self.kind
    }
}

/// The cause of a [`ParseGridError`]. Its message shows a control or invisible character as `<U+001B>`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridErrorKind<E = Infallible> {
    /// The lines do not make a rectangle of a valid size.
    Shape(ShapeError),
    /// The conversion refused a character.
    #[non_exhaustive]
    Character {
        /// Its place in the line, in characters, counted from one as an editor does.
        column: usize,
        /// The character.
        character: char,
        /// What the conversion returned.
        cause: E,
    },
}

// Not derived, since the caller's message has to be escaped: it may well quote the character.
impl<E: fmt::Display> fmt::Display for ParseGridErrorKind<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shape(cause) => cause.fmt(f),
            Self::Character { column, character, cause } => {
                Escaped(&format!("cannot read `{character}` in column {column}: {cause}")).fmt(f)
            }
        }
    }
}

impl<T> Grid<T> {
    /// Reads a grid with a line for each row, and a character for each cell, which `convert` turns into its value.
    ///
    /// - Lines end in LF, CRLF or CR, and the last needs no end.
    /// - A byte-order mark, empty lines before the grid and blank lines after it are skipped.
    /// - Every other `char` is a cell, even a space. So a line of spaces as long as the rows is a row, and not blank.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let digit = |c: char| c.to_digit(10).ok_or("expected a digit");
    /// assert_eq!(Grid::parse_with("12\r\n34\r\n", digit)?.as_slice(), [1, 2, 3, 4]);
    /// let error = Grid::parse_with("12\n3x", digit).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: cannot read `x` in column 2: expected a digit");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the first line that does not fit the rectangle or the limits of a [`Size`](crate::Size), or that has a
    /// character which `convert` refuses. Text with no row fails at line 1.
    pub fn parse_with<E>(text: &str, mut convert: impl FnMut(char) -> Result<T, E>) -> Result<Self, ParseGridError<E>> {
        let misshapen = |line, cause| ParseGridError { line, kind: ParseGridErrorKind::Shape(cause) };
        let mut shape = Shape::default();
        let mut values = Vec::new();
        let mut lines = numbered_lines(text).skip_while(|(_, row)| row.is_empty());
        while let Some((line, row)) = lines.next() {
            if let Err(cause) = shape.add_row(row.chars().count(), 0) {
                if is_blank(row) && lines.all(|(_, later)| is_blank(later)) {
                    break;
                }
                return Err(misshapen(line, cause));
            }
            for (column, character) in (1..).zip(row.chars()) {
                values.push(convert(character).map_err(|cause| ParseGridError {
                    line,
                    kind: ParseGridErrorKind::Character { column, character, cause },
                })?);
            }
        }
        values.shrink_to_fit();
        Ok(Self { size: shape.size().map_err(|cause| misshapen(Line::FIRST, cause))?, values })
    }
}

/// As [`Grid::parse_with`], keeping each character.
impl FromStr for Grid<char> {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        Self::parse_with(text, Ok)
    }
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (Line, &str)> {
    let lines = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).lines().flat_map(|line| line.split('\r'));
    iter::successors(Some(Line::FIRST), |line| Some(line.next())).zip(lines)
}

fn is_blank(line: &str) -> bool {
    line.chars().all(char::is_whitespace)
}
