//! Skylines, and the decisions that lead from one to the next.
//!
//! The number of skylines grows exponentially with the length of a row, so a wide board is transposed. Rows, columns
//! and reading order in this module are those of the padded board after that.
//!
//! After each decision the skyline is *normalised*: open cells that no footprint can cover are decided at once, as
//! empty. They stay empty in every layout, so none is lost, and skylines that differ only in such cells become equal.

use std::hash::{Hash, Hasher};

use grid_core::Cell;

use crate::{
    packing::{Extent, Group, Problem, Rect},
    rules::Ship,
};

/// Enough for the 27 columns of the widest padded board, and a wall on either side.
pub(super) const SLOTS: usize = 32;

/// How many cells are decided in each column. Slot 0 and the slots past the board are walls: full columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Skyline([u8; SLOTS]);

impl Skyline {
    /// The depth of each column from the first, and then of the walls past the board.
    pub(super) fn depths(&self) -> &[u8] {
        &self.0[1..]
    }
}

impl Hash for Skyline {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_chunks().0.iter().for_each(|&word| state.write_u64(u64::from_le_bytes(word)));
    }
}

/// A legal placement of a ship, and the sides of its footprint.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    pub(super) ship: Ship,
    pub(super) group: u8,
    extent: Extent,
}

/// A normalised skyline and its first open cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub(super) skyline: Skyline,
    /// The index of that cell in reading order, which is also the number of the skyline's layer.
    pub(super) first_open: usize,
}

/// The geometry of one problem: where footprints may start, and which cells are free.
#[derive(Debug)]
pub(super) struct Geometry {
    cols: usize,
    rows: u8,
    margin: u16,
    is_transposed: bool,
    /// For each cell, the footprints that can start there, narrowest first.
    footprints: Vec<Vec<Footprint>>,
    /// For each column and depth, the number of free cells from there down.
    free_below: Vec<[u8; SLOTS]>,
}

impl Geometry {
    pub(super) fn new(problem: &Problem) -> Self {
        let size = problem.size;
        let margin = problem.margin;
        let is_transposed = size.width() > size.height();
        let transpose = |cell| transposed_if(is_transposed, cell);
        let cols = usize::from(size.width().min(size.height()) + margin);
        let rows = (size.width().max(size.height()) + margin) as u8;

        let mut footprints = vec![Vec::new(); cols * usize::from(rows)];
        for (group, Group { placements, .. }) in (0..).zip(&problem.groups) {
            for &ship in placements {
                let extent = Rect::footprint(ship, margin).extent();
                let extent = if is_transposed { extent.transposed() } else { extent };
                let origin = transpose(ship.origin());
                footprints[usize::from(origin.row) * cols + usize::from(origin.col)].push(Footprint {
                    ship,
                    group,
                    extent,
                });
            }
        }
        footprints.iter_mut().for_each(|here| here.sort_by_key(|footprint| footprint.extent.width));

        let mut free_below = vec![[0; SLOTS]; cols];
        for cell in problem.free_cells.iter().copied().map(transpose) {
            free_below[usize::from(cell.col)][..=cell.row.into()].iter_mut().for_each(|cells| *cells += 1);
        }
        Self { cols, rows, margin, is_transposed, footprints, free_below }
    }

    pub(super) fn cols(&self) -> usize {
        self.cols
    }

    /// Where a cell of the real board is.
    pub(super) fn orient(&self, cell: Cell) -> Cell {
        transposed_if(self.is_transposed, cell)
    }

    /// The `first_open` of the skyline with no open cell: one past the last cell.
    pub(super) fn end(&self) -> usize {
        self.footprints.len()
    }

    /// The state before any decision.
    pub(super) fn start(&self) -> State {
        let mut depths = [self.rows; SLOTS];
        depths[1..=self.cols].fill(0);
        self.normalise(depths)
    }

    /// The number of open cells that are free.
    pub(super) fn free_area(&self, skyline: &Skyline) -> u32 {
        self.free_below.iter().zip(skyline.depths()).map(|(column, &depth)| u32::from(column[usize::from(depth)])).sum()
    }

    /// The footprints that can start at `cell`.
    pub(super) fn footprints(&self, cell: usize) -> &[Footprint] {
        &self.footprints[cell]
    }

    /// The footprints that can start at the first open cell. They are a prefix of that cell's list.
    ///
    /// Everything below an open cell is open, so a footprint fits if its top row does.
    pub(super) fn fitting(&self, state: &State) -> impl Iterator<Item = &Footprint> {
        let depths = &state.skyline.0[self.slot(state)..];
        let flat_width = depths.iter().take_while(|&&depth| depth == depths[0]).count();
        self.footprints[state.first_open]
            .iter()
            .take_while(move |footprint| usize::from(footprint.extent.width) <= flat_width)
    }

    /// Starts `footprint` at the first open cell, or leaves that cell empty.
    pub(super) fn advance(&self, state: &State, footprint: Option<&Footprint>) -> State {
        let Extent { height, width } = footprint.map_or(Extent::CELL, |footprint| footprint.extent);
        let first = self.slot(state) as u8;
        // The subtraction wraps west of `first`, so one comparison tests both ends.
        let covers = |slot: usize| (slot as u8).wrapping_sub(first) < width;
        self.normalise(std::array::from_fn(|slot| state.skyline.0[slot] + if covers(slot) { height } else { 0 }))
    }

    /// The slot of the column that holds the first open cell.
    fn slot(&self, state: &State) -> usize {
        state.first_open % self.cols + 1
    }

    /// Fills narrow gaps and leaves the first open cell empty, until a footprint can start there or no cell is open.
    fn normalise(&self, mut depths: [u8; SLOTS]) -> State {
        loop {
            if self.margin > 0 {
                self.fill_narrow_gaps(&mut depths);
            }
            let skyline = Skyline(depths);
            let row = depths.into_iter().fold(self.rows, u8::min);
            let Some(slot) = depths.iter().position(|&depth| depth == row).filter(|_| row < self.rows) else {
                return State { skyline, first_open: self.end() };
            };
            let state = State { skyline, first_open: usize::from(row) * self.cols + slot - 1 };
            let narrowest = self.footprints[state.first_open].first();
            if narrowest.is_some_and(|footprint| {
                depths[slot..][..footprint.extent.width.into()].iter().all(|&depth| depth == row)
            }) {
                return state;
            }
            depths[slot] += 1;
        }
    }

    /// With a margin every footprint is at least 2×2, so a gap that is one cell wide or high stays empty.
    fn fill_narrow_gaps(&self, depths: &mut [u8; SLOTS]) {
        let mut west = [self.rows; SLOTS];
        let mut east = [self.rows; SLOTS];
        west[1..].copy_from_slice(&depths[..SLOTS - 1]);
        east[..SLOTS - 1].copy_from_slice(&depths[1..]);
        *depths = std::array::from_fn(|slot| {
            let depth = depths[slot].max(west[slot].min(east[slot]));
            depth + u8::from(depth + 1 == self.rows)
        });
    }
}

fn transposed_if(is_transposed: bool, cell: Cell) -> Cell {
    if is_transposed { cell.transposed() } else { cell }
}
