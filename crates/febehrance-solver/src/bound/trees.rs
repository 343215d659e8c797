//! The cheapest tree from each square to each set of terminals (S. E. Dreyfus and R. A. Wagner, 1971).

use grid_core::{Bitboard, Square};

use crate::{
    Puzzle,
    simd::{BackEnd, LANES, vectorised},
};

/// The work triples with each terminal.
pub(super) const MAX_TERMINALS: usize = 9;
pub(super) const MAX_SUBSETS: usize = 1 << MAX_TERMINALS;
pub(super) const UNREACHED: u8 = u8::MAX;

/// One cost for each set of terminals, padded with [`UNREACHED`] to whole vectors.
pub(super) type BySubset = [[u8; LANES]];

/// Rows of [`BySubset`].
pub(super) struct Table {
    subsets: usize,
    costs: Vec<[u8; LANES]>,
}

impl Table {
    /// Every cost is [`UNREACHED`].
    pub(super) fn new(rows: usize, subsets: usize) -> Self {
        Self { subsets, costs: vec![[UNREACHED; LANES]; rows * subsets.div_ceil(LANES)] }
    }

    pub(super) fn rows(&self) -> usize {
        self.costs.len() / self.subsets.div_ceil(LANES)
    }

    #[inline(always)]
    pub(super) fn subsets(&self) -> usize {
        self.subsets
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &BySubset {
        let len = self.subsets.div_ceil(LANES);
        &self.costs[row * len..][..len]
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut BySubset {
        let len = self.subsets.div_ceil(LANES);
        &mut self.costs[row * len..][..len]
    }
}

/// A row for each square.
pub(super) struct Trees(Table);

impl Trees {
    /// A tree costs its cells, other than the `free` ones and its root. Each terminal is a connected part of `free`.
    pub(super) fn new(leg: &Puzzle, terminals: &[Bitboard], free: Bitboard) -> Self {
        let by_subset = vectorised!(BackEnd::best(), _simd => dreyfus_wagner(leg, terminals, free));
        let mut table = Table::new(Square::COUNT, by_subset.len());
        for square in leg.squares() {
            let row = table.row_mut(square.index()).as_flattened_mut();
            row.iter_mut().zip(&by_subset).for_each(|(cost, costs)| *cost = costs[padded(square)]);
        }
        Self(table)
    }

    /// The number of sets of terminals.
    #[inline(always)]
    pub(super) fn subsets(&self) -> usize {
        self.0.subsets()
    }

    #[inline(always)]
    pub(super) fn rooted_at(&self, square: Square) -> &BySubset {
        self.0.row(square.index())
    }
}

/// The connected parts of `squares`.
pub(super) fn groups(leg: &Puzzle, mut squares: Bitboard) -> Vec<Bitboard> {
    let mut groups = Vec::new();
    while let Some(seed) = squares.iter().next() {
        let grow = |group: Bitboard, _| group.dilate(leg.variant().connectivity()) & squares;
        let group = (0..squares.len()).fold(Bitboard::from(seed), grow);
        squares -= group;
        groups.push(group);
    }
    groups
}

/// One side of each way to cut `set` in two.
#[inline(always)]
pub(super) fn halves(set: usize) -> impl Iterator<Item = usize> {
    let rest = set & (set - 1);
    std::iter::successors(Some(rest), move |part| Some(part.wrapping_sub(1) & rest)).take_while(|&part| part != 0)
}

/// Rows with a spare column, between two margins, so that a step in any direction is a constant offset.
const STRIDE: usize = Square::SIDE as usize + 1;
const MARGIN: usize = STRIDE + 1;
const BODY: usize = (STRIDE * Square::SIDE as usize).next_multiple_of(LANES);
type Padded = [u8; MARGIN + BODY + MARGIN];

fn padded(square: Square) -> usize {
    MARGIN + usize::from(square.cell().row) * STRIDE + usize::from(square.cell().col)
}

#[inline(always)]
fn dreyfus_wagner(leg: &Puzzle, terminals: &[Bitboard], free: Bitboard) -> Vec<Padded> {
    let mut toll: Padded = [UNREACHED; _];
    leg.squares().for_each(|square| toll[padded(square)] = u8::from(!free.contains(square)));
    let mut table: Vec<Padded> = vec![[0; _]];
    for set in 1_usize..1 << terminals.len() {
        let mut costs: Padded = [UNREACHED; _];
        if set.is_power_of_two() {
            terminals[set.ilog2() as usize].iter().for_each(|square| costs[padded(square)] = 0);
        }
        for part in halves(set) {
            for ((cost, one), other) in costs.iter_mut().zip(&table[part]).zip(&table[set ^ part]) {
                *cost = one.saturating_add(*other).min(*cost);
            }
        }
        loop {
            let before = costs;
            let mut through = costs;
            through.iter_mut().zip(&toll).for_each(|(cost, toll)| *cost = cost.saturating_add(*toll));
            for way in leg.variant().connectivity().directions() {
                let start = MARGIN
                    .wrapping_add_signed(isize::from(way.row_delta()) * STRIDE as isize + isize::from(way.col_delta()));
                for (cost, next) in costs[MARGIN..][..BODY].iter_mut().zip(&through[start..][..BODY]) {
                    *cost = (*cost).min(*next);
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
