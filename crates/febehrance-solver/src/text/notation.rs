//! How cells and directions are spelled.

use std::fmt;

use grid_core::{Cell, Direction, Size};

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
    pub(super) fn cell(self, size: Size) -> Option<Cell> {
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

/// Whether `word` has only the letters of directions. `KKK` is then a mistake in a move, and makes no title.
pub(super) fn is_spelt_like_a_hop(word: &[u8]) -> bool {
    word.iter().all(|letter| b"KGDB".contains(&letter.to_ascii_uppercase()))
}

/// One word of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hop {
    Step(Direction),
    Jump(Direction),
}

impl Hop {
    /// Reads either letter case.
    pub(super) fn parse(word: &[u8]) -> Option<Self> {
        let step =
            |word: &[u8]| Direction::ALL.into_iter().find(|&way| word.eq_ignore_ascii_case(letters(way).as_bytes()));
        let (first, second) = word.split_at(word.len() / 2);
        step(word).map(Self::Step).or_else(|| step(first).filter(|&way| step(second) == Some(way)).map(Self::Jump))
    }
}
