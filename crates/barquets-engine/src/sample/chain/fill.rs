//! Covering as much of a region as possible with footprints, by branch and bound.
//!
//! The first open cell in reading order either becomes the top left corner of a footprint or stays empty, as in
//! counting. A branch ends once the open cells, or the footprints left, are too few to reach the area that is wanted.
//! The search is cut off after a number of draws, so the order of the branches matters: long ships come first, with
//! some chance in the order.

use rand_core::Rng;
use smallvec::SmallVec;

use super::pool::Pool;
use crate::{
    packing::{Extent, Rect, Region},
    sample::uniform,
};

/// How a search orders its branches. Some fleets only fit in neat rows and others only in a jumble, so it varies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order {
    /// At how many of four cells a vertical footprint is tried before the horizontal one.
    vertical_first: u32,
    /// At how many of four cells a random footprint is tried before the longest.
    random_first: u32,
}

impl Order {
    pub(super) fn random(rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut one_of = |shares: [u32; 3]| shares[uniform::below(rng, 3) as usize];
        Self { vertical_first: one_of([0, 2, 4]), random_first: one_of([0, 1, 4]) }
    }
}

/// One such search. It leaves the pool as it found it.
pub(super) struct Fill<'a, R: ?Sized> {
    pub(super) pool: Pool,
    pub(super) thickness: u8,
    /// The least area that is worth having.
    pub(super) wanted: u32,
    /// Each branch costs one.
    pub(super) draws: u64,
    pub(super) order: Order,
    pub(super) rng: &'a mut R,
}

impl<R: Rng + ?Sized> Fill<'_, R> {
    /// The footprints with the largest area that was found in `open`, if that is at least the area wanted.
    pub(super) fn run(&mut self, open: Region) -> Option<Vec<Rect>> {
        let mut best = None;
        self.branch(open, 0, &mut Vec::new(), &mut best);
        best
    }

    fn branch(&mut self, mut open: Region, area: u32, placed: &mut Vec<Rect>, best: &mut Option<Vec<Rect>>) {
        if area >= self.wanted {
            self.wanted = area + 1;
            best.get_or_insert_default().clone_from(placed);
        }
        if self.thickness == 2 {
            open.keep_squares();
        }
        let mut open_cells = open.len();
        let pool_area = self.pool.total_length() * u32::from(self.thickness);
        while let Some(cell) = open.nth(0, Extent::CELL) {
            // The last branch leaves the cell empty.
            for footprint in self.choices(&open, cell).into_iter().map(Some).chain([None]) {
                if self.draws == 0 || area + open_cells.min(pool_area) < self.wanted {
                    return;
                }
                self.draws -= 1;
                let Some(footprint) = footprint else { break };
                let mut rest = open;
                rest.remove(footprint);
                self.pool.take(footprint.long());
                placed.push(footprint);
                self.branch(rest, area + footprint.area(), placed, best);
                placed.pop();
                self.pool.add(footprint.long());
            }
            open.remove(cell);
            open_cells -= 1;
        }
    }

    /// The footprints that fit with their top left corner on `cell`, in the order in which to try them.
    fn choices(&mut self, open: &Region, cell: Rect) -> SmallVec<[Rect; 16]> {
        let is_vertical_first = uniform::below(self.rng, 4) < self.order.vertical_first;
        let mut choices = SmallVec::new();
        for long in self.pool.longs() {
            let first = choices.len();
            let footprints = Extent::both_ways(long, self.thickness).map(|extent| extent.at(cell.top, cell.left));
            choices.extend(footprints.filter(|&footprint| open.contains(footprint)));
            if is_vertical_first {
                choices[first..].reverse();
            }
        }
        if choices.len() > 1 && uniform::below(self.rng, 4) < self.order.random_first {
            let pick = uniform::below(self.rng, choices.len() as u32) as usize;
            choices[..=pick].rotate_right(1);
        }
        choices
    }
}
