//! A lower bound from joining the pieces to the goals.
//!
//! Played backwards, a solution grows a forest out of the goals by at most one cell a move, until it holds every
//! piece. Direct its edges away from the goals. Call a set of cells a cut if it holds a piece and no goal: some edge
//! must enter it. If no edge enters two of a family of cuts, a solution has at least as many moves as there are cuts.
//!
//! The family is built by dual ascent (R. T. Wong, 1984). A piece's cut is every cell that reaches it by edges already
//! used; counting the cut uses all the edges that enter it. This sees stragglers and gaps in a travelling group,
//! which [`super::forest`] cannot, and it needs no table over the pieces.

use fearless_simd::{prelude::*, u16x16};
use grid_core::{Bitboard, Connectivity, Direction, Square};

use crate::{
    PieceCount, Puzzle,
    simd::{BackEnd, vectorised},
};

/// A set of squares, a row to a lane.
type Rows<S> = u16x16<S>;

pub(super) fn moves(leg: &Puzzle) -> usize {
    let pieces: Vec<_> = leg.starts().iter().collect();
    let terrain = Terrain::new(leg);
    vectorised!(BackEnd::best(), simd => terrain.ascend::<_, 8>(simd, pieces.iter().copied()).count)
}

/// A leg's board and goals.
pub(crate) struct Terrain {
    connectivity: Connectivity,
    goals: Bitboard,
    board_rows: [u16; 16],
    goal_rows: [u16; 16],
    singles: Box<[[u16; 16]; Square::COUNT]>,
}

/// A family of cuts. `D` is at least the number of directions; a tight one unrolls the loops.
pub(crate) struct Cuts<S: Simd, const D: usize> {
    pub(crate) count: usize,
    /// For each direction, the cells whose edge from their neighbour on that side is used.
    used: [Rows<S>; D],
}

/// The squares that the goals reach by used edges. One more piece on any other square makes one more cut.
pub(crate) struct Served([u16; 16]);

impl Served {
    #[inline(always)]
    pub(crate) fn contains(&self, square: Square) -> bool {
        self.0[usize::from(square.cell().row)] >> square.cell().col & 1 == 1
    }
}

fn rows(squares: impl IntoIterator<Item = Square>) -> [u16; 16] {
    let mut rows = [0; 16];
    squares.into_iter().for_each(|square| rows[usize::from(square.cell().row)] |= 1 << square.cell().col);
    rows
}

#[inline(always)]
fn shift<S: Simd>(set: Rows<S>, direction: Direction) -> Rows<S> {
    let set = match direction.row_delta() {
        1 => set.shift_elements_right::<1>(0),
        -1 => set.shift_elements_left::<1>(0),
        _ => set,
    };
    match direction.col_delta() {
        1 => set << 1,
        -1 => set >> 1,
        _ => set,
    }
}

#[inline(always)]
fn is_empty<S: Simd>(set: Rows<S>) -> bool {
    set.simd_eq(0).all_true()
}

impl Terrain {
    pub(crate) fn new(leg: &Puzzle) -> Self {
        Self {
            connectivity: leg.variant().connectivity(),
            goals: leg.goals(),
            board_rows: rows(leg.squares()),
            goal_rows: rows(leg.goals()),
            singles: Box::new(std::array::from_fn(|index| rows([Square::from_index(index as u8)]))),
        }
    }

    #[inline(always)]
    fn has(&self, direction: usize) -> bool {
        direction < 4 || direction < self.connectivity.directions().len()
    }

    #[inline(always)]
    pub(crate) fn ascend<S: Simd, const D: usize>(&self, simd: S, pieces: impl Iterator<Item = Square>) -> Cuts<S, D> {
        let (board, goals) = (Rows::load_array(simd, self.board_rows), Rows::load_array(simd, self.goal_rows));
        let none = Rows::splat(simd, 0);
        // Each piece that the goals do not reach yet, and its cut.
        let mut waiting = [[none; 2]; PieceCount::MAX];
        let (mut len, mut all_waiting) = (0, none);
        for piece in pieces {
            let single = Rows::load_array_ref(simd, &self.singles[piece.index()]);
            waiting[len] = [single; 2];
            len += usize::from(!self.goals.contains(piece));
            all_waiting |= single & !goals;
        }
        // Each piece alone is a cut, and no edge enters two of these.
        let mut cuts = Cuts { count: len, used: [none; D] };
        for way in 0..D {
            if self.has(way) {
                cuts.used[way] = all_waiting & shift(board, Direction::ALL[way].opposite());
            }
        }
        while len > 0 {
            let mut kept = 0;
            for index in 0..len {
                let [piece, mut cut] = waiting[index];
                // A piece that another waiting piece reaches will be served when that one is.
                let stops = goals | (all_waiting ^ piece);
                let is_served = loop {
                    let before = cut;
                    for way in 0..D {
                        cut |= shift(before & cuts.used[way], Direction::ALL[way]);
                    }
                    if !is_empty(cut & stops) {
                        break true;
                    } else if is_empty(cut ^ before) {
                        break false;
                    }
                };
                if is_served {
                    all_waiting ^= piece;
                    continue;
                }
                cuts.count += 1;
                let outside = board & !cut;
                for way in 0..D {
                    if self.has(way) {
                        cuts.used[way] |= cut & shift(outside, Direction::ALL[way].opposite());
                    }
                }
                waiting[kept] = [piece, cut];
                kept += 1;
            }
            len = kept;
        }
        cuts
    }

    #[inline(always)]
    pub(crate) fn served<S: Simd, const D: usize>(&self, simd: S, cuts: &Cuts<S, D>) -> Served {
        let mut reached = Rows::load_array(simd, self.goal_rows);
        loop {
            let before = reached;
            for way in 0..D {
                reached |= shift(before, Direction::ALL[way].opposite()) & cuts.used[way];
            }
            if is_empty(reached ^ before) {
                return Served(reached.to_array());
            }
        }
    }
}
