//! A set of squares in one vector, with a row of the board in each lane and a column in each bit.

use fearless_simd::{prelude::*, u16x16};
use grid_core::{Direction, Square};

pub(super) type Rows<S> = u16x16<S>;

/// [`Rows`] in memory.
pub(super) type StoredRows = [u16; Square::SIDE as usize];

pub(super) fn stored(squares: impl IntoIterator<Item = Square>) -> StoredRows {
    let mut rows = [0; _];
    squares.into_iter().for_each(|square| rows[usize::from(square.cell().row)] |= 1 << square.cell().col);
    rows
}

#[inline(always)]
pub(super) fn contains(rows: &StoredRows, square: Square) -> bool {
    rows[usize::from(square.cell().row)] >> square.cell().col & 1 == 1
}

/// Every square of `set` moved one step. Those that leave the largest board are lost.
#[inline(always)]
pub(super) fn shift<S: Simd>(set: Rows<S>, direction: Direction) -> Rows<S> {
    let set = match direction.row_delta() {
        1 => set.shift_elements_right::<1>(0),
        -1 => set.shift_elements_left::<1>(0),
        _ => set,
    };
    match direction.col_delta() {
        1 => set << 1,
        -1 => set >> 1,
        _ => set,
    }
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(set: Rows<S>) -> bool {
    set.simd_eq(0).all_true()
}
