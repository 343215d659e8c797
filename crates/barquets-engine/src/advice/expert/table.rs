//! How far each layout's nearest ship is from each cell that is worth a shot.

use std::iter;

use grid_core::Cell;

use crate::{
    evidence::AnswerKind,
    packing::Space,
    rules::{Orientation, Ship},
    sample::fitting::LayoutList,
};

/// Rows are padded to a multiple of this many entries, so that loops over them need no scalar tail.
pub(super) const LANES: usize = 16;

/// The place of a cell in [`AnswerTable::cells`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Column(pub(super) usize);

/// A row for each layout and a column for each cell. An entry is 0 for a hit. For a miss it is the distance if that is
/// told, and 1 if not. Padding counts as a miss.
#[derive(Debug)]
pub(super) struct AnswerTable<'a> {
    pub(super) cells: &'a [Cell],
    pub(super) kind: AnswerKind,
    /// The length of a row, with its padding. It is never zero.
    pub(super) width: usize,
    entries: Vec<u8>,
}

impl<'a> AnswerTable<'a> {
    pub(super) fn new(space: &Space, layouts: &LayoutList, cells: &'a [Cell], kind: AnswerKind) -> Self {
        let width = cells.len().max(1).next_multiple_of(LANES);
        let mut distances = vec![1; space.numbers() * width];
        for (placement, ship) in space.ships() {
            for (distance, &cell) in iter::zip(&mut distances[placement.index() * width..], cells) {
                *distance = ship.distance_to(Ship::trusted(cell, 1, Orientation::Horizontal)) as u8;
            }
        }
        let farthest = if kind == AnswerKind::Distance { u8::MAX } else { 1 };
        let mut entries = vec![farthest; layouts.len() * width];
        for (row, layout) in iter::zip(entries.chunks_exact_mut(width), layouts.iter()) {
            for ship in layout {
                let to_ship = &distances[ship.index() * width..][..width];
                iter::zip(&mut *row, to_ship).for_each(|(nearest, &distance)| *nearest = distance.min(*nearest));
            }
        }
        Self { cells, kind, width, entries }
    }

    pub(super) fn layouts(&self) -> usize {
        self.entries.len() / self.width
    }

    #[inline(always)]
    pub(super) fn row(&self, layout: usize) -> &[u8] {
        &self.entries[layout * self.width..][..self.width]
    }

    /// Adds one to `counts` at each column in which the row of `layout` has `entry`.
    #[inline(always)]
    pub(super) fn count(&self, layout: usize, entry: u8, counts: &mut [u16]) {
        for (counts, row) in iter::zip(counts.as_chunks_mut::<LANES>().0, self.row(layout).as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                counts[lane] += u16::from(row[lane] == entry);
            }
        }
    }
}
