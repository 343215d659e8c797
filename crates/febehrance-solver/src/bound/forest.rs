//! A lower bound from joining the goals to the pieces.
//!
//! A move ends next to a cell that was occupied before it. So the cells ever occupied grow by at most one a move,
//! stay joined to the pieces, and come to hold every goal. A solution is therefore at least as long as the number of
//! empty goals plus the fewest other cells that join every goal to some piece.
//!
//! That is a Steiner forest. Goals that touch count as one terminal. A table gives the cheapest [tree](super::trees)
//! from each square to each set of terminals, and a position takes the best split of the terminals among its pieces.
//! Leaving terminals out only lowers the bound, so the table holds at most nine.

use std::cmp::Reverse;

use fearless_simd::{prelude::*, u8x32};
use grid_core::{Bitboard, Square};

use super::trees::{MAX_SUBSETS, MAX_TERMINALS, Trees, UNREACHED, groups, halves};
use crate::{
    Puzzle,
    simd::{BackEnd, LANES, vectorised},
};

/// The table of one leg's goals.
pub(crate) struct Forests {
    goals: Bitboard,
    trees: Trees,
}

/// The cheapest forests of up to 32 positions, one in each lane, for each set of terminals.
pub(crate) struct Splits(Box<[[u8; LANES]; MAX_SUBSETS]>);

/// For one position and each set of terminals, the cheapest forest to all the others.
pub(crate) struct Remainders([[u8; LANES]; MAX_SUBSETS / LANES]);

impl Default for Splits {
    fn default() -> Self {
        Self(Box::new([[0; LANES]; MAX_SUBSETS]))
    }
}

impl Forests {
    pub(crate) fn new(leg: &Puzzle) -> Self {
        Self { goals: leg.goals(), trees: Trees::new(leg, &terminals(leg), leg.goals()) }
    }

    /// The bound for pieces on `occupied`.
    pub(super) fn moves(&self, occupied: Bitboard) -> usize {
        let mut splits = Splits::default();
        let pieces: Vec<_> = occupied.iter().collect();
        vectorised!(BackEnd::best(), simd => self.split(simd, [&pieces[..]].into_iter(), &mut splits));
        (self.goals - occupied).len() + self.links(&splits, 0)
    }

    /// Works out the forests of up to 32 positions.
    #[inline(always)]
    pub(crate) fn split<'a, S: Simd>(
        &self,
        simd: S,
        positions: impl Iterator<Item = &'a [Square]>,
        splits: &mut Splits,
    ) {
        let costs = &mut *splits.0;
        for (lane, pieces) in (0..LANES).zip(positions) {
            for (part, costs) in costs[..self.trees.subsets()].chunks_mut(LANES).enumerate() {
                let mut cheapest = u8x32::splat(simd, UNREACHED);
                for &piece in pieces {
                    cheapest = cheapest.min(u8x32::load_array_ref(simd, &self.trees.rooted_at(piece)[part]));
                }
                costs.iter_mut().zip(cheapest.to_array()).for_each(|(lanes, cost)| lanes[lane] = cost);
            }
        }
        for set in 1..self.trees.subsets() {
            let mut best = u8x32::load_array_ref(simd, &costs[set]);
            for part in halves(set) {
                let one = u8x32::load_array_ref(simd, &costs[part % MAX_SUBSETS]);
                best = best.min(one.saturating_add(u8x32::load_array_ref(simd, &costs[(set ^ part) % MAX_SUBSETS])));
            }
            costs[set] = best.to_array();
        }
    }

    /// The cells other than goals in the cheapest forest of the position in `lane`.
    #[inline(always)]
    pub(crate) fn links(&self, splits: &Splits, lane: usize) -> usize {
        splits.0[self.trees.subsets() - 1][lane].into()
    }

    #[inline(always)]
    pub(crate) fn remainders(&self, splits: &Splits, lane: usize) -> Remainders {
        let mut remainders = [[0; LANES]; MAX_SUBSETS / LANES];
        let complements = splits.0[..self.trees.subsets()].iter().rev();
        remainders.as_flattened_mut().iter_mut().zip(complements).for_each(|(cost, lanes)| *cost = lanes[lane]);
        Remainders(remainders)
    }

    /// [`Self::links`] with one more piece on `square`. A child has one piece fewer than that, so at least as many
    /// links.
    #[inline(always)]
    pub(crate) fn links_with<S: Simd>(&self, simd: S, remainders: &Remainders, square: Square) -> usize {
        let mut best = u8x32::splat(simd, UNREACHED);
        for (tree, rest) in self.trees.rooted_at(square).iter().zip(&remainders.0) {
            best = best.min(u8x32::load_array_ref(simd, tree).saturating_add(u8x32::load_array_ref(simd, rest)));
        }
        best.reduce_min().into()
    }
}

/// The connected groups of goals that lie farthest from the starts.
fn terminals(leg: &Puzzle) -> Vec<Bitboard> {
    let mut groups = groups(leg, leg.goals());
    let gap = |group: &Bitboard| {
        group.iter().flat_map(|goal| leg.starts().iter().map(move |start| leg.distance(goal, start))).min()
    };
    groups.sort_by_cached_key(|group| Reverse(gap(group)));
    groups.truncate(MAX_TERMINALS);
    groups
}
