//! The cut bound: a lower bound on the cells that it takes to join every piece to some goal.
//!
//! **Why it is a bound.** This is the [forest bound](super::forest) in reverse. Played backwards, a solution grows a
//! forest out of the goals, by at most one cell a move, until it holds every piece. Point each edge of that forest away
//! from the goals. Every cell that is added has one edge leading into it, so there are no more edges than moves.
//!
//! A *cut* is a set of cells that holds a piece and no goal. The forest reaches that piece, so one of its edges enters
//! the cut. If no edge of the board enters two cuts of a family, the forest has at least as many edges as the family
//! has cuts, and the solution at least as many moves.
//!
//! **How it is computed.** Dual ascent builds such a family (R. T. Wong, 1984). An edge is *used* once it enters a cut
//! that has been counted. For a piece, take all the cells from which used edges lead to it. No used edge
//! enters that set, or its tail would belong to the set. So if the set holds no goal, it is one more cut: count it, and
//! mark every edge that enters it as used. Go on, in a [good order](ascent), until each piece is reached from a goal.
//!
//! The pieces move, so no table can hold their trees, and this stands in for one. It sees the stragglers and the holes
//! in a travelling group, which the forest bound cannot.
//!
//! **One more piece.** Let `R` be the squares to which used edges lead from a goal. No used edge leaves `R`, so for a
//! piece outside it, the rest of the board is one more cut. That uses every edge that leaves `R`, which widens `R`, and
//! so on until it holds the piece. One family for the pieces that stay thus bounds every move of another.

mod ascent;
mod membership;
mod rows;
#[cfg(test)]
mod tests;
pub(crate) mod two_way;

use ascent::{Ascent, Cuts, Tables, Turns};
pub(crate) use ascent::{Order, with_directions};
use fearless_simd::prelude::*;
use grid_core::Square;
use rows::{Rows, StoredRows};

use crate::{
    kernel::simd::{BackEnd, vectorised},
    rules::Puzzle,
};

/// Builds families of cuts on the way to one puzzle's goals.
pub(crate) struct DualAscent {
    tables: Tables,
}

/// The squares on which one more piece adds no more than some number of cuts.
#[derive(Clone, Copy)]
pub(crate) struct Reached(StoredRows);

impl Reached {
    #[inline(always)]
    pub(crate) fn contains(&self, square: Square) -> bool {
        rows::contains(&self.0, square)
    }
}

impl DualAscent {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { tables: Tables::new(puzzle, puzzle.goals()) }
    }

    /// The bound for one position.
    pub(crate) fn moves(&self, pieces: &[Square]) -> usize {
        vectorised!(BackEnd::best(), simd => self.cuts::<_, 8>(simd, pieces.iter().copied()).count)
    }

    /// A family of cuts for `pieces`.
    #[inline(always)]
    pub(crate) fn cuts<S: Simd, const D: usize>(&self, simd: S, pieces: impl Iterator<Item = Square>) -> Cuts<S, D> {
        let mut terminals = Rows::splat(simd, 0);
        let mut turns = Turns::new(Order::Farthest);
        for piece in pieces {
            if let steps @ 1.. = self.tables.steps_to_targets(piece) {
                terminals |= self.tables.singleton(simd, piece);
                turns.push(piece, steps);
            }
        }
        let mut ascent = Ascent::new(&self.tables, terminals, turns.len());
        while let Some(piece) = turns.pop() {
            ascent.join(piece, self.tables.targets(simd), drop);
        }
        ascent.cuts
    }

    /// The squares on which one more piece adds at most `extra` cuts to `cuts`.
    #[inline(always)]
    pub(crate) fn reached<S: Simd, const D: usize>(&self, simd: S, cuts: &Cuts<S, D>, extra: usize) -> Reached {
        let mut reached = cuts.flood(self.tables.targets(simd));
        for _ in 0..extra {
            reached = cuts.flood(self.tables.dilate::<S, D>(reached));
        }
        Reached(reached.to_array())
    }
}
