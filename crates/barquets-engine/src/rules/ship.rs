//! One ship and the cells that it covers.

use std::{fmt, str::FromStr};

use grid_core::{Cell, Size, SyntaxError, invariant, pad, parse_name};

use super::{error::RulesError, fleet::check_length, notation::cell_name};

/// The way a ship runs from its first cell.
///
/// It prints as `horizontal` or `vertical`, and parses from those or from a game file's `h` and `v`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Orientation {
    /// Eastwards.
    Horizontal,
    /// Southwards.
    Vertical,
}

impl Orientation {
    /// The orientations in which a ship of this length covers different cells.
    pub(crate) const fn distinct(length: u16) -> &'static [Self] {
        if length == 1 { &[Self::Horizontal] } else { &[Self::Horizontal, Self::Vertical] }
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Horizontal => "horizontal",
            Self::Vertical => "vertical",
        })
    }
}

impl FromStr for Orientation {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        match text {
            "h" | "H" => Ok(Self::Horizontal),
            "v" | "V" => Ok(Self::Vertical),
            _ => parse_name(text, &[Self::Horizontal, Self::Vertical]),
        }
    }
}

/// A straight ship at a place. Two ships are equal when they cover the same cells.
///
/// It prints and parses as in a game file: `a1 3 h`.
///
/// ```
/// use barquets_engine::{Cell, Orientation, Ship};
///
/// let ship: Ship = "b3 4 v".parse()?;
/// assert_eq!(ship, Ship::new(Cell { row: 1, col: 2 }, 4, Orientation::Vertical)?);
/// assert_eq!(ship.end(), Cell { row: 4, col: 2 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::Ship"))]
pub struct Ship {
    origin: Cell,
    length: u16,
    orientation: Orientation,
}

impl Ship {
    /// The row and the column of an origin are below this. It is larger than any board, so that a
    /// [`Draft`](crate::Draft) can report a ship that is far off its own, and small enough that the end fits a `u16`.
    pub(crate) const ORIGIN_LIMIT: u16 = Size::MAX_SIDE as u16;

    /// A ship whose northern or western end is `origin`. One of length 1 is always horizontal.
    ///
    /// # Errors
    /// If the length is 0 or over [`Rules::MAX_SIDE`](crate::Rules::MAX_SIDE), or `origin` is off the largest [`Size`].
    pub fn new(origin: Cell, length: u16, orientation: Orientation) -> Result<Self, RulesError> {
        check_length(length)?;
        if origin.row.max(origin.col) >= Self::ORIGIN_LIMIT {
            return Err(RulesError::Origin { origin, limit: Self::ORIGIN_LIMIT });
        }
        Ok(Self::trusted(origin, length, orientation))
    }

    /// As [`Self::new`], for values that are known to be in range.
    pub(crate) fn trusted(origin: Cell, length: u16, orientation: Orientation) -> Self {
        invariant!(check_length(length).is_ok() && origin.row.max(origin.col) < Self::ORIGIN_LIMIT);
        Self { origin, length, orientation: if length == 1 { Orientation::Horizontal } else { orientation } }
    }

    /// The northern or western end.
    pub const fn origin(self) -> Cell {
        self.origin
    }

    /// The southern or eastern end.
    pub const fn end(self) -> Cell {
        self.cell(self.length - 1)
    }

    /// The number of cells.
    pub const fn length(self) -> u16 {
        self.length
    }

    /// The way it runs.
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// Its cells, from the origin on.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.length).map(move |offset| self.cell(offset))
    }

    /// Whether it covers `cell`.
    pub fn contains(self, cell: Cell) -> bool {
        let end = self.end();
        (self.origin.row..=end.row).contains(&cell.row) && (self.origin.col..=end.col).contains(&cell.col)
    }

    pub(crate) const fn fits(self, size: Size) -> bool {
        size.contains(self.end())
    }

    /// The Chebyshev distance between the closest cells: 0 if the ships overlap, 1 if they touch.
    pub(crate) fn distance_to(self, other: Self) -> u16 {
        let gap = |from: Cell, to: Cell| to.row.saturating_sub(from.row).max(to.col.saturating_sub(from.col));
        gap(self.end(), other.origin).max(gap(other.end(), self.origin))
    }

    const fn cell(self, offset: u16) -> Cell {
        let Cell { row, col } = self.origin;
        match self.orientation {
            Orientation::Horizontal => Cell { row, col: col + offset },
            Orientation::Vertical => Cell { row: row + offset, col },
        }
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.orientation() {
            Orientation::Horizontal => 'h',
            Orientation::Vertical => 'v',
        };
        pad(f, |f| write!(f, "{} {} {letter}", cell_name(self.origin()), self.length()))
    }
}

/// What serde stores. Loading goes through the constructor, so it validates.
/// The struct has the name of the real type, since some formats store that.
#[cfg(feature = "serde")]
mod stored {
    use super::{Cell, Orientation, RulesError};

    #[derive(serde::Deserialize)]
    pub(super) struct Ship {
        origin: Cell,
        length: u16,
        orientation: Orientation,
    }

    impl TryFrom<Ship> for super::Ship {
        type Error = RulesError;

        fn try_from(stored: Ship) -> Result<Self, RulesError> {
            Self::new(stored.origin, stored.length, stored.orientation)
        }
    }
}
