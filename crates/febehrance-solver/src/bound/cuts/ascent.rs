//! One dual ascent, terminal by terminal.
//!
//! It joins some *terminals* to some *targets*. For the [cut bound](super) those are the pieces and the goals.
//!
//! Any order of the terminals gives a bound. The farthest goes first, and only until it meets one that still waits, as
//! a cheapest forest is followed from its leaves. That loses about a fifth as many cuts as taking turns does.

use fearless_simd::prelude::*;
use grid_core::{Bitboard, Connectivity, Direction, Square};

use super::rows::{self, Rows, StoredRows, is_empty, shift};
use crate::rules::{PieceCount, Puzzle};

/// What every ascent on one board needs.
pub(super) struct Tables {
    connectivity: Connectivity,
    board: StoredRows,
    /// Where the pieces must go.
    targets: StoredRows,
    /// The steps from each square to the nearest of them.
    steps_to_targets: [u8; Square::COUNT],
    /// Each square as a set of its own.
    singletons: Box<[StoredRows; Square::COUNT]>,
}

impl Tables {
    /// There is at least one of `targets`.
    pub(super) fn new(puzzle: &Puzzle, targets: Bitboard) -> Self {
        let connectivity = puzzle.variant().connectivity();
        let board: Bitboard = puzzle.squares().collect();
        let mut steps_to_targets = [0; Square::COUNT];
        let mut near = targets;
        while near != board {
            (board - near).iter().for_each(|square| steps_to_targets[square.index()] += 1);
            near = near.dilate(connectivity) & board;
        }
        Self {
            connectivity,
            board: rows::stored(board),
            targets: rows::stored(targets),
            steps_to_targets,
            singletons: Box::new(std::array::from_fn(|index| rows::stored([Square::from_index(index as u8)]))),
        }
    }

    #[inline(always)]
    pub(super) fn targets<S: Simd>(&self, simd: S) -> Rows<S> {
        Rows::load_array_ref(simd, &self.targets)
    }

    #[inline(always)]
    pub(super) fn steps_to_targets(&self, square: Square) -> u8 {
        self.steps_to_targets[square.index()]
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

/// As [`vectorised`](crate::kernel::simd::vectorised), and with a constant for the `D` of [`Cuts`] that suits `connectivity`.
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

/// A family of cuts while it grows.
pub(super) struct Ascent<'a, S: Simd, const D: usize> {
    tables: &'a Tables,
    pub(super) cuts: Cuts<S, D>,
    /// The squares that some cut holds.
    pub(super) covered: Rows<S>,
    /// The terminals that have not had their turn.
    waiting: Rows<S>,
}

impl<'a, S: Simd, const D: usize> Ascent<'a, S, D> {
    /// Each of `terminals`, none of which is a target, is a cut by itself. The count goes on from `count`.
    #[inline(always)]
    pub(super) fn new(tables: &'a Tables, terminals: Rows<S>, count: usize) -> Self {
        let mut used = [Rows::splat(terminals.simd, 0); D];
        for (side, used) in used.iter_mut().enumerate() {
            if tables.has_direction(side) {
                *used = terminals;
            }
        }
        Self { tables, cuts: Cuts { count, used }, covered: terminals, waiting: terminals }
    }

    /// Adds cuts round `terminal` until used edges lead to it from one of `targets`, or from a terminal that waits.
    #[inline(always)]
    pub(super) fn join(&mut self, terminal: Square, targets: Rows<S>, mut on_cut: impl FnMut(Rows<S>)) {
        let tables = self.tables;
        let board = tables.board(targets.simd);
        let terminal = tables.singleton(targets.simd, terminal);
        self.waiting ^= terminal;
        let sources = targets | self.waiting;
        let mut cut = tables.dilate::<S, D>(terminal);
        if !is_empty(cut & sources) {
            return;
        }
        // Copies, so that they stay in registers.
        let Cuts { mut count, mut used } = self.cuts;
        let mut covered = self.covered;
        while is_empty(cut & sources) {
            let mut wider = cut;
            for (side, &used) in used.iter().enumerate() {
                wider |= shift(cut & used, Direction::ALL[side]);
            }
            if is_empty(wider & board & !cut) {
                count += 1;
                covered |= cut;
                on_cut(cut);
                for (side, used) in used.iter_mut().enumerate() {
                    if tables.has_direction(side) {
                        let entered_from_within = shift(cut, Direction::ALL[side].opposite());
                        *used |= cut & !entered_from_within;
                        wider |= entered_from_within;
                    }
                }
            }
            cut = wider & board;
        }
        self.cuts = Cuts { count, used };
        self.covered = covered;
    }
}

/// Which terminal has the next turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// The one that is farthest from its targets, and of equals the one that came first.
    Farthest,
    /// The one that came last. This loses more cuts as a rule, but seldom in the same positions.
    Backwards,
}

/// Terminals that wait for their turns.
pub(super) struct Turns<T> {
    terminals: [T; 2 * PieceCount::MAX],
    len: usize,
    order: Order,
    /// For each priority, a bit for each place in `terminals`.
    by_priority: [u64; 64],
    /// A bit for each priority that some terminal has.
    priorities: u64,
}

impl<T: Copy + Default> Turns<T> {
    #[inline(always)]
    pub(super) fn new(order: Order) -> Self {
        Self { terminals: [T::default(); _], len: 0, order, by_priority: [0; _], priorities: 0 }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Adds a terminal that is this many `steps` from its nearest target.
    #[inline(always)]
    pub(super) fn push(&mut self, terminal: T, steps: u8) {
        let priority = if self.order == Order::Farthest { usize::from(steps) } else { self.len };
        self.terminals[self.len] = terminal;
        self.by_priority[priority] |= 1 << self.len;
        self.priorities |= 1 << priority;
        self.len += 1;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        let priority = self.priorities.checked_ilog2()?;
        let places = &mut self.by_priority[priority as usize];
        let terminal = self.terminals[places.trailing_zeros() as usize];
        *places &= *places - 1;
        self.priorities ^= u64::from(*places == 0) << priority;
        Some(terminal)
    }
}
