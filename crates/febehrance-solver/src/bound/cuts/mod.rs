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
//! **One more piece.** Let `R` be the squares to which used edges lead from a goal. No used edge leaves `R`, so for a
//! piece outside it, the rest of the board is one more cut. That uses every edge that leaves `R`, which widens `R`, and
//! so on until it holds the piece. One family for the pieces that stay thus bounds every move of another.
//!
//! **One piece fewer.** Without a piece, every cut that holds some other piece is still a cut.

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

/// The squares on which one more piece adds no more than some number of cuts.
#[derive(Clone, Copy)]
pub(crate) struct Reached(StoredRows);

impl Reached {
    #[inline(always)]
    pub(crate) fn contains(&self, square: Square) -> bool {
        rows::contains(&self.0, square)
    }
}

/// For each square, the number of cuts that hold the piece on it and no other.
pub(crate) type OwnCuts = [u8; Square::COUNT];

/// A piece that the goals do not reach yet, and its last cut.
#[derive(Clone, Copy)]
struct ActivePiece<S: Simd> {
    piece: Square,
    cut: Rows<S>,
}

/// As [`vectorised`], and with a constant for the `D` of [`Cuts`] that suits `connectivity`.
macro_rules! with_directions {
    ($back_end:expr, $connectivity:expr, $simd:ident, $directions:ident => $body:expr) => {
        if $connectivity == grid_core::Connectivity::Four {
            const $directions: usize = 4;
            $crate::kernel::simd::vectorised!($back_end, $simd => $body)
        } else {
            const $directions: usize = 8;
            $crate::kernel::simd::vectorised!($back_end, $simd => $body)
        }
    };
}
pub(crate) use with_directions;

impl DualAscent {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::towards(puzzle, puzzle.goals())
    }

    /// With any squares of the puzzle's board, at least one, in the place of its goals.
    pub(crate) fn towards(puzzle: &Puzzle, goals: Bitboard) -> Self {
        Self {
            connectivity: puzzle.variant().connectivity(),
            goals,
            board_rows: rows::stored(puzzle.squares()),
            goal_rows: rows::stored(goals),
            singletons: Box::new(std::array::from_fn(|index| rows::stored([Square::from_index(index as u8)]))),
        }
    }

    /// The bound for one position.
    pub(crate) fn moves(&self, pieces: &[Square]) -> usize {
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
        self.ascend(simd, pieces, self.goals, Rows::load_array(simd, self.goal_rows), |_, _| {})
    }

    /// As [`Self::cuts`], and counts in `own` the cuts that each piece has to itself.
    #[inline(always)]
    pub(crate) fn cuts_and_owners<S: Simd, const D: usize>(
        &self,
        simd: S,
        pieces: Bitboard,
        own: &mut OwnCuts,
    ) -> Cuts<S, D> {
        let all = self.rows(simd, pieces);
        for piece in pieces {
            own[piece.index()] = 0;
        }
        self.ascend(
            simd,
            pieces.iter(),
            self.goals,
            Rows::load_array(simd, self.goal_rows),
            #[inline(always)]
            |piece, cut| {
                own[piece.index()] += u8::from(is_empty((cut & all) ^ self.singleton(simd, piece)));
            },
        )
    }

    /// The number of cuts with the roles swapped: a bound on the cells that join every goal to one of `pieces`.
    #[inline(always)]
    pub(crate) fn cuts_of_goals<S: Simd, const D: usize>(&self, simd: S, pieces: Bitboard) -> usize {
        self.ascend::<S, D>(simd, self.goals.iter(), pieces, self.rows(simd, pieces), |_, _| {}).count
    }

    #[inline(always)]
    fn singleton<S: Simd>(&self, simd: S, square: Square) -> Rows<S> {
        Rows::load_array_ref(simd, &self.singletons[square.index()])
    }

    #[inline(always)]
    fn rows<S: Simd>(&self, simd: S, squares: Bitboard) -> Rows<S> {
        let mut rows = Rows::splat(simd, 0);
        for square in squares {
            rows |= self.singleton(simd, square);
        }
        rows
    }

    /// `goal_set` and `goals` are the same squares, and not none. `on_cut` sees each cut, and the piece that it grew from.
    #[inline(always)]
    fn ascend<S: Simd, const D: usize>(
        &self,
        simd: S,
        pieces: impl Iterator<Item = Square>,
        goal_set: Bitboard,
        goals: Rows<S>,
        mut on_cut: impl FnMut(Square, Rows<S>),
    ) -> Cuts<S, D> {
        let board = Rows::load_array(simd, self.board_rows);
        let none = Rows::splat(simd, 0);
        let mut active = [ActivePiece { piece: Square::default(), cut: none }; PieceCount::MAX];
        let mut len = 0;
        let mut active_squares = none;
        for piece in pieces {
            let square = self.singleton(simd, piece);
            active[len] = ActivePiece { piece, cut: square };
            len += usize::from(!goal_set.contains(piece));
            active_squares |= square & !goals;
        }
        // Each piece that is off the goals is a cut by itself, and no edge enters two of these.
        let mut cuts = Cuts { count: len, used: [none; D] };
        self.use_edges(&mut cuts.used, board, active_squares);
        for &ActivePiece { piece, cut } in &active[..len] {
            on_cut(piece, cut);
        }
        while len > 0 {
            let mut kept = 0;
            for index in 0..len {
                let ActivePiece { piece, mut cut } = active[index];
                let square = self.singleton(simd, piece);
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
                on_cut(piece, cut);
                active[kept] = ActivePiece { piece, cut };
                kept += 1;
            }
            len = kept;
        }
        cuts
    }

    /// The squares on which one more piece adds at most `extra` cuts to `cuts`.
    #[inline(always)]
    pub(crate) fn reached<S: Simd, const D: usize>(&self, simd: S, cuts: &Cuts<S, D>, extra: usize) -> Reached {
        let mut reached = Self::flood(cuts, Rows::load_array(simd, self.goal_rows));
        for _ in 0..extra {
            reached = self.widened(simd, cuts, &reached);
        }
        reached
    }

    /// The same for one cut more than `reached` allows.
    #[inline(always)]
    pub(crate) fn widened<S: Simd, const D: usize>(&self, simd: S, cuts: &Cuts<S, D>, reached: &Reached) -> Reached {
        let before = Rows::load_array(simd, reached.0);
        let mut wider = before;
        for side in 0..D {
            if self.has_direction(side) {
                wider |= shift(before, Direction::ALL[side]);
            }
        }
        Self::flood(cuts, wider & Rows::load_array(simd, self.board_rows))
    }

    /// Follows the used edges of `cuts` from `reached`.
    #[inline(always)]
    fn flood<S: Simd, const D: usize>(cuts: &Cuts<S, D>, mut reached: Rows<S>) -> Reached {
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
