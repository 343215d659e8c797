//! The forest bound: the cells that it takes to join every goal to some piece.
//!
//! **Why it is a bound.** Take the set of cells on which a piece has ever stood between moves; a chain's landings on
//! its way do not count. A move ends next to a cell that is already in the set: a step next to the cell that it left, a
//! chain next to the last piece that it jumped. So the set grows by at most one cell a move, and each cell in it is
//! joined to a cell where a piece began. At the end it holds every goal. Hence
//!
//! ```text
//! moves >= empty goals + the fewest other cells that join every goal to some piece
//! ```
//!
//! Those other cells are the Steiner cells of a Steiner forest.
//!
//! **How it is computed.** Goals that touch count as one terminal. The goals never move, so one table of the cheapest
//! [tree](super::steiner) from each square to each set of terminals serves every position of a search. For a position,
//!
//! ```text
//! forest[S] = the least of
//!             tree[S][p]                     for each piece p: one tree reaches all of S
//!             forest[A] + forest[S - A]      for each part A of S: several trees share it
//! ```
//!
//! The table holds at most nine terminals. Leaving the others out can only lower the bound.
//!
//! **Children.** Moving a piece to `v` is adding a piece at `v` and taking one away, and taking one away never makes
//! the forest cheaper. So a child's forest costs at least the least `tree[A][v] + forest[all - A]` over the sets `A`,
//! where `forest` is the parent's. That is one vector sum for each child.

use std::cmp::Reverse;

use fearless_simd::{prelude::*, u8x32};
use grid_core::{Bitboard, Square};

use super::{
    steiner::{SteinerTrees, components},
    subsets::{INFINITE, MAX_SUBSETS, MAX_TERMINALS, bipartitions},
};
use crate::{
    kernel::simd::{BackEnd, LANES, vectorised},
    rules::Puzzle,
};

/// The trees to one puzzle's goals.
pub(crate) struct ForestTable {
    goals: Bitboard,
    trees: SteinerTrees,
}

/// `forest[S]` for up to 32 positions: a vector for each set `S`, with one position in each lane.
pub(crate) struct ForestBatch([[u8; LANES]; MAX_SUBSETS]);

/// `forest[all - A]` for one position, with one set `A` in each lane.
pub(crate) struct ComplementForests([[u8; LANES]; MAX_SUBSETS / LANES]);

impl Default for ForestBatch {
    fn default() -> Self {
        Self([[0; LANES]; MAX_SUBSETS])
    }
}

impl ForestTable {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { goals: puzzle.goals(), trees: SteinerTrees::new(puzzle, &terminals(puzzle), puzzle.goals()) }
    }

    /// The bound for one position.
    pub(super) fn moves(&self, pieces: &[Square]) -> usize {
        let mut batch = ForestBatch::default();
        vectorised!(BackEnd::best(), simd => self.solve(simd, [pieces].into_iter(), &mut batch));
        (self.goals - pieces.iter().copied().collect()).len() + self.steiner_cells(&batch, 0)
    }

    /// Fills `batch` with the forests of up to 32 positions.
    #[inline(always)]
    pub(crate) fn solve<'a, S: Simd>(
        &self,
        simd: S,
        positions: impl Iterator<Item = &'a [Square]>,
        batch: &mut ForestBatch,
    ) {
        let forests = &mut batch.0;
        for (lane, pieces) in (0..LANES).zip(positions) {
            for (vector, forests) in forests[..self.trees.subsets()].chunks_mut(LANES).enumerate() {
                let mut one_tree = u8x32::splat(simd, INFINITE);
                for &piece in pieces {
                    one_tree = one_tree.min(u8x32::load_array_ref(simd, &self.trees.rooted_at(piece)[vector]));
                }
                forests.iter_mut().zip(one_tree.to_array()).for_each(|(lanes, cost)| lanes[lane] = cost);
            }
        }
        for set in 1..self.trees.subsets() {
            let mut best = u8x32::load_array_ref(simd, &forests[set]);
            for part in bipartitions(set) {
                // `% MAX_SUBSETS` changes no index. It removes the bounds checks.
                let one = u8x32::load_array_ref(simd, &forests[part % MAX_SUBSETS]);
                best = best.min(one.saturating_add(u8x32::load_array_ref(simd, &forests[(set ^ part) % MAX_SUBSETS])));
            }
            forests[set] = best.to_array();
        }
    }

    /// The Steiner cells of the cheapest forest of the position in `lane`.
    #[inline(always)]
    pub(crate) fn steiner_cells(&self, batch: &ForestBatch, lane: usize) -> usize {
        batch.0[self.trees.subsets() - 1][lane].into()
    }

    /// What [`Self::steiner_cells_with`] needs of the position in `lane`.
    #[inline(always)]
    pub(crate) fn complements(&self, batch: &ForestBatch, lane: usize) -> ComplementForests {
        let mut costs = [[0; LANES]; MAX_SUBSETS / LANES];
        // The masks in falling order are the complements of the masks in rising order.
        let complements = batch.0[..self.trees.subsets()].iter().rev();
        costs.as_flattened_mut().iter_mut().zip(complements).for_each(|(cost, lanes)| *cost = lanes[lane]);
        ComplementForests(costs)
    }

    /// [`Self::steiner_cells`] with one more piece on `square`. A child that moves a piece there has no fewer.
    #[inline(always)]
    pub(crate) fn steiner_cells_with<S: Simd>(
        &self,
        simd: S,
        complements: &ComplementForests,
        square: Square,
    ) -> usize {
        let mut best = u8x32::splat(simd, INFINITE);
        for (tree, rest) in self.trees.rooted_at(square).iter().zip(&complements.0) {
            best = best.min(u8x32::load_array_ref(simd, tree).saturating_add(u8x32::load_array_ref(simd, rest)));
        }
        best.reduce_min().into()
    }
}

/// The groups of touching goals. If there are too many, those that lie farthest from the starts.
fn terminals(puzzle: &Puzzle) -> Vec<Bitboard> {
    let mut groups = components(puzzle, puzzle.goals());
    let distance = |group: &Bitboard| {
        group.iter().flat_map(|goal| puzzle.starts().iter().map(move |start| puzzle.distance(goal, start))).min()
    };
    groups.sort_by_cached_key(|group| Reverse(distance(group)));
    groups.truncate(MAX_TERMINALS);
    groups
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::Index};

    use super::*;
    use crate::{bound::oracle, kernel::simd, testing};

    fn by_brute_force(puzzle: &Puzzle, pieces: Bitboard) -> usize {
        let goals = puzzle.goals();
        oracle::fewest_steiner_cells(puzzle, pieces | goals, |cells| oracle::joins(puzzle, cells, pieces, goals))
    }

    proptest! {
        #[test]
        fn the_forest_has_the_fewest_steiner_cells(puzzle in oracle::small_puzzles()) {
            let expected = (puzzle.goals() - puzzle.starts()).len() + by_brute_force(&puzzle, puzzle.starts());
            let pieces: Vec<_> = puzzle.starts().iter().collect();
            for found in simd::on_each_back_end(|| ForestTable::new(&puzzle).moves(&pieces)) {
                prop_assert_eq!(found, expected);
            }
        }

        /// The position is the last of a batch of its neighbours, so that a mix-up of lanes shows too.
        #[test]
        fn one_more_piece_gives_the_forest_with_that_piece(puzzle in oracle::small_puzzles(), extra: Index) {
            let extra = *extra.get(&puzzle.squares().collect::<Vec<_>>());
            let expected = by_brute_force(&puzzle, puzzle.starts() | extra.into());
            let positions = testing::legal_successors(&puzzle).into_iter().take(LANES - 1).chain([puzzle.starts()]);
            let positions: Vec<Vec<Square>> = positions.map(|position| position.iter().collect()).collect();
            let table = ForestTable::new(&puzzle);
            let mut batch = ForestBatch::default();
            let with_extra = || vectorised!(BackEnd::best(), simd => {
                table.solve(simd, positions.iter().map(Vec::as_slice), &mut batch);
                table.steiner_cells_with(simd, &table.complements(&batch, positions.len() - 1), extra)
            });
            for found in simd::on_each_back_end(with_extra) {
                prop_assert_eq!(found, expected);
            }
        }
    }
}
