//! The bounds that prune lazy steps, each as one call into vector code.
//!
//! Two numbers bound the moves from a position: the cells that it takes to join every piece to a goal, and those that
//! join every goal to a piece. [`cuts`](crate::bound::cuts) bounds both from below, and
//! [`forest`](crate::bound::forest) gives the second for a batch of positions.
//!
//! One step changes either number by at most one. So a chain can be tested while it is built: the walks that it still
//! needs cost as much as they can gain. The test leaves the jumper out, since it is open where that lands:
//!
//! - Leaving a piece out never takes more cells to join the pieces to the goals.
//! - The jumper lands next to another piece, so without it the goals take at most one more cell to join.

use grid_core::{Bitboard, Square};
use smallvec::SmallVec;

use crate::{
    bound::{
        cuts::{DualAscent, OwnCuts, Reached, with_directions},
        forest::ForestBatch,
    },
    kernel::simd::{LANES, vectorised},
    proof::search::pruner::Pruner,
    rules::PieceCount,
};

/// If a position's forest is this far below the moves left, its children's seldom matter, and are not worked out.
const AMPLE_SLACK: usize = 5;

/// The work of one dual ascent, for each piece.
const ASCENT_TICKS: u64 = 1;

#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    pruner: &'a Pruner,
    tests_goals: bool,
}

/// Evaluates `$body` with the vector instructions and the directions of `$bounds`.
macro_rules! ascending {
    ($bounds:expr, $simd:ident, $directions:ident => $body:expr) => {
        with_directions!($bounds.pruner.back_end, $bounds.pruner.puzzle().variant().connectivity(), $simd, $directions => $body)
    };
}

impl<'a> Bounds<'a> {
    pub(super) fn of(pruner: &'a Pruner) -> Self {
        Self { pruner, tests_goals: true }
    }

    /// The bounds that are worth their cost for the children of a position whose forest leaves this many moves over.
    pub(super) fn with_forest_slack(self, slack: usize) -> Self {
        Self { tests_goals: slack < AMPLE_SLACK, ..self }
    }

    fn ascent(&self) -> &DualAscent {
        &self.pruner.bounds.ascent
    }

    /// The work of one test of a position.
    pub(super) fn ticks(&self) -> u64 {
        let variant = self.pruner.puzzle().variant();
        let one = ASCENT_TICKS * (variant.pieces().get() + variant.connectivity().directions().len()) as u64;
        if self.tests_goals { 2 * one } else { one }
    }

    /// The forest bound of each of up to 32 `positions`.
    pub(super) fn forests(&self, positions: &[Bitboard], batch: &mut ForestBatch) -> SmallVec<[usize; LANES]> {
        let table = &self.pruner.bounds.forests;
        let goals = self.pruner.puzzle().goals();
        let pieces: SmallVec<[SmallVec<[Square; PieceCount::MAX + 1]>; LANES]> =
            positions.iter().map(|position| position.iter().collect()).collect();
        vectorised!(self.pruner.back_end, simd => table.solve(simd, pieces.iter().map(SmallVec::as_slice), batch));
        let bound = |(lane, &position): (usize, &Bitboard)| (goals - position).len() + table.steiner_cells(batch, lane);
        positions.iter().enumerate().map(bound).collect()
    }

    /// Whether `position` might arrive in `moves`.
    pub(super) fn allow(&self, position: Bitboard, moves: usize) -> bool {
        self.joining_pieces(position) <= moves && self.joining_goals(position) <= moves
    }

    /// Whether `others` and a jumper might arrive in `moves`, of which its chain is the first.
    pub(super) fn allow_chain(&self, others: Bitboard, moves: usize) -> bool {
        self.joining_goals(others) <= moves && self.joining_pieces(others) < moves
    }

    fn joining_pieces(&self, pieces: Bitboard) -> usize {
        ascending!(self, simd, D => self.ascent().cuts::<_, D>(simd, pieces.iter()).count)
    }

    /// A bound on the cells that join every goal to one of `pieces`, of which there is at least one.
    pub(super) fn joining_goals(&self, pieces: Bitboard) -> usize {
        if self.tests_goals {
            ascending!(self, simd, D => self.ascent().cuts_of_goals::<_, D>(simd, pieces))
        } else {
            0
        }
    }

    /// A bound on the cells that join `pieces` to the goals. Without a piece, it falls by that piece's entry in `own`.
    pub(super) fn joining_pieces_by_owner(&self, pieces: Bitboard, own: &mut OwnCuts) -> usize {
        ascending!(self, simd, D => self.ascent().cuts_and_owners::<_, D>(simd, pieces, own).count)
    }

    /// The same bound. Entry `k` of `rings` becomes the squares on which one more piece raises it by at most `k`, for
    /// each `k` that keeps it within `limit`.
    pub(super) fn joining_one_more(&self, pieces: Bitboard, limit: usize, rings: &mut Vec<Reached>) -> usize {
        rings.clear();
        ascending!(self, simd, D => {
            let cuts = self.ascent().cuts::<_, D>(simd, pieces.iter());
            let mut reached = self.ascent().reached(simd, &cuts, 0);
            for _ in cuts.count..=limit {
                rings.push(reached);
                reached = self.ascent().widened(simd, &cuts, &reached);
            }
            cuts.count
        })
    }
}
