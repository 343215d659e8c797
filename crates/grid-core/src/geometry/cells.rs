//! The cells of a rectangle in reading order, from either end, with no division.

use std::iter::FusedIterator;

use super::cell::Cell;

/// The iterator behind [`Size::cells`](crate::Size::cells).
#[derive(Clone, Debug)]
pub(crate) struct Cells {
    /// The first and the last cell not yet yielded. They mean nothing once none remains.
    front: Cell,
    back: Cell,
    last_col: u16,
    remaining: usize,
}

impl Cells {
    /// The cells from the north-western corner to `last`, which is the south-eastern corner of a board.
    #[inline]
    pub(crate) fn up_to(last: Cell) -> Self {
        let remaining = (usize::from(last.row) + 1) * (usize::from(last.col) + 1);
        Self { front: Cell { row: 0, col: 0 }, back: last, last_col: last.col, remaining }
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.remaining = self.remaining.checked_sub(1)?;
        let Cell { row, col } = self.front;
        self.front = if col < self.last_col { Cell { row, col: col + 1 } } else { Cell { row: row + 1, col: 0 } };
        Some(Cell { row, col })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl DoubleEndedIterator for Cells {
    #[inline]
    fn next_back(&mut self) -> Option<Cell> {
        self.remaining = self.remaining.checked_sub(1)?;
        let Cell { row, col } = self.back;
        self.back = match col {
            0 => Cell { row: row.saturating_sub(1), col: self.last_col },
            _ => Cell { row, col: col - 1 },
        };
        Some(Cell { row, col })
    }
}

impl ExactSizeIterator for Cells {}
impl FusedIterator for Cells {}
