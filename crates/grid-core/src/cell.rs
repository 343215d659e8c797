use crate::{Direction, Size};

/// A place on a board, counted from zero at the north-western corner.
///
/// Cells sort in reading order: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Rows from the northern edge.
    pub row: u16,
    /// Columns from the western edge.
    pub col: u16,
}

impl Cell {
    /// The next cell in `direction`, or `None` if that is off a board of `size`.
    #[inline]
    pub fn step(self, direction: Direction, size: Size) -> Option<Self> {
        self.step_by(direction, 1, size)
    }

    /// The cell `steps` away in `direction`, or `None` if that is off a board of `size`.
    #[inline]
    pub fn step_by(self, direction: Direction, steps: u16, size: Size) -> Option<Self> {
        let moved = |from: u16, delta: i8| u16::try_from(i32::from(from) + i32::from(delta) * i32::from(steps)).ok();
        let cell = Self { row: moved(self.row, direction.row_delta())?, col: moved(self.col, direction.col_delta())? };
        size.contains(cell).then_some(cell)
    }
}
