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
//! that has been counted. For each piece in turn, take all the cells from which used edges lead to it. No used edge
//! enters that set, or its tail would belong to the set. So if the set holds no goal, it is one more cut: count it, and
//! mark every edge that enters it as used. Go round the pieces until each is reached from a goal.
//!
//! The pieces move, so no table can hold their trees, and this stands in for one. It sees the stragglers and the holes
//! in a travelling group, which the forest bound cannot.
//!
//! **Children.** Build the family for the pieces that stay. If no used edges lead from a goal to the square where the
//! moving piece lands, the cells that do lead there are one more cut.

mod rows;
#[cfg(test)]
mod tests;

use fearless_simd::prelude::*;
use grid_core::{Bitboard, Connectivity, Direction, Square};
use rows::{Rows, StoredRows, is_empty, shift};

use crate::{
    kernel::simd::{BackEnd, vectorised},
    rules::{PieceCount, Puzzle},
};

/// Builds families of cuts on the way to one puzzle's goals.
pub(crate) struct DualAscent {
    connectivity: Connectivity,
    goals: Bitboard,
    board_rows: StoredRows,
    goal_rows: StoredRows,
    /// Each square as a set of its own.
    singletons: Box<[StoredRows; Square::COUNT]>,
}

/// A family of cuts, no two of which are entered by the same edge.
///
/// `D` is at least the number of directions. The loops over it are unrolled, so a tight one is faster.
pub(crate) struct Cuts<S: Simd, const D: usize> {
    pub(crate) count: usize,
    /// For each direction, the cells whose edge from their neighbour on that side is used.
    used: [Rows<S>; D],
}

/// The squares to which used edges lead from a goal. One more piece on any other square makes one more cut.
pub(crate) struct Reached(StoredRows);

impl Reached {
    #[inline(always)]
    pub(crate) fn contains(&self, square: Square) -> bool {
        rows::contains(&self.0, square)
    }
}

/// A piece that the goals do not reach yet, and its last cut.
#[derive(Clone, Copy)]
struct ActivePiece<S: Simd> {
    square: Rows<S>,
    cut: Rows<S>,
}

impl DualAscent {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self {
            connectivity: puzzle.variant().connectivity(),
            goals: puzzle.goals(),
            board_rows: rows::stored(puzzle.squares()),
            goal_rows: rows::stored(puzzle.goals()),
            singletons: Box::new(std::array::from_fn(|index| rows::stored([Square::from_index(index as u8)]))),
        }
    }

    /// The bound for one position.
    pub(super) fn moves(&self, pieces: &[Square]) -> usize {
        vectorised!(BackEnd::best(), simd => self.cuts::<_, 8>(simd, pieces.iter().copied()).count)
    }

    /// Whether the variant has the direction at `index` of [`Direction::ALL`]. Every variant has the first four.
    #[inline(always)]
    fn has_direction(&self, index: usize) -> bool {
        index < 4 || index < self.connectivity.directions().len()
    }

    /// Marks as used every edge that leads from a cell of `tails` to a cell of `heads`.
    #[inline(always)]
    fn use_edges<S: Simd, const D: usize>(&self, used: &mut [Rows<S>; D], tails: Rows<S>, heads: Rows<S>) {
        for (side, used) in used.iter_mut().enumerate() {
            if self.has_direction(side) {
                *used |= heads & shift(tails, Direction::ALL[side].opposite());
            }
        }
    }

    /// A family of cuts for `pieces`.
    #[inline(always)]
    pub(crate) fn cuts<S: Simd, const D: usize>(&self, simd: S, pieces: impl Iterator<Item = Square>) -> Cuts<S, D> {
        let (board, goals) = (Rows::load_array(simd, self.board_rows), Rows::load_array(simd, self.goal_rows));
        let none = Rows::splat(simd, 0);
        let mut active = [ActivePiece { square: none, cut: none }; PieceCount::MAX];
        let (mut len, mut active_squares) = (0, none);
        for piece in pieces {
            let square = Rows::load_array_ref(simd, &self.singletons[piece.index()]);
            active[len] = ActivePiece { square, cut: square };
            len += usize::from(!self.goals.contains(piece));
            active_squares |= square & !goals;
        }
        // Each piece that is off the goals is a cut by itself, and no edge enters two of these.
        let mut cuts = Cuts { count: len, used: [none; D] };
        self.use_edges(&mut cuts.used, board, active_squares);
        while len > 0 {
            let mut kept = 0;
            for index in 0..len {
                let ActivePiece { square, mut cut } = active[index];
                // A piece that another active piece leads to is reached as soon as that one is, so it can retire now.
                let sources = goals | (active_squares ^ square);
                let retires = loop {
                    let before = cut;
                    for side in 0..D {
                        cut |= shift(before & cuts.used[side], Direction::ALL[side]);
                    }
                    if !is_empty(cut & sources) {
                        break true;
                    } else if is_empty(cut ^ before) {
                        break false;
                    }
                };
                if retires {
                    active_squares ^= square;
                    continue;
                }
                cuts.count += 1;
                self.use_edges(&mut cuts.used, board & !cut, cut);
                active[kept] = ActivePiece { square, cut };
                kept += 1;
            }
            len = kept;
        }
        cuts
    }

    /// Floods the used edges of `cuts` from the goals.
    #[inline(always)]
    pub(crate) fn reached<S: Simd, const D: usize>(&self, simd: S, cuts: &Cuts<S, D>) -> Reached {
        let mut reached = Rows::load_array(simd, self.goal_rows);
        loop {
            let before = reached;
            for side in 0..D {
                reached |= shift(before, Direction::ALL[side].opposite()) & cuts.used[side];
            }
            if is_empty(reached ^ before) {
                return Reached(reached.to_array());
            }
        }
    }
}
