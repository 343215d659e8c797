//! What the southward pass leaves for the northward one, stored in rows of the output that are not yet due.
//!
//! Each value of the output has room for two `u16`. The first half of a row holds a `u16` for each cell. After it
//! come two values for each seam, which always fit because there are 16 cells to a seam.

use grid_core::Cell;

/// An output value that can hold any two `u16` for a while.
pub(super) trait Slot: Copy {
    fn from_pair(pair: [u16; 2]) -> Self;
    fn to_pair(self) -> [u16; 2];
}

impl Slot for u32 {
    #[inline(always)]
    fn from_pair([low, high]: [u16; 2]) -> Self {
        u32::from(high) << 16 | u32::from(low)
    }

    #[inline(always)]
    fn to_pair(self) -> [u16; 2] {
        [self as u16, (self >> 16) as u16]
    }
}

impl Slot for Cell {
    #[inline(always)]
    fn from_pair([row, col]: [u16; 2]) -> Self {
        Cell { row, col }
    }

    #[inline(always)]
    fn to_pair(self) -> [u16; 2] {
        [self.row, self.col]
    }
}

/// Stores one value for each cell of `row`. `values` is padded to an even length or more.
#[inline(always)]
pub(super) fn store_cells<T: Slot>(row: &mut [T], values: &[u16]) {
    let half = row.len().div_ceil(2);
    for (slot, &pair) in row[..half].iter_mut().zip(values.as_chunks().0) {
        *slot = T::from_pair(pair);
    }
}

/// Reads back what [`store_cells`] stored.
#[inline(always)]
pub(super) fn load_cells<T: Slot>(row: &[T], values: &mut [u16]) {
    for (slot, pair) in row[..row.len().div_ceil(2)].iter().zip(values.as_chunks_mut().0) {
        *pair = slot.to_pair();
    }
}

/// The two values of `row` that belong to `seam`.
#[inline(always)]
pub(super) fn of_seam<T>(row: &mut [T], seam: usize) -> &mut [T] {
    let start = row.len().div_ceil(2) + 2 * seam;
    &mut row[start..start + 2]
}
