//! Mirror images. A position and its image under a symmetry of the puzzle are equally far from both ends, so
//! a layer keeps only one of them.

use grid_core::{Bitboard, Cell, Connectivity, Square};

use super::key::Key;
use crate::{Puzzle, bound::pace::Axis};

/// Where each square goes.
#[derive(Clone)]
pub(super) struct Mapping([Square; Square::COUNT]);

impl Mapping {
    #[inline(always)]
    pub(super) fn image(&self, squares: impl IntoIterator<Item = Square>) -> Bitboard {
        squares.into_iter().map(|square| self.0[square.index()]).collect()
    }

    /// Whether the image of each square has that square's level on `before` as its level on `after`, but for a
    /// constant.
    fn turns(&self, puzzle: &Puzzle, before: &Axis, after: &Axis) -> bool {
        let shift = |square: Square| after.level(self.0[square.index()]).wrapping_sub(before.level(square));
        puzzle.squares().all(|square| shift(square) == shift(Square::default()))
    }
}

pub(super) struct Symmetries {
    /// Those that keep both the starts and the goals, less the identity.
    keeping: Vec<Mapping>,
    /// One that swaps the starts and the goals, and so turns layers from one end into layers from the other.
    pub(super) swapping: Option<Mapping>,
}

impl Symmetries {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let ends = |mapping: &Mapping| puzzle.between(mapping.image(puzzle.starts()), mapping.image(puzzle.goals()));
        let all = board_symmetries(puzzle);
        Self {
            swapping: all.iter().find(|mapping| ends(mapping) == puzzle.reversed()).cloned(),
            keeping: all.into_iter().filter(|mapping| ends(mapping) == *puzzle).collect(),
        }
    }

    /// Whether the positions that share a key have the same shape and sum along `axis`.
    pub(super) fn agree_with(&self, puzzle: &Puzzle, axis: &Axis) -> bool {
        self.keeping.iter().all(|mapping| mapping.turns(puzzle, axis, axis))
    }

    /// Whether swapping the starts and the goals turns `axis` round.
    pub(super) fn swap_reverses(&self, puzzle: &Puzzle, axis: &Axis) -> bool {
        self.swapping.as_ref().is_some_and(|mapping| mapping.turns(puzzle, axis, &axis.reversed()))
    }

    /// The key that stands for `occupied` and all its images.
    #[inline(always)]
    pub(super) fn key(&self, occupied: Bitboard) -> Key {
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
            let (row, col) =
                (if flips_rows { last_row - row } else { row }, if flips_cols { last_col - col } else { col });
            let image = if transposes { Cell { row: col, col: row } } else { Cell { row, col } };
            images[square.index()] = Square::new(image).unwrap_or(square);
        }
        all.push(Mapping(images));
    }
    all
}
