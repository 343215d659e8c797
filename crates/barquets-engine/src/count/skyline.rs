//! The board as a packing of rectangles.
//!
//! Each ship claims a rectangle (see [`Setup::unclaimed`]). Cells are decided in reading order: the first open
//! one either starts a rectangle or stays empty. The decided cells then form a skyline that hangs from the top,
//! and what can still be placed depends on that skyline alone. The board is turned so that rows are short.

use std::hash::{Hash, Hasher};

use grid_core::Cell;

use super::subfleet::Subfleets;
use crate::{placement::Setup, rules::Ship};

/// Room for the 27 columns of the widest board, and a wall on either side.
const SLOTS: usize = 32;

/// How many cells are decided in each column. Slot 0 and the slots past the board are walls: full columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Skyline([u8; SLOTS]);

impl Hash for Skyline {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_chunks().0.iter().for_each(|&word| state.write_u64(u64::from_le_bytes(word)));
    }
}

/// A ship that may start at some cell, and its rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) ship: Ship,
    pub(super) kind: u8,
    width: u8,
    height: u8,
}

/// A skyline and the place of its first open cell in reading order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Front {
    pub(super) skyline: Skyline,
    pub(super) place: usize,
}

#[derive(Debug)]
pub(super) struct Packing {
    cols: usize,
    rows: u8,
    has_margin: bool,
    /// For each place, the ships that fit there beside those already placed, narrowest first.
    shapes: Vec<Vec<Shape>>,
    /// For each column and depth, the unclaimed cells from there down.
    room: Vec<[u8; SLOTS]>,
}

impl Packing {
    pub(super) fn new(setup: &Setup, subfleets: &Subfleets) -> Self {
        let (size, margin) = (setup.rules().size(), setup.rules().touching().margin());
        let turn = |cell: Cell| if size.width() > size.height() { Cell { row: cell.col, col: cell.row } } else { cell };
        let cols = usize::from(size.width().min(size.height()) + margin);
        let rows = (size.width().max(size.height()) + margin) as u8;

        let mut shapes = vec![Vec::new(); cols * usize::from(rows)];
        for (kind, of_kind) in (0..).zip(&subfleets.kinds) {
            for ship in setup.placements(of_kind.length) {
                let (origin, end) = (turn(ship.origin()), turn(ship.end()));
                let extent = |from: u16, to: u16| (to - from + 1 + margin) as u8;
                let shape =
                    Shape { ship, kind, width: extent(origin.col, end.col), height: extent(origin.row, end.row) };
                shapes[usize::from(origin.row) * cols + usize::from(origin.col)].push(shape);
            }
        }
        shapes.iter_mut().for_each(|here| here.sort_by_key(|shape| shape.width));

        let mut room = vec![[0; SLOTS]; cols];
        for cell in setup.unclaimed().map(turn) {
            room[usize::from(cell.col)][..=cell.row.into()].iter_mut().for_each(|cells| *cells += 1);
        }
        Self { cols, rows, has_margin: margin > 0, shapes, room }
    }

    /// The place of a skyline with no open cell, which follows all the others.
    pub(super) fn end(&self) -> usize {
        self.shapes.len()
    }

    pub(super) fn start(&self) -> Front {
        let mut depths = [self.rows; SLOTS];
        depths[1..=self.cols].fill(0);
        self.settle(depths)
    }

    /// The open cells that no ship of the setup claims.
    pub(super) fn room(&self, skyline: &Skyline) -> u32 {
        self.room.iter().zip(&skyline.0[1..]).map(|(column, &depth)| u32::from(column[usize::from(depth)])).sum()
    }

    pub(super) fn shape(&self, place: usize, index: u8) -> &Shape {
        &self.shapes[place][usize::from(index)]
    }

    /// The shapes that can start at the first open cell. They are the first ones of that place.
    pub(super) fn choices(&self, front: &Front) -> impl Iterator<Item = &Shape> {
        let depths = &front.skyline.0[self.slot(front)..];
        let level = depths.iter().take_while(|&&depth| depth == depths[0]).count();
        self.shapes[front.place].iter().take_while(move |shape| usize::from(shape.width) <= level)
    }

    /// Starts `shape` at the first open cell, or leaves that cell empty.
    pub(super) fn advance(&self, front: &Front, shape: Option<&Shape>) -> Front {
        let (width, height) = shape.map_or((1, 1), |shape| (shape.width, shape.height));
        let first = self.slot(front) as u8;
        let covers = |slot: usize| (slot as u8).wrapping_sub(first) < width;
        self.settle(std::array::from_fn(|slot| front.skyline.0[slot] + if covers(slot) { height } else { 0 }))
    }

    fn slot(&self, front: &Front) -> usize {
        front.place % self.cols + 1
    }

    /// Decides cells that no ship can claim, so that skylines with the same future become equal.
    fn settle(&self, mut depths: [u8; SLOTS]) -> Front {
        loop {
            if self.has_margin {
                self.fill_slits(&mut depths);
            }
            let skyline = Skyline(depths);
            let row = depths.into_iter().fold(self.rows, u8::min);
            let Some(slot) = depths.iter().position(|&depth| depth == row).filter(|_| row < self.rows) else {
                return Front { skyline, place: self.end() };
            };
            let front = Front { skyline, place: usize::from(row) * self.cols + slot - 1 };
            let narrowest = self.shapes[front.place].first();
            if narrowest.is_some_and(|shape| depths[slot..][..shape.width.into()].iter().all(|&depth| depth == row)) {
                return front;
            }
            depths[slot] += 1;
        }
    }

    /// With a margin every rectangle is at least 2×2, so a gap that is one cell wide or high stays empty.
    fn fill_slits(&self, depths: &mut [u8; SLOTS]) {
        let (mut west, mut east) = ([self.rows; SLOTS], [self.rows; SLOTS]);
        west[1..].copy_from_slice(&depths[..SLOTS - 1]);
        east[..SLOTS - 1].copy_from_slice(&depths[1..]);
        *depths = std::array::from_fn(|slot| {
            let depth = depths[slot].max(west[slot].min(east[slot]));
            depth + u8::from(depth + 1 == self.rows)
        });
    }
}
