//! The step that packs the ships in a window again, uniformly among all the ways.
//!
//! It is for tight spots, where placing ships one by one at random seldom fits them all in.
//!
//! The packings are listed as in counting: the first open cell either starts a footprint or stays empty. Reservoir
//! sampling keeps one of them. The listing is abandoned if the region is roomy or the list takes too long. That depends
//! only on the region and the lengths, and not on how the ships lay, so it favours no packing.

use std::ops::RangeInclusive;

use rand_core::Rng;

use super::{board::Board, pool::Pool};
use crate::{
    packing::{Extent, Rect, Region},
    sample::uniform,
};

/// Fewer ships are left to the cheaper steps, and more take too long to list.
const SHIPS: RangeInclusive<usize> = 3..=7;
/// A region is roomy if more cells than this stay empty.
const MAX_SPARE_CELLS: u32 = 12;
const MAX_NODES: u32 = 300;

/// Repacks the footprints with the indices `inside`, which are all those in `window`.
pub(super) fn repack(board: &mut Board, window: Rect, inside: &[usize], rng: &mut (impl Rng + ?Sized)) {
    if !SHIPS.contains(&inside.len()) {
        return;
    }
    let mut free = board.free;
    let mut pool = Pool::default();
    for &index in inside {
        free.insert(board.footprints[index]);
        pool.add(board.footprints[index].long());
    }
    let thickness = board.thickness;
    let mut listing = Listing { pool, thickness, nodes: 0, packings: 0, placed: Vec::new(), kept: Vec::new(), rng };
    if listing.visit(free.within(window)).is_none() {
        return;
    }
    // A whole list includes the old packing, so one was kept.
    for (&index, footprint) in inside.iter().zip(listing.kept) {
        free.remove(footprint);
        board.footprints[index] = footprint;
    }
    board.free = free;
}

struct Listing<'a, R: ?Sized> {
    pool: Pool,
    thickness: u8,
    nodes: u32,
    packings: u32,
    placed: Vec<Rect>,
    /// Each packing so far is equally likely to be this one.
    kept: Vec<Rect>,
    rng: &'a mut R,
}

impl<R: Rng + ?Sized> Listing<'_, R> {
    /// Lists the packings of the pool into `open`. Returns `None` to abandon the listing.
    fn visit(&mut self, mut open: Region) -> Option<()> {
        if self.pool.is_empty() {
            self.packings += 1;
            if uniform::below(self.rng, self.packings) == 0 {
                self.kept.clone_from(&self.placed);
            }
            return Some(());
        }
        if self.thickness == 2 {
            open.keep_squares();
        }
        let Some(spare) = open.len().checked_sub(self.pool.total_length() * u32::from(self.thickness)) else {
            return Some(());
        };
        for _ in 0..=spare {
            self.nodes += 1;
            if self.nodes > MAX_NODES || spare > MAX_SPARE_CELLS {
                return None;
            }
            let cell = open.nth(0, Extent::CELL)?;
            for long in self.pool.longs() {
                for footprint in Extent::both_ways(long, self.thickness).map(|extent| extent.at(cell.top, cell.left)) {
                    if open.contains(footprint) {
                        let mut rest = open;
                        rest.remove(footprint);
                        self.pool.take(long);
                        self.placed.push(footprint);
                        self.visit(rest)?;
                        self.placed.pop();
                        self.pool.add(long);
                    }
                }
            }
            open.remove(cell);
        }
        Some(())
    }
}
