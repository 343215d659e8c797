//! Cells and ships as files write them.

use std::fmt;

use grid_core::Cell;

use crate::{Orientation, Rules, Ship};

/// The name of a cell: `a1` is the north-western corner. A row past `z` has no letter and is spelt out.
pub fn cell_name(cell: Cell) -> impl fmt::Display {
    CellName(cell)
}

struct CellName(Cell);

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, number) = (self.0.row, u32::from(self.0.col) + 1);
        if row < Rules::MAX_SIDE {
            write!(f, "{}{number}", row_letter(row))
        } else {
            write!(f, "row {} column {number}", u32::from(row) + 1)
        }
    }
}

/// `row` is on a board.
pub(crate) fn row_letter(row: u16) -> char {
    char::from(b'a' + row as u8)
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.orientation() {
            Orientation::Horizontal => 'h',
            Orientation::Vertical => 'v',
        };
        write!(f, "{} {} {letter}", cell_name(self.origin()), self.length())
    }
}
