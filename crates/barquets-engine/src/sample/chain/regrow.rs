//! The step that lifts a few ships and places them again, one by one.
//!
//! Each, longest first, is placed uniformly among its legal placements in the window. That proposes an arrangement with
//! probability `1 / W`, where its *weight* `W` is the product of the numbers of placements on the way. It is accepted
//! with probability `min(1, W(new) / W(old))`. So the step happens with probability `1 / max(W(new), W(old))`, which is
//! the same in both directions. This is the Metropolis-Hastings rule, in the form known as configurational-bias Monte
//! Carlo.

use std::cmp::Reverse;

use rand_core::Rng;
use smallvec::SmallVec;

use super::board::Board;
use crate::{
    packing::{Extent, Rect, Region},
    sample::uniform,
};

/// The most ships that one step regrows. Each has fewer than 2^11 placements, so a weight fits 128 bits.
const MAX_REGROWN: usize = 5;

/// Regrows a random few of the footprints with the indices `inside`, which are all those in `window`.
pub(super) fn regrow(board: &mut Board, window: Rect, inside: &mut [usize], rng: &mut (impl Rng + ?Sized)) {
    let count = inside.len().min(1 + uniform::below(rng, MAX_REGROWN as u32) as usize);
    for next in 0..count {
        inside.swap(next, next + uniform::below(rng, (inside.len() - next) as u32) as usize);
    }
    let lifted = &mut inside[..count];
    lifted.sort_by_key(|&index| Reverse(board.footprints[index].long()));
    let mut cleared = board.free;
    lifted.iter().for_each(|&index| cleared.insert(board.footprints[index]));

    let mut free = cleared;
    let mut new_weight = 1;
    let mut proposal = SmallVec::<[Rect; MAX_REGROWN]>::new();
    for &index in &*lifted {
        let placements = Placements::new(&free, window, board.footprints[index].long(), board.thickness);
        let Some(footprint) = placements.pick(rng) else { return };
        new_weight *= u128::from(placements.len());
        free.remove(footprint);
        proposal.push(footprint);
    }
    let mut old_weight = 1;
    for &index in &*lifted {
        let footprint = board.footprints[index];
        old_weight *= u128::from(Placements::new(&cleared, window, footprint.long(), board.thickness).len());
        cleared.remove(footprint);
    }
    if new_weight >= old_weight || uniform::below_wide(rng, old_weight) < new_weight {
        board.free = free;
        lifted.iter().zip(proposal).for_each(|(&index, footprint)| board.footprints[index] = footprint);
    }
}

/// The places in a window where one footprint is on free cells: for each orientation, their top left corners.
struct Placements(SmallVec<[(Extent, Region); 2]>);

impl Placements {
    fn new(free: &Region, window: Rect, long: u8, thickness: u8) -> Self {
        Self(Extent::both_ways(long, thickness).map(|extent| (extent, free.corners(extent, window))).collect())
    }

    fn len(&self) -> u32 {
        self.0.iter().map(|(_, corners)| corners.len()).sum()
    }

    /// One of them, uniformly.
    fn pick(&self, rng: &mut (impl Rng + ?Sized)) -> Option<Rect> {
        let mut nth = uniform::below(rng, self.len().max(1));
        self.0.iter().find_map(|(extent, corners)| {
            let found = corners.nth(nth, *extent);
            nth = nth.saturating_sub(corners.len());
            found
        })
    }
}
