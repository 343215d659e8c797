//! The turns and reflections of the board that a puzzle looks the same under.
//!
//! A symmetry that keeps both the starts and the goals turns each route into another as long. A position and its image
//! are then equally far from each end, so a layer keeps only one of them. A symmetry that swaps the starts and the
//! goals turns each layer from one end into the layer from the other.

use grid_core::{Bitboard, Cell, Connectivity, Square};

use crate::{bound::pace::Axis, proof::store::key::Key, rules::Puzzle};

/// One symmetry: where each square goes.
#[derive(Clone)]
pub(crate) struct Mapping([Square; Square::COUNT]);

impl Mapping {
    #[inline(always)]
    pub(crate) fn image(&self, squares: impl IntoIterator<Item = Square>) -> Bitboard {
        squares.into_iter().map(|square| self.0[square.index()]).collect()
    }

    /// Whether it maps the axis `before` onto `after`: the level of each square's image on `after` is the square's own
    /// level on `before`, plus one constant.
    fn maps_axis(&self, puzzle: &Puzzle, before: &Axis, after: &Axis) -> bool {
        let shift = |square: Square| after.level(self.0[square.index()]).wrapping_sub(before.level(square));
        puzzle.squares().all(|square| shift(square) == shift(Square::default()))
    }
}

/// The symmetries of one puzzle.
pub(crate) struct Symmetries {
    /// Those that keep both the starts and the goals, less the identity.
    keeping: Vec<Mapping>,
    /// One that swaps the starts and the goals, if there is one.
    pub(crate) swapping: Option<Mapping>,
}

impl Symmetries {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let ends = |mapping: &Mapping| puzzle.between(mapping.image(puzzle.starts()), mapping.image(puzzle.goals()));
        let all = board_symmetries(puzzle);
        Self {
            swapping: all.iter().find(|mapping| ends(mapping) == puzzle.reversed()).cloned(),
            keeping: all.into_iter().filter(|mapping| ends(mapping) == *puzzle).collect(),
        }
    }

    /// Whether the positions that share a key have the same gap pattern and level sum along `axis`.
    pub(crate) fn keep_axis(&self, puzzle: &Puzzle, axis: &Axis) -> bool {
        self.keeping.iter().all(|mapping| mapping.maps_axis(puzzle, axis, axis))
    }

    /// Whether swapping the starts and the goals reverses `axis`.
    pub(crate) fn swap_reverses_axis(&self, puzzle: &Puzzle, axis: &Axis) -> bool {
        self.swapping.as_ref().is_some_and(|mapping| mapping.maps_axis(puzzle, axis, &axis.reversed()))
    }

    /// The key that stands for `occupied` and all its images.
    #[inline(always)]
    pub(crate) fn canonical_key(&self, occupied: Bitboard) -> Key {
        let mut least = occupied;
        for mapping in &self.keeping {
            least = least.min(mapping.image(occupied));
        }
        Key::of(least)
    }
}

/// The turns and reflections, other than the identity, that keep the board and its directions.
fn board_symmetries(puzzle: &Puzzle) -> Vec<Mapping> {
    let (last_col, last_row) = (puzzle.size().width() - 1, puzzle.size().height() - 1);
    let mut all = Vec::new();
    for choice in 1..8 {
        let [flips_cols, flips_rows, transposes] = [1, 2, 4].map(|bit| choice & bit != 0);
        // One flip alone turns the hexagonal diagonal into the other one.
        let breaks_directions = puzzle.variant().connectivity() == Connectivity::Six && flips_cols != flips_rows;
        if breaks_directions || (transposes && last_col != last_row) {
            continue;
        }
        let mut images = [Square::default(); Square::COUNT];
        for square in puzzle.squares() {
            let Cell { row, col } = square.cell();
            let row = if flips_rows { last_row - row } else { row };
            let col = if flips_cols { last_col - col } else { col };
            let image = if transposes { Cell { row, col }.transposed() } else { Cell { row, col } };
            images[square.index()] = Square::new(image).unwrap_or(square);
        }
        all.push(Mapping(images));
    }
    all
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    proptest! {
        /// Halving tests the position that a key holds, in place of all its mirror images.
        #[test]
        fn a_key_has_the_levels_of_its_position_on_every_axis_that_is_kept(puzzle in testing::symmetric_puzzles()) {
            let symmetries = Symmetries::of(&puzzle);
            for axis in Axis::all(&puzzle).filter(|axis| symmetries.keep_axis(&puzzle, axis)) {
                for position in testing::legal_successors(&puzzle) {
                    let stored: Bitboard = symmetries.canonical_key(position).squares().collect();
                    let [own, keyed] = [position, stored].map(|pieces| (axis.sum(pieces), axis.sorted_levels(pieces).pattern()));
                    prop_assert_eq!(own, keyed);
                }
            }
        }

        /// That is what lets halving leave out the case of the fast second half.
        #[test]
        fn a_swap_that_reverses_an_axis_turns_the_gain_so_far_into_the_gain_to_come(puzzle in testing::symmetric_puzzles()) {
            let symmetries = Symmetries::of(&puzzle);
            for axis in Axis::all(&puzzle).filter(|axis| symmetries.swap_reverses_axis(&puzzle, axis)) {
                for position in testing::legal_successors(&puzzle) {
                    let image = symmetries.swapping.as_ref().unwrap().image(position);
                    let so_far = axis.sum(position) - axis.sum(puzzle.starts());
                    prop_assert_eq!(so_far, axis.sum(puzzle.goals()) - axis.sum(image));
                }
            }
        }
    }
}
