//! Clues in a sweep.
//!
//! Whether a clue is met depends on ships that the skyline has forgotten, so a node is a skyline and the set of clues
//! that are still *unmet*. Placing a ship takes the clues that it meets out of the set. A layout counts only if it ends
//! with the set empty.
//!
//! A node is dropped as soon as one of its unmet clues is out of reach. So the sets at one skyline differ only in the
//! few clues that straddle it: those above it are met, and those below it are not.

use std::array;

use grid_core::Grid;

use super::geometry::{Geometry, SLOTS, Skyline};
use crate::packing::Problem;

/// A set of up to `64 * WORDS` clues. With no words it costs nothing, which suits a problem with no clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ClueSet<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> ClueSet<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    fn union(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// For each column and depth, a set of clues that holds those of every greater depth.
type Below<const WORDS: usize> = Vec<[ClueSet<WORDS>; SLOTS]>;

/// Which footprints meet which clues.
#[derive(Debug)]
pub(super) struct Clues<const WORDS: usize> {
    pub(super) all: ClueSet<WORDS>,
    /// For each cell, the clues that each of its footprints meets.
    met: Vec<Vec<ClueSet<WORDS>>>,
    /// The clues that a footprint meets which starts there or further down.
    by_origin: Below<WORDS>,
    /// The clues that have a cell there or further down, on which a ship can lie.
    by_cell: Below<WORDS>,
}

impl<const WORDS: usize> Clues<WORDS> {
    pub(super) fn new(problem: &Problem, geometry: &Geometry) -> Self {
        let mut all = ClueSet::EMPTY;
        let mut at_cell = Grid::filled(problem.size, ClueSet::EMPTY);
        for (index, clue) in problem.clues.iter().enumerate() {
            let insert = |set: &mut ClueSet<WORDS>| set.0[index / 64] |= 1 << (index % 64);
            insert(&mut all);
            clue.iter().for_each(|&cell| insert(&mut at_cell[cell]));
        }

        let empty = vec![[ClueSet::EMPTY; SLOTS]; geometry.cols()];
        let mut by_origin = empty.clone();
        let mut by_cell = empty;
        let add = |below: &mut Below<WORDS>, cell, clues: ClueSet<WORDS>| {
            let cell = geometry.orient(cell);
            below[usize::from(cell.col)][..=cell.row.into()].iter_mut().for_each(|set| *set = set.union(clues));
        };
        let mut met = vec![Vec::new(); geometry.end()];
        for (start, met) in met.iter_mut().enumerate() {
            for ship in geometry.footprints(start).iter().map(|footprint| footprint.ship) {
                let clues = ship.cells().map(|cell| at_cell[cell]).fold(ClueSet::EMPTY, ClueSet::union);
                met.push(clues);
                if clues != ClueSet::EMPTY {
                    add(&mut by_origin, ship.origin(), clues);
                    ship.cells().for_each(|cell| add(&mut by_cell, cell, at_cell[cell]));
                }
            }
        }
        Self { all, met, by_origin, by_cell }
    }

    /// The clues that one of the footprints at `cell` meets.
    pub(super) fn met_by(&self, cell: usize, footprint: u8) -> ClueSet<WORDS> {
        if WORDS == 0 { ClueSet::EMPTY } else { self.met[cell][usize::from(footprint)] }
    }

    /// `false` proves that no ships below `skyline` meet all of `unmet`.
    pub(super) fn are_in_reach(&self, unmet: ClueSet<WORDS>, skyline: &Skyline) -> bool {
        let has_all = |below: &Below<WORDS>| {
            let open = below.iter().zip(skyline.depths()).map(|(column, &depth)| column[usize::from(depth) % SLOTS]);
            open.fold(unmet, ClueSet::without) == ClueSet::EMPTY
        };
        unmet == ClueSet::EMPTY || has_all(&self.by_cell) && has_all(&self.by_origin)
    }
}
