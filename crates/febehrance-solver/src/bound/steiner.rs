//! The cheapest tree from each square to each set of terminals (S. E. Dreyfus and R. A. Wagner, 1971).
//!
//! Some cells are free, the terminals among them. Any other cell that a tree uses is a *Steiner cell*, and costs 1.
//! `tree[S][v]` is the least cost of a tree that is rooted at square `v` and reaches every terminal of the set `S`,
//! with the root itself not counted:
//!
//! ```text
//! tree[{t}][v] = 0                                  if v is a cell of terminal t
//! tree[S][v]   = the least of
//!                tree[A][v] + tree[S - A][v]        for each part A of S: the tree forks at v
//!                tree[S][u] + price(u)              for each neighbour u: the tree goes on through u
//! ```
//!
//! Any tree does one of those two things at its root, so the least is the cheapest. Sets are taken in rising order of
//! their masks, which puts the parts of a set before it. The second rule is repeated until no cost falls.

use grid_core::{Bitboard, Square};

use super::subsets::{INFINITE, SubsetCosts, SubsetTable, bipartitions};
use crate::{
    kernel::simd::{BackEnd, LANES, vectorised},
    rules::Puzzle,
};

/// `tree[S][v]`, with a row for each square `v`.
pub(super) struct SteinerTrees(SubsetTable);

impl SteinerTrees {
    /// Each of `terminals` is a connected part of the `free` cells.
    pub(super) fn new(puzzle: &Puzzle, terminals: &[Bitboard], free: Bitboard) -> Self {
        let by_subset = vectorised!(BackEnd::best(), _simd => dreyfus_wagner(puzzle, terminals, free));
        let mut table = SubsetTable::new(Square::COUNT, by_subset.len());
        for square in puzzle.squares() {
            let row = table.row_mut(square.index()).as_flattened_mut();
            row.iter_mut().zip(&by_subset).for_each(|(cost, costs)| *cost = costs[padded_index(square)]);
        }
        Self(table)
    }

    /// The number of sets of terminals.
    #[inline(always)]
    pub(super) fn subsets(&self) -> usize {
        self.0.subsets()
    }

    /// The cost of the tree from `square` to each set.
    #[inline(always)]
    pub(super) fn rooted_at(&self, square: Square) -> &SubsetCosts {
        self.0.row(square.index())
    }
}

/// The groups of touching cells among `squares`.
pub(super) fn components(puzzle: &Puzzle, mut squares: Bitboard) -> Vec<Bitboard> {
    let mut components = Vec::new();
    while let Some(seed) = squares.iter().next() {
        let grow = |component: Bitboard, _| component.dilate(puzzle.variant().connectivity()) & squares;
        let component = (0..squares.len()).fold(Bitboard::from(seed), grow);
        squares -= component;
        components.push(component);
    }
    components
}

/// One cost for each square. Each row has an unused column, and there is a margin before the first row and after the
/// last. A step in any direction is then a constant offset, and the compiler vectorises the loops.
type PaddedBoard = [u8; MARGIN + BODY + MARGIN];
const STRIDE: usize = Square::SIDE as usize + 1;
const MARGIN: usize = STRIDE + 1;
const BODY: usize = (STRIDE * Square::SIDE as usize).next_multiple_of(LANES);

fn padded_index(square: Square) -> usize {
    MARGIN + usize::from(square.cell().row) * STRIDE + usize::from(square.cell().col)
}

/// `tree[S][v]`, with a board for each set `S`.
#[inline(always)]
fn dreyfus_wagner(puzzle: &Puzzle, terminals: &[Bitboard], free: Bitboard) -> Vec<PaddedBoard> {
    // No tree passes through the padding, since its price is infinite.
    let mut prices: PaddedBoard = [INFINITE; _];
    puzzle.squares().for_each(|square| prices[padded_index(square)] = u8::from(!free.contains(square)));
    let mut table: Vec<PaddedBoard> = vec![[0; _]];
    for set in 1_usize..1 << terminals.len() {
        let mut costs: PaddedBoard = [INFINITE; _];
        if set.is_power_of_two() {
            terminals[set.ilog2() as usize].iter().for_each(|square| costs[padded_index(square)] = 0);
        }
        for part in bipartitions(set) {
            for ((cost, one), other) in costs.iter_mut().zip(&table[part]).zip(&table[set ^ part]) {
                *cost = one.saturating_add(*other).min(*cost);
            }
        }
        loop {
            let before = costs;
            let mut through = costs;
            through.iter_mut().zip(&prices).for_each(|(cost, price)| *cost = cost.saturating_add(*price));
            for direction in puzzle.variant().connectivity().directions() {
                let offset = isize::from(direction.row_delta()) * STRIDE as isize + isize::from(direction.col_delta());
                let neighbours = &through[MARGIN.wrapping_add_signed(offset)..][..BODY];
                for (cost, neighbour) in costs[MARGIN..][..BODY].iter_mut().zip(neighbours) {
                    *cost = (*cost).min(*neighbour);
                }
            }
            if costs == before {
                break;
            }
        }
        table.push(costs);
    }
    table
}
