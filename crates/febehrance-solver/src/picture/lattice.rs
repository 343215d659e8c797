//! How the cells of a board are arranged in a picture.

use grid_core::Connectivity;

use crate::rules::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lattice {
    /// Rows and columns, for four or eight directions.
    Square,
    /// Each row lies half a cell east of the row below, for six directions. North is then up and to the right, and
    /// north-west up and to the left, so the six cells around a cell are its neighbours.
    Skewed,
}

impl Lattice {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        if puzzle.variant().connectivity() == Connectivity::Six { Self::Skewed } else { Self::Square }
    }
}
