//! Footprints, which turn a layout into a packing of rectangles.
//!
//! A ship's *footprint* is the rectangle made of its own cells and a margin to its east and south. The margin is one
//! cell if ships may not touch, and none if they may. Footprints lie on the *padded board*, which is wider and taller
//! than the real one by that margin.
//!
//! ```text
//! # # # +     # a ship of length 3
//! + + + +     + its margin
//! ```
//!
//! Two ships are far enough apart exactly when their footprints are disjoint. Either condition says that one ship
//! starts more than the margin past the other's end, in rows or in columns.

use std::ops::Range;

use grid_core::{Cell, Size};

use crate::rules::{Orientation, Ship};

/// The number of cells in the footprint of a ship of `length`.
pub(crate) fn footprint_area(length: u16, margin: u16) -> usize {
    usize::from((length + margin) * (1 + margin))
}

/// A footprint or a window. It includes its `top` row and `left` column, and ends before `bottom` and `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) top: u8,
    pub(crate) left: u8,
    pub(crate) bottom: u8,
    pub(crate) right: u8,
}

/// The size of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) height: u8,
    pub(crate) width: u8,
}

impl Extent {
    pub(crate) const CELL: Self = Self { height: 1, width: 1 };

    pub(crate) fn square(side: u8) -> Self {
        Self { height: side, width: side }
    }

    /// The sizes of a footprint `long` by `thick`: horizontal, then vertical if that differs.
    pub(crate) fn both_ways(long: u8, thick: u8) -> impl Iterator<Item = Self> {
        let ways = [Self { height: thick, width: long }, Self { height: long, width: thick }];
        ways.into_iter().take(if long == thick { 1 } else { 2 })
    }

    pub(crate) fn transposed(self) -> Self {
        Self { height: self.width, width: self.height }
    }

    pub(crate) fn at(self, top: u8, left: u8) -> Rect {
        Rect { top, left, bottom: top + self.height, right: left + self.width }
    }
}

impl Rect {
    /// The padded board.
    pub(crate) fn board(size: Size, margin: u16) -> Self {
        Extent { height: (size.height() + margin) as u8, width: (size.width() + margin) as u8 }.at(0, 0)
    }

    #[inline(always)]
    pub(crate) fn footprint(ship: Ship, margin: u16) -> Self {
        let origin = ship.origin();
        let end = ship.end();
        Self {
            top: origin.row as u8,
            left: origin.col as u8,
            bottom: (end.row + 1 + margin) as u8,
            right: (end.col + 1 + margin) as u8,
        }
    }

    /// The ship whose footprint this is.
    pub(crate) fn ship(self, margin: u16) -> Ship {
        let is_horizontal = u16::from(self.extent().height) == 1 + margin;
        let orientation = if is_horizontal { Orientation::Horizontal } else { Orientation::Vertical };
        Ship::trusted(
            Cell { row: self.top.into(), col: self.left.into() },
            u16::from(self.long()) - margin,
            orientation,
        )
    }

    pub(crate) fn extent(self) -> Extent {
        Extent { height: self.bottom - self.top, width: self.right - self.left }
    }

    /// The longer side.
    pub(crate) fn long(self) -> u8 {
        self.extent().height.max(self.extent().width)
    }

    pub(crate) fn area(self) -> u32 {
        u32::from(self.extent().height) * u32::from(self.extent().width)
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        // With no short circuit, there is no branch to mispredict.
        (self.top <= other.top)
            & (self.left <= other.left)
            & (other.bottom <= self.bottom)
            & (other.right <= self.right)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        (self.top < other.bottom) & (self.left < other.right) & (other.top < self.bottom) & (other.left < self.right)
    }

    /// The smallest rectangle that contains both.
    pub(crate) fn hull(self, other: Self) -> Self {
        let top = self.top.min(other.top);
        let left = self.left.min(other.left);
        Self { top, left, bottom: self.bottom.max(other.bottom), right: self.right.max(other.right) }
    }

    #[inline(always)]
    pub(super) fn rows(self) -> Range<usize> {
        self.top.into()..self.bottom.into()
    }

    #[inline(always)]
    pub(super) fn col_mask(self) -> u32 {
        (1 << self.right) - (1 << self.left)
    }
}
