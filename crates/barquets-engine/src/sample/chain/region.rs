//! Rectangles and sets of cells on the padded board.

use std::ops::Range;

use crate::rules::Rules;

/// The longest side of a padded board.
const MAX_SIDE: usize = Rules::MAX_SIDE as usize + 1;

/// A footprint or a window. It includes its `top` row and `left` column, and ends before `bottom` and `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rect {
    pub(super) top: u8,
    pub(super) left: u8,
    pub(super) bottom: u8,
    pub(super) right: u8,
}

/// The size of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extent {
    pub(super) height: u8,
    pub(super) width: u8,
}

impl Extent {
    pub(super) const CELL: Self = Self { height: 1, width: 1 };

    pub(super) fn square(side: u8) -> Self {
        Self { height: side, width: side }
    }

    /// The sizes of a footprint `long` by `thick`: horizontal, then vertical if that differs.
    pub(super) fn both_ways(long: u8, thick: u8) -> impl Iterator<Item = Self> {
        let ways = [Self { height: thick, width: long }, Self { height: long, width: thick }];
        ways.into_iter().take(if long == thick { 1 } else { 2 })
    }

    pub(super) fn at(self, top: u8, left: u8) -> Rect {
        Rect { top, left, bottom: top + self.height, right: left + self.width }
    }
}

impl Rect {
    pub(super) fn extent(self) -> Extent {
        Extent { height: self.bottom - self.top, width: self.right - self.left }
    }

    /// The longer side.
    pub(super) fn long(self) -> u8 {
        self.extent().height.max(self.extent().width)
    }

    pub(super) fn area(self) -> u32 {
        u32::from(self.extent().height) * u32::from(self.extent().width)
    }

    pub(super) fn contains(self, other: Self) -> bool {
        // With no short circuit, there is no branch to mispredict.
        (self.top <= other.top)
            & (self.left <= other.left)
            & (other.bottom <= self.bottom)
            & (other.right <= self.right)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (self.top < other.bottom) & (self.left < other.right) & (other.top < self.bottom) & (other.left < self.right)
    }

    /// The smallest rectangle that contains both.
    pub(super) fn hull(self, other: Self) -> Self {
        let (top, left) = (self.top.min(other.top), self.left.min(other.left));
        Self { top, left, bottom: self.bottom.max(other.bottom), right: self.right.max(other.right) }
    }

    fn rows(self) -> Range<usize> {
        self.top.into()..self.bottom.into()
    }

    fn col_mask(self) -> u32 {
        (1 << self.right) - (1 << self.left)
    }
}

/// A set of cells: a word for each row, a bit for each column.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Region([u32; MAX_SIDE]);

impl Region {
    pub(super) fn insert(&mut self, rect: Rect) {
        self.0[rect.rows()].iter_mut().for_each(|row| *row |= rect.col_mask());
    }

    pub(super) fn remove(&mut self, rect: Rect) {
        self.0[rect.rows()].iter_mut().for_each(|row| *row &= !rect.col_mask());
    }

    /// Whether it has every cell of `rect`, which may reach off the board.
    pub(super) fn contains(&self, rect: Rect) -> bool {
        usize::from(rect.right) <= MAX_SIDE
            && self.0.get(rect.rows()).is_some_and(|rows| rows.iter().all(|row| !row & rect.col_mask() == 0))
    }

    /// Its cells that are in `window`.
    pub(super) fn within(&self, window: Rect) -> Self {
        let mut inside = Self::default();
        window.rows().for_each(|row| inside.0[row] = self.0[row] & window.col_mask());
        inside
    }

    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The top left corners of the rectangles of size `extent` that lie in both the region and `window`.
    pub(super) fn corners(&self, extent: Extent, window: Rect) -> Self {
        let mut corners = Self::default();
        let stacks = self.0[window.rows()].windows(extent.height.into());
        for (corner, stack) in corners.0[window.rows()].iter_mut().zip(stacks) {
            *corner = stack.iter().fold(window.col_mask(), |common, row| common & row);
        }
        // Each bit stands for a run of `run` cells, and the runs double.
        let mut run = 1;
        while run < extent.width {
            let shift = run.min(extent.width - run);
            corners.0.iter_mut().for_each(|row| *row &= *row >> shift);
            run += shift;
        }
        corners
    }

    /// Drops the cells that are in no 2×2 square of the region.
    pub(super) fn keep_squares(&mut self) {
        let mut above = 0;
        for row in 0..MAX_SIDE {
            let common = self.0[row] & self.0.get(row + 1).unwrap_or(&0);
            let corners = common & common >> 1;
            let squares = corners | corners << 1;
            self.0[row] = above | squares;
            above = squares;
        }
    }

    /// The rectangle of size `extent` whose top left corner is the `nth` cell in reading order, counted from zero.
    pub(super) fn nth(&self, mut nth: u32, extent: Extent) -> Option<Rect> {
        for (top, &cells) in (0..).zip(&self.0).filter(|(_, cells)| **cells != 0) {
            if nth < cells.count_ones() {
                let from_nth = (0..nth).fold(cells, |cells, _| cells & (cells - 1));
                return Some(extent.at(top, from_nth.trailing_zeros() as u8));
            }
            nth -= cells.count_ones();
        }
        None
    }
}
