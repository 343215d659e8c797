//! The coordinates of a cell.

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
