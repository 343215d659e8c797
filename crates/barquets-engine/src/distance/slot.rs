//! Output values as working storage, which spares the transforms a second grid.

use grid_core::Cell;

/// An output value that can hold any two `u16` for a while.
pub(super) trait Slot: Copy {
    fn from_pair(pair: [u16; 2]) -> Self;
    fn to_pair(self) -> [u16; 2];

    /// The same 32 bits as another type.
    #[inline(always)]
    fn cast<T: Slot>(self) -> T {
        T::from_pair(self.to_pair())
    }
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
