//! How the contest spells cells and directions. It stands with the rules because their error messages need it.

use std::fmt;

use grid_core::{Cell, Connectivity, Direction, Size};

/// A cell as the contest writes it. It need not be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Xy {
    pub(crate) x: i64,
    pub(crate) y: i64,
}

impl Xy {
    pub(crate) fn of(cell: Cell, size: Size) -> Self {
        Self { x: i64::from(cell.col) + 1, y: i64::from(size.height()) - i64::from(cell.row) }
    }

    /// The cell, if it is on the board.
    pub(crate) fn cell(self, size: Size) -> Option<Cell> {
        let cell =
            Cell { row: (i64::from(size.height()) - self.y).try_into().ok()?, col: (self.x - 1).try_into().ok()? };
        size.contains(cell).then_some(cell)
    }
}

impl fmt::Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// The Turkish initials of a step: kuzey, güney, doğu, batı. A jump doubles them.
pub(crate) fn letters(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "K",
        Direction::South => "G",
        Direction::East => "D",
        Direction::West => "B",
        Direction::NorthWest => "KB",
        Direction::SouthEast => "GD",
        Direction::NorthEast => "KD",
        Direction::SouthWest => "GB",
    }
}

/// What each step of a game means, as `K north, G south, D east, B west`.
pub(crate) fn legend(connectivity: Connectivity) -> String {
    let meaning = |&direction| format!("{} {direction}", letters(direction));
    connectivity.directions().iter().map(meaning).collect::<Vec<_>>().join(", ")
}
