//! What the southward pass leaves for the northward one, stored in rows of the output that are not yet due.
//!
//! Each value of the output has room for two `u16`. The first half of a row holds a `u16` for each cell. After it
//! come two values for each seam, which always fit because there are 16 cells to a seam.

use crate::distance::slot::Slot;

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
