//! One dual ascent, round by round.
//!
//! It joins some *terminals* to some *targets*. For the [cut bound](super) those are the pieces and the goals.

use fearless_simd::prelude::*;
use grid_core::{Connectivity, Direction, Square};

use super::rows::{self, Rows, StoredRows, is_empty, shift};
use crate::rules::{PieceCount, Puzzle};

/// What every ascent on one board needs.
pub(super) struct Tables {
    connectivity: Connectivity,
    board: StoredRows,
    /// Each square as a set of its own.
    singletons: Box<[StoredRows; Square::COUNT]>,
}

impl Tables {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            connectivity: puzzle.variant().connectivity(),
            board: rows::stored(puzzle.squares()),
            singletons: Box::new(std::array::from_fn(|index| rows::stored([Square::from_index(index as u8)]))),
        }
    }

    #[inline(always)]
    pub(super) fn board<S: Simd>(&self, simd: S) -> Rows<S> {
        Rows::load_array_ref(simd, &self.board)
    }

    #[inline(always)]
    pub(super) fn singleton<S: Simd>(&self, simd: S, square: Square) -> Rows<S> {
        Rows::load_array_ref(simd, &self.singletons[square.index()])
    }

    /// Whether the variant has the direction at `index` of [`Direction::ALL`]. Every variant has the first four.
    #[inline(always)]
    fn has_direction(&self, index: usize) -> bool {
        index < 4 || index < self.connectivity.directions().len()
    }

    /// `squares` and their neighbours.
    #[inline(always)]
    pub(super) fn dilate<S: Simd, const D: usize>(&self, squares: Rows<S>) -> Rows<S> {
        let mut wider = squares;
        for side in 0..D {
            if self.has_direction(side) {
                wider |= shift(squares, Direction::ALL[side]);
            }
        }
        wider & self.board(squares.simd)
    }
}

/// A family of cuts, no two of which are entered by the same edge.
///
/// `D` is at least the number of directions. The loops over it are unrolled, so a tight one is faster.
pub(crate) struct Cuts<S: Simd, const D: usize> {
    pub(crate) count: usize,
    /// For each direction, the cells whose edge from that side is used. At the rim there may be no such edge.
    used: [Rows<S>; D],
}

impl<S: Simd, const D: usize> Cuts<S, D> {
    /// The squares to which used edges lead from `reached`.
    #[inline(always)]
    pub(super) fn flood(&self, mut reached: Rows<S>) -> Rows<S> {
        loop {
            let before = reached;
            for side in 0..D {
                reached |= shift(before, Direction::ALL[side].opposite()) & self.used[side];
            }
            if is_empty(reached ^ before) {
                return reached;
            }
        }
    }
}

/// A terminal that the targets do not reach yet, and squares from which used edges lead to it.
#[derive(Clone, Copy)]
struct Active<S: Simd> {
    terminal: Rows<S>,
    cut: Rows<S>,
}

/// A family of cuts while it grows.
pub(super) struct Ascent<'a, S: Simd, const D: usize> {
    simd: S,
    tables: &'a Tables,
    pub(super) cuts: Cuts<S, D>,
    /// The squares that some cut holds.
    pub(super) covered: Rows<S>,
    /// The first `len` count, and `active_squares` are their terminals.
    active: [Active<S>; PieceCount::MAX],
    len: usize,
    active_squares: Rows<S>,
}

impl<'a, S: Simd, const D: usize> Ascent<'a, S, D> {
    /// With no terminal.
    #[inline(always)]
    pub(super) fn new(simd: S, tables: &'a Tables) -> Self {
        let none = Rows::splat(simd, 0);
        Self {
            simd,
            tables,
            cuts: Cuts { count: 0, used: [none; D] },
            covered: none,
            active: [Active { terminal: none, cut: none }; _],
            len: 0,
            active_squares: none,
        }
    }

    /// The first round, in which each of `terminals` that is no target is a cut by itself.
    #[inline(always)]
    pub(super) fn begin(
        &mut self,
        terminals: impl Iterator<Item = Square> + Clone,
        targets: Rows<S>,
        mut on_cut: impl FnMut(Rows<S>),
    ) {
        let Self { simd, tables, .. } = *self;
        let mut all = Rows::splat(simd, 0);
        for terminal in terminals.clone() {
            let cut = tables.singleton(simd, terminal) & !targets;
            if !is_empty(cut) {
                self.cuts.count += 1;
                on_cut(cut);
            }
            all |= cut;
        }
        self.covered = all;
        for (side, used) in self.cuts.used.iter_mut().enumerate() {
            if tables.has_direction(side) {
                *used = all;
            }
        }
        // One that is next to a target, or has a terminal to its east or south, would retire in the next round.
        let retiring = tables.dilate::<S, D>(targets) | shift(all, Direction::West) | shift(all, Direction::North);
        self.active_squares = all & !retiring;
        for terminal in terminals {
            let terminal = tables.singleton(simd, terminal) & self.active_squares;
            self.active[self.len] = Active { terminal, cut: tables.dilate::<S, D>(terminal) };
            self.len += usize::from(!is_empty(terminal));
        }
    }

    /// Whether another round can add a cut.
    #[inline(always)]
    pub(super) fn is_active(&self) -> bool {
        self.len > 0
    }

    /// Adds one cut for each terminal that `targets` do not reach. They may be more than in the round before.
    #[inline(always)]
    pub(super) fn round(&mut self, targets: Rows<S>, mut on_cut: impl FnMut(Rows<S>)) {
        let board = self.tables.board(self.simd);
        // Copies, so that they stay in registers.
        let Cuts { mut count, mut used } = self.cuts;
        let mut active_squares = self.active_squares;
        let mut covered = self.covered;
        let mut kept = 0;
        for index in 0..self.len {
            let Active { terminal, mut cut } = self.active[index];
            // A terminal that another active one leads to is reached as soon as that one is, so it can retire now.
            let sources = targets | (active_squares ^ terminal);
            let retires = loop {
                let before = cut;
                for side in 0..D {
                    cut |= shift(before & used[side], Direction::ALL[side]);
                }
                cut &= board;
                if !is_empty(cut & sources) {
                    break true;
                } else if is_empty(cut ^ before) {
                    break false;
                }
            };
            if retires {
                active_squares ^= terminal;
                continue;
            }
            count += 1;
            covered |= cut;
            on_cut(cut);
            let mut wider = cut;
            for side in (0..D).filter(|&side| self.tables.has_direction(side)) {
                let entered_from_within = shift(cut, Direction::ALL[side].opposite());
                used[side] |= cut & !entered_from_within;
                wider |= entered_from_within;
            }
            self.active[kept] = Active { terminal, cut: wider & board };
            kept += 1;
        }
        self.cuts = Cuts { count, used };
        self.active_squares = active_squares;
        self.covered = covered;
        self.len = kept;
    }
}
