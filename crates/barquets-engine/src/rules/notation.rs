//! The names of cells, as files and messages write them.

use std::fmt;

use grid_core::{Cell, Size, pad};

use super::limits::MAX_SIDE;

/// The name of a cell: `a1` is the north-western corner. A row past `z` has no letter and is spelt out.
pub fn cell_name(cell: Cell) -> impl fmt::Display {
    CellName(cell)
}

struct CellName(Cell);

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            let row = self.0.row;
            let number = u32::from(self.0.col) + 1;
            if row < MAX_SIDE {
                write!(f, "{}{number}", row_letter(row))
            } else {
                write!(f, "row {} column {number}", u32::from(row) + 1)
            }
        })
    }
}

/// The letter of `row`, which is on a board.
pub(crate) fn row_letter(row: u16) -> char {
    char::from(b'a' + row as u8)
}

/// The name of the south-eastern corner.
pub(crate) fn last_cell(size: Size) -> impl fmt::Display {
    cell_name(Cell { row: size.height() - 1, col: size.width() - 1 })
}
