//! Sets of cells on the padded board.

use grid_core::Cell;

use super::footprint::{Extent, Rect};
use crate::{placement::Setup, rules::Rules};

/// The longest side of a padded board.
const MAX_SIDE: usize = Rules::MAX_SIDE as usize + 1;

/// A set of cells: a word for each row, a bit for each column.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Region([u32; MAX_SIDE]);

impl Region {
    /// The *free* cells of `setup`: those of the padded board that are in no placed ship's footprint.
    pub(crate) fn free(setup: &Setup) -> Self {
        let margin = setup.rules().touching().margin();
        let mut free = Self::default();
        free.insert(Rect::board(setup.rules().size(), margin));
        setup.ships().iter().for_each(|&ship| free.remove(Rect::footprint(ship, margin)));
        free
    }

    /// The first `height` rows.
    #[inline(always)]
    pub(crate) fn rows(&self, height: usize) -> &[u32] {
        &self.0[..height]
    }

    /// The cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let in_row = |(row, cells): (u16, u32)| {
            let cols = 0..(u32::BITS - cells.leading_zeros()) as u16;
            cols.filter(move |col| cells >> col & 1 == 1).map(move |col| Cell { row, col })
        };
        (0..).zip(self.0).flat_map(in_row)
    }

    pub(crate) fn insert(&mut self, rect: Rect) {
        self.0[rect.rows()].iter_mut().for_each(|row| *row |= rect.col_mask());
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, rect: Rect) {
        self.0[rect.rows()].iter_mut().for_each(|row| *row &= !rect.col_mask());
    }

    /// Whether it has every cell of `rect`, which may reach off the board.
    pub(crate) fn contains(&self, rect: Rect) -> bool {
        usize::from(rect.right) <= MAX_SIDE
            && self.0.get(rect.rows()).is_some_and(|rows| rows.iter().all(|row| !row & rect.col_mask() == 0))
    }

    /// Its cells that are in `window`.
    pub(crate) fn within(&self, window: Rect) -> Self {
        let mut inside = Self::default();
        window.rows().for_each(|row| inside.0[row] = self.0[row] & window.col_mask());
        inside
    }

    pub(crate) fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The top left corners of the rectangles of size `extent` that lie in both the region and `window`.
    pub(crate) fn corners(&self, extent: Extent, window: Rect) -> Self {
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
    pub(crate) fn keep_squares(&mut self) {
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
    pub(crate) fn nth(&self, nth: u32, extent: Extent) -> Option<Rect> {
        nth_cell(self.0.iter().copied(), nth).map(|corner| extent.at(corner.row as u8, corner.col as u8))
    }
}

impl FromIterator<Cell> for Region {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut region = Self::default();
        cells.into_iter().for_each(|cell| region.0[usize::from(cell.row)] |= 1 << cell.col);
        region
    }
}

/// The `nth` cell in reading order, counted from zero, of the region that has these `rows`.
#[inline(always)]
pub(crate) fn nth_cell(rows: impl Iterator<Item = u32>, mut nth: u32) -> Option<Cell> {
    for (row, cells) in (0..).zip(rows).filter(|&(_, cells)| cells != 0) {
        if nth < cells.count_ones() {
            let from_nth = (0..nth).fold(cells, |cells, _| cells & (cells - 1));
            return Some(Cell { row, col: from_nth.trailing_zeros() as u16 });
        }
        nth -= cells.count_ones();
    }
    None
}
